#include "irgate/harness/prove/match/Walk.h"

using namespace llvm;

namespace irgate::prove {

Stack::Stack(Both<const Flow *> Flows, bool ByFirstUse) {
  for (Side S : diff::Sides) {
    std::vector<const Value *> Allocas = Flows[S]->Allocas;
    if (!ByFirstUse)
      sort(Allocas,
           [](const Value *A, const Value *B) { return A->Id < B->Id; });
    for (const Value *Each : Allocas) {
      auto Partner = find_if(Objects, [&](const Object &O) {
        return S == New && !O.Of[New] && O.Of[Old]->Size == Each->Size &&
               O.Of[Old]->Ty == Each->Ty && O.Of[Old]->Align <= Each->Align;
      });
      Numbers[Each] = Partner - Objects.begin();
      (Partner == Objects.end() ? Objects.emplace_back() : *Partner).Of[S] =
          Each;
    }
  }
  for (Object &Each : Objects)
    if (!Flows[Old]->Escaping.contains(Each.Of[Old]) &&
        !Flows[New]->Escaping.contains(Each.Of[New]))
      Each.Space = Spaces++;
}

static bool isLandingPad(const Value &I) {
  return I.Opcode == Opaque && StringRef(I.Spelling).starts_with("landingpad ");
}

bool mayBeEffect(const Value &I) {
  return I.Opcode == Opaque ||
         (I.isCall() && !writtenPointer(I) && !Meaning::isRemark(I));
}

Walk::Walk(World &W, const Function &F, const Flow &Shape, Side Of,
           const Function &Other)
    : Meaning(W.T, F), W(W), Shape(Shape), Of(Of) {
  for (const auto &[Name, Own] : F.Symbols)
    if (auto Twin = Other.Symbols.find(Name);
        Twin == Other.Symbols.end() || Twin->second.Bytes != Own.Bytes)
      OwnTables.insert(&Own);
}

Lane Walk::frozen(const Lane &L, const Twine &Name) {
  unsigned Width = T.width(L.Bits);
  Lane Any{T.variable(Name, Width), False, False,
           L.Origin == False ? False : T.constant(Width, 0)};
  return chooseLane(T, L.Poison, Any, {L.Bits, False, False, L.Origin});
}

Lane Walk::object(const Twine &Name, unsigned Width, Sort Kind) {
  return {T.variable(Name, Width), False, False,
          T.variable("origin of " + Name, Width, Kind)};
}

Lane Walk::global(const Symbol &Named, unsigned Width) {
  Lane Address =
      object(Named.Name, Width, Named.IsAlias ? Sort::Plain : Sort::Global);
  if (!Named.MayBeNull && !Named.IsAlias &&
      !StringRef(Named.Line).contains("addrspace") && !mayUseNull())
    W.S.forbid(True, T.isZero(Address.Bits));
  return Address;
}

Lanes Walk::unknownLanes(const Twine &Name, Type *Ty) {
  Lanes All;
  for (auto [Index, Each] : enumerate(laneTypes(Ty, F.Layout))) {
    std::string Full = (Twine(Index) + " " + Name).str();
    All.push_back({T.variable(Full, Each.Bits),
                   T.variable("poison " + Full, 1, Sort::Poison), False,
                   Each.Ty->isPointerTy()
                       ? T.variable("origin " + Full, Each.Bits)
                       : False});
  }
  return All;
}

Lane Walk::withFlagsAsPoison(Lane L) {
  L.Poison = T.either(L.Poison, std::exchange(L.Broken, False));
  return L;
}

/// Applies the attributes of an argument or a result.
Lanes Walk::promised(Lanes Given, const Value &V, Type *Ty,
                     const Attributes &Promises) {
  constrain(Given, Ty, Promises);
  uint64_t Size =
      std::max(Promises.number("dereferenceable"), Promises.number("byval"));
  for (Lane &Each : Given) {
    Each = settle(V, Each);
    if (Size || Promises.has("noundef")) {
      promise(T.either(Each.Poison, Each.Broken));
      Each.Poison = Each.Broken = False;
    }
    if (uint64_t Most =
            std::max(Size, Promises.number("dereferenceable_or_null"));
        Most && isInMainSpace(Ty))
      dereferenceable(
          {nullptr, Each, T.constant(T.width(Each.Bits), Most),
           Promises.has("writable") || Promises.has("byval"),
           std::max<uint64_t>(1, Size ? Promises.number("align") : 1)},
          Size ? Now.Reach : T.without(Now.Reach, T.isZero(Each.Bits)));
    if (Size && isInMainSpace(Ty) && !mayUseNull())
      promise(T.isZero(Each.Bits));
  }
  return Given;
}

void Walk::finish(const Value &V, Lanes Result, const Attributes &Promised) {
  define(V, promised(std::move(Result), V, V.Ty, Promised));
}

/// The scalar \p V, where poison is undefined behaviour.
Lane Walk::defined(const Value &V, StringRef What) {
  Lane L = lanesOf(V)[0];
  undefinedIf(L.Poison, L.Broken, What);
  L.Poison = L.Broken = False;
  return L;
}

void Walk::enter() {
  Now.Cells = {token(0), token(0)};
  for (unsigned Space = 0; Space < W.Frame.Spaces; ++Space)
    Now.Cells.push_back(T.variable("memory " + Twine(Space), 0));
  for (auto [Index, Argument] : enumerate(F.Arguments)) {
    Current = Argument;
    Lanes Given = unknownLanes("argument " + Twine(Index), Argument->Ty);
    const Attributes &Promises = F.Self.Promises.parameter(Index);
    // The old side, which comes first, decides what kind of pointer it is.
    if (Argument->Ty->isPointerTy())
      Given[0].Origin = T.variable(
          "origin of argument " + Twine(Index), T.width(Given[0].Bits),
          Promises.has("noalias") || Promises.has("byval") ? Sort::Private
                                                           : Sort::Argument);
    if (Promises.has("byval") ||
        (Of == Old &&
         is_contained(Promises.all(), Attribute{"dead_on_return"})))
      W.StackOrigins.insert(Given[0].Origin);
    finish(*Argument, Given, Promises);
  }
  for (auto [Number, Each] : enumerate(W.Frame.Objects)) {
    const Value *Own = Each.Of[Of];
    if (!Own)
      continue;
    unsigned Width = F.Layout.getTypeSizeInBits(Own->Ty);
    Lane Address = object("stack " + Twine(Number), Width, Sort::Private);
    define(*Own, {Address});
    W.StackOrigins.insert(Address.Origin);
    if (!isInMainSpace(Own->Ty))
      continue;
    if (!mayUseNull())
      W.S.forbid(True, T.isZero(Address.Bits));
    if (Own->Align > 1)
      W.S.forbid(True, isMisaligned(Address, Own->Align));
  }
}

SmallVector<const Value *> Walk::phiLanes(unsigned Block) const {
  SmallVector<const Value *> All;
  for (const Value *I : F.Blocks[Block].Instructions)
    if (I->is(Instruction::PHI))
      All.append(laneTypes(I->Ty, F.Layout).size(), I);
  return All;
}

/// The result does not depend on the order of the edges.
Edge Walk::merge(ArrayRef<Edge> Edges) {
  Edge Merged = Edges.front();
  if (Edges.size() == 1)
    return Merged;
  for (const Edge &Each : Edges.drop_front())
    Merged.Then.Reach = T.oneOf(Merged.Then.Reach, Each.Then.Reach);
  SmallVector<Term> Taken;
  for (const Edge &Each : Edges)
    Taken.push_back(T.simplify(Each.Then.Reach, Merged.Then.Reach));

  // An edge for which Get gives nothing may have any value.
  auto Select = [&](bool IsPoison, auto Get) {
    std::map<Term, SmallVector<Term, 2>> Cases;
    for (auto [Each, Where] : zip_equal(Edges, Taken))
      if (std::optional<Term> Case = Get(Each))
        Cases[*Case].push_back(Where);
    std::optional<Term> Result;
    for (const auto &[Case, Wheres] : reverse(Cases)) {
      Term Where = False;
      for (Term Each : Result ? Wheres : ArrayRef<Term>())
        Where = T.oneOf(Where, Each);
      Result = !Result    ? Case
               : IsPoison ? T.gate(Where, Case, *Result)
                          : T.choose(Where, Case, *Result);
    }
    return Result;
  };
  for (auto [At, Cell] : enumerate(Merged.Then.Cells))
    Cell = Select(false, [At](const Edge &E) {
             return std::optional(E.Then.Cells[At]);
           }).value_or(Cell);
  for (auto [At, Phi] : enumerate(Merged.Phis))
    for (Term Lane::*Part :
         {&Lane::Bits, &Lane::Origin, &Lane::Poison, &Lane::Broken}) {
      bool IsPoison = Part == &Lane::Poison || Part == &Lane::Broken;
      Phi.*Part = Select(IsPoison, [&, At](const Edge &E) {
                    return IsPoison || E.Phis[At].Poison != True
                               ? std::optional(E.Phis[At].*Part)
                               : std::nullopt;
                  }).value_or(Phi.*Part);
    }
  return Merged;
}

void Walk::enterBlock(unsigned Number) {
  Current = F.Blocks[Number].Instructions.front();
  Edge Entered = merge(Incoming[Number]);
  Now = Entered.Then;
  for (unsigned Space = 0; Space < W.Frame.Spaces; ++Space)
    if (Now.memory(Space) != Incoming[Number].front().Then.memory(Space))
      changed(Space);
  Incoming[Number] = {};
  if (const Loop *Headed = Shape.loopHeadedBy(Number))
    enterLoop(*Headed, Entered.Phis);
  ArrayRef<Lane> Rest = Entered.Phis;
  for (const Value *I : F.Blocks[Number].Instructions) {
    if (!I->is(Instruction::PHI))
      break;
    Current = I;
    Lanes Own(Rest.take_front(laneTypes(I->Ty, F.Layout).size()));
    Rest = Rest.drop_front(Own.size());
    for (Lane &Each : Own)
      Each = loosen(*I, Each);
    finish(*I, Own, {});
  }
}

void Walk::leave(unsigned To, Term Where) {
  Edge Taken{Now};
  Taken.Then.Reach = T.both(Now.Reach, Where);
  if (Taken.Then.Reach == False)
    return;
  for (const Value *I : F.Blocks[To].Instructions)
    if (I->is(Instruction::PHI))
      for (const Lane &Each :
           lanesOf(*I->Operands[find(I->Blocks, Current->Block) -
                                I->Blocks.begin()]))
        Taken.Phis.push_back(Each);
  if (const Loop *Headed = Shape.loopHeadedBy(To);
      Headed && Headed->Blocks[Current->Block])
    repeatLoop(*Headed, std::move(Taken));
  else
    Incoming[To].push_back(std::move(Taken));
}

void Walk::terminate(const Value &I) {
  if (I.is(Instruction::Unreachable))
    return undefinedIf(True, False, "reaches `unreachable`");
  if (I.Operands.empty())
    return leave(I.Blocks[0], True);
  Term Bits = defined(*I.Operands[0], "branches on poison").Bits;
  if (I.is(Instruction::Br)) {
    Bits = branch(I, Bits);
    leave(I.Blocks[0], Bits);
    return leave(I.Blocks[1], T.negate(Bits));
  }
  SmallVector<std::pair<APInt, unsigned>> Cases;
  for (auto [Case, To] : drop_begin(zip_equal(I.Operands, I.Blocks)))
    Cases.emplace_back(*T.valueOf(lanesOf(*Case)[0].Bits), To);
  sort(Cases, [](auto &A, auto &B) { return A.first.ult(B.first); });
  MapVector<unsigned, Term> Targets;
  Term Otherwise = True;
  for (const auto &[Case, To] : Cases) {
    Term Here = T.both(Otherwise, T.equal(Bits, T.constant(Case)));
    Targets[To] = T.oneOf(Targets.lookup(To), Here);
    Otherwise = T.without(Otherwise, Here);
  }
  Targets[I.Blocks[0]] = T.oneOf(Targets.lookup(I.Blocks[0]), Otherwise);
  for (auto [To, Where] : Targets)
    leave(To, Where);
}

void Walk::callOrEffect(const Value &I) {
  Lanes Operands;
  for (auto [Index, Each] : enumerate(I.Operands)) {
    if (I.isCall() && Index == 0)
      Operands.push_back(defined(*Each, "calls poison"));
    else
      append_range(Operands,
                   promised(lanesOf(*Each), *Each, Each->Ty,
                            I.is(Instruction::Ret) ? F.Self.Promises.Result
                            : I.isCall() ? I.Promises.parameter(Index - 1)
                                         : Attributes()));
  }
  Outcome Came = effect(I, Operands);
  if (Stopped || Came.Continues.empty())
    return;
  Term Before = Now.Reach;
  Now.Reach = T.both(Before, Came.Continues[0]);
  if (I.Promises.Whole.has("noreturn")) {
    promise(True);
    Now.Reach = False;
  }
  finish(I, Came.Result, I.Promises.Result);
  for (auto [Index, To] : enumerate(I.Blocks)) {
    if (Index > 0)
      Now.Reach = T.both(Before, Came.Continues[Index]);
    leave(To, True);
  }
}

void Walk::step(const Value &I) {
  if (I.is(Instruction::PHI) || I.is(Instruction::Alloca))
    return;
  if (I.is(Instruction::Load) || I.is(Instruction::Store))
    return loadOrStore(I);
  if (writtenPointer(I))
    return bulkWrite(I);
  if (I.is(Instruction::Br) || I.is(Instruction::Switch) ||
      I.is(Instruction::Unreachable))
    return terminate(I);

  if (isRemark(I)) {
    if (I.Intrinsic == Intrinsic::assume) {
      Lane Claim = lanesOf(*I.Operands[1])[0];
      // What its bundles claim is only known to be the same on both sides.
      Term Bundled = T.variable(I.Spelling, 64);
      for (const Value *Each : drop_begin(I.Operands, 2))
        for (const Lane &Part : lanesOf(*Each))
          Bundled = T.apply("bundle", 64, {Bundled, Part.Bits, Part.Origin});
      if (I.Operands.size() > 2)
        promise(T.apply("bundle fails", 1, {Bundled}, Sort::Poison));
      promise(
          T.either(T.negate(Claim.Bits), T.either(Claim.Poison, Claim.Broken)));
    }
  } else if (I.is(Instruction::Freeze)) {
    Lanes Frozen;
    for (const Lane &Each : lanesOf(*I.Operands[0]))
      Frozen.push_back(freeze(Each));
    finish(I, Frozen, {});
  } else if (isLandingPad(I)) {
    Lanes Caught = unknownLanes("exception", I.Ty);
    for (auto [Index, Each] : enumerate(Caught))
      for (Term *Part : {&Each.Bits, &Each.Origin})
        if (*Part != False)
          *Part = T.apply(T.nameOf(*Part) + " after", T.width(*Part),
                          Now.Cells[State::Last]);
    finish(I, Caught, {});
  } else if (std::optional<Computed> Made = compute(I)) {
    if (Made->Undefined != False) {
      Term Broken = False;
      for (const Lane &Each : lanesOf(*I.Operands[1]))
        Broken = T.either(Broken, Each.Broken);
      undefinedIf(Made->Undefined, Broken, "divides by zero, or overflows");
    }
    if (I.isCall())
      for (auto [Index, Each] : enumerate(drop_begin(I.Operands)))
        if (I.Promises.parameter(Index).has("noundef"))
          promised(lanesOf(*Each), *Each, Each->Ty,
                   I.Promises.parameter(Index));
    finish(I, Made->Result, I.Promises.Result);
  } else {
    callOrEffect(I);
  }
}

void Walk::run() {
  Incoming.resize(F.Blocks.size());
  enter();
  Incoming[0] = {{Now}};
  for (unsigned Number : Shape.Order) {
    if (Incoming[Number].empty())
      continue;
    enterBlock(Number);
    for (const Value *I : F.Blocks[Number].Instructions) {
      if (Stopped || T.exhausted())
        return;
      if (Now.Reach == False)
        break;
      Current = I;
      ++Steps;
      step(*I);
    }
  }
}

} // namespace irgate::prove
