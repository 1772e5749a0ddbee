// The edits that remove named things, such as symbols. The same name picks out
// the same thing in both modules.
#include "irgate/harness/reduce/Edits.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>

using namespace llvm;

namespace irgate::reduce {
namespace {

/// Decides once for each name, so that both modules lose the same things.
class ByName {
public:
  explicit ByName(Chooser Take) : Take(Take) {}
  bool operator()(StringRef Name) {
    auto [Answer, IsNew] = Answers.try_emplace(Name);
    if (IsNew)
      Answer->second = Take();
    return Answer->second;
  }

private:
  Chooser Take;
  StringMap<bool> Answers;
};

} // namespace

static void removeDebugInfo(Sides All, Chooser Take) {
  if (Take())
    for (Module *M : All)
      StripDebugInfo(*M);
}

static void removeDefinitions(Sides All, Chooser Take) {
  ByName Taken(Take);
  for (Module *M : All)
    for (GlobalObject &Symbol : concat<GlobalObject>(*M, M->globals())) {
      if (Symbol.isDeclaration() || Symbol.hasAppendingLinkage() ||
          !Taken(Symbol.getName()))
        continue;
      if (auto *F = dyn_cast<Function>(&Symbol))
        F->deleteBody();
      else
        cast<GlobalVariable>(Symbol).setInitializer(nullptr);
      Symbol.setLinkage(GlobalValue::ExternalLinkage);
      Symbol.setComdat(nullptr);
    }
}

static void removeUnusedSymbols(Sides All, Chooser Take) {
  ByName Taken(Take);
  for (Module *M : All) {
    std::vector<GlobalValue *> Gone;
    for (GlobalValue &Symbol : M->global_values()) {
      Symbol.removeDeadConstantUsers();
      if (Symbol.use_empty() && Taken(Symbol.getName()))
        Gone.push_back(&Symbol);
    }
    for (GlobalValue *Symbol : Gone)
      Symbol->eraseFromParent();
  }
}

static void removeNamedMetadata(Sides All, Chooser Take) {
  ByName Taken(Take);
  for (Module *M : All) {
    for (NamedMDNode &Named : make_early_inc_range(M->named_metadata()))
      if (Taken(Named.getName()))
        M->eraseNamedMetadata(&Named);
    if (!M->getModuleInlineAsm().empty() && Taken("module asm"))
      M->setModuleInlineAsm("");
  }
}

static void removeModuleFlags(Sides All, Chooser Take) {
  ByName Taken(Take);
  for (Module *M : All) {
    NamedMDNode *Flags = M->getModuleFlagsMetadata();
    if (!Flags)
      continue;
    SmallVector<MDNode *> Old(Flags->operands());
    Flags->clearOperands();
    for (MDNode *Flag : Old) {
      auto *Key = Flag->getNumOperands() > 1
                      ? dyn_cast_or_null<MDString>(Flag->getOperand(1))
                      : nullptr;
      if (!Taken(Key ? Key->getString() : ""))
        Flags->addOperand(Flag);
    }
  }
}

static AttributeList without(AttributeList List, ByName &Taken,
                             LLVMContext &Context) {
  AttributeList Rest = List;
  for (unsigned Index : List.indexes())
    for (Attribute A : List.getAttributes(Index))
      if (A.isStringAttribute()) {
        if (Taken(A.getKindAsString()))
          Rest =
              Rest.removeAttributeAtIndex(Context, Index, A.getKindAsString());
      } else if (Taken(Attribute::getNameFromAttrKind(A.getKindAsEnum()))) {
        Rest = Rest.removeAttributeAtIndex(Context, Index, A.getKindAsEnum());
      }
  return Rest;
}

static void removeAttributes(Sides All, Chooser Take) {
  ByName Taken(Take);
  for (Module *M : All)
    for (Function &F : *M) {
      // The parser gives an intrinsic its attributes back.
      if (!F.isIntrinsic())
        F.setAttributes(without(F.getAttributes(), Taken, M->getContext()));
      for (Instruction &I : instructions(F))
        if (auto *Call = dyn_cast<CallBase>(&I))
          Call->setAttributes(
              without(Call->getAttributes(), Taken, M->getContext()));
    }
}

static void removeAttachments(Sides All, Chooser Take) {
  ByName Taken(Take);
  for (Module *M : All) {
    SmallVector<StringRef> Kinds;
    M->getMDKindNames(Kinds);
    auto Strip = [&](auto &Holder) {
      SmallVector<std::pair<unsigned, MDNode *>> Attached;
      Holder.getAllMetadata(Attached);
      for (unsigned Kind : make_first_range(Attached))
        if (Taken(Kinds[Kind]))
          Holder.setMetadata(Kind, nullptr);
    };
    for_each(M->global_objects(), Strip);
    for (Function &F : *M)
      for_each(instructions(F), Strip);
  }
}

ArrayRef<Edit> allEdits() {
  static constexpr Edit All[] = {
      removeDebugInfo,     removeUnusedSymbols, removeDefinitions,
      removeUnusedSymbols, removeNamedMetadata, removeModuleFlags,
      removeAttachments,   removeBranches,      removeInstructions,
      removeUnusedSymbols, removeAttributes};
  return All;
}

} // namespace irgate::reduce
