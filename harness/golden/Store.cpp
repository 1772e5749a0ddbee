#include "irgate/harness/golden/Store.h"
#include "irgate/core/util/Message.h"

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::golden {

const Entry *CaseGoldens::find(const Key &Name) const {
  auto Found = Entries.find(Name);
  return Found == Entries.end() ? nullptr : &Found->second;
}

const CaseGoldens *Store::find(StringRef Suite, StringRef Case) const {
  auto Found = Cases.find({Suite.str(), Case.str()});
  return Found == Cases.end() ? nullptr : &Found->second;
}

StringRef Store::baselineOf(const report::Cell &C) const {
  const CaseGoldens *Case = C.Golden.empty() ? nullptr : find(C.Suite, C.Case);
  if (!Case)
    return "";
  auto File = Case->Files.find(C.Golden.rsplit('/').second);
  return File == Case->Files.end() ? "" : StringRef(File->second.Text);
}

/// A golden's header must be one that a cell which uses it has pinned, or an
/// edit to that header would go unnoticed.
static void checkHeaders(CaseGoldens &Case, const Path &Shown) {
  std::map<StringRef, bool> HeaderIsPinned;
  for (const auto &[Name, E] : Case.Entries) {
    if (E.Is != Entry::Kind::IR)
      continue;
    auto File = Case.Files.find(E.File);
    if (File == Case.Files.end()) {
      File = Case.Files.try_emplace(E.File.str()).first;
      File->second.Shown = Shown / E.File.str();
      File->second.Damage = File->second.Shown + ": the golden is missing";
    }
    HeaderIsPinned[E.File] |= File->second.Parts.Head == E.Head;
  }
  for (auto [Name, Pinned] : HeaderIsPinned) {
    GoldenFile &File = Case.Files.find(Name)->second;
    if (Pinned || !File.Damage.empty())
      continue;
    unsigned Line = findConflictMarker(File.Text);
    File.Damage =
        Line ? formatv("{0}:{1}: the golden has merge conflict markers",
                       File.Shown, Line)
                   .str()
             : File.Shown +
                   ": the golden's triple and data layout are not those "
                   "that the index has for any of its cells";
  }
}

static Error loadCase(const Path &Dir, const Path &Shown, const Path &Base,
                      ArrayRef<std::string> Names, CaseGoldens &Case) {
  for (const std::string &Name : Names) {
    Expected<std::string> Text = readFile(Dir / Name);
    if (!Text)
      return Text.takeError();
    if (Name == IndexName) {
      Case.IndexText = cleanText(std::move(*Text));
      Path File = (Base / Shown / Name).lexically_normal();
      if (Error Bad =
              parseIndex(Case.IndexText, File.native()).moveInto(Case.Entries))
        return Bad;
      continue;
    }
    GoldenFile &File = Case.Files[Name];
    File.Shown = Shown / Name;
    File.Text = cleanText(std::move(*Text));
    File.Parts = splitIR(File.Text);
    File.Exists = true;
  }
  checkHeaders(Case, Shown);
  return Error::success();
}

Expected<Store> loadStore(const Path &Base, const Path &Root,
                          function_ref<bool(const CaseName &)> Wanted) {
  Path Dir = readableRoot(Base / Root);
  Store Loaded;
  if (std::error_code EC; !fs::exists(Dir, EC) && !EC)
    return Loaded;
  Expected<std::vector<std::string>> Files = listFiles(
      Dir, [](const Path &Name) { return Name.filename() == ".git"; });
  if (!Files)
    return Files.takeError();
  std::map<Path, std::vector<std::string>> Folders;
  for (Path Found : *Files)
    if (Found.extension() == ".ll" || Found.filename() == IndexName.str())
      Folders[Found.parent_path()].push_back(Found.filename());

  for (const auto &[Relative, Names] : Folders) {
    auto [Suite, Case] = StringRef(Relative.native()).split('/');
    CaseName Name{Suite, Case};
    if (Wanted && !Wanted(Name))
      continue;
    if (Error Bad =
            loadCase(Dir / Relative, (Root / Relative).lexically_normal(), Base,
                     Names, Loaded.Cases[Name]))
      return Bad;
  }
  return Loaded;
}

} // namespace irgate::golden
