#include "irgate/harness/prove/match/Record.h"

using namespace llvm;

namespace irgate::prove {

std::string effectKey(const Value &I) {
  return I.Spelling + I.Latitude + I.Promises.essence();
}

static bool mayFree(const Value &I) {
  return I.Intrinsic == Intrinsic::stackrestore ||
         ((I.Promises.memoryUse().all() & MemoryUse::Write) &&
          !I.Promises.Whole.has("nofree"));
}

Record::Record(World &W, const Function &F, const Flow &Shape, Side Of,
               const Function &Other, std::set<size_t> Thawed)
    : Walk(W, F, Shape, Of, Other), Thawed(std::move(Thawed)),
      ThawsAll(none_of(Other.Values, [](const Value &Each) {
        return Each.is(Instruction::Freeze);
      })) {
  run();
  for (RecordedLoop &Each : Loops) {
    if (Each.Backs.empty())
      Each.Backs.emplace_back(Each.Head).Then.Reach = False;
    Each.Next = merge(Each.Backs);
  }
}

void Record::undefinedIf(Term Bad, Term Broken, StringRef) {
  if (Of == Old)
    W.S.forbid(Now.Reach, T.either(Bad, Broken));
}

Lane Record::settle(const Value &V, Lane L) {
  L = withFlagsAsPoison(L);
  if (&V == Current)
    Values.push_back({&V, L, Now.Reach});
  return L;
}

Term Record::branch(const Value &I, Term Condition) {
  Branches.push_back({&I, {Condition}, Now.Reach});
  return Condition;
}

Lane Record::freeze(const Lane &L) {
  Lane Result{L.Bits, False, False, L.Origin};
  if (!ThawsAll && !Thawed.contains(Freezes.size()))
    Result = frozen(L, "frozen#" + Twine(Freezes.size()));
  // Each use of undef may have its own value, but not once it is frozen.
  if (T.mayBeUndef(Result.Bits))
    Result.Bits = T.apply("frozen", T.width(Result.Bits), {Result.Bits});
  Freezes.push_back({L, Result, Shape.Innermost[Current->Block], Now.Reach});
  return Result;
}

void Record::access(Access &A) {
  Accesses.push_back({A, Now.Reach, Now.Cells[State::Freed]});
  noteTag(A);
}

void Record::dereferenceable(const Access &Promised, Term Where) {
  Accesses.push_back({Promised, Where, Now.Cells[State::Freed],
                      Current->Is == Value::Argument});
}

void Record::copies(const Access &To, const Access &From) {
  Copies.push_back({{To, Now.Reach, False}, From});
}

void Record::changed(unsigned Space) {
  Memories.emplace_back(Now.memory(Space), Now.Reach);
  SpaceOf[Now.memory(Space)] = Space;
}

/// A call has two: it returns, or it throws. It may also do neither.
SmallVector<Term, 2> Record::continuations(const Value &I) {
  const Attributes &Promised = I.Promises.Whole;
  bool Ends = &F.Blocks[I.Block].terminator() == &I;
  SmallVector<Term, 2> All;
  Term Rest = True;
  for (size_t At = 0, Count = I.isCall() ? 2
                              : Ends     ? I.Blocks.size()
                                         : 1;
       At < Count; ++At) {
    Term Taken =
        T.variable("continues#" + Twine(Effects.size()) + " " + Twine(At), 1);
    if (I.isCall() && Promised.has(At == 0 ? "noreturn" : "nounwind"))
      Taken = False;
    else if (I.isCall() && Promised.has("willreturn") &&
             (At == 1 || Promised.has("nounwind")))
      Taken = True;
    All.push_back(T.both(Rest, Taken));
    Rest = T.without(Rest, Taken);
  }
  return All;
}

Outcome Record::effect(const Value &I, const Lanes &Operands) {
  MemoryUse Use = I.Promises.memoryUse();
  bool IsQuiet = I.is(Instruction::Call) && I.Promises.alwaysReturns() &&
                 !(Use.all() & MemoryUse::Write) &&
                 !I.Promises.Whole.has("convergent") &&
                 !StringRef(I.Spelling).contains('"');
  RecordedEffect Made{&I, Now, {}, Operands, {}, IsQuiet};
  std::string Name =
      formatv("result {0}#{1}", I.Named ? I.Named->Name : "", Effects.size());
  Made.Came = {unknownLanes(Name, I.Ty), continuations(I)};
  if (StringRef(I.Spelling).starts_with("alloca "))
    Made.Came.Result[0].Poison = False;
  if (I.Ty->isPointerTy() && I.Promises.Result.has("noalias"))
    Made.Came.Result[0].Origin =
        object(Name, T.width(Made.Came.Result[0].Bits), Sort::Private).Origin;
  for (auto [Index, Each] : enumerate(I.Promises.Parameters))
    if (Each.has("returned") && I.Operands[Index + 1]->Ty == I.Ty)
      Made.Came.Result = lanesOf(*I.Operands[Index + 1]);

  if (!IsQuiet)
    Now.Cells[State::Last] = token(++Tokens);
  if (mayFree(I))
    Now.Cells[State::Freed] = token(Tokens);
  if (Use.writesVisible())
    Now.memory(0) = T.variable("memory after " + Twine(Tokens), 0);
  Made.After = Now;
  return Effects.emplace_back(std::move(Made)).Came;
}

void Record::enterLoop(const Loop &L, Lanes &Phis) {
  RecordedLoop &Made = Loops.emplace_back(RecordedLoop{
      .Of = &L, .First = {Now, Phis}, .Written = spacesWrittenBy(L)});
  Now.Cells[State::Last] = token(++Tokens);
  for (unsigned Number : L.Blocks.set_bits())
    for (const Value *I : F.Blocks[Number].Instructions)
      if (mayBeEffect(*I) && mayFree(*I))
        Now.Cells[State::Freed] = token(Tokens);
  for (unsigned Space : Made.Written.set_bits())
    Now.memory(Space) =
        T.variable("memory " + Twine(Space) + " in " + Twine(Tokens), 0);

  Phis.clear();
  for (const Value *I : F.Blocks[L.Header].Instructions) {
    if (!I->is(Instruction::PHI))
      break;
    append_range(Phis, unknownLanes("phi#" + Twine(I->Id), I->Ty));
    if (Shape.Root[I->Id] != I)
      Phis.back().Origin = Made.First.Phis[Phis.size() - 1].Origin;
  }
  Made.Head = {Now, Phis};
}

void Record::repeatLoop(const Loop &L, Edge Back) {
  find_if(reverse(Loops), [&](const RecordedLoop &Each) {
    return Each.Of == &L;
  })->Backs.push_back(std::move(Back));
}

} // namespace irgate::prove
