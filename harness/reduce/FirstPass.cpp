// Two runs of one pipeline do not take the same steps: functions come in
// another order, loops differ in number, and targets add passes of their own.
// So a step is matched with the same run of the same pass on the same function,
// and only that function is compared.
#include "irgate/harness/reduce/FirstPass.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/reduce/Pair.h"
#include "irgate/harness/reduce/Trace.h"

using namespace llvm;

namespace irgate::reduce {

/// Runs \p Search in a worker. If the worker dies, its last words are the
/// verdict.
static Expected<Blame> inWorker(const Reproducer &S,
                                function_ref<Blame()> Search) {
  if (S.Pipeline.empty())
    return makeError("{0} has no pipeline; name one with --passes", S.Name);
  if (Error Bad = core::checkPipeline(S.Pipeline))
    return Bad;
  BumpPtrAllocator Memory;
  StringSaver Strings(Memory);
  Blame Result;
  auto Work = [&](size_t, run::JobContext &Job) {
    // Watching every pass takes many times as long as running it.
    Job.enter(0, 10 * S.TimeoutSeconds, 0);
    Blame B = Search();
    diff::Comparison Found{.Changes = B.Changes};
    Found.HunkOfChange.resize(B.Changes.size());
    run::Strings Parts{B.Found ? "found" : "", B.Verdict};
    run::appendStrings(Found, Parts);
    Job.send(Parts);
  };
  auto Keep = [&](StringRef Text) { return Strings.save(Text); };
  auto Done = [&](size_t, ArrayRef<StringRef> Parts) {
    Result = {!Parts[0].empty(), Parts[1].str(),
              run::comparisonOf(Parts.drop_front(2)).Changes};
  };
  auto Died = [&](size_t, const run::Death &How) {
    Result = {true, How.Message};
  };
  if (Error Failure = run::runInWorkers(1, 1, {Work, Keep, Done, Died}))
    return Failure;
  return Result;
}

static Blame broken(const Reproducer &S, Error Why) {
  return {true, S.Name + ": " + toString(std::move(Why))};
}

Expected<Blame> findBreakingPass(const Reproducer &S) {
  return inWorker(S, [&] {
    if (Error Failure = runVerifying(S))
      return broken(S, std::move(Failure));
    return Blame{false, "the module is valid after every pass"};
  });
}

static std::string describe(const Step &S) {
  if (S.Pass.empty())
    return "the last pass";
  return formatv("the pass '{0}' on {1}{2}", S.Pass,
                 S.Function.empty() ? "the module"
                                    : "the function '" + S.Function + "'",
                 S.Nth > 1 ? formatv(" (its run {0})", S.Nth).str() : "");
}

namespace {
class Divergence {
public:
  Divergence(ArrayRef<Step> A, ArrayRef<Step> B, StringRef Id,
             const diff::Relaxations &Rules)
      : A(A), B(B), Id(Id), Rules(Rules) {
    for (const Step &S : B)
      InB[S.key()] = &S;
    for (const Step &S : A)
      if (auto Other = InB.find(S.key()); Other != InB.end())
        Shared.insert({&S, Other->second});
  }

  Blame find() {
    std::vector<diff::Change> AtStart = changesBetween(A.front(), B.front());
    if (std::vector<diff::Change> Own = changesOf(AtStart, Id); !Own.empty())
      return {true, "they differ in that way before any pass", Own};
    for (const diff::Change &C : AtStart)
      Old.insert(C.Cause.Id);

    for (const Step &Ours : A.drop_front())
      if (const Step *Theirs =
              Shared.contains(&Ours) ? InB[Ours.key()] : nullptr)
        if (std::vector<diff::Change> New = newChanges(Ours, *Theirs);
            !New.empty())
          return {true, verdict(culprit(Ours, *Theirs)), New};
    if (!Id.empty())
      return {false, "no pass gives them the cause " + Id.str()};
    if (!AtStart.empty())
      return {true, "they differ before any pass, and no pass adds a cause",
              AtStart};
    return {false, "they are equal after every pass"};
  }

private:
  std::vector<diff::Change> changesBetween(const Step &X, const Step &Y) const {
    if (X.Text == Y.Text)
      return {};
    Expected<diff::Comparison> Found = compareTexts(*X.Text, *Y.Text, Rules);
    if (!Found)
      reportFatalInternalError(Found.takeError());
    return std::move(Found->Changes);
  }

  std::vector<diff::Change> newChanges(const Step &X, const Step &Y) {
    if (!Compared.insert({X.Text, Y.Text}).second)
      return {};
    std::vector<diff::Change> Changes = changesBetween(X, Y);
    erase_if(Changes, [&](const diff::Change &C) {
      std::string Cause = C.Cause.Id;
      return Id.empty() ? Old.contains(Cause) : Cause != Id;
    });
    return Changes;
  }

  /// A difference is first seen after a step that both sides take. Its cause
  /// may be a step just before, which only one side took.
  const Step &culprit(const Step &X, const Step &Y) const {
    const Step *First = &X;
    for (const Step *Seen : {&X, &Y})
      for (const Step *S = Seen - 1; !Shared.contains(S); --S)
        if (S->Changed && (X.Function.empty() || S->Function.empty() ||
                           S->Function == X.Function))
          First = S;
    return *First;
  }

  std::string verdict(const Step &S) const {
    std::string Text = Old.empty() ? "they stop being equal after "
                                   : "they differ before any pass, and in a "
                                     "new way after ";
    Text += describe(S);
    if (!Shared.contains(&S))
      Text += ", which runs for one of them only";
    if (changesBetween(A.back(), B.back()).empty())
      Text += "; by the end they are equal again";
    return Text;
  }

  ArrayRef<Step> A, B;
  StringRef Id;
  const diff::Relaxations &Rules;
  std::map<decltype(Step().key()), const Step *> InB;
  std::set<const Step *> Shared; ///< The steps that both sides take.
  std::set<std::string> Old;     ///< The causes at the start.
  std::set<std::pair<const std::string *, const std::string *>> Compared;
};
} // namespace

Expected<Blame> findDivergingPass(const Reproducer &A, const Reproducer &B,
                                  StringRef Id,
                                  const diff::Relaxations &Rules) {
  if (A.Pipeline != B.Pipeline)
    return makeError("{0} and {1} have different pipelines; name one for both "
                     "with --passes",
                     A.Name, B.Name);
  return inWorker(A, [&] {
    TextPool Texts;
    Expected<std::vector<Step>> OfA = trace(A, Texts);
    if (!OfA)
      return broken(A, OfA.takeError());
    Expected<std::vector<Step>> OfB = trace(B, Texts);
    if (!OfB)
      return broken(B, OfB.takeError());
    return Divergence(*OfA, *OfB, Id, Rules).find();
  });
}

} // namespace irgate::reduce
