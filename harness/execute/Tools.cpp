#include "irgate/harness/execute/Tools.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::execute {

Outcome outcomeOf(Error E) {
  Outcome Result;
  handleAllErrors(
      std::move(E), [&](const Setback &S) { Result = {S.Ending, S.Message}; },
      [&](const ErrorInfoBase &Other) {
        Result = {Outcome::Failed, Other.message()};
      });
  return Result;
}

Expected<Arguments> resolveCommand(const Path &Folder, Arguments Command,
                                   const Arguments &Flags) {
  append_range(Command, Flags);
  if (StringRef(Command[0]).starts_with("{"))
    return Command;
  std::optional<std::string> Program = findTool(
      StringRef(Command[0]).contains('/') ? (Folder / Command[0]).native()
                                          : Command[0]);
  if (!Program)
    return make_error<Setback>(Outcome::MissingTool,
                               Command[0] + " is not installed");
  Command[0] = absolute(Path(*Program));
  return Command;
}

Error failureOf(const Twine &What, const ProcessResult &Run,
                ArrayRef<Path> Folders) {
  constexpr size_t MostShown = 2000;
  std::string Said = Run.Err + Run.Out;
  for (const Path &Folder : Folders)
    Said = join(split(Said, Folder.native() + "/"), "");
  StringRef Shown = StringRef(Said).trim().take_front(MostShown);
  return make_error<Setback>(
      Run.End == ProcessResult::TimedOut ? Outcome::TimedOut : Outcome::Failed,
      What + (Shown.empty() ? "" : "\n") + Shown);
}

} // namespace irgate::execute
