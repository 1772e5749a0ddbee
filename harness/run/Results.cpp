#include "irgate/harness/run/Results.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/execute/Toolchain.h"
#include "irgate/harness/project/Cache.h"
#include "irgate/harness/support/Warning.h"

#include <llvm/Support/xxhash.h>

#include <set>
#include <unistd.h>

using namespace llvm;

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

uint32_t Results::intern(ArrayRef<StringRef> Parts) {
  // Each string is kept once, so its address stands for it.
  auto HashOf = [](ArrayRef<StringRef> Kept) {
    XXH128_hash_t Whole =
        xxh3_128bits({reinterpret_cast<const uint8_t *>(Kept.data()),
                      Kept.size() * sizeof(StringRef)});
    return Hash(Whole.low64, Whole.high64);
  };
  auto [Number, IsNew] = Numbers.try_emplace(HashOf(Parts), Distinct.size());
  if (!IsNew)
    return Number->second;
  Outcome &O = Distinct.emplace_back(takeOutcome(Parts));
  if (!Parts.empty()) {
    std::unique_ptr<diff::Comparison> &Known = Differences[HashOf(Parts)];
    if (!Known)
      Known = std::make_unique<diff::Comparison>(comparisonOf(Parts));
    O.Difference = Known.get();
  }
  return Number->second;
}

Expected<Results> Results::check(const suite::Config &Project,
                                 ArrayRef<suite::Cell> Cells,
                                 CheckOptions Options, unsigned Jobs,
                                 const Progress &ShowProgress) {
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
  auto Order = to_vector(seq(Cells.size()));
  std::stable_partition(Order.begin(), Order.end(), [&](size_t Cell) {
    return none_of(Project.ExpectedFailures, [&](const auto &Fault) {
      return Fault.FailsAt <= Options.UpTo && Fault.covers(Cells[Cell].name());
    });
  });

  Results R;
  R.NumberOfCell.resize(Cells.size());
  std::map<size_t, Death> Deaths;
  size_t Ended = 0;
  std::optional<CellChecker> InWorker;
  auto Work = [&](size_t Job, JobContext &Pool) {
    if (!InWorker)
      InWorker.emplace(Project, Options,
                       Scratch->path() / std::to_string(getpid()));
    InWorker->check(Cells[Order[Job]], Pool);
  };
  auto Keep = [&](StringRef Text) { return R.Texts->Saver.save(Text); };
  auto Count = [&] {
    if (ShowProgress && Ended < Cells.size())
      ShowProgress(++Ended, Cells.size());
  };
  auto Done = [&](size_t Job, ArrayRef<StringRef> Parts) {
    R.NumberOfCell[Order[Job]] = R.intern(Parts);
    Count();
  };
  auto Died = [&](size_t Job, const Death &How) {
    Deaths[Order[Job]] = How;
    Count();
  };
  if (Error Failure =
          runInWorkers(Order.size(), Jobs, {Work, Keep, Done, Died}))
    return Failure;
  if (Project.Cache)
    Project.Cache->prune();

  for (auto [Cell, Number] : enumerate(R.NumberOfCell))
    if (!Deaths.contains(Cell) && !R.Distinct[Number].Fatal.empty())
      return createStringError(R.Distinct[Number].Fatal);

  // A worker that dies in a back end takes the results of the earlier stages
  // with it, and among them may be a difference. So those stages run again.
  Order.clear();
  R.Distinct.emplace_back();
  for (const auto &[Cell, How] : Deaths) {
    R.NumberOfCell[Cell] = R.Distinct.size() - 1;
    if (levelOf(Stage(How.Stage)) > Level::IR)
      Order.push_back(Cell);
  }
  Options.UpTo = Level::IR;
  if (Error Failure =
          runInWorkers(Order.size(), Jobs, {Work, Keep, Done, Died}))
    return Failure;
  for (const auto &[Cell, How] : Deaths) {
    Outcome O = R[Cell];
    // If the second try failed sooner, it is not known whether the cell
    // differs.
    if (O.failedStage())
      continue;
    O.set(Stage(How.Stage),
          How.TimedOut ? StageResult::TimedOut : StageResult::Crashed,
          Keep(How.Message));
    R.NumberOfCell[Cell] = R.Distinct.size();
    R.Distinct.push_back(O);
  }
  return R;
}

reading::Notes Results::notes() const {
  reading::Notes All;
  for (const Outcome &O : Distinct)
    if (!O.Notes.empty())
      for (StringRef Note : split(O.Notes, '\n'))
        All.emplace(Note);
  return All;
}

Error Results::prove(const ProofOptions &Options) {
  std::vector<diff::Comparison *> All;
  for (const auto &Found : make_second_range(Differences))
    All.push_back(Found.get());
  return proveFunctions(All, Options);
}

Arguments Results::missingTools() const {
  std::set<StringRef> Missing;
  for (const Outcome &O : Distinct)
    if (auto Stopped =
            O.find(StageResult::ToolMissing, StageResult::ToolMissing))
      Missing.insert(O.reason(*Stopped));
  return {Missing.begin(), Missing.end()};
}

Error warnOfMissingTools(ArrayRef<std::string> Missing) {
  if (Missing.empty())
    return Error::success();
  return warnOrFailInCI("some cells did not reach the level asked for:\n  " +
                        join(Missing.take_front(8), "\n  "));
}

} // namespace irgate::run
