#include "irgate/harness/run/Recall.h"
#include "irgate/harness/project/Cache.h"
#include "irgate/harness/run/Plan.h"

using namespace llvm;

namespace irgate::run {

/// A library that no compiler loads may still read its IR. Most of those that
/// are installed are never used, so they count by their time and size.
static void addReaders(const suite::Config &Project, Arguments &Words) {
  reading::Llvms Named = expectedToOptional(reading::namedLlvms(Project.Llvms))
                             .value_or(reading::Llvms());
  for (const reading::Llvm &Each : reading::availableLlvms(Named)) {
    sys::fs::file_status Status;
    if (!Each.Library.empty() && !sys::fs::status(Each.Library, Status))
      Words.push_back(formatv("{0} {1} {2}", Each.Library, Status.getSize(),
                              Status.getLastModificationTime()));
  }
}

std::string recallKey(const suite::Config &Project, Arguments Words) {
  Words.push_back(project::stateOf(ownExecutable()));
  addReaders(Project, Words);
  return project::Cache::keyOf(Words);
}

namespace {
class RecordingJob final : public JobContext {
public:
  RecordingJob(JobContext &Real, function_ref<void(ArrayRef<StringRef>)> Keep)
      : Real(Real), Keep(Keep) {}

private:
  void enter(unsigned Stage, double Seconds, uint64_t Bytes) override {
    Real.enter(Stage, Seconds, Bytes);
  }
  void send(ArrayRef<StringRef> Result) override {
    Keep(Result);
    Real.send(Result);
  }
  void retire() override { Real.retire(); }

  JobContext &Real;
  function_ref<void(ArrayRef<StringRef>)> Keep;
};
} // namespace

void doOrRecall(const suite::Cell &C, const CheckOptions &Options,
                const suite::Workspace &Work, JobContext &Job,
                const Recallable &Task) {
  const suite::Suite &S = C.suite();
  project::Cache *Known = Work.Project.Cache.get();
  if (!Known || Options.RecallKey.empty() || !S.Build ||
      !Options.Against.contains(&S))
    return Task.Work(Job);
  Arguments Words{quoteCommand(Task.Question), Options.RecallKey, cellId(C),
                  join(cantFail(diff::describe(S.Relax)), "\n")};
  for (const Arguments *Command : {&S.Command, &Options.Against.at(&S)}) {
    std::optional<suite::Invocation> Call = expectedToOptional(
        S.Source->invocationOf(Work.Project, *Command, C, "output"));
    if (!Call)
      return Task.Work(Job);
    Words.insert(Words.end(), {quoteCommand(Call->Command), Call->Folder,
                               quoteCommand(Call->Environment)});
  }
  std::string Key = project::Cache::keyOf(Words);
  Job.enter(unsigned(Stage::Produce), S.TimeoutSeconds, S.MemoryBytes);
  if (std::optional<Arguments> Kept = Known->find(Key))
    return Job.send(to_vector_of<StringRef>(*Kept));
  Known->takeInputs();
  auto Keep = [&](ArrayRef<StringRef> Result) {
    project::Inputs Read;
    Read.merge(Known->takeInputs(), absolute(Work.Scratch));
    if (Task.IsWorthKeeping(Result))
      Known->keep(Key, Read, Result);
  };
  RecordingJob Recording(Job, Keep);
  Task.Work(Recording);
}

} // namespace irgate::run
