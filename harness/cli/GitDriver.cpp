#include "irgate/harness/cli/GitDriver.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/diff/View.h"
#include "irgate/harness/support/Guard.h"

#include <llvm/ADT/StringExtras.h>

#include <unistd.h>

using namespace llvm;

namespace irgate::cli {

/// Both are "." on a side that lacks the file.
static bool isHashAndMode(StringRef Hash, StringRef Mode) {
  return (Hash == "." && Mode == ".") ||
         (all_of(Hash, isHexDigit) && Mode.size() == 6 &&
          all_of(Mode, isDigit));
}

void separateGitArguments(Arguments &Words) {
  auto Flag = find(Words, "--git");
  if (Flag == Words.end() || Words[0] != "diff" || is_contained(Words, "--"))
    return;
  for (auto First = Flag + 1; Words.end() - First >= 7; ++First)
    if (isHashAndMode(First[2], First[3]) && isHashAndMode(First[5], First[6]))
      return void(Words.insert(First, "--"));
  // The single argument for an unmerged file looks like any other word.
  if (getenv("GIT_DIFF_PATH_COUNTER") && Flag + 1 != Words.end())
    Words.insert(Words.end() - 1, "--");
}

static constexpr StringRef LinkMode = "120000", SubmoduleMode = "160000";

/// git's file for a link holds the link's target, and that for a submodule
/// names its commit.
static std::string describeGitSide(const Path &File, StringRef Mode) {
  if (Mode != LinkMode && Mode != SubmoduleMode)
    return Mode == "." ? "nothing" : "a file";
  std::string Text = expectedToOptional(readFile(File)).value_or("");
  return (Mode == LinkMode ? "a link to " : "") + StringRef(Text).trim().str();
}

Error driveGitDiff(
    const Arguments &Given,
    function_ref<Error(std::array<std::string, 2>, std::array<std::string, 2>)>
        Compare) {
  if (Given.size() == 1) {
    outs() << "* unmerged: " << diff::printable(Given[0]) << "\n";
    return Error::success();
  }
  if (Given.size() < 7 || Given.size() > 9)
    return makeError("--git takes the 7, 8 or 9 arguments that git gives a "
                     "diff driver, not {0}",
                     Given.size());
  static std::string Name;
  Name = diff::printable(Given[0]);
  static constexpr auto Report = [](StringRef Why) {
    outs() << "* not compared: " << Name << ": " << Why << "\n";
    outs().flush();
  };
  if (any_of(ArrayRef<StringRef>{Given[3], Given[6]}, [](StringRef Mode) {
        return Mode == LinkMode || Mode == SubmoduleMode;
      })) {
    Report(diff::printable("it was " + describeGitSide(Given[1], Given[3]) +
                           ", and is " + describeGitSide(Given[4], Given[6])));
    return Error::success();
  }
  // Corrupt bitcode can crash LLVM's reader.
  guardProcess([](StringRef Why) {
    Report(Why);
    _exit(0);
  });
  auto AsFile = [](const std::string &File) {
    return File == "-" ? "./-" : File;
  };
  if (Error Failure =
          Compare({AsFile(Given[1]), AsFile(Given[4])},
                  {"a/" + Given[0], "b/" + Given[Given.size() > 7 ? 7 : 0]}))
    Report(toString(std::move(Failure)));
  return Error::success();
}

} // namespace irgate::cli
