#include "irgate/harness/reduce/InputEdits.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/reading/Read.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace irgate::reduce {

static void runPasses(Module &M, StringRef Passes) {
  static core::Backend Targets;
  // A module on which they cannot run stays as it is, and is no smaller.
  consumeError(core::runPipeline(M, Passes, Targets).takeError());
}

void isolate(Function &Kept, bool Callees) {
  Module &M = *Kept.getParent();
  StripDebugInfo(M);
  for (GlobalObject &Symbol : M.global_objects()) {
    Symbol.setComdat(nullptr);
    auto *F = dyn_cast<Function>(&Symbol);
    if (F == &Kept)
      F->setLinkage(GlobalValue::ExternalLinkage);
    else if (F && !Callees)
      F->deleteBody();
    else if (Symbol.hasExternalLinkage() && !Symbol.isDeclaration())
      Symbol.setLinkage(F ? GlobalValue::LinkOnceODRLinkage
                          : GlobalValue::LinkOnceAnyLinkage);
  }
  runPasses(M, "globaldce");
}

/// What every optimiser does first, and what makes up most of a front end's IR.
static void simplify(Sides All, Chooser Take) {
  for (StringRef Passes :
       {"cgscc(inline),globaldce", "function(mem2reg)", "function(sroa)",
        "function(early-cse)", "function(simplifycfg)", "function(adce)"})
    if (Take())
      runPasses(*All[0], Passes);
}

/// Gives \p F, which nothing uses, a parameter for each of \p Values. Those are
/// parameters that it has, and instructions that go.
static void setParameters(Function &F, ArrayRef<Value *> Values) {
  SmallVector<Type *> Types;
  SmallVector<AttributeSet> Attributes;
  AttributeList Old = F.getAttributes();
  for (Value *V : Values) {
    Types.push_back(V->getType());
    auto *Parameter = dyn_cast<Argument>(V);
    Attributes.push_back(Parameter ? Old.getParamAttrs(Parameter->getArgNo())
                                   : AttributeSet());
  }
  Function *New = Function::Create(
      FunctionType::get(F.getReturnType(), Types, F.isVarArg()), F.getLinkage(),
      F.getAddressSpace());
  F.getParent()->getFunctionList().insert(F.getIterator(), New);
  New->copyAttributesFrom(&F);
  New->setAttributes(AttributeList::get(F.getContext(), Old.getFnAttrs(),
                                        Old.getRetAttrs(), Attributes));
  New->takeName(&F);
  New->splice(New->begin(), &F);
  for (auto [V, Parameter] : zip_equal(Values, New->args())) {
    V->replaceAllUsesWith(&Parameter);
    if (auto *I = dyn_cast<Instruction>(V))
      I->eraseFromParent();
  }
  F.eraseFromParent();
}

static SmallVector<Function *> uncalledFunctions(Module &M) {
  SmallVector<Function *> All;
  for (Function &F : M)
    if (!F.isDeclaration() && F.use_empty())
      All.push_back(&F);
  return All;
}

static bool canBeReplaced(const Instruction &I) {
  return !I.use_empty() && !I.isTerminator() && !I.isEHPad() &&
         !I.getType()->isTokenTy();
}

static void instructionsToParameters(Sides All, Chooser Take) {
  for (Function *F : uncalledFunctions(*All[0])) {
    SmallVector<Value *> Values(make_pointer_range(F->args()));
    SmallVector<Instruction *> Gone;
    for (Instruction &I : instructions(*F))
      if (canBeReplaced(I) && Take())
        Gone.push_back(&I);
    // What only the others used needs no parameter.
    for (Instruction *I : Gone)
      I->dropAllReferences();
    for (Instruction *I : Gone)
      if (I->use_empty())
        I->eraseFromParent();
      else
        Values.push_back(I);
    setParameters(*F, Values);
  }
}

static void removeUnusedParameters(Sides All, Chooser Take) {
  for (Function *F : uncalledFunctions(*All[0])) {
    SmallVector<Value *> Values;
    for (Argument &Parameter : F->args())
      if (!Parameter.use_empty() || !Take())
        Values.push_back(&Parameter);
    setParameters(*F, Values);
  }
}

static void instructionsToOperands(Sides All, Chooser Take) {
  for (Function &F : *All[0])
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      auto *Same = find_if(I.operands(), [&](Value *V) {
        return V != &I && V->getType() == I.getType() && !isa<Constant>(V);
      });
      // Take is called whatever earlier parts have done to the operands.
      if (!canBeReplaced(I) || !Take() || Same == I.op_end())
        continue;
      I.replaceAllUsesWith(*Same);
      I.eraseFromParent();
    }
}

static void removeUnusedInstructions(Sides All, Chooser Take) {
  SmallVector<Instruction *> Gone;
  for (Function &F : *All[0])
    for (Instruction &I : instructions(F))
      if (I.use_empty() && !I.isTerminator() && !I.isEHPad() && Take())
        Gone.push_back(&I);
  for (Instruction *I : Gone)
    I->eraseFromParent();
}

static void removeCases(Sides All, Chooser Take) {
  for (Function &F : *All[0])
    for (BasicBlock &Block : F)
      if (auto *Switch = dyn_cast<SwitchInst>(Block.getTerminator()))
        for (unsigned N = Switch->getNumCases(); N--;)
          if (auto Case = Switch->case_begin() + N; Take()) {
            Case->getCaseSuccessor()->removePredecessor(&Block, true);
            Switch->removeCase(Case);
          }
}

ArrayRef<Edit> inputEdits() {
  static const std::vector<Edit> All = [] {
    std::vector<Edit> Edits{simplify,
                            removeBranches,
                            removeUnusedInstructions,
                            instructionsToParameters,
                            instructionsToOperands,
                            removeCases,
                            removeUnusedParameters};
    // removeInstructions would leave loads from null.
    copy_if(allEdits(), std::back_inserter(Edits), [](Edit Each) {
      return Each != removeBranches && Each != removeInstructions;
    });
    return Edits;
  }();
  return All;
}

static std::string replaced(StringRef Text, StringRef From, StringRef To) {
  return join(split(Text, From), To);
}

std::string respell(StringRef Printed, unsigned Major, StringRef Layout) {
  // Every parser gives an intrinsic its own attributes, and older ones do not
  // know ours.
  std::string Text = diff::editLines(Printed, [&](StringRef Line) {
    if (Line.starts_with("; Function Attrs"))
      return std::string();
    if (!Line.starts_with("declare ") || !Line.contains(" @llvm."))
      return Line.str();
    return diff::withoutReferences(
        diff::withoutAttributes(Line, [](StringRef) { return true; }),
        [](StringRef, StringRef) { return true; });
  });
  Text = diff::editLines(Text, [&](StringRef Line) {
    if (StringRef Group = Line; Group.consume_front("attributes ")) {
      std::string Use = " " + Group.split(' ').first.str();
      bool IsUsed = StringRef(Text).count(Use + " ") > 1 ||
                    StringRef(Text).contains(Use + "\n") ||
                    StringRef(Text).contains(Use + ",");
      return IsUsed ? Line.str() : "";
    }
    std::string Older = Line.str();
    if (Major < 21)
      Older = replaced(Older, "captures(none)", "nocapture");
    if (Major < 22 && Line.contains(" @llvm.lifetime."))
      Older.insert(Older.find('(', Older.find('@')) + 1,
                   Line.starts_with("declare ") ? "i64, " : "i64 -1, ");
    return Older;
  });
  return StringRef(reading::withLayout("\n" + Text, Layout)).trim().str() +
         "\n";
}

} // namespace irgate::reduce
