// One edit to a compiler changes the same few instructions in every function,
// and should be one cause. An optimiser that takes another path changes all
// sorts, and the best that can be said is which function it was. So each change
// to a body is described without its names and values, and a function with few
// distinct descriptions has been edited, not rewritten:
//
//   f: sext becomes zext (twice)             `sext` becomes `zext`
//   g: icmp, br and a block are added        these three together
//   h: a dozen different things              rewritten
//
// A few well-known idioms are recognised anywhere, and do not count.
#include "irgate/harness/triage/Edits.h"
#include "irgate/harness/triage/rules/Rules.h"

#include <set>

using namespace llvm;

namespace irgate::triage {

/// A check that branches to a handler takes this many.
static constexpr size_t MostSteps = 3;

bool changesBody(const diff::Change &C) {
  return isOneOf(C.Entity, {"instruction", "block"}) && C.Role != "dbg" &&
         !StringRef(C.Property).ends_with("-attribute") &&
         !isOneOf(C.Property, {"flag", "attachment", "target-features",
                               "calling-convention", "alignment", "ordering",
                               "sync-scope", "bundle"}) &&
         !flagInConstant(C) && !changesIndirectCall(C) && !isIdleCast(C);
}

static StringRef opcodeIn(StringRef Instruction) {
  auto [First, Rest] = Instruction.split(' ');
  return First.ends_with("tail") ? Rest.split(' ').first : First;
}

/// Whether \p Before is "T a, b" and \p After is "T b, a".
static bool areSwapped(StringRef Before, StringRef After) {
  auto [OldFirst, OldSecond] = Before.rsplit(", ");
  auto [NewFirst, NewSecond] = After.rsplit(", ");
  return !OldSecond.empty() && OldFirst.consume_back(NewSecond) &&
         NewFirst.consume_back(OldSecond) && OldFirst == NewFirst;
}

static StringRef elementTypeIn(StringRef Line) {
  StringRef Rest = Line.split("getelementptr ").second;
  while (Rest.consume_front("inbounds ") || Rest.consume_front("nusw ") ||
         Rest.consume_front("nuw "))
    ;
  return typeIn(Rest);
}

static std::string idiomOf(const diff::Change &C) {
  StringRef Before = C.Before, After = C.After;
  if (C.Opcode == "getelementptr" && isOneOf(C.Property, {"type", "operand"}) &&
      elementTypeIn(C.BeforeText) != elementTypeIn(C.AfterText))
    return "`getelementptr` steps over another type";
  if (C.Property != "operand")
    return "";
  if (areSwapped(Before, After))
    return "operands are swapped";
  if (Before.consume_back("undef") && After.consume_back("poison") &&
      Before == After)
    return "`undef` becomes `poison`";
  return "";
}

namespace {
struct Step {
  enum Nature : uint8_t {
    Alone,    ///< One thing takes the place of another: an edit by itself.
    Together, ///< Code comes, goes or moves: one edit with the others that do.
    Follows   ///< Values and blocks are joined up anew, as other steps demand.
  } Is;
  std::string Text; ///< Empty if there is nothing to say without names.
};
} // namespace

static Step calleeStep(const diff::Change &C) {
  std::string From = familyOf(symbolIn(C.Before)),
              To = familyOf(symbolIn(C.After));
  if (From.empty() && To.empty())
    return {Step::Follows};
  if (From == To)
    return {Step::Alone, words("calls go to another form of", code(To))};
  auto Name = [](StringRef Family) {
    return Family.empty() ? "a pointer" : code(Family);
  };
  return {Step::Alone,
          words("calls go to", Name(To), "in place of", Name(From))};
}

static Step operandStep(const diff::Change &C, StringRef What) {
  if (!C.Callee.empty() && typeIn(C.Before) != typeIn(C.After))
    return {symbolIn(C.BeforeText) == C.Callee ? Step::Alone : Step::Follows,
            "calls pass other types of arguments"};
  auto IsLocal = [](StringRef Value) {
    return Value.substr(Value.rfind(' ') + 1).starts_with("%");
  };
  if (IsLocal(C.Before) || IsLocal(C.After))
    return {Step::Follows};
  return {Step::Alone, words(What, "takes another constant")};
}

static Step stepOf(const diff::Change &C) {
  std::string What = C.Entity == "block" ? "a block"
                     : C.Callee.empty()
                         ? code(C.Opcode)
                         : words("a call of", code(familyOf(C.Callee)));
  if (C.Property == C.Entity)
    return {Step::Together, words(What, "is", C.Kind)};
  if (C.Property == "position")
    return {Step::Together, words(What, "moves")};
  if (C.Property == "opcode")
    return {Step::Alone, words(code(opcodeIn(C.Before)), "becomes",
                               code(opcodeIn(C.After)))};
  if (C.Property == "callee")
    return calleeStep(C);
  if (isOneOf(C.Property, {"predicate", "operation", "type"}))
    return {Step::Alone, words(code(C.Opcode), "has another", C.Property)};
  if (C.Property == "operand")
    return operandStep(C, What);
  return {Step::Follows, words(What, "has another", C.Property)};
}

static void nameEditsOfBody(ArrayRef<diff::Change *> Changes) {
  std::vector<Step> Steps;
  std::set<std::string> OfNature[3];
  for (const diff::Change *C : Changes) {
    // Where phis change, an optimiser has reshaped the flow of control, and
    // does so differently for each target.
    if (C->Opcode == "phi")
      return;
    if (const Step &S = Steps.emplace_back(stepOf(*C)); !S.Text.empty())
      OfNature[S.Is].insert(S.Text);
  }
  const auto &[Alone, Together, Follows] = OfNature;
  size_t Leading = Alone.size() + Together.size();
  if ((Leading ? Leading : Follows.size()) > MostSteps)
    return;
  std::string Main = !Together.empty() ? join(Together, ", ")
                     : !Alone.empty()  ? *Alone.begin()
                                       : join(Follows, ", ");
  for (auto [C, S] : zip_equal(Changes, Steps))
    C->Edit = S.Is == Step::Alone ? S.Text : Main;
}

void nameEdits(MutableArrayRef<diff::Change> Changes) {
  StringMap<std::vector<diff::Change *>> OfBody;
  for (diff::Change &C : make_filter_range(Changes, changesBody)) {
    C.Edit = idiomOf(C);
    if (C.Edit.empty())
      OfBody[C.Symbol].push_back(&C);
  }
  for (const auto &Body : OfBody)
    nameEditsOfBody(Body.second);
}

} // namespace irgate::triage
