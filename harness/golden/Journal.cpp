#include "irgate/harness/golden/Journal.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/support/Linux.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::golden {

/// Each line of this list is the old hash, the new hash and the path, with
/// spaces between them. The new contents are in a file named after their hash.
static constexpr const char *EditList = "edits.txt";
static constexpr StringRef NoFile = "none";

Error checkInside(const Path &Root, const Path &File) {
  for (Path Folder = File.parent_path(); !Folder.empty();
       Folder = Folder.parent_path())
    if (Folder.is_absolute() || Folder.filename() == ".." ||
        fs::is_symlink(Root / Folder))
      return makeError("{0} leads out of the store", Folder.native());
  return Error::success();
}

bool copyOwner(const Path &Model, const Path &File) {
  struct stat Wanted{};
  return !stat(Model.c_str(), &Wanted) &&
         !lchown(File.c_str(), Wanted.st_uid, Wanted.st_gid);
}

void makeFolders(const Path &Folder) {
  if (!fs::exists(Folder)) {
    makeFolders(Folder.parent_path());
    fs::create_directory(Folder);
    copyOwner(Folder.parent_path(), Folder);
  }
}

void removeWithFolders(const Path &Root, const Path &File) {
  fs::remove(Root / File);
  for (Path Folder = File.parent_path(); !Folder.empty();
       Folder = Folder.parent_path())
    rmdir((Root / Folder).c_str());
}

static std::string hashOfText(const std::optional<std::string> &Text) {
  return Text ? utohexstr(xxh3_64bits(*Text)) : NoFile.str();
}

static std::string hashOfFile(const Path &File) {
  return hashOfText(expectedToOptional(readFile(File)));
}

/// Once the journal exists it is too late to find that an edit is not allowed.
static Error checkWritable(const Path &File) {
  Path Folder = File.parent_path();
  while (!fs::exists(Folder))
    Folder = Folder.parent_path();
  if (!fs::is_directory(Folder) || fs::is_directory(File) ||
      access(Folder.c_str(), W_OK))
    return makeError("cannot write {0}; check the owner and mode of {1}",
                     File.filename().native(), Folder.native());
  return Error::success();
}

Error writeJournal(const Path &Root, const Edits &Changes) {
  Path Draft = Root / JournalDraftName;
  makeFolders(Draft);
  if (Error Failure = writeFile(Draft / ".gitignore", "*\n"))
    return Failure;
  std::string List;
  for (const auto &[File, Text] : Changes) {
    if (Error Bad = checkWritable(Root / File))
      return Bad;
    std::string New = hashOfText(Text);
    List += hashOfFile(Root / File) + " " + New + " " + File.native() + "\n";
    if (Text)
      if (Error Failure = writeFile(Draft / New, *Text))
        return Failure;
  }
  if (Error Failure = writeFile(Draft / EditList, List))
    return Failure;
  os::flushToDisk(Draft);
  fs::rename(Draft, Root / JournalName);
  return Error::success();
}

Error replayJournal(const Path &Root) {
  Path Journal = Root / JournalName;
  Expected<std::string> List = readFile(Journal / EditList);
  if (!List)
    return List.takeError();
  std::vector<std::pair<Path, std::string>> Missing;
  for (StringRef Line : split(StringRef(*List).rtrim('\n'), '\n')) {
    auto [Old, Rest] = Line.split(' ');
    auto [New, Name] = Rest.split(' ');
    Path File = Name.str();
    if (Name.empty() ||
        (New != NoFile && hashOfFile(Journal / New.str()) != New))
      return makeError("its journal is damaged");
    if (Error Outside = checkInside(Root, File))
      return Outside;
    std::string Now = hashOfFile(Root / File);
    if (Now != Old && Now != New)
      return makeError("{0} has changed since", Name);
    if (Now != New || New == NoFile)
      Missing.emplace_back(File, New);
  }
  for (const auto &[File, New] : Missing) {
    if (New == NoFile) {
      removeWithFolders(Root, File);
      continue;
    }
    Path Next = Journal / "next", Folder = (Root / File).parent_path();
    makeFolders(Folder);
    fs::remove(Next);
    fs::copy_file(Journal / New, Next);
    copyOwner(Folder, Next);
    fs::rename(Next, Root / File);
  }
  os::flushToDisk(Root);
  // The rename ends the journal in one step, which removing its files does not.
  fs::rename(Journal, Root / JournalDraftName);
  std::error_code Ignored;
  fs::remove_all(Root / JournalDraftName, Ignored);
  return Error::success();
}

} // namespace irgate::golden
