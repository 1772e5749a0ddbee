#include "Edits.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace irgate::test {

template <typename Range> static auto shuffled(Range &&Items, Random &Dice) {
  auto All = to_vector(make_pointer_range(Items));
  llvm::shuffle(All.begin(), All.end(), Dice);
  return All;
}

/// From few words, so that values, blocks and types come to share names.
static std::string anyName(Random &Dice) {
  const char *Names[] = {"", "", "a", "b.1", "0", "x y", "\"; %q", "label"};
  return Names[Dice() % std::size(Names)];
}

static void addNoise(Function &F, Random &Dice) {
  for (Argument &A : F.args())
    A.setName(anyName(Dice));
  for (BasicBlock *Block : shuffled(F, Dice)) {
    Block->setName(anyName(Dice));
    if (!Block->isEntryBlock())
      Block->moveAfter(&F.getEntryBlock());
    for (Instruction &I : *Block)
      if (!I.getType()->isVoidTy()) {
        I.setName(anyName(Dice));
        I.reverseUseList();
      }
    for (PHINode &Phi : Block->phis())
      for (unsigned Left = Phi.getNumIncomingValues(); Left > 1; --Left) {
        unsigned At = Dice() % Left;
        BasicBlock *From = Phi.getIncomingBlock(At);
        Phi.addIncoming(Phi.removeIncomingValue(At), From);
      }
  }
}

void addNoise(Module &M, Random &Dice) {
  for (Function *F : shuffled(M, Dice)) {
    addNoise(*F, Dice);
    if (!F->hasSection())
      M.getFunctionList().splice(M.end(), M.getFunctionList(),
                                 F->getIterator());
  }
  for (GlobalVariable *Variable : shuffled(M.globals(), Dice))
    if (!Variable->hasSection()) {
      M.removeGlobalVariable(Variable);
      M.insertGlobalVariable(Variable);
    }
  for (GlobalValue &Symbol : M.global_values())
    if (Symbol.hasPrivateLinkage())
      Symbol.setName(anyName(Dice));
  for (StructType *Type : M.getIdentifiedStructTypes())
    Type->setName(anyName(Dice));
  for (NamedMDNode *List : shuffled(M.named_metadata(), Dice)) {
    M.removeNamedMDNode(List);
    M.insertNamedMDNode(List);
  }
  if (NamedMDNode *Flags = M.getModuleFlagsMetadata()) {
    SmallVector<MDNode *> All(Flags->operands());
    llvm::shuffle(All.begin(), All.end(), Dice);
    for (auto [At, Flag] : enumerate(All))
      Flags->setOperand(At, Flag);
  }
  M.setSourceFileName(anyName(Dice));
  M.setModuleIdentifier(anyName(Dice));
  M.getOrInsertNamedMetadata("llvm.ident")
      ->addOperand(MDNode::get(M.getContext(),
                               MDString::get(M.getContext(), utostr(Dice()))));
}

static bool changeConstant(Instruction &I) {
  for (Use &Operand : I.operands())
    if (auto *Number = dyn_cast<ConstantInt>(Operand);
        Number && !isa<GetElementPtrInst>(I)) {
      Operand = ConstantInt::get(Number->getType(), Number->getValue() + 1);
      return true;
    }
  return false;
}

static bool swapOperands(Instruction &I) {
  if (!isa<BinaryOperator, CmpInst>(I) || I.getOperand(0) == I.getOperand(1))
    return false;
  I.getOperandUse(0).swap(I.getOperandUse(1));
  return true;
}

static bool swapSuccessors(Instruction &I) {
  if (!isa<BranchInst>(I) || I.getNumOperands() != 3 ||
      I.getOperand(1) == I.getOperand(2))
    return false;
  I.getOperandUse(1).swap(I.getOperandUse(2));
  return true;
}

static bool useAnotherValue(Instruction &I) {
  if (isa<PHINode>(I))
    return false;
  for (Use &Operand : I.operands())
    for (Instruction *Earlier = I.getPrevNode(); Earlier;
         Earlier = Earlier->getPrevNode())
      if (Earlier != Operand && Earlier->getType() == Operand->getType()) {
        Operand = Earlier;
        return true;
      }
  return false;
}

static bool insertInstruction(Instruction &I) {
  if (!isa<StoreInst, BinaryOperator, CmpInst>(I))
    return false;
  auto *Frozen = new FreezeInst(I.getOperand(0));
  Frozen->insertBefore(*I.getParent(), I.getIterator());
  I.setOperand(0, Frozen);
  return true;
}

static bool repeatInstruction(Instruction &I) {
  if (!isa<LoadInst, StoreInst, CallInst, AllocaInst>(I))
    return false;
  I.clone()->insertAfter(&I);
  return true;
}

static bool eraseInstruction(Instruction &I) {
  if (!isa<StoreInst, CallInst>(I) || !I.use_empty())
    return false;
  I.eraseFromParent();
  return true;
}

static bool sinkInstruction(Instruction &I) {
  Instruction *Next = I.getNextNode();
  if (!isa<StoreInst>(I) || Next->isTerminator() || Next->isIdenticalTo(&I) ||
      I.hasDbgRecords() || Next->hasDbgRecords())
    return false;
  I.moveAfter(Next);
  return true;
}

static bool splitBlock(Instruction &I) {
  if (isa<PHINode>(I) || I.isEHPad())
    return false;
  I.getParent()->splitBasicBlock(&I);
  return true;
}

static bool changeAlignment(Instruction &I) {
  auto *Load = dyn_cast<LoadInst>(&I);
  if (Load)
    Load->setAlignment(Align(2 * Load->getAlign().value()));
  return Load != nullptr;
}

static bool addAttribute(Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  if (Call)
    Call->addFnAttr(Attribute::get(I.getContext(), "mutated"));
  return Call != nullptr;
}

static bool changeCallee(Instruction &I) {
  if (auto *Call = dyn_cast<CallBase>(&I); Call && !isa<IntrinsicInst>(I))
    for (Function &Other : *I.getModule())
      if (&Other != Call->getCalledOperand() && !Other.isIntrinsic() &&
          Other.getFunctionType() == Call->getFunctionType()) {
        Call->setCalledFunction(&Other);
        return true;
      }
  return false;
}

static bool changeLocation(Instruction &I) {
  const DILocation *At = I.getDebugLoc();
  if (At)
    I.setDebugLoc(DILocation::get(I.getContext(), At->getLine() + 1,
                                  At->getColumn(), At->getScope(),
                                  At->getInlinedAt()));
  return At != nullptr;
}

static bool attachMetadata(Instruction &I) {
  I.setMetadata("mutated", MDNode::getDistinct(I.getContext(), {}));
  return true;
}

static bool renameFunction(Instruction &I) {
  if (I.getFunction()->hasPrivateLinkage())
    return false;
  I.getFunction()->setName("mutated");
  return true;
}

static const Mutation AllMutations[] = {
    {"constant", changeConstant},   {"operands", swapOperands},
    {"successors", swapSuccessors}, {"value", useAnotherValue},
    {"insert", insertInstruction},  {"repeat", repeatInstruction},
    {"erase", eraseInstruction},    {"sink", sinkInstruction},
    {"split", splitBlock},          {"alignment", changeAlignment},
    {"attribute", addAttribute},    {"callee", changeCallee},
    {"location", changeLocation},   {"attachment", attachMetadata},
    {"rename", renameFunction}};
const ArrayRef<Mutation> Mutations = AllMutations;

bool mutate(Module &M, const Mutation &How, Random &Dice) {
  std::vector<Instruction *> All;
  for (Function &F : M)
    append_range(All, make_pointer_range(instructions(F)));
  llvm::shuffle(All.begin(), All.end(), Dice);
  return any_of(All, [&](Instruction *I) { return How.Apply(*I); });
}

} // namespace irgate::test
