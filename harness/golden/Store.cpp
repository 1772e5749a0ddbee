#include "irgate/harness/golden/Store.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/Journal.h"

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::golden {

Error GoldenFile::load() {
  if (std::exchange(Loaded, true))
    return Error::success();
  if (Location.empty()) {
    Damage = Shown + ": the golden is missing";
    return Error::success();
  }
  if (Error Unread = readFile(Location).moveInto(Text))
    return Unread;
  Text = cleanText(std::move(Text));
  bool IsIR = StringRef(Shown).ends_with(IRKind);
  Parts = IsIR ? splitIR(Text) : IRText{{}, Text};
  // Cells are compared with the header in the index, so without this check an
  // edit to the file's own header would go unnoticed.
  if (!IsIR || is_contained(UsedWith, Parts.Head))
    return Error::success();
  if (unsigned Line = findConflictMarker(Text))
    Damage =
        formatv("{0}:{1}: the golden has merge conflict markers", Shown, Line);
  else
    Damage = Shown + ": the golden's triple and data layout are not those "
                     "that the index has for any of its cells";
  return Error::success();
}

static bool isNamedLikeGolden(StringRef Name) {
  return Name.ends_with(IRKind) || Name.ends_with(CodeKind) ||
         Name.ends_with(SizeKind);
}

/// \p Names are the files in \p Dir, which is \p Shown as seen from \p Base.
static Error openCase(const Path &Dir, const Path &Shown, const Path &Base,
                      ArrayRef<std::string> Names, CaseGoldens &Case) {
  if (is_contained(Names, IndexName)) {
    if (Error Unread = readFile(Dir / IndexName.str()).moveInto(Case.IndexText))
      return Unread;
    Case.IndexText = cleanText(std::move(Case.IndexText));
    Path File = (Base / Shown / IndexName.str()).lexically_normal();
    if (Error Bad =
            parseIndex(Case.IndexText, File.native()).moveInto(Case.Entries))
      return Bad;
  }
  for (const Entry &E : make_second_range(Case.Entries))
    if (E.Recorded == Record::File)
      Case.Files[E.File.str()].UsedWith.push_back(E.Head);
  for (const std::string &Name : Names)
    if (isNamedLikeGolden(Name) || Case.Files.contains(Name))
      Case.Files[Name].Location = Dir / Name;
  for (auto &[Name, File] : Case.Files)
    File.Shown = Shown / Name;
  return Error::success();
}

Expected<Store> openStore(const Path &Base, const Path &Root,
                          function_ref<bool(const CaseName &)> Wanted) {
  Path Dir = Base / Root;
  Store Opened;
  if (std::error_code EC; !fs::exists(Dir, EC) && !EC)
    return Opened;
  Expected<std::vector<std::string>> Files =
      listFiles(Dir, [](const Path &Name) {
        return Name.filename() == ".git" || Name == JournalDraftName;
      });
  if (!Files)
    return Files.takeError();
  std::map<Path, std::vector<std::string>> Folders;
  for (Path Found : *Files)
    Folders[Found.parent_path()].push_back(Found.filename());

  for (const auto &[Relative, Names] : Folders) {
    auto [Suite, Case] = StringRef(Relative.native()).split('/');
    CaseName Name{Suite, Case};
    if (!Wanted(Name))
      continue;
    if (Error Bad =
            openCase(Dir / Relative, (Root / Relative).lexically_normal(), Base,
                     Names, Opened[Name]))
      return Bad;
  }
  return Opened;
}

} // namespace irgate::golden
