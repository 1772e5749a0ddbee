// The edits within functions. Instructions have no names to go by, so the two
// sides are matched by a longest common subsequence. A wrong match costs only a
// candidate that is turned down.
#include "irgate/harness/reduce/Edits.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/LongestCommonSequence.h>

using namespace llvm;

namespace irgate::reduce {

/// An instruction and its counterpart, or one that has none.
using Part = SmallVector<Instruction *, 2>;
using Shape = std::tuple<unsigned, unsigned, Type::TypeID, StringRef>;
using Shapes = std::vector<std::pair<Instruction *, Shape>>;

static Shapes shapesOf(Function &F) {
  Shapes All;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block) {
      auto *Call = dyn_cast<CallBase>(&I);
      Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      All.push_back(
          {&I,
           {I.getOpcode(), I.getNumOperands(), I.getType()->getTypeID(),
            Callee ? Callee->getName() : ""}});
    }
  return All;
}

static void addParts(const Shapes &First, const Shapes &Second,
                     std::vector<Part> &Into) {
  // The search needs memory for the product of its two lengths.
  constexpr size_t Window = 1000;
  DenseMap<Instruction *, Instruction *> Other;
  for (size_t At = 0; At < std::min(First.size(), Second.size()); At += Window)
    longestCommonSequence<Instruction *, Shape>(
        ArrayRef(First).drop_front(At).take_front(Window),
        ArrayRef(Second).drop_front(At).take_front(Window), std::equal_to(),
        [&](Instruction *A, Instruction *B) {
          Other[A] = B;
          Other[B] = A;
        });
  for (Instruction *I : make_first_range(First))
    Into.push_back(Other.contains(I) ? Part{I, Other[I]} : Part{I});
  for (Instruction *I : make_first_range(Second))
    if (!Other.contains(I))
      Into.push_back({I});
}

static std::vector<Part> partsOf(Sides All) {
  MapVector<StringRef, std::array<Shapes, 2>> Bodies;
  for (auto [Side, M] : enumerate(All))
    for (Function &F : *M)
      if (!F.isDeclaration())
        append_range(Bodies[F.getName()][Side], shapesOf(F));
  std::vector<Part> Parts;
  for (const auto &[First, Second] : make_second_range(Bodies))
    addParts(First, Second, Parts);
  return Parts;
}

void removeInstructions(Sides All, Chooser Take) {
  for (const Part &P : partsOf(All)) {
    if (P[0]->isTerminator() || P[0]->isEHPad() ||
        P[0]->getType()->isTokenTy() || !Take())
      continue;
    for (Instruction *I : P) {
      Type *T = I->getType();
      if (!I->use_empty())
        I->replaceAllUsesWith(T->isIntOrPtrTy() || T->isFloatingPointTy()
                                  ? Constant::getNullValue(T)
                                  : PoisonValue::get(T));
      I->eraseFromParent();
    }
  }
}

/// Makes the terminator \p End branch only to its successor number \p Kept. If
/// it has no such successor it becomes `unreachable`, which can break a loop.
static void straighten(Instruction &End, unsigned Kept) {
  if (Kept >= End.getNumSuccessors()) {
    changeToUnreachable(&End, /*PreserveLCSSA=*/true);
    return;
  }
  if (auto *Invoke = dyn_cast<InvokeInst>(&End)) {
    changeToCall(Invoke);
    return;
  }
  for (unsigned I = 0; I < End.getNumSuccessors(); ++I)
    if (I != Kept)
      End.getSuccessor(I)->removePredecessor(End.getParent(),
                                             /*KeepOneInputPHIs=*/true);
  BranchInst::Create(End.getSuccessor(Kept), End.getIterator());
  End.eraseFromParent();
}

static void mergeBlocks(Function &F) {
  EliminateUnreachableBlocks(F, nullptr, /*KeepOneInputPHIs=*/true);
  for (BasicBlock &Block : make_early_inc_range(F))
    MergeBlockIntoPredecessor(&Block);
}

void removeBranches(Sides All, Chooser Take) {
  StringSet<> Edited;
  for (const Part &P : partsOf(All)) {
    if (!isa<BranchInst, SwitchInst, InvokeInst>(P[0]))
      continue;
    // Take is always called twice, so that later parts keep their numbers.
    bool ToFirst = Take(), ToSecond = Take();
    if (!ToFirst && !ToSecond)
      continue;
    Edited.insert(P[0]->getFunction()->getName());
    for (Instruction *End : P)
      straighten(*End, ToFirst ? 0 : 1);
  }
  for (Module *M : All)
    for (Function &F : *M)
      if (!F.isDeclaration() && Edited.contains(F.getName()))
        mergeBlocks(F);
}

} // namespace irgate::reduce
