// Emulated thread-local storage, for systems whose loader has none.
//
//   @x = thread_local global i32 7        @__emutls_v.x = global {4, 4, null,
//                                   =>        @__emutls_t.x}
//                                         @__emutls_t.x = constant i32 7
//   load i32, ptr @x                      %p = call @__emutls_get_address(
//                                             @__emutls_v.x)
//                                         load i32, ptr %p
//
// The runtime allocates each thread's copy on first use and fills it from the
// template, or with zeros. The variables are those of LLVM's lower-emutls, so
// the result links with code from `llc -emulated-tls` and from GCC.
#include "irgate/core/passes/EmuTls.h"
#include "irgate/core/target/Target.h"
#include "irgate/core/util/Message.h"

#include <llvm/IR/EHPersonalities.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/ReplaceConstant.h>

using namespace llvm;

namespace irgate::core {
namespace {

constexpr StringRef GetAddress = "__emutls_get_address";
constexpr StringRef ControlPrefix = "__emutls_v.";
constexpr StringRef TemplatePrefix = "__emutls_t.";

/// The symbol that an alias stands for, if it is not a part of one.
GlobalValue *wholeTargetOf(GlobalAlias &Alias) {
  return dyn_cast<GlobalValue>(Alias.getAliasee()->stripPointerCasts());
}

/// After emulation an address exists only at run time.
Error checkUses(GlobalValue &Symbol) {
  SmallSetVector<User *, 16> Users(Symbol.user_begin(), Symbol.user_end());
  for (size_t I = 0; I < Users.size(); ++I) {
    if (auto *Alias = dyn_cast<GlobalAlias>(Users[I])) {
      if (wholeTargetOf(*Alias) != &Symbol)
        return makeError(
            "the alias '{0}' points inside the thread-local '{1}', "
            "which emulation cannot express",
            Alias->getName(), Symbol.getName());
    } else if (auto *Holder = dyn_cast<GlobalValue>(Users[I])) {
      if (!Holder->getName().starts_with("llvm."))
        return makeError("'{0}' is initialised with the address of the "
                         "thread-local '{1}', which differs in each thread",
                         Holder->getName(), Symbol.getName());
    } else if (isa<Constant>(Users[I])) {
      Users.insert_range(Users[I]->users());
    }
  }
  return Error::success();
}

/// A control variable may be there already, if lower-emutls has run.
Error checkNames(const GlobalValue &Symbol) {
  const Module &M = *Symbol.getParent();
  if (isa_and_nonnull<GlobalVariable>(M.getNamedValue(GetAddress)))
    return makeError("'{0}' is already the name of a variable", GetAddress);
  if (!Symbol.hasName())
    return Error::success();
  const GlobalValue *Taken =
      M.getNamedValue((ControlPrefix + Symbol.getName()).str());
  if (isa<GlobalVariable>(Symbol) && (!Taken || Taken->isDeclaration()))
    Taken = M.getNamedValue((TemplatePrefix + Symbol.getName()).str());
  else if (auto *Type =
               Taken ? dyn_cast<StructType>(Taken->getValueType()) : nullptr;
           Type && Type->getNumElements() == 4 && isa<GlobalVariable>(Symbol))
    return Error::success();
  if (!Taken)
    return Error::success();
  return makeError(
      "the thread-local '{0}' needs the name '{1}', which is already in use",
      Symbol.getName(), Taken->getName());
}

/// A module without a data layout gets its triple's when it is compiled.
DataLayout layoutOf(const Module &M) {
  if (M.getDataLayoutStr().empty())
    if (auto For = expectedToOptional(findTarget(M.getTargetTriple().str())))
      return For->Layout;
  return M.getDataLayout();
}

class Emulator {
public:
  explicit Emulator(Module &M)
      : M(M), Layout(layoutOf(M)), Word(Layout.getIntPtrType(M.getContext())),
        Pointer(PointerType::getUnqual(M.getContext())),
        ControlType(StructType::get(Word, Word, Pointer, Pointer)) {}

  void run(ArrayRef<GlobalValue *> Symbols) {
    convertUsersOfConstantsToInstructions(to_vector_of<Constant *>(Symbols));
    for (GlobalValue *Symbol : Symbols)
      controlOf(*Symbol);
    for (GlobalValue *Symbol : Symbols)
      rewriteAccesses(*Symbol);
    // What is left are lists such as llvm.used, and the old aliases.
    for (GlobalValue *Symbol : Symbols) {
      Symbol->removeDeadConstantUsers();
      Symbol->replaceNonMetadataUsesWith(
          ConstantExpr::getPointerCast(Controls[Symbol], Symbol->getType()));
    }
    for (GlobalValue *Symbol : Symbols) {
      handOverComdat(*Symbol);
      Symbol->eraseFromParent();
    }
  }

  unsigned Accesses = 0;

private:
  void inherit(const GlobalValue &From, GlobalValue &To) {
    // A common symbol cannot have a value, and a weak one merges as well.
    To.setLinkage(From.hasCommonLinkage() ? GlobalValue::WeakAnyLinkage
                                          : From.getLinkage());
    To.setVisibility(From.getVisibility());
    To.setDSOLocal(From.isDSOLocal());
    if (auto *Object = dyn_cast<GlobalObject>(&To);
        Object && From.hasComdat()) {
      Object->setComdat(M.getOrInsertComdat(To.getName()));
      Object->getComdat()->setSelectionKind(
          From.getComdat()->getSelectionKind());
    }
  }

  Constant *makeTemplate(GlobalVariable &X, Align Alignment) {
    Constant *Value = X.getInitializer();
    if (isa<ConstantAggregateZero, ConstantInt>(Value) && Value->isNullValue())
      return ConstantPointerNull::get(Pointer);
    auto *Template = new GlobalVariable(
        M, X.getValueType(), /*isConstant=*/true, GlobalValue::ExternalLinkage,
        Value, TemplatePrefix + X.getName());
    inherit(X, *Template);
    Template->setAlignment(Alignment);
    return ConstantExpr::getPointerCast(Template, Pointer);
  }

  GlobalValue *makeControl(GlobalVariable &X) {
    // lower-emutls may have run before, or the module may declare the control.
    std::string Name = (ControlPrefix + X.getName()).str();
    GlobalValue *Old = X.hasName() ? M.getNamedValue(Name) : nullptr;
    if (Old && (!Old->isDeclaration() || X.isDeclaration()))
      return Old;
    auto *Control =
        new GlobalVariable(M, ControlType, /*isConstant=*/false,
                           GlobalValue::ExternalLinkage, nullptr, Name);
    if (Old) {
      Control->takeName(Old);
      Old->replaceAllUsesWith(
          ConstantExpr::getPointerCast(Control, Old->getType()));
      Old->eraseFromParent();
    }
    inherit(X, *Control);
    Control->setDLLStorageClass(X.getDLLStorageClass());
    if (X.isDeclaration())
      return Control;
    Type *Held = X.getValueType();
    Align Alignment = Layout.getValueOrABITypeAlignment(X.getAlign(), Held);
    Control->setInitializer(ConstantStruct::get(
        ControlType, ConstantInt::get(Word, Layout.getTypeStoreSize(Held)),
        ConstantInt::get(Word, Alignment.value()),
        ConstantPointerNull::get(Pointer), makeTemplate(X, Alignment)));
    Control->setAlignment(std::max(Layout.getABITypeAlign(Word),
                                   Layout.getABITypeAlign(Pointer)));
    return Control;
  }

  GlobalValue *controlOf(GlobalValue &Symbol) {
    if (GlobalValue *Known = Controls.lookup(&Symbol))
      return Known;
    auto *Alias = dyn_cast<GlobalAlias>(&Symbol);
    if (!Alias)
      return Controls[&Symbol] = makeControl(cast<GlobalVariable>(Symbol));
    GlobalValue *Control = GlobalAlias::create(
        ControlPrefix + Alias->getName(), controlOf(*wholeTargetOf(*Alias)));
    inherit(*Alias, *Control);
    return Controls[&Symbol] = Control;
  }

  /// On COFF a comdat needs the symbol that it is named after.
  void handOverComdat(GlobalValue &Symbol) {
    Comdat *Group = isa<GlobalObject>(Symbol) ? Symbol.getComdat() : nullptr;
    Comdat *Heir = Controls[&Symbol]->getComdat();
    if (Group && Heir && Group->getName() == Symbol.getName())
      for (GlobalObject *Member : to_vector(Group->getUsers()))
        if (!Member->isThreadLocal())
          Member->setComdat(Heir);
  }

  /// A call inside a funclet that does not say so is taken to be unreachable.
  SmallVector<OperandBundleDef, 1> bundlesFor(BasicBlock &Block) {
    Function &F = *Block.getParent();
    if (!F.hasPersonalityFn() ||
        !isScopedEHPersonality(classifyEHPersonality(F.getPersonalityFn())))
      return {};
    auto [Colours, IsNew] = Funclets.try_emplace(&F);
    if (IsNew)
      Colours->second = colorEHFunclets(F);
    for (BasicBlock *Head : Colours->second.lookup(&Block))
      if (Instruction *Pad = &*Head->getFirstNonPHIIt(); Pad->isEHPad())
        return {OperandBundleDef("funclet", Pad)};
    return {};
  }

  Value *addressBefore(Instruction *Where, GlobalValue &Symbol) {
    Function &F = *Where->getFunction();
    if (Where->isEHPad()) // Nothing may come before a pad.
      Where = &*F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca();
    IRBuilder<> Builder(Where);
    if (DISubprogram *Scope = F.getSubprogram(); Scope && !Where->getDebugLoc())
      Builder.SetCurrentDebugLocation(
          DILocation::get(M.getContext(), 0, 0, Scope));
    CallInst *Call = Builder.CreateCall(
        M.getOrInsertFunction(GetAddress, Pointer, Pointer),
        {ConstantExpr::getPointerCast(Controls[&Symbol], Pointer)},
        bundlesFor(*Where->getParent()));
    Call->setDoesNotThrow();
    ++Accesses;
    return Builder.CreateAddrSpaceCast(Call, Symbol.getType());
  }

  void rewriteAccesses(GlobalValue &Symbol) {
    SmallSetVector<User *, 16> Users(Symbol.user_begin(), Symbol.user_end());
    for (User *Next : Users) {
      auto *Intrinsic = dyn_cast<IntrinsicInst>(Next);
      if (Intrinsic &&
          Intrinsic->getIntrinsicID() == Intrinsic::threadlocal_address) {
        Function *Declared = Intrinsic->getCalledFunction();
        Value *Address = addressBefore(Intrinsic, Symbol);
        Address->takeName(Intrinsic);
        Intrinsic->replaceAllUsesWith(Address);
        Intrinsic->eraseFromParent();
        if (Declared->use_empty())
          Declared->eraseFromParent();
      } else if (auto *Phi = dyn_cast<PHINode>(Next)) {
        for (auto [Incoming, From] : zip(Phi->incoming_values(), Phi->blocks()))
          if (Incoming == &Symbol)
            Phi->setIncomingValueForBlock(
                From, addressBefore(From->getTerminator(), Symbol));
      } else if (auto *Inst = dyn_cast<Instruction>(Next)) {
        Inst->replaceUsesOfWith(&Symbol, addressBefore(Inst, Symbol));
      }
    }
  }

  Module &M;
  DataLayout Layout;
  IntegerType *Word;
  PointerType *Pointer;
  StructType *ControlType;
  DenseMap<GlobalValue *, GlobalValue *> Controls;
  DenseMap<Function *, DenseMap<BasicBlock *, ColorVector>> Funclets;
};

} // namespace

Expected<PassLog> emulateTls(Module &M) {
  std::vector<GlobalValue *> Symbols;
  for (GlobalVariable &Variable : M.globals())
    if (Variable.isThreadLocal())
      Symbols.push_back(&Variable);
  for (GlobalAlias &Alias : M.aliases())
    if (const GlobalObject *Base = Alias.getAliaseeObject();
        Base && Base->isThreadLocal())
      Symbols.push_back(&Alias);
  for (GlobalValue *Symbol : Symbols) {
    if (Error E = checkUses(*Symbol))
      return E;
    if (Error E = checkNames(*Symbol))
      return E;
  }

  Emulator Pass(M);
  Pass.run(Symbols);
  return PassLog{{{"emutls", "variables emulated", unsigned(Symbols.size())},
                  {"emutls", "accesses rewritten", Pass.Accesses}}};
}

} // namespace irgate::core
