#include "irgate/harness/report/Report.h"
#include "irgate/harness/report/Compiling.h"
#include "irgate/harness/report/Cost.h"

using namespace llvm;

namespace irgate::report {

std::string Cell::id() const {
  std::string Id = Suite.str();
  for (StringRef Part : {Case, Target, Style, Variant})
    if (!Part.empty())
      (Id += '/') += Part;
  return Id;
}

std::array<size_t, std::size(StatusNames)> Report::counts() const {
  std::array<size_t, std::size(StatusNames)> Counts{};
  for (const Cell &C : Cells)
    ++Counts[size_t(C.Result)];
  return Counts;
}

bool Report::passes() const {
  return UnusedGoldens.empty() && !exceedsTotalLimit(*this) &&
         none_of(Cells, [](const Cell &C) { return failsGate(C.Result); });
}

std::string Report::inputOf(const Cell &C) const {
  if (C.Input.empty())
    return "";
  return (Path(Run.Config).parent_path() / C.Input.str()).lexically_normal();
}

/// \p Name as a glob that matches only itself.
static std::string escapeGlob(StringRef Name) {
  std::string Glob;
  for (char C : Name) {
    if (StringRef("*?[]{}\\").contains(C))
      Glob += '\\';
    Glob += C;
  }
  return Glob;
}

Arguments Report::reproduce(const Cell &C) const {
  bool Qualifies = isQualification(*this);
  if (Run.Config.empty() && !Run.Options.empty() && !Qualifies) {
    Arguments Command{"irgate"};
    append_range(Command, Run.Options);
    for (StringRef File : {C.Golden, C.Input})
      Command.push_back(File.empty() ? "/dev/null" : File.str());
    return Command;
  }
  Arguments Command{"irgate"};
  if (!Qualifies)
    Command.emplace_back("run");
  auto Add = [&](StringRef Option, StringRef Value) {
    if (Value.starts_with("-"))
      Command.push_back((Option + "=" + Value).str());
    else if (!Value.empty())
      Command.insert(Command.end(), {Option.str(), Value.str()});
  };
  if (Run.Config != "irgate.toml")
    Add("--config", Run.Config);
  append_range(Command, Run.Options);
  for (const std::string &Llvm : Run.Llvms)
    Add("--llvm", Llvm);
  Add("--suite", Qualifies ? "" : C.Suite);
  Add("--case", escapeGlob(C.Case));
  if (!Qualifies || C.Target != "default")
    Add("--target", escapeGlob(C.Target));
  Add("--style", C.Style);
  Add("--variant", C.Variant);
  if (Run.Asked != Level::IR)
    Add("--level", name(Run.Asked));
  return Command;
}

template <typename T>
static uint32_t intern(const T &Item, StringRef Key, StringMap<uint32_t> &Index,
                       std::vector<T> &All) {
  auto [Entry, IsNew] = Index.try_emplace(Key, All.size());
  if (IsNew)
    All.push_back(Item);
  return Entry->second;
}

uint32_t ChangeInterner::add(const diff::Change &C) {
  std::string Key;
  diff::Change::fields(C, [&](StringRef, const std::string &Field) {
    Key += std::to_string(Field.size()) + ':' + Field;
  });
  return intern(C, Key, ChangeIndex, Into.Changes);
}

uint32_t ChangeInterner::add(const diff::Hunk &H) {
  return intern(H, std::to_string(H.Title.size()) + ':' + H.Title + H.Text,
                HunkIndex, Into.Hunks);
}

} // namespace irgate::report
