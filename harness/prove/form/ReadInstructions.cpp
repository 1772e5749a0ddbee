#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/prove/form/Parser.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;

namespace irgate::prove {

static unsigned opcodeNamed(StringRef Word) {
  static const StringMap<unsigned> Opcodes = [] {
    StringMap<unsigned> All;
    for (unsigned Code = 1; Code < Instruction::OtherOpsEnd; ++Code)
      All[Instruction::getOpcodeName(Code)] = Code;
    return All;
  }();
  return Opcodes.lookup(Word);
}

void Parser::flags(Value &I) {
  static const StringMap<unsigned> Known = {
      {"nuw", NoUnsignedWrap}, {"nsw", NoSignedWrap},
      {"nusw", NoSignedWrap},  {"exact", Exact},
      {"disjoint", Disjoint},  {"nneg", NonNegative},
      {"samesign", SameSign},  {"inbounds", InBounds | NoSignedWrap},
      {"nnan", NoNaNs},        {"ninf", NoInfinities}};
  for (;; In.take()) {
    StringRef Word = In.peek();
    if (unsigned Flags = Known.lookup(Word)) {
      I.Flags |= Flags;
    } else if (Word == "fast") {
      I.Flags |= NoNaNs | NoInfinities;
      I.Latitude = " reassoc nsz arcp contract afn";
    } else if (is_contained<StringRef>(
                   {"reassoc", "nsz", "arcp", "contract", "afn"}, Word)) {
      I.Latitude += " " + Word.str();
    } else {
      break;
    }
  }
  if (In.accept("inrange"))
    I.Promises.Whole.add({"range", In.bracketed()});
}

unsigned Parser::label() {
  In.accept("label");
  auto Found = BlockNumbers.find(In.take().substr(1));
  In.Failed |= Found == BlockNumbers.end();
  return In.Failed ? 0 : Found->second;
}

static Type *withShapeOf(Type *Shape, Type *Scalar) {
  auto *Vector = dyn_cast<FixedVectorType>(Shape);
  return Vector ? FixedVectorType::get(Scalar, Vector) : Scalar;
}

/// Arithmetic, comparisons, casts and addresses. A constant expression has
/// brackets, and a type before each operand.
void Parser::computation(Value &I, bool IsConstant) {
  bool Compares = I.is(Instruction::ICmp) || I.is(Instruction::FCmp);
  if (Compares) {
    StringRef Word = In.take();
    for (CmpInst::Predicate Each : I.is(Instruction::ICmp)
                                       ? to_vector(ICmpInst::predicates())
                                       : to_vector(FCmpInst::predicates()))
      if (CmpInst::getPredicateName(Each) == Word)
        I.Predicate = Each;
    In.Failed |= I.Predicate == CmpInst::BAD_ICMP_PREDICATE;
  }
  if (IsConstant)
    In.expect("(");
  if (I.is(Instruction::GetElementPtr)) {
    I.Accessed = type();
    In.Failed |= I.Accessed->isTargetExtTy();
    In.expect(",");
  }
  I.Ty = type();
  I.Operands = {value(I.Ty)};
  bool SharesType =
      !IsConstant && (Compares || Instruction::isBinaryOp(I.Opcode));
  while (In.peek() == "," && !In.peek(1).starts_with("!")) {
    In.take();
    I.Operands.push_back(SharesType ? value(I.Ty) : typedValue());
  }
  if (In.accept("to"))
    I.Ty = type();
  if (IsConstant)
    In.expect(")");
  if (In.Failed)
    return;
  if (Compares)
    I.Ty = withShapeOf(I.Ty, Type::getInt1Ty(Context));
  else if (I.is(Instruction::Select))
    I.Ty = I.Operands.back()->Ty;
  else if (I.is(Instruction::GetElementPtr))
    for (const Value *Index : I.Operands)
      if (!I.Ty->isVectorTy())
        I.Ty = withShapeOf(Index->Ty, I.Ty);
}

void Parser::vectorOrAggregate(Value &I) {
  do {
    if (isDigit(In.peek().empty() ? ' ' : In.peek()[0]))
      I.Indices.push_back(int(In.number()));
    else
      I.Operands.push_back(typedValue());
  } while (!In.peek(1).starts_with("!") && In.accept(","));
  In.Failed |= I.Operands.empty() || any_of(I.Operands, [](const Value *V) {
                 return !isModelled(V->Ty);
               });
  if (In.Failed)
    return;
  I.Ty = I.Operands[0]->Ty;
  if (I.is(Instruction::ExtractElement)) {
    I.Ty = I.Ty->getScalarType();
  } else if (I.is(Instruction::ExtractValue)) {
    for (int Index : I.Indices)
      I.Ty = GetElementPtrInst::getTypeAtIndex(I.Ty, Index);
  } else if (I.is(Instruction::ShuffleVector)) {
    const Value *Mask = I.Operands.pop_back_val();
    I.Ty = withShapeOf(Mask->Ty, I.Ty->getScalarType());
    for (unsigned At : seq(cast<FixedVectorType>(I.Ty)->getNumElements())) {
      const Value *Lane =
          Mask->Is == Value::Aggregate ? Mask->Operands[At] : Mask;
      I.Indices.push_back(Lane->Is == Value::Literal
                              ? int(Lane->Bits.getZExtValue())
                          : Lane->Is == Value::Zero ? 0
                                                    : -1);
    }
  }
}

/// Allocas, loads and stores. An alloca that is not of a fixed size at the
/// entry is an effect, and so is an access that is volatile, atomic or in
/// another address space.
void Parser::access(Value &I) {
  while (In.peek() == "atomic" || In.peek() == "volatile")
    I.Spelling += In.take().str() + " ";
  Type *Ty = type();
  if (I.is(Instruction::Alloca)) {
    uint64_t Count = 1;
    if (In.peek(1).starts_with("i") && In.accept(",") && type())
      Count = In.number();
    In.Failed |= Ty->isTargetExtTy() || I.Block != 0;
    if (!In.Failed)
      I.Size =
          SaturatingMultiply<uint64_t>(Count, F.Layout.getTypeAllocSize(Ty));
  } else {
    if (I.is(Instruction::Store))
      I.Operands = {value(Ty)};
    // Storing an aggregate also makes its padding undef.
    if (I.is(Instruction::Store) && !In.Failed && Ty->isAggregateType() &&
        isModelled(Ty)) {
      uint64_t Bits = 0;
      for (const LaneType &Each : laneTypes(Ty, F.Layout))
        Bits += alignTo(Each.Bits, 8);
      In.Failed = Bits != F.Layout.getTypeStoreSizeInBits(Ty);
    }
    In.expect(",");
    I.Operands.push_back(typedValue());
    I.Ty = I.is(Instruction::Load) ? Ty : Type::getVoidTy(Context);
    while (!In.done() && In.peek() != ",")
      I.Spelling += In.take().str() + " ";
    if (Type *Pointer = I.Operands.back()->Ty; !isInMainSpace(Pointer))
      I.Spelling += typeText(Pointer) + " ";
  }
  In.expect(",");
  In.expect("align");
  I.Align = In.number();
  if (I.is(Instruction::Alloca)) {
    unsigned Space = 0;
    if (In.peek(1) == "addrspace" && In.accept(",") && In.accept("addrspace"))
      In.Failed |= !to_integer(In.bracketed(), Space);
    I.Ty = PointerType::get(Context, Space);
  } else if (!I.Spelling.empty()) {
    I.Spelling = (Instruction::getOpcodeName(I.Opcode) + (" " + I.Spelling)) +
                 typeText(Ty) + " align " + utostr(I.Align);
    I.Opcode = Opaque;
  }
}

void Parser::control(Value &I) {
  I.Ty = Type::getVoidTy(Context);
  if (I.is(Instruction::PHI)) {
    I.Ty = type();
    while (In.accept("[")) {
      I.Operands.push_back(value(I.Ty));
      In.expect(",");
      I.Blocks.push_back(label());
      In.expect("]");
      if (In.peek(1) == "[")
        In.expect(",");
    }
  } else if (I.is(Instruction::Ret)) {
    I.Spelling = "ret";
    if (Type *Ty = type(); !Ty->isVoidTy())
      I.Operands = {value(Ty)};
  } else if (I.is(Instruction::Br) && In.peek() == "label") {
    I.Blocks = {label()};
  } else if (!I.is(Instruction::Unreachable)) {
    I.Operands = {typedValue()};
    while (In.peek(1) == "label" && In.accept(","))
      I.Blocks.push_back(label());
    if (In.accept("["))
      while (!In.Failed && !In.accept("]")) {
        I.Operands.push_back(typedValue());
        In.expect(",");
        I.Blocks.push_back(label());
      }
  }
}

void Parser::call(Value &I) {
  attributesBeforeType(I.Promises.Result);
  Type *Ty = type();
  I.Ty = Ty->isFunctionTy() ? cast<FunctionType>(Ty)->getReturnType() : Ty;
  // The declaration's convention does not make up for one that the call lacks.
  I.Spelling = "call " + typeText(Ty) + I.Promises.Result.essence();
  Type *Pointer = PointerType::get(Context, F.Layout.getProgramAddressSpace());
  if (In.peek() == "asm") {
    while (!In.done() && In.peek() != "(")
      I.Spelling += " " + In.take().str();
    I.Operands = {&make(Value::Zero, Pointer)};
  } else {
    I.Operands = {value(Pointer)};
  }
  I.Named = I.Operands[0]->Named;
  auto Arguments = [&](bool AreParameters) {
    In.expect("(");
    while (!In.Failed && !In.accept(")")) {
      Type *Of = type();
      I.Spelling += ", " + typeText(Of);
      if (AreParameters && typeText(Of) != "metadata")
        parameterAttributes(I.Promises.Parameters.emplace_back());
      else if (AreParameters)
        I.Promises.Parameters.emplace_back();
      I.Operands.push_back(value(Of));
      In.accept(",");
    }
  };
  Arguments(true);
  while (!In.done() && In.peek() != "," && In.peek() != "[" &&
         In.peek() != "to")
    attribute(I.Promises.Whole);
  bool HasBundles = In.accept("[");
  if (HasBundles)
    while (!In.Failed && !In.accept("]")) {
      I.Spelling += " " + In.take().str();
      Arguments(false);
      In.accept(",");
    }
  if (In.accept("to")) {
    I.Blocks = {label()};
    In.expect("unwind");
    I.Blocks.push_back(label());
  }
  if (!I.Named)
    return;
  // A bundle may use memory, whatever the callee promises.
  Signature Declared = I.Named->Promises;
  if (HasBundles && I.Named->Name != "@llvm.assume") {
    Declared.Whole = {};
    for (const Attribute &A : I.Named->Promises.Whole.all())
      if (roleOf(A.Name) != Role::Promise || A.Name == "nounwind")
        Declared.Whole.add(A);
  }
  I.Promises.add(Declared);
  if (StringRef Name = I.Operands[0]->Name; Name.starts_with("@llvm."))
    I.Intrinsic = Intrinsic::lookupIntrinsicID(Name.drop_front());
  // IR that was upgraded has lost the attributes that LLVM gives an intrinsic.
  if (I.Intrinsic && I.Named->Promises.Whole.all().empty()) {
    std::string Given =
        Intrinsic::getFnAttributes(Context, I.Intrinsic).getAsString();
    SaveAndRestore Outer(In, Words(Given));
    while (!In.done())
      attribute(I.Promises.Whole);
  }
}

void Parser::operation(Value &I, bool IsConstant) {
  if (In.peek(1) == "call")
    I.Promises.Whole.add({In.take().str()});
  I.Opcode = opcodeNamed(In.take());
  flags(I);
  auto IsOneOf = [&](std::initializer_list<unsigned> Codes) {
    return is_contained(Codes, I.Opcode);
  };
  if (Instruction::isBinaryOp(I.Opcode) || Instruction::isCast(I.Opcode) ||
      IsOneOf({Instruction::ICmp, Instruction::FCmp, Instruction::FNeg,
               Instruction::Select, Instruction::Freeze,
               Instruction::GetElementPtr}))
    computation(I, IsConstant);
  else if (IsConstant)
    In.Failed = true; // NOLINT(bugprone-branch-clone): the order matters.
  else if (IsOneOf({Instruction::ExtractElement, Instruction::InsertElement,
                    Instruction::ShuffleVector, Instruction::ExtractValue,
                    Instruction::InsertValue}))
    vectorOrAggregate(I);
  else if (IsOneOf(
               {Instruction::Alloca, Instruction::Load, Instruction::Store}))
    access(I);
  else if (IsOneOf({Instruction::PHI, Instruction::Ret, Instruction::Br,
                    Instruction::Switch, Instruction::Unreachable}))
    control(I);
  else if (I.isCall())
    call(I);
  else
    In.Failed = true;

  if (!In.Failed && !I.isCall() &&
      !IsOneOf({Instruction::PHI, Instruction::Ret}))
    In.Failed =
        (!I.Ty->isVoidTy() && !isModelled(I.Ty)) ||
        any_of(I.Operands, [](const Value *V) { return !isModelled(V->Ty); });
}

/// Keeps the words of the instruction, with its local names taken out.
void Parser::opaque(Value &I) {
  if (In.peek() == "phi" || In.peek() == "indirectbr")
    Unsupported = "`" + I.Line.str() + "`";
  for (StringRef Last; !In.done();) {
    if (In.peek() == "," && In.peek(1).starts_with("!"))
      return attachments(I);
    StringRef Word = In.take();
    auto Block = BlockNumbers.find(Word.drop_front());
    if (Word == "blockaddress" ||
        (Word[0] == '%' && Definitions.contains(Word) && Locals.contains(Word)))
      Unsupported = "`" + I.Line.str() + "`";
    if (Word[0] == '%' && Definitions.contains(Word) && Last != "label") {
      I.Spelling += typeText(namedType(Word));
    } else if (Word[0] == '%' && Block != BlockNumbers.end()) {
      I.Blocks.push_back(Block->second);
    } else if (Value *Local = Locals.lookup(Word)) {
      I.Operands.push_back(Local);
      I.Spelling += "%";
    } else if (Word[0] == '#') {
      I.Spelling += Definitions.lookup(Word);
    } else {
      I.Spelling += Word[0] == '!' ? metadataText(Word) : Word.str();
    }
    I.Spelling += " ";
    Last = Word;
  }
}

void Parser::instruction(Value &I) {
  In = Words(I.Line);
  I.Source = In.Comment;
  if (!I.Source.empty())
    I.Line = I.Line.take_front(I.Source.begin() - I.Line.begin()).rtrim("; ");
  size_t Start = In.At = I.Name.empty() ? 0 : 2;
  Value Blank = I;
  operation(I, /*IsConstant=*/false);
  attachments(I);
  // An unknown attachment may mean anything.
  if (!In.Failed && (I.isCall() || I.Opcode == Opaque ||
                     Instruction::isTerminator(I.Opcode) ||
                     I.Promises.Whole.essence().empty()))
    return;
  I = Blank;
  In.At = Start;
  In.Failed = false;
  opaque(I);
}

} // namespace irgate::prove
