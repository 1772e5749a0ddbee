#include "irgate/harness/execute/Probes.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/diff/Demangle.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Mangler.h>

using namespace llvm;
using namespace irgate::core;

namespace irgate::execute {

namespace {
class Prober {
public:
  explicit Prober(Module &M) : M(M), B(M.getContext()) {
    for (GlobalObject &Symbol : M.global_objects())
      if (std::string Name = diff::demangled(Symbol.getName()); !Name.empty())
        Mangled.try_emplace(Name, &Symbol);
  }

  void defineOutsiders(const Program &P, const Symbols &RuntimeSymbols);
  void announceCalls(const Program &P);
  void defineMain(ArrayRef<FunctionRef> Calls);
  void defineSayVariables(ArrayRef<VariableRef> Variables);
  void defineClassNames(const Program &P);

  /// The first thing of the case's that the module lacks.
  std::string Missing;

private:
  template <typename T, typename DeclT> T *find(Member<DeclT> Wanted) {
    StringRef Plain = Wanted.plainSymbol();
    auto *Found = dyn_cast_or_null<T>(
        Plain.empty() ? Mangled.lookup(Wanted.name()) : M.getNamedValue(Plain));
    if (Found && !Found->isDeclaration())
      return Found;
    if (Missing.empty())
      Missing = Wanted.name();
    return nullptr;
  }

  Constant *text(const Twine &Text) {
    return B.CreateGlobalString(Text.str(), "probe", 0, &M);
  }

  void beginFunction(StringRef Name) {
    B.SetInsertPoint(BasicBlock::Create(
        M.getContext(), "",
        Function::Create(FunctionType::get(B.getVoidTy(), false),
                         GlobalValue::ExternalLinkage, Name, M)));
    B.SetCurrentDebugLocation({});
  }

  void sayValue(const Twine &Text, Value *Number, const ValueType &Type);
  void defineStandIn(GlobalObject &Symbol);
  void defineRecord(const ModuleDecl &Outside);

  Module &M;
  IRBuilder<> B;
  StringMap<GlobalObject *> Mangled;
};
} // namespace

void Prober::sayValue(const Twine &Text, Value *Number, const ValueType &Type) {
  Number = B.CreateIntCast(Number, B.getInt64Ty(), Type.isInteger());
  IntegerType *Half = B.getInt32Ty();
  CallInst *Say =
      B.CreateCall(M.getOrInsertFunction("irgate_say_value", B.getVoidTy(),
                                         B.getPtrTy(), Half, Half),
                   {text(Text), B.CreateTrunc(B.CreateLShr(Number, 32), Half),
                    B.CreateTrunc(Number, Half)});
  // The runtime's C may count on the ABI's extension to a whole register.
  const Triple &T = M.getTargetTriple();
  bool Signed = T.isMIPS() || T.isRISCV() || T.isLoongArch();
  for (unsigned Argument : {1, 2})
    Say->addParamAttr(Argument, Signed ? Attribute::SExt : Attribute::ZExt);
}

/// The prediction runs no code that depends on what a stand-in does or holds.
void Prober::defineStandIn(GlobalObject &Symbol) {
  Symbol.setLinkage(GlobalValue::ExternalLinkage);
  Symbol.setDLLStorageClass(GlobalValue::DefaultStorageClass);
  if (auto *Variable = dyn_cast<GlobalVariable>(&Symbol))
    return Variable->setInitializer(
        Constant::getNullValue(Variable->getValueType()));
  auto &F = cast<Function>(Symbol);
  F.setSubprogram(nullptr);
  IRBuilder<> Body(BasicBlock::Create(M.getContext(), "", &F));
  if (F.getReturnType()->isVoidTy())
    Body.CreateRetVoid();
  else
    Body.CreateRet(Constant::getNullValue(F.getReturnType()));
}

/// A record with nothing but its name.
void Prober::defineRecord(const ModuleDecl &Outside) {
  auto *Record = dyn_cast_or_null<GlobalVariable>(
      Mangled.lookup(Outside.Name + ".__ModuleInfo"));
  if (!Record)
    return;
  defineStandIn(*Record);
  Record->replaceInitializer(ConstantStruct::getAnon(
      {B.getInt32(0x80000004), B.getInt32(0),
       ConstantDataArray::getString(M.getContext(), Outside.Name)}));
}

void Prober::defineOutsiders(const Program &P, const Symbols &RuntimeSymbols) {
  StringSet<> Outside, Plain;
  for (const ModuleDecl &Each : P.Modules) {
    auto Note = [&](const auto &Members, StringRef Suffix) {
      for (const auto &Decl : Members)
        if (Each.External || Decl.External)
          Outside.insert((Each.Name + "." + Decl.Name + Suffix).str());
    };
    auto NotePlain = [&](const auto &Members) {
      for (const auto &Decl : Members)
        if (Member<std::decay_t<decltype(Decl)>> Outsider{&Each, &Decl};
            !Outsider.isDefined())
          Plain.insert(Outsider.plainSymbol());
    };
    NotePlain(Each.Functions);
    NotePlain(Each.Variables);
    Note(Each.Functions, "");
    Note(Each.Variables, "");
    Note(Each.Classes, ".__Class");
    if (Each.External)
      defineRecord(Each);
  }
  // Symbols of the D ABI get no stand-in, because the link must fail if the
  // runtime lacks one.
  auto IsOfTheABI = [](StringRef Name) {
    Name = Name.ltrim("\1_");
    return Name.starts_with("D") || Name.starts_with("d_") ||
           Name.starts_with("ldc.") || Name.contains("minfo");
  };
  for (GlobalObject &Symbol : M.global_objects()) {
    if (!Symbol.isDeclaration() || Symbol.getName().starts_with("llvm."))
      continue;
    SmallString<64> InObject;
    Mangler().getNameWithPrefix(InObject, &Symbol, false);
    // What the runtime only refers to, such as __ImageBase, is the linker's.
    if (!RuntimeSymbols.Defined.contains(InObject) &&
        !RuntimeSymbols.Undefined.contains(InObject) &&
        (Outside.contains(diff::demangled(Symbol.getName())) ||
         Plain.contains(Symbol.getName()) || !IsOfTheABI(Symbol.getName())))
      defineStandIn(Symbol);
  }
}

void Prober::announceCalls(const Program &P) {
  FunctionCallee Say =
      M.getOrInsertFunction("irgate_say", B.getVoidTy(), B.getPtrTy());
  for (const ModuleDecl &Each : P.Modules)
    for (const FunctionDecl &Decl : Each.Functions) {
      FunctionRef Wanted{&Each, &Decl};
      if (Function *F = Wanted.isDefined() ? find<Function>(Wanted) : nullptr) {
        B.SetInsertPointPastAllocas(F);
        B.CreateCall(Say, text("call " + Wanted.name()));
      }
    }
}

void Prober::defineMain(ArrayRef<FunctionRef> Calls) {
  beginFunction("irgate_main");
  for (FunctionRef Wanted : Calls) {
    auto *F = find<Function>(Wanted);
    if (!F)
      continue;
    SmallVector<Value *> Arguments;
    for (Argument &Formal : F->args())
      Arguments.push_back(B.CreateTrunc(
          B.getInt64(argumentAt(Formal.getArgNo())), Formal.getType()));
    CallInst *Call = B.CreateCall(F, Arguments);
    Call->setCallingConv(F->getCallingConv());
    if (Call->getType()->isIntegerTy())
      sayValue(Wanted.name() + " returns", Call, Wanted.Decl->Result);
  }
  B.CreateRetVoid();
}

void Prober::defineSayVariables(ArrayRef<VariableRef> Variables) {
  beginFunction("irgate_say_variables");
  for (VariableRef Wanted : Variables)
    if (auto *V = find<GlobalVariable>(Wanted)) {
      Value *Address = V;
      if (V->isThreadLocal())
        Address = B.CreateThreadLocalAddress(V);
      sayValue(Wanted.name() + " holds",
               B.CreateLoad(V->getValueType(), Address), Wanted.Decl->Type);
    }
  B.CreateRetVoid();
}

void Prober::defineClassNames(const Program &P) {
  auto *Entry = StructType::get(B.getPtrTy(), B.getPtrTy());
  std::vector<Constant *> Entries;
  for (const ModuleDecl &Each : P.Modules)
    for (const ClassDecl &Class : Each.Classes) {
      std::string Name = Each.Name + "." + Class.Name;
      if (GlobalObject *Descriptor = Mangled.lookup(Name + ".__Class"))
        Entries.push_back(ConstantStruct::get(Entry, Descriptor, text(Name)));
    }
  Entries.push_back(Constant::getNullValue(Entry));
  auto *Type = ArrayType::get(Entry, Entries.size());
  auto *Table = M.getOrInsertGlobal("irgate_classes", Type);
  Table->setInitializer(ConstantArray::get(Type, Entries));
}

Error addProbes(Module &M, const Program &P, const Prediction &Plan,
                const Symbols &RuntimeSymbols) {
  Prober Probes(M);
  if (Plan.TracesCalls)
    Probes.announceCalls(P);
  Probes.defineMain(Plan.Calls);
  Probes.defineSayVariables(Plan.Variables);
  Probes.defineClassNames(P);
  if (!Probes.Missing.empty())
    return makeError("the IR has no definition of {0}", Probes.Missing);
  Probes.defineOutsiders(P, RuntimeSymbols);
  return Error::success();
}

} // namespace irgate::execute
