// Our own edits go first: they start no process, and also take invalid IR.
// llvm-reduce has many more edits, and needs few tries on what ours leave.
#include "irgate/harness/reduce/Failure.h"
#include "irgate/harness/reduce/ShrinkModules.h"

using namespace llvm;

namespace irgate::reduce {

/// The smallest module that llvm-reduce found, even if it failed or timed out.
static Expected<std::string> runLLVMReduce(const std::string &Tool,
                                           const Reproducer &S, StringRef Id,
                                           const Budget &Time) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  Path File = Scratch->path() / "input.ll";
  if (Error Failure = writeFile(File, S.Text))
    return Failure;
  Arguments Command{Tool, "--in-place", File, "--test=" + ownExecutable()};
  for (const std::string &Word : Arguments{
           "reduce", "--test", "--cause", Id.str(), "--level",
           name(S.UpTo).str(), "--timeout", std::to_string(S.TimeoutSeconds)})
    Command.push_back("--test-arg=" + Word);
  if (!S.Pipeline.empty())
    Command.push_back("--test-arg=--passes=" + S.Pipeline);
  if (Error Failure =
          runProcess(Command,
                     {.Directory = Scratch->path(),
                      .Environment = {"TMPDIR=" + Scratch->path().native()},
                      .TimeoutSeconds = Time.secondsLeft()})
              .takeError())
    return Failure;
  return readFile(File);
}

Error reduceFailure(Reproducer &S, StringRef Id, const Budget &Time) {
  auto Keeps = [&, Candidate = S](const Texts &Modules) mutable {
    Candidate.Text = Modules[0];
    std::optional<Trial> Tried = expectedToOptional(tryReproducer(Candidate));
    return Tried && Tried->Failure == Id;
  };
  Texts Best{S.Text};
  if (Error Failure = shrinkModules(Best, Keeps, Time))
    return Failure;
  S.Text = Best[0];

  std::optional<std::string> Tool = findTool("llvm-reduce");
  if (!Tool || Time.spent())
    return Error::success();
  if (Error Failure = runLLVMReduce(*Tool, S, Id, Time).moveInto(Best[0]))
    return Failure;
  Best[0] = golden::joinIR(golden::splitIR(Best[0]));
  if (Keeps(Best))
    S.Text = Best[0];
  return Error::success();
}

} // namespace irgate::reduce
