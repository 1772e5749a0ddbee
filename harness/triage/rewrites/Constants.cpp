// "mul x, 8 -> shl x, 3" and "mul x, 4 -> shl x, 2" are one edit, and
// "mul x, 8 -> shl x, 2" is another. So a constant is literal, unless it passes
// through unchanged or a relation gives the new one from the old.
//
// Small numbers fit many relations: 2 is 1+1 as well as 1<<1. The opcodes
// choose among them, so that an instance gets its name without a look at any
// other.
#include "irgate/harness/triage/rewrites/Terms.h"

#include <llvm/ADT/APInt.h>

using namespace llvm;

namespace irgate::triage {

namespace {
struct Relation {
  /// The opcodes that use the old constant and the new, each between spaces.
  StringRef OldUsers, NewUsers;
  StringRef Name;
  bool (*Holds)(const APInt &From, const APInt &To);
};
} // namespace

static constexpr Relation Relations[] = {
    {" mul udiv sdiv ", " shl lshr ashr ", "log2(C)",
     [](const APInt &C, const APInt &To) {
       return C.isPowerOf2() && To == C.logBase2();
     }},
    {" shl lshr ashr ", " mul udiv sdiv ", "1<<C",
     [](const APInt &C, const APInt &To) {
       return To.isPowerOf2() && C == To.logBase2();
     }},
    {" urem srem icmp ", " and icmp ", "C-1",
     [](const APInt &C, const APInt &To) { return To == C - 1; }},
    {" and icmp ", " urem icmp ", "C+1",
     [](const APInt &C, const APInt &To) { return To == C + 1; }},
    {" add sub ", " add sub ", "-C",
     [](const APInt &C, const APInt &To) { return To == -C; }},
    {" and or xor ", " and or xor ", "~C",
     [](const APInt &C, const APInt &To) { return To == ~C; }},
    {" shl lshr ", " and ", "-1>>C",
     [](const APInt &C, const APInt &To) {
       return To.isMask() && C == To.countl_zero();
     }},
    {" shl lshr ashr ", " and ", "-1<<C",
     [](const APInt &C, const APInt &To) {
       return To.isNegatedPowerOf2() && C == To.countr_zero();
     }},
};

/// The value of an integer constant, or of a vector that repeats one.
static std::optional<APInt> integerOf(const Term &Leaf) {
  StringRef Text = Leaf.Use->Value.Text, Type = Leaf.Use->Type.Text;
  if (Text.consume_front("splat ("))
    std::tie(Type, Text) = Text.drop_back().split(' ');
  // The second operand of a binary operator is printed without its type.
  else if (Type.empty() && Leaf.User)
    Type = Leaf.User->Operands.front().Type.Text;
  unsigned Width = 0;
  int64_t Value = 0;
  if (!Type.consume_front("i") || !to_integer(Type, Width) || Width > 128 ||
      !to_integer(Text, Value, 10))
    return std::nullopt;
  return APInt(Width, Value, /*isSigned=*/true, /*implicitTrunc=*/true);
}

/// The name of \p To in terms of \p From, which is called C; or nothing.
static std::string relationBetween(const BodyPair &Bodies, const Term &From,
                                   const Term &To) {
  std::optional<APInt> A = integerOf(From), B = integerOf(To);
  if (!A || !B || !From.User || !To.User ||
      A->getBitWidth() != B->getBitWidth())
    return "";
  const Operation &X = *From.User, &Y = *To.User;
  // Line numbers and the like, which shift by the same amount in every call.
  if (X.Callee != NoNode && Bodies.counterpart(Old, X.Callee) == Y.Callee &&
      !Bodies[Old].G[X.Callee].Name.starts_with("@llvm.") &&
      From.Use - X.Operands.begin() == To.Use - Y.Operands.begin())
    return (B->sgt(*A) ? "C+" : "C") +
           toString(B->sext(129) - A->sext(129), 10, /*Signed=*/true);
  if (X.Opcode == Y.Opcode && X.Predicate == Y.Predicate)
    return "";
  for (const Relation &R : Relations)
    if (R.OldUsers.contains(" " + X.Opcode.str() + " ") &&
        R.NewUsers.contains(" " + Y.Opcode.str() + " ") && R.Holds(*A, *B))
      return R.Name.str();
  return "";
}

/// A callee says what a call does, and a first index of 0 says that a
/// getelementptr stays within its object.
static bool mayBeGeneralised(const Term *Leaf) {
  return Leaf->Is == Term::Constant && !Leaf->Use->IsCallee &&
         !Leaf->Use->Value.Text.empty() &&
         !(Leaf->User && Leaf->User->is({"getelementptr"}) &&
           Leaf->User->Operands.size() > 2 &&
           Leaf->Use == &Leaf->User->Operands[1] &&
           Leaf->Use->Value.Text == "0");
}

/// The first occurrence on one side goes with the first on the other, and so
/// on. Further ones share the last name, except for 0, 1 and -1: folds bring
/// these in, so they are equal to another constant by chance.
static void passOnSharedConstants(const Leaves &All) {
  MapVector<uint64_t, Leaves> ByValue;
  for (Side S : Sides)
    for (Term *Leaf : make_filter_range(All[S], mayBeGeneralised))
      ByValue[Leaf->Identity >> 1][S].push_back(Leaf);
  for (const Leaves &Equal : make_second_range(ByValue)) {
    size_t Shared = std::min(Equal[Old].size(), Equal[New].size());
    for (Side S : Sides)
      for (auto [At, Leaf] : enumerate(Equal[S]))
        if (At < Shared ||
            (Shared > 0 &&
             !is_contained({"0", "1", "-1"}, Leaf->Use->Value.Text))) {
          Leaf->Is = Term::Input;
          Leaf->Identity = diff::mix(Leaf->Identity, std::min(At, Shared - 1));
        }
  }
}

void generaliseConstants(const BodyPair &Bodies, const Leaves &All) {
  constexpr size_t MostLeaves = 64;
  passOnSharedConstants(All);
  if (All[Old].size() + All[New].size() > MostLeaves)
    return;
  unsigned Named = 0;
  for (Term *To : make_filter_range(All[New], mayBeGeneralised))
    for (Term *From : make_filter_range(All[Old], mayBeGeneralised)) {
      To->Name = relationBetween(Bodies, *From, *To);
      if (To->Name.empty())
        continue;
      if (From->Name.empty()) {
        std::string Name = ++Named == 1 ? "C" : "C" + utostr(Named);
        for (Term *Equal : make_filter_range(All[Old], mayBeGeneralised))
          if (Equal->Identity == From->Identity)
            Equal->Name = Name;
      }
      To->Name.replace(To->Name.find('C'), 1, From->Name);
      break;
    }
}

} // namespace irgate::triage
