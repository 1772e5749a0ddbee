// Does the code do the same? The marks of the changed functions, and what no
// mark speaks for.
#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/Cost.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using irgate::prove::Mark;

namespace irgate::report {
namespace {

struct BehaviourTally {
  std::array<size_t, std::size(prove::MarkNames)> Marked{};
  size_t Functions = 0; ///< All that changed, with a mark or without.
  size_t Unmarked = 0;
  size_t Assuming = 0;
  /// Cells with a change of data or of the module, which no proof looks at.
  size_t ChangedElsewhere = 0;
  /// Functions whose IR is the same, and whose machine code is not.
  size_t InCodeOnly = 0;
  /// Cells that had nothing to compare, as after a crash.
  size_t NotCompared = 0;

  size_t operator[](Mark M) const { return Marked[size_t(M)]; }
  void add(const Report &R, const Cell &C);
};

} // namespace

void BehaviourTally::add(const Report &R, const Cell &C) {
  DenseSet<StringRef> Seen;
  for (const diff::ChangedFunction &F : C.Functions)
    if (std::optional<Mark> Given = prove::markNamed(F.Proof)) {
      Seen.insert(F.Name);
      ++Marked[size_t(*Given)];
      Assuming += !F.Assumes.empty();
    }
  bool WasProved = !Seen.empty();
  for (uint32_t Index : C.Changes)
    if (!WasProved && prove::changesFunction(R.Changes[Index]))
      Unmarked += Seen.insert(R.Changes[Index].Symbol).second;
  Functions += Seen.size();
  bool HasFunctions = !Seen.empty(), Elsewhere = false;
  // The changes to the IR come first.
  for (uint32_t Index : C.Changes) {
    const diff::Change &Change = R.Changes[Index];
    bool IsFirst = Seen.insert(Change.Symbol).second;
    if (Change.Entity == CodeEntity && Change.Item == "function")
      InCodeOnly += IsFirst;
    else if (!prove::changesFunction(Change))
      Elsewhere |= !HasFunctions || Change.Cause.Risk == name(Risk::Behaviour);
  }
  ChangedElsewhere += Elsewhere;
  auto ComparesOnlySizes = [&](const SuiteInfo &S) {
    return S.Name == C.Suite && S.Compared == Arguments{"size"};
  };
  NotCompared += (C.Result >= Status::ExpectedFailure && !wasCompared(C)) ||
                 (C.Cost && any_of(R.Suites, ComparesOnlySizes));
}

static std::string markCounts(const BehaviourTally &Tally) {
  if (Tally.Unmarked == Tally.Functions)
    return "not proved";
  std::vector<std::string> Parts;
  for (Mark M : {Mark::Proved, Mark::ProvedIfPromises, Mark::Refuted,
                 Mark::Suspect, Mark::Unknown})
    if (Tally[M])
      Parts.push_back(formatv("{0:N} {1}", Tally[M], nameOf(M)));
  if (Tally.Unmarked)
    Parts.push_back(formatv("{0:N} not tried", Tally.Unmarked));
  return join(Parts, ", ");
}

static Answer::Kind behaviourTone(const BehaviourTally &Tally) {
  if (Tally[Mark::Refuted])
    return Answer::Bad;
  if (Tally[Mark::Suspect])
    return Answer::Notice;
  if (Tally[Mark::Unknown] || Tally.Unmarked || Tally.Assuming ||
      Tally.ChangedElsewhere || Tally.InCodeOnly || Tally.NotCompared)
    return Answer::NotChecked;
  return Tally[Mark::ProvedIfPromises] ? Answer::Notice : Answer::Good;
}

std::optional<Answer> behaviourAnswer(const Report &R) {
  using wording::quantity;
  BehaviourTally Tally;
  for (const Cell &C : R.Cells)
    Tally.add(R, C);
  StringRef Unit = R.Run.Config.empty() ? "file" : "cell";
  std::string Text = "no function changed";
  if (Tally.Functions)
    Text = quantity(Tally.Functions, "function") +
           " changed: " + markCounts(Tally);
  if (Tally.InCodeOnly)
    Text = (Tally.Functions ? Text + "; " : "") +
           quantity(Tally.InCodeOnly, "function") +
           " changed only in machine code, which is not proved";
  if (Tally.Assuming)
    Text += formatv("; {0:N} of the proofs {1} on a changed callee or constant "
                    "that is not proved",
                    Tally.Assuming, Tally.Assuming == 1 ? "rests" : "rest");
  if (Tally.ChangedElsewhere)
    Text += "; " + quantity(Tally.ChangedElsewhere, Unit) +
            " changed outside functions";
  if (Tally.NotCompared)
    Text += "; " + quantity(Tally.NotCompared, Unit) + " not compared";
  return Answer{"Behaviour", behaviourTone(Tally), Text};
}

} // namespace irgate::report
