// From the declarations of functions and variables to LLVM's symbols.
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/Mangle.h"
#include "irgate/core/emit/Unit.h"

#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/MC/MCSectionMachO.h>

using namespace llvm;

namespace irgate::core {

static constexpr GlobalValue::ThreadLocalMode TlsModes[] = {
    GlobalValue::NotThreadLocal, GlobalValue::GeneralDynamicTLSModel,
    GlobalValue::LocalDynamicTLSModel, GlobalValue::InitialExecTLSModel,
    GlobalValue::LocalExecTLSModel};
static constexpr GlobalValue::VisibilityTypes Visibilities[] = {
    GlobalValue::DefaultVisibility, GlobalValue::HiddenVisibility,
    GlobalValue::ProtectedVisibility};

bool isConstant(const VariableDecl &V) {
  // Without an initialiser, it is a constructor that gives the value.
  return V.ReadOnly && !V.Volatile && (V.External || V.Init);
}

static GlobalValue::LinkageTypes linkageOf(const SymbolDecl &D, bool Define) {
  if (!Define)
    return D.External && D.Weak ? GlobalValue::ExternalWeakLinkage
                                : GlobalValue::ExternalLinkage;
  if (!D.Public || (D.Name.empty() && D.Symbol.empty()))
    return GlobalValue::InternalLinkage;
  return D.Weak ? GlobalValue::WeakAnyLinkage : GlobalValue::ExternalLinkage;
}

static void setLinkage(GlobalObject &Global, const SymbolDecl &D, bool Define) {
  Global.setLinkage(linkageOf(D, Define));
  if (!Global.hasLocalLinkage())
    Global.setVisibility(Visibilities[size_t(D.Visible)]);
}

/// Where a format has none, LLVM drops them without a word.
static bool hasCommonSymbols(const Triple &T) {
  return !T.isOSBinFormatWasm() && !T.isOSBinFormatGOFF();
}

/// A further declaration leaves a symbol as it is, except that a reference is
/// weak only while all its declarations are.
static GlobalObject *redeclare(GlobalObject &Global, const SymbolDecl &D) {
  if (Global.hasExternalWeakLinkage() && !(D.External && D.Weak)) {
    Global.setLinkage(GlobalValue::ExternalLinkage);
    Global.setVisibility(Global.getVisibility());
  }
  return &Global;
}

void Unit::place(GlobalObject &Global, const SymbolDecl &D) {
  if (D.Section.empty())
    return;
  std::string Section = D.Section;
  if (T.Triple.isOSBinFormatMachO()) {
    if (!StringRef(Section).contains(','))
      Section = isa<Function>(Global)
                    ? "__TEXT," + Section + ",regular,pure_instructions"
                    : "__DATA," + Section;
    StringRef Segment, Name;
    unsigned Flags = 0, StubSize = 0;
    bool HasFlags = false;
    if (Error Wrong = MCSectionMachO::ParseSectionSpecifier(
            Section, Segment, Name, Flags, HasFlags, StubSize))
      refuse("section '" + D.Section + "': " + toString(std::move(Wrong)));
  }
  Global.setSection(Section);
}

FunctionType *Unit::signature(const FunctionDecl &F) {
  SmallVector<Type *, 8> Parameters;
  for (const Parameter &P : F.Parameters)
    Parameters.push_back(valueType(P.Type));
  return FunctionType::get(valueType(F.Result), Parameters, F.Variadic);
}

AttributeList Unit::attributes(const FunctionDecl &F) {
  AttributeList List;
  auto Add = [&](unsigned Index, Attribute::AttrKind Kind) {
    if (Kind != Attribute::None)
      List = List.addAttributeAtIndex(Context, Index, Kind);
  };
  auto Extension = [&](const ValueType &Type, bool IsResult) {
    if (Type.Is == ValueType::Bool)
      return Attribute::ZExt;
    if (Type.Is == ValueType::I8 || Type.Is == ValueType::I16)
      return Attribute::SExt;
    // Some 64-bit ABIs want an int extended too.
    if (Type.Is != ValueType::I32 || F.Calls == Convention::D)
      return Attribute::None;
    return IsResult ? TargetLibraryInfo::getExtAttrForI32Return(T.Triple)
                    : TargetLibraryInfo::getExtAttrForI32Param(T.Triple);
  };

  Add(AttributeList::ReturnIndex, Extension(F.Result, true));
  unsigned FreeRegisters =
      conventionOn(T.Triple, A, F.Calls) == CallingConv::X86_FastCall ? 2 : 0;
  for (auto [Position, P] : enumerate(F.Parameters)) {
    unsigned Index = AttributeList::FirstArgIndex + Position;
    Add(Index, Extension(P.Type, false));
    if (FreeRegisters && !P.Type.isReal() && P.Type.Is != ValueType::I64) {
      Add(Index, Attribute::InReg);
      --FreeRegisters;
    }
  }
  return List;
}

GlobalObject *Unit::makeFunction(const Member &Of, bool Define) {
  const FunctionDecl &D = *Of.Function;
  std::string Name = mangleFunction(Of.Owner->Decl.Name, D, T.pointerBits());
  if (D.Calls == Convention::D && Name[0] != '\1')
    Name.insert(0, A.FunctionPrefix);
  if (GlobalObject *Old = Define ? nullptr : existing(Name))
    return redeclare(*Old, D);

  Function *F = Define
                    ? defineFunction(Name, signature(D))
                    : Function::Create(signature(D),
                                       GlobalValue::ExternalLinkage, Name, M);
  setLinkage(*F, D, Define);
  if (Define && D.Template && F->hasExternalLinkage())
    makeMergeable(*F);
  if (Define)
    place(*F, D);
  F->setCallingConv(conventionOn(T.Triple, A, D.Calls));
  F->setAttributes(attributes(D));
  return F;
}

GlobalObject *Unit::makeVariable(const Member &Of, bool Define) {
  const VariableDecl &D = *Of.Variable;
  std::string Name = mangleVariable(Of.Owner->Decl.Name, D, T.pointerBits());
  if (auto *Old = dyn_cast_or_null<GlobalVariable>(existing(Name))) {
    if (Old->isThreadLocal() != (D.ThreadLocal != TlsModel::None))
      fail(D.From, "only some declarations of '{0}' are thread-local",
           GlobalValue::dropLLVMManglingEscape(Name));
    if (!Define) {
      if (Old->isDeclaration() && !isConstant(D))
        Old->setConstant(false);
      return redeclare(*Old, D);
    }
  }

  Type *Stored = memoryType(D.Type);
  auto *V = Define ? defineVariable(Name, Constant::getNullValue(Stored))
                   : declareVariable(Name, Stored);
  setLinkage(*V, D, Define);
  if (Define && D.Common && V->hasExternalLinkage() && !D.Init &&
      D.Section.empty())
    V->setLinkage(hasCommonSymbols(T.Triple) ? GlobalValue::CommonLinkage
                                             : GlobalValue::WeakAnyLinkage);
  if (Define)
    place(*V, D);
  V->setConstant(isConstant(D));
  V->setThreadLocalMode(TlsModes[size_t(D.ThreadLocal)]);
  V->setAlignment(MaybeAlign(D.Alignment));
  return V;
}

GlobalObject *Unit::makeSymbol(const Member &Of, bool Define) {
  GlobalObject *Global = within(Of.Owner->Decl, Of.decl(), [&] {
    return Of.Function ? makeFunction(Of, Define) : makeVariable(Of, Define);
  });
  Made[&Of.decl()] = Global;
  return Global;
}

void Unit::introduce(const Member &Of) {
  if (Of.Variable && Of.Variable->InRegister) {
    if (registerOn(T.Triple, Of.Variable->Register).empty())
      refuse("the core cannot keep a variable in the register '" +
             Of.Variable->Register + "' on this target");
  } else if (!Made.contains(&Of.decl())) {
    makeSymbol(Of, !Of.decl().External);
  }
}

GlobalObject *Unit::symbol(const Member &Of) {
  auto Found = Made.find(&Of.decl());
  if (Found == Made.end())
    return makeSymbol(Of, /*Define=*/false);
  return cast<GlobalObject>(Found->second->stripPointerCasts());
}

Constant *Unit::constantAddress(const Member &Of, Origin Use) {
  if (Of.Variable && Of.Variable->InRegister)
    fail(Use, "'{0}' is in a register, and has no address", Of.decl().Name);
  GlobalObject *Global = symbol(Of);
  if (Global->isThreadLocal())
    fail(Use, "the address of the thread-local '{0}' is not a constant",
         Of.decl().Name);
  return ConstantExpr::getPointerCast(Global, Of.Function ? FnPtr : Ptr);
}

} // namespace irgate::core
