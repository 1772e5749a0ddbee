#include "irgate/harness/support/Files.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/support/Encoding.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <map>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate {

Expected<std::string> readFile(const Path &File) {
  auto Buffer = MemoryBuffer::getFile(File.native(), /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return makeError("{0}: cannot read: {1}", File.native(),
                     Buffer.getError().message());
  return (*Buffer)->getBuffer().str();
}

std::string cleanText(std::string Text) {
  Text.erase(0, Text.size() - withoutByteOrderMark(Text).size());
  size_t Kept = std::min(Text.find("\r\n"), Text.size());
  for (size_t I = Kept; I < Text.size(); ++I)
    if (Text[I] != '\r' || Text[I + 1] != '\n')
      Text[Kept++] = Text[I];
  Text.resize(Kept);
  return Text;
}

Expected<std::vector<std::string>>
listFiles(const Path &Dir, function_ref<bool(const Path &)> Skips) {
  std::vector<std::string> Names;
  std::vector<Path> Inside{""};
  std::error_code EC, Ignored;
  for (fs::recursive_directory_iterator
           Entry(Dir, fs::directory_options::follow_directory_symlink, EC),
       End;
       !EC && Entry != End; Entry.increment(EC)) {
    Inside.resize(Entry.depth() + 1);
    Path Name = Inside.back() / Entry->path().filename();
    bool IsFolder = Entry->is_directory(Ignored);
    auto IsThis = [&](const Path &Outer) {
      return fs::equivalent(Dir / Outer, *Entry, Ignored);
    };
    if ((Skips && Skips(Name)) || (IsFolder && any_of(Inside, IsThis)))
      Entry.disable_recursion_pending();
    else if (IsFolder)
      Inside.push_back(Name);
    else if (!Entry->is_other(Ignored))
      Names.push_back(Name);
  }
  if (EC)
    return makeError("cannot list '{0}': {1}", Dir.native(), EC.message());
  sort(Names);
  return Names;
}

static std::error_code writeInPlace(const Path &File, FileWriter Write) {
  std::error_code EC;
  raw_fd_ostream Out(File.native(), EC);
  if (EC)
    return EC;
  Write(Out);
  Out.flush();
  EC = Out.error();
  Out.clear_error();
  return EC;
}

/// llvm::writeToOutput would not do. It takes each '%' of the path for a digit
/// of the temporary name, and it installs signal handlers over those of
/// Guard.h.
static std::error_code writeAndRename(const Path &File, FileWriter Write) {
  std::error_code EC, Ignored;
  if (File.has_parent_path())
    fs::create_directories(File.parent_path(), EC);
  if (EC)
    return EC;
  SmallString<16> Suffix;
  sys::fs::createUniquePath(".%%%%%%%%.tmp", Suffix, /*MakeAbsolute=*/false);
  Path Draft = (File.native() + Suffix).str();
  EC = writeInPlace(Draft, Write);
  if (fs::file_status Old = fs::status(File, Ignored); fs::exists(Old))
    fs::permissions(Draft, Old.permissions(), Ignored);
  if (!EC)
    fs::rename(Draft, File, EC);
  if (EC)
    fs::remove(Draft, Ignored);
  return EC;
}

Error writeFile(const Path &File, FileWriter Write) {
  constexpr int MostLinks = 40;
  std::error_code Ignored;
  Path Real = File;
  // A rename would put a plain file in the place of a device or a pipe.
  bool InPlace = File == "-" || fs::is_other(File, Ignored);
  for (int Links = 0; !InPlace && fs::is_symlink(Real, Ignored); ++Links) {
    // A link such as /dev/stdout stands for a file that is already open.
    Path Folder = fs::canonical(fs::absolute(Real).parent_path(), Ignored);
    InPlace = Links == MostLinks || Folder.filename() == "fd";
    Real = Folder / fs::read_symlink(Real, Ignored);
  }
  if (std::error_code EC =
          InPlace ? writeInPlace(File, Write) : writeAndRename(Real, Write))
    return makeError("{0}: cannot write: {1}", File.native(), EC.message());
  return Error::success();
}

Error writeFile(const Path &File, StringRef Bytes) {
  return writeFile(File, [&](raw_ostream &Out) { Out << Bytes; });
}

/// Each folder is listed with the process that made it, because a forked worker
/// inherits the list and must remove only its own.
static std::map<Path, pid_t> &liveScratchDirs() {
  static auto &Live = *new std::map<Path, pid_t>;
  return Live;
}

Expected<ScratchDir> ScratchDir::create(StringRef Prefix) {
  SmallString<128> Dir;
  if (std::error_code EC = sys::fs::createUniqueDirectory(Prefix, Dir))
    return makeError("cannot make a temporary folder: {0}", EC.message());
  liveScratchDirs()[Dir.str().str()] = getpid();
  return ScratchDir(Dir.str().str());
}

ScratchDir::~ScratchDir() {
  if (std::error_code Ignored; !Dir.empty())
    fs::remove_all(Dir, Ignored);
  liveScratchDirs().erase(Dir);
}

void ScratchDir::removeAll() {
  for (const auto &[Dir, Maker] : liveScratchDirs())
    if (std::error_code Ignored; Maker == getpid())
      fs::remove_all(Dir, Ignored);
}

} // namespace irgate
