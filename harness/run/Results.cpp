#include "irgate/harness/run/Results.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/execute/Toolchain.h"
#include "irgate/harness/support/Warning.h"

#include <set>
#include <unistd.h>

using namespace llvm;
using irgate::report::Level;
using irgate::report::Status;

namespace irgate::run {

static Expected<std::unique_ptr<execute::Executor>>
makeRunner(const suite::Config &Project) {
  using Rows = std::vector<execute::ToolchainRow>;
  Expected<Rows> Own = readNode<Rows>(Project.Root, [](const Node &Root) {
    return execute::readToolchainRows(Root.list("toolchain"));
  });
  if (!Own)
    return Own.takeError();
  return execute::Executor::create(std::move(*Own), Project.Dir);
}

Expected<Results> Results::check(const suite::Config &Project,
                                 const suite::Matrix &M, CheckOptions Options,
                                 unsigned Jobs, const Progress &Tell) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  std::unique_ptr<execute::Executor> Runner;
  if (Options.UpTo >= Level::Link)
    if (Error Failure = makeRunner(Project).moveInto(Runner))
      return Failure;
  Options.Runner = Runner.get();
  // Sets up the back ends once, and not in each worker that follows a crash.
  if (Options.UpTo >= Level::Object)
    core::capabilityOf(Triple());

  // A failure costs a worker the back ends that it has set up, so the cells
  // that are expected to fail come last.
  auto Order = to_vector(seq(M.Cells.size()));
  std::stable_partition(Order.begin(), Order.end(), [&](size_t Cell) {
    return none_of(Project.ExpectedFailures, [&](const auto &Fault) {
      return Fault.At <= Options.UpTo && Fault.covers(M.Cells[Cell].name());
    });
  });

  Results R;
  R.OfCell.resize(M.Cells.size());
  UniqueStringSaver Strings(*R.Memory);
  StringMap<uint32_t> Numbers;
  size_t Ended = 0;
  auto Keep = [&](StringRef Text) { return Strings.save(Text); };
  auto Done = [&](size_t Job, ArrayRef<StringRef> Parts) {
    StringRef Addresses(reinterpret_cast<const char *>(Parts.data()),
                        Parts.size() * sizeof(StringRef));
    auto [Number, IsNew] = Numbers.try_emplace(Addresses, R.Distinct.size());
    if (IsNew)
      R.Distinct.push_back(fromStrings(Parts));
    R.OfCell[Order[Job]] = Number->second;
    if (Tell)
      Tell(++Ended, M.Cells.size());
  };
  auto Died = [&](size_t Job, const Death &How) {
    std::array<char, 3> Codes{};
    auto Parts =
        toStrings({.Result = How.TimedOut ? Status::Timeout : Status::Crash,
                   .At = Stage(How.Stage),
                   .Message = How.Message},
                  Codes);
    transform(Parts, Parts.begin(), Keep);
    Done(Job, Parts);
  };
  std::optional<CellChecker> InWorker;
  auto Work = [&](size_t Job, JobContext &Pool) {
    if (!InWorker)
      InWorker.emplace(Project, Options,
                       Scratch->path() / std::to_string(getpid()));
    InWorker->check(M.Cells[Order[Job]], Pool);
  };
  if (Error Failure =
          runInWorkers(M.Cells.size(), Jobs, {Work, Keep, Done, Died}))
    return Failure;
  return R;
}

Arguments Results::missingTools() const {
  std::set<StringRef> Missing;
  for (const Outcome &O : Distinct)
    if (O.ToolMissing)
      Missing.insert(O.Message);
  return {Missing.begin(), Missing.end()};
}

Error warnOfMissingTools(ArrayRef<std::string> Missing) {
  if (Missing.empty())
    return Error::success();
  return warnOrFailInCI("some cells did not reach the level asked for:\n  " +
                        join(Missing.take_front(8), "\n  "));
}

/// The status of a cell that has no IR, which its golden must also say.
static Judgement withoutIR(golden::Entry::Kind Is, StringRef Why,
                           bool HasGoldens, const golden::Entry *Golden) {
  Status Own = Is == golden::Entry::Kind::Unsupported ? Status::Unsupported
                                                      : Status::ExpectedFailure;
  if (!HasGoldens || (Golden && Golden->Is == Is))
    return {Own, Level::None, Why.str(), Is};
  return {Golden ? Status::Changed : Status::New, Level::None,
          formatv("{0} {1}: {2}", Golden ? "it is now" : "it is",
                  Own == Status::Unsupported ? "unsupported"
                                             : "an expected failure",
                  Why),
          Is};
}

Judgement judge(const suite::Config &Project, const suite::Cell &C,
                const Outcome &O, bool HasGoldens,
                const golden::Entry *Golden) {
  using Kind = golden::Entry::Kind;
  if (O.Result == Status::Unsupported)
    return withoutIR(Kind::Unsupported, O.Message, HasGoldens, Golden);
  Level Tried = levelOf(O.At);
  Level Passed = O.Result == Status::Pass ? Tried : Level(int(Tried) - 1);
  Judgement J{O.Result, Passed, O.Message.str(),
              O.failed() ? std::nullopt : std::optional(Kind::IR)};
  for (const suite::ExpectedFailure &Fault : Project.ExpectedFailures) {
    if (Fault.At > Tried || !Fault.covers(C.name()))
      continue;
    if (O.failed() && Fault.At == Tried && O.Message.contains(Fault.Message))
      return Tried == Level::IR ? withoutIR(Kind::ExpectedFailure, Fault.Reason,
                                            HasGoldens, Golden)
                                : Judgement{Status::ExpectedFailure, Passed,
                                            Fault.Reason, Kind::IR};
    if (O.Result == Status::Pass)
      return {Status::Changed, Passed,
              formatv("{0} expects it to fail at the level {1}, but it passes; "
                      "remove or narrow that entry",
                      Fault.Position, name(Fault.At)),
              std::nullopt};
  }
  return J;
}

} // namespace irgate::run
