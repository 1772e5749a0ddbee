#include "irgate/harness/prove/replay/Machine.h"

#include <llvm/Analysis/TargetLibraryInfo.h>

using namespace llvm;

namespace irgate::prove {

bool isKnownToCompilers(const Symbol &Callee) {
  static const TargetLibraryInfoImpl Library(
      Triple("x86_64-unknown-linux-gnu"));
  LibFunc Which{};
  StringRef Name = StringRef(Callee.Name).drop_front();
  return Name.starts_with("llvm.") || Library.getLibFunc(Name, Which);
}

void Machine::stop(Run::Ending End, StringRef Fault) {
  if (std::exchange(Stopped, true))
    return;
  Done.End = End;
  if (End == Run::Undefined)
    Done.Fault =
        (Fault + ", at `" + Current->Line.split(", !").first + "`").str();
}

void Machine::undefinedIf(Term Bad, StringRef Fault) {
  if (Bad != False)
    stop(Bad == True ? Run::Undefined : Run::Unsure, Fault);
}

/// A broken promise of the new side is no refutation, and the old side must
/// keep its own.
void Machine::promise(Term Bad) {
  if (Bad != False)
    stop(Of == Old ? Run::Undefined : Run::Unsure);
}

Lanes Machine::promised(Lanes Own, Type *Ty, const Attributes &Promises) {
  constrain(Own, Ty, Promises);
  uint64_t Size = std::max({Promises.number("dereferenceable"),
                            Promises.number("dereferenceable_or_null"),
                            Promises.number("byval")});
  for (Lane &Each : Own) {
    if (Of == Old)
      Each.Poison = T.either(Each.Poison, std::exchange(Each.Broken, False));
    if (Size || Promises.has("noundef"))
      promise(T.either(Each.Poison, Each.Broken));
    if (Promises.has("noundef") && !T.valueOf(Each.Bits) &&
        Each.Origin == False && Of == Old)
      stop(Run::Unsure);
    if (Size &&
        !(Given.isNull(Each) && Promises.has("dereferenceable_or_null"))) {
      auto At = Given.locate(Each);
      promise(!At || At->second.ugt(At->first->Size) ||
              At->first->Size - At->second.getZExtValue() < Size ||
              Dead.contains(At->first));
    }
  }
  return Own;
}

Lane Machine::certain(const Value &V, StringRef Fault) {
  Lane L = lanesOf(V)[0];
  promise(L.Broken);
  undefinedIf(L.Poison, Fault);
  return L;
}

/// The value \p V as it is passed, returned or stored.
Lanes Machine::leaving(const Value &V, const Attributes &Promises) {
  Lanes Own = promised(lanesOf(V), V.Ty, Promises);
  for (const Lane &Each : Own) {
    promise(Each.Broken);
    if (auto At = Given.locate(Each))
      promise(At->first->Promised.has("captures") && !Promises.has("captures"));
  }
  return Own;
}

void Machine::call(const Value &I) {
  constexpr size_t MostEvents = 40;
  const Attributes &Promised = I.Promises.Whole;
  MemoryUse Use = I.Promises.memoryUse();
  bool IsSeen = Use.all() & MemoryUse::Write;
  if (!I.isCall() || !I.Named || !I.Named->IsFunction || I.Named->IsDefined ||
      I.Named->MayBeNull || isKnownToCompilers(*I.Named) ||
      I.Named->Result != I.Ty || !Promised.essence().empty() ||
      Promised.has("allockind") || Promised.has("allocsize") ||
      I.Operands.size() != I.Promises.Parameters.size() + 1 ||
      I.Promises.Result.essence() != I.Named->Promises.Result.essence() ||
      I.Promises.Parameters.size() < I.Named->Parameters.size() ||
      any_of(zip(drop_begin(I.Operands), I.Named->Parameters),
             [](auto Each) {
               return std::get<0>(Each)->Ty != std::get<1>(Each);
             }) ||
      (IsSeen &&
       (Use.Hidden & F.Self.Promises.memoryUse().Hidden) != MemoryUse::Any) ||
      // A stand-in would not keep the callee's promise to write there.
      any_of(I.Promises.Parameters,
             [](const Attributes &Each) {
               return Each.has("initializes") || Each.has("dead_on_return");
             }) ||
      Done.Events.size() == MostEvents)
    return stop(Run::Unsure);

  Event Made{&I};
  std::optional<Lanes> Result;
  for (auto [Each, Promises] :
       zip(drop_begin(I.Operands), I.Promises.Parameters)) {
    Lanes Passed = leaving(*Each, Promises);
    append_range(Made.Operands, Passed);
    if (Promises.has("returned"))
      Result = Passed;
  }
  if (Stopped ||
      (Result && !I.Named->Promises.Parameters.front().has("returned")))
    return stop(Run::Unsure);
  if (IsSeen)
    Done.Events.push_back(Made);
  if (Promised.has("noreturn"))
    return stop(IsSeen && !Promised.has("willreturn") ? Run::Exited
                                                      : Run::Unsure);

  // A function that writes nothing always gives the same result.
  std::vector<Lanes> &Results = Given.Results[I.Named->Name];
  size_t Number = IsSeen ? Calls[I.Named->Name]++ : 0;
  if (Number == Results.size()) {
    Lanes &Invented = Results.emplace_back();
    for (const LaneType &Each : laneTypes(I.Ty, F.Layout))
      Invented.push_back(Given.invent(Each, I, I.Promises.Result));
  }
  if (Result)
    Results[Number] = *Result;
  define(I, promised(Results[Number], I.Ty, I.Promises.Result));
  if (I.is(Instruction::Invoke))
    jump(I.Blocks[0]);
}

void Machine::jump(unsigned To) {
  SmallVector<Lanes> Phis;
  ArrayRef<const Value *> All = F.Blocks[To].Instructions;
  for (const Value *I : All)
    if (I->is(Instruction::PHI))
      Phis.push_back(
          lanesOf(*I->Operands[find(I->Blocks, Block) - I->Blocks.begin()]));
  for (auto [I, Own] : zip(All, Phis)) {
    for (Lane &Each : Own)
      Each = loosen(*I, Each);
    define(*I, promised(Own, I->Ty, {}));
  }
  Block = To;
  Next = Phis.size();
}

void Machine::branch(const Value &I) {
  if (I.Operands.empty())
    return jump(I.Blocks[0]);
  Term Bits = certain(*I.Operands[0], "branches on poison").Bits;
  if (!T.valueOf(Bits))
    return stop(Run::Unsure);
  if (I.is(Instruction::Br))
    return jump(I.Blocks[Bits == True ? 0 : 1]);
  for (auto [Case, To] : drop_begin(zip_equal(I.Operands, I.Blocks)))
    if (lanesOf(*Case)[0].Bits == Bits)
      return jump(To);
  jump(I.Blocks[0]);
}

void Machine::step(const Value &I) {
  if (I.is(Instruction::Load))
    return load(I);
  if (I.is(Instruction::Store))
    return store(I);
  if (writtenPointer(I))
    return bulkWrite(I);
  if (I.is(Instruction::Br) || I.is(Instruction::Switch))
    return branch(I);
  if (I.is(Instruction::Unreachable))
    return stop(Run::Undefined, "reaches `unreachable`");

  if (I.is(Instruction::Ret)) {
    Event Made{&I};
    if (!I.Operands.empty())
      Made.Operands = leaving(*I.Operands[0], F.Self.Promises.Result);
    for (const Lane &Each : Made.Operands)
      if (auto At = Given.locate(Each); At && At->first->Is == Object::Local)
        stop(Run::Unsure);
    promise(F.Self.Promises.Whole.has("noreturn"));
    for (auto [Argument, Promises] :
         zip(Given.Arguments, F.Self.Promises.Parameters))
      promise(Promises.has("returned") && Argument != Made.Operands);
    if (!Stopped)
      Done.Events.push_back(Made);
    stop(Run::Returned);
  } else if (I.is(Instruction::Alloca)) {
    Object &Made =
        Given.addObject(Object::Local, Twine(Of) + I.Name,
                        F.Layout.getTypeSizeInBits(I.Ty), I.Size, I.Align);
    define(I, {Made.Start});
  } else if (isRemark(I)) {
    if (I.Intrinsic == Intrinsic::assume) {
      Lane Claim = lanesOf(*I.Operands[1])[0];
      promise(Claim != Lane{True} || I.Operands.size() > 2);
    }
  } else if (I.is(Instruction::Freeze)) {
    Lanes Frozen = lanesOf(*I.Operands[0]);
    for (Lane &Each : Frozen)
      if (Each.Poison != False || Each.Broken != False)
        Each = {T.variable("frozen " + Twine(T.size()), T.width(Each.Bits)),
                False, False, Each.Origin};
    define(I, Frozen);
  } else if ((Instruction::isBinaryOp(I.Opcode) || I.is(Instruction::ICmp) ||
              I.is(Instruction::FCmp)) &&
             all_of(I.Operands, [&](const Value *V) {
               return any_of(lanesOf(*V), [&](const Lane &Each) {
                 return Each.Origin == False && Each.Poison != True &&
                        !T.valueOf(Each.Bits);
               });
             })) {
    // Two uses of undef need not agree, but their terms would cancel.
    stop(Run::Unsure);
  } else if (std::optional<Computed> Made = compute(I)) {
    if (Instruction::isIntDivRem(I.Opcode))
      for (const Lane &Each : lanesOf(*I.Operands[1]))
        promise(Each.Broken);
    undefinedIf(Made->Undefined, "divides by zero, or overflows");
    if (I.isCall())
      for (auto [Each, Promises] :
           zip(drop_begin(I.Operands), I.Promises.Parameters))
        promised(lanesOf(*Each), Each->Ty, Promises);
    define(I, promised(Made->Result, I.Ty, I.Promises.Result));
  } else {
    call(I);
  }
}

Run Machine::run(unsigned MostSteps) {
  Current = F.Blocks[0].Instructions[0];
  for (auto [Index, Argument] : enumerate(F.Arguments))
    define(*Argument, promised(Given.Arguments[Index], Argument->Ty,
                               F.Self.Promises.parameter(Index)));
  while (!Stopped && Done.Steps++ < MostSteps) {
    Current = F.Blocks[Block].Instructions[Next++];
    step(*Current);
  }
  return std::move(Done);
}

Run execute(Input &Given, const Function &F, Side Of, unsigned MostSteps) {
  return Machine(Given, F, Of).run(MostSteps);
}

} // namespace irgate::prove
