#include "irgate/harness/history/Ancestry.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::history {

Ancestry::Ancestry(const Path &Dir, const Arguments &Commits,
                   StringRef Oldest) {
  Arguments Command{
      "git",       "rev-list",         "--date-order",           "--reverse",
      "--parents", "--ignore-missing", "--since=" + Oldest.str()};
  size_t Options = Command.size();
  copy_if(Commits, std::back_inserter(Command), [](StringRef Commit) {
    return Commit.size() >= 40 && all_of(Commit, isHexDigit);
  });
  if (Command.size() == Options)
    return;
  Command.emplace_back("--");
  std::optional<ProcessResult> Git =
      expectedToOptional(runProcess(Command, {.Directory = Dir}));
  if (!Git || !Git->ok())
    return;
  for (StringRef Line : split(Git->Out, '\n')) {
    SmallVector<StringRef> Words;
    SplitString(Line, Words);
    if (!Words.empty())
      Known.try_emplace(Words[0],
                        Entry{Known.size(), {Words.begin() + 1, Words.end()}});
  }
}

std::optional<size_t> Ancestry::rankOf(StringRef Commit) const {
  auto Found = Known.find(Commit);
  return Found == Known.end() ? std::nullopt
                              : std::optional(Found->second.Rank);
}

bool Ancestry::descends(StringRef Later, StringRef Earlier) const {
  std::optional<size_t> Floor = rankOf(Earlier);
  SmallVector<StringRef> Open{Later};
  StringSet<> Seen;
  while (Floor && !Open.empty()) {
    StringRef Commit = Open.pop_back_val();
    if (Commit == Earlier)
      return true;
    if (rankOf(Commit) > Floor && Seen.insert(Commit).second)
      append_range(Open, Known.at(Commit).Parents);
  }
  return false;
}

bool Ancestry::skipsCommits(StringRef Later, StringRef Earlier) const {
  auto Found = Known.find(Later);
  return Found != Known.end() && !Found->second.Parents.empty() &&
         !is_contained(Found->second.Parents, Earlier);
}

} // namespace irgate::history
