#include "irgate/harness/execute/Lower.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace irgate::execute {

static Value *divide(IRBuilderBase &B, Instruction &I) {
  IntegerType *Wide = B.getInt64Ty();
  bool Signed =
      is_contained({Instruction::SDiv, Instruction::SRem}, I.getOpcode());
  FunctionCallee Helper = I.getModule()->getOrInsertFunction(
      std::string("irgate_") + I.getOpcodeName(), Wide, Wide, Wide);
  return B.CreateTrunc(
      B.CreateCall(Helper, {B.CreateIntCast(I.getOperand(0), Wide, Signed),
                            B.CreateIntCast(I.getOperand(1), Wide, Signed)}),
      I.getType());
}

static Value *twoToThe32(IRBuilderBase &B) {
  return ConstantFP::get(B.getDoubleTy(), 0x1p32);
}

static Value *toReal(IRBuilderBase &B, Value *Whole, Type *To) {
  Type *Half = B.getInt32Ty(), *Real = B.getDoubleTy();
  Value *High =
      B.CreateSIToFP(B.CreateTrunc(B.CreateLShr(Whole, 32), Half), Real);
  Value *Low = B.CreateUIToFP(B.CreateTrunc(Whole, Half), Real);
  return B.CreateFPCast(B.CreateFAdd(B.CreateFMul(High, twoToThe32(B)), Low),
                        To);
}

static Value *toWhole(IRBuilderBase &B, Value *From) {
  Type *Half = B.getInt32Ty(), *Wide = B.getInt64Ty(), *Real = B.getDoubleTy();
  From = B.CreateFPCast(From, Real);
  Value *Size = B.CreateUnaryIntrinsic(Intrinsic::fabs, From);
  Value *High = B.CreateFPToUI(B.CreateFDiv(Size, twoToThe32(B)), Half);
  Value *Taken = B.CreateFMul(B.CreateUIToFP(High, Real), twoToThe32(B));
  Value *Low =
      B.CreateZExt(B.CreateFPToUI(B.CreateFSub(Size, Taken), Half), Wide);
  Value *Whole = B.CreateOr(B.CreateShl(B.CreateZExt(High, Wide), 32), Low);
  Value *Negated = B.CreateNeg(Whole);
  return B.CreateSelect(B.CreateFCmpOLT(From, ConstantFP::getZero(Real)),
                        Negated, Whole);
}

/// Null if \p I may stay.
static Value *replacementOf(Instruction &I) {
  IRBuilder<> B(&I);
  if (I.isIntDivRem() && I.getType()->isIntegerTy() &&
      I.getType()->getIntegerBitWidth() <= 64)
    return divide(B, I);
  if (isa<SIToFPInst>(I) && I.getOperand(0)->getType()->isIntegerTy(64))
    return toReal(B, I.getOperand(0), I.getType());
  if (isa<FPToSIInst>(I) && I.getType()->isIntegerTy(64))
    return toWhole(B, I.getOperand(0));
  return nullptr;
}

void avoidWideHelpers(Module &M) {
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (Value *New = replacementOf(I)) {
        I.replaceAllUsesWith(New);
        I.eraseFromParent();
      }
}

} // namespace irgate::execute
