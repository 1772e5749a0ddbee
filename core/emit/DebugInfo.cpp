#include "irgate/core/emit/DebugInfo.h"

#include <llvm/BinaryFormat/Dwarf.h>

using namespace llvm;

namespace irgate::core {

static constexpr unsigned DwarfVersion = 4;

static void setModuleFlags(Unit &U) {
  if (U.M.getModuleFlag("Debug Info Version"))
    return;
  if (U.T.Triple.isWindowsMSVCEnvironment())
    U.M.addModuleFlag(Module::Warning, "CodeView", 1);
  else
    U.M.addModuleFlag(Module::Max, "Dwarf Version", DwarfVersion);
  U.M.addModuleFlag(Module::Warning, "Debug Info Version",
                    DEBUG_METADATA_VERSION);
}

DebugInfo::DebugInfo(Unit &U, const ModuleEntry &M)
    : U(U), M(M), Builder(U.M), File(fileOf(sourceFile(M.Decl))),
      CompileUnit(Builder.createCompileUnit(dwarf::DW_LANG_D, File, "irgate",
                                            /*isOptimized=*/false, "", 0)),
      Scope(moduleOf(M.Decl)) {
  setModuleFlags(U);
}

/// The folder is ".", so that the output is the same wherever it is made.
DIFile *DebugInfo::fileOf(StringRef Name) {
  return Builder.createFile(Name, ".");
}

DIModule *DebugInfo::moduleOf(const ModuleDecl &D) {
  return Builder.createModule(CompileUnit, D.Name, "", "", "",
                              fileOf(sourceFile(D)), 0,
                              /*IsDecl=*/&D != &M.Decl);
}

DIType *DebugInfo::structOf(const ValueType &Type) {
  const DataLayout &Layout = U.M.getDataLayout();
  auto *Lowered = cast<StructType>(U.memoryType(Type));
  const StructLayout *Offsets = Layout.getStructLayout(Lowered);
  DICompositeType *Struct = Builder.createReplaceableCompositeType(
      dwarf::DW_TAG_structure_type, typeName(Type), Scope, File, 0, 0,
      Offsets->getSizeInBits(), 0, DINode::FlagZero);
  SmallVector<Metadata *> Fields;
  for (auto [Position, Field] : enumerate(Type.Parts))
    Fields.push_back(Builder.createMemberType(
        Struct, "field" + std::to_string(Position), File, 0,
        Layout.getTypeAllocSizeInBits(Lowered->getElementType(Position)), 0,
        Offsets->getElementOffsetInBits(Position), DINode::FlagZero,
        typeOf(Field)));
  Builder.replaceArrays(Struct, Builder.getOrCreateArray(Fields));
  return MDNode::replaceWithDistinct(TempDICompositeType(Struct));
}

DIType *DebugInfo::typeOf(const ValueType &Type) {
  static constexpr StringRef BasicNames[] = {"",          "bool",  "byte",
                                             "short",     "int",   "long",
                                             "ptrdiff_t", "float", "double"};
  if (Type.Is == ValueType::Void)
    return nullptr;
  if (Type.Is == ValueType::Struct) {
    DIType *&Known = Structs[typeName(Type)];
    return Known ? Known : Known = structOf(Type);
  }

  uint64_t Bits =
      U.M.getDataLayout().getTypeAllocSizeInBits(U.memoryType(Type));
  if (Type.Is == ValueType::Array)
    return Builder.createArrayType(
        Bits, 0, typeOf(Type.Parts[0]),
        Builder.getOrCreateArray(Builder.getOrCreateSubrange(0, Type.Count)));
  if (Type.Is == ValueType::Ptr)
    return Builder.createPointerType(nullptr, Bits);
  if (Type.Is == ValueType::FnPtr)
    return Builder.createPointerType(
        Builder.createSubroutineType(Builder.getOrCreateTypeArray({nullptr})),
        Bits);
  return Builder.createBasicType(BasicNames[Type.Is], Bits,
                                 Type.isReal()      ? dwarf::DW_ATE_float
                                 : Type.isInteger() ? dwarf::DW_ATE_signed
                                                    : dwarf::DW_ATE_boolean);
}

static StringRef linkageName(const GlobalValue &Global, StringRef Name) {
  StringRef Symbol = GlobalValue::dropLLVMManglingEscape(Global.getName());
  return Symbol == Name ? "" : Symbol;
}

DISubprogram *DebugInfo::attach(Function &F, StringRef Name, DIFile *In,
                                unsigned Line, ArrayRef<Metadata *> Signature,
                                DINode::DIFlags Flags) {
  F.setSubprogram(Builder.createFunction(
      Scope, Name, linkageName(F, Name), In, Line,
      Builder.createSubroutineType(Builder.getOrCreateTypeArray(Signature)),
      Line, Flags | DINode::FlagPrototyped,
      DISubprogram::toSPFlags(F.hasLocalLinkage(), /*IsDefinition=*/true,
                              /*IsOptimized=*/false)));
  return F.getSubprogram();
}

DISubprogram *DebugInfo::describe(Function &F, const FunctionDecl &D) {
  SmallVector<Metadata *> Signature = {typeOf(D.Result)};
  for (const Parameter &P : D.Parameters)
    Signature.push_back(typeOf(P.Type));
  if (D.Variadic)
    Signature.push_back(nullptr);
  return attach(F, D.Name, D.File.empty() ? File : fileOf(D.File), D.Line,
                Signature, DINode::FlagZero);
}

void DebugInfo::describeGenerated(Function &F, StringRef Name) {
  DISubprogram *Subprogram =
      attach(F, Name, File, 0, {nullptr}, DINode::FlagArtificial);
  for (Instruction &I : F.getEntryBlock())
    I.setDebugLoc(DILocation::get(U.Context, 0, 0, Subprogram));
}

void DebugInfo::describe(GlobalVariable &V, const VariableDecl &D) {
  if (!D.Name.empty())
    V.addDebugInfo(Builder.createGlobalVariableExpression(
        Scope, D.Name, linkageName(V, D.Name), File, D.Line, typeOf(D.Type),
        V.hasLocalLinkage()));
}

void DebugInfo::describeLocal(IRBuilderBase &B, Value *Storage, StringRef Name,
                              const ValueType &Type, unsigned Position) {
  DILocation *Here = B.getCurrentDebugLocation();
  DILocalScope *In = Here->getScope();
  DILocalVariable *Variable =
      Position
          ? Builder.createParameterVariable(In, Name, Position, In->getFile(),
                                            Here->getLine(), typeOf(Type))
          : Builder.createAutoVariable(In, Name, In->getFile(), Here->getLine(),
                                       typeOf(Type));
  Builder.insertDeclare(Storage, Variable, Builder.createExpression(), Here,
                        B.GetInsertBlock());
}

DILocalScope *DebugInfo::openBlock(DILocalScope *Outer, unsigned Line) {
  return Builder.createLexicalBlock(Outer, Outer->getFile(), Line, 0);
}

void DebugInfo::finish(DISubprogram *Function) {
  Builder.finalizeSubprogram(Function);
}

void DebugInfo::finish() {
  for (const ModuleEntry *Imported : M.Imports)
    Builder.createImportedModule(Scope, moduleOf(Imported->Decl), File, 0);
  Builder.finalize();
}

} // namespace irgate::core
