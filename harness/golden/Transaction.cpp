#include "irgate/harness/golden/Transaction.h"
#include "irgate/core/util/Message.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::golden {

/// \p Root with no link in it, so that a store kept elsewhere is changed there.
static Path realRoot(const Path &Root) {
  std::error_code Ignored;
  Path Real = fs::weakly_canonical(fs::absolute(Root, Ignored), Ignored);
  return Real.has_filename() ? Real : Real.parent_path();
}

static Path beside(const Path &Real, StringRef Suffix) {
  return Real.parent_path() / ("." + Real.filename().native() + Suffix).str();
}

StoreLock::StoreLock(const Path &Root, Mode Wanted) {
  Path Holder = realRoot(Root).parent_path();
  if (std::error_code Ignored; Wanted == Write)
    fs::create_directories(Holder, Ignored);
  Descriptor = open(Holder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (Descriptor >= 0)
    flock(Descriptor, Wanted == Write ? LOCK_EX : LOCK_SH);
}

StoreLock::~StoreLock() { close(Descriptor); }

Path readableRoot(const Path &Root) {
  std::error_code Ignored;
  Path Complete = beside(realRoot(Root), ".complete");
  return fs::exists(Complete, Ignored) ? Complete : Root;
}

static void linkOrCopy(const Path &From, const Path &To) {
  std::error_code EC;
  fs::create_hard_link(From, To, EC);
  if (EC)
    fs::copy(From, To, fs::copy_options::copy_symlinks);
}

/// Makes the tree \p To hold what \p From holds.
static void mirror(const Path &From, const Path &To) {
  fs::create_directory(To, From);
  std::vector<Path> Extra;
  for (const fs::directory_entry &Old : fs::directory_iterator(To))
    if (!fs::exists(fs::symlink_status(From / Old.path().filename())))
      Extra.push_back(Old.path());
  for (const Path &Old : Extra)
    fs::remove_all(Old);
  for (const fs::directory_entry &New : fs::directory_iterator(From)) {
    Path Copy = To / New.path().filename();
    if (std::error_code Ignored; New.is_directory() && !New.is_symlink()) {
      mirror(New.path(), Copy);
    } else if (!fs::equivalent(New.path(), Copy, Ignored)) {
      fs::remove(Copy);
      linkOrCopy(New.path(), Copy);
    }
  }
}

static void finishCopying(const Path &Real) {
  Path Complete = beside(Real, ".complete"), Draft = beside(Real, ".draft");
  fs::remove_all(Draft);
  if (!fs::exists(Complete))
    return;
  mirror(Complete, Real);
  fs::rename(Complete, Draft);
  fs::remove_all(Draft);
}

static Error edit(const Path &Draft, const Edits &Changes) {
  for (const auto &[File, Text] : Changes) {
    for (Path Folder = File.parent_path(); !Folder.empty();
         Folder = Folder.parent_path())
      if (Folder.is_absolute() || Folder.filename() == ".." ||
          fs::is_symlink(Draft / Folder))
        return makeError("{0} leads out of the store", Folder.native());
    if (Text) {
      // This replaces the link to the old store's file, and leaves that alone.
      if (Error Failure = writeFile(Draft / File, *Text))
        return Failure;
      continue;
    }
    for (Path Gone = File; !Gone.empty(); Gone = Gone.parent_path())
      if (std::error_code NotEmpty; !fs::remove(Draft / Gone, NotEmpty))
        break;
  }
  return Error::success();
}

static void flushToDisk(const Path &Dir) {
  int Descriptor = open(Dir.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  syncfs(Descriptor);
  close(Descriptor);
}

static Error commitOrThrow(const Path &Real, const Edits &Changes,
                           Swap Preferred) {
  finishCopying(Real);
  if (Changes.empty())
    return Error::success();
  Path Draft = beside(Real, ".draft");
  bool Existed = fs::exists(Real);
  if (Existed)
    mirror(Real, Draft);
  if (Error Failure = edit(Draft, Changes))
    return Failure;
  flushToDisk(Draft);
  if (!Existed)
    fs::rename(Draft, Real);
  else if (Preferred == Swap::Copy ||
           renameat2(AT_FDCWD, Draft.c_str(), AT_FDCWD, Real.c_str(),
                     RENAME_EXCHANGE))
    fs::rename(Draft, beside(Real, ".complete"));
  finishCopying(Real);
  return Error::success();
}

Error commit(const Path &Root, const Edits &Changes, Swap Preferred) {
  Path Real = realRoot(Root);
  std::string Failure;
  try {
    Failure = toString(commitOrThrow(Real, Changes, Preferred));
  } catch (const fs::filesystem_error &Problem) {
    Failure = Problem.what();
  }
  if (Failure.empty())
    return Error::success();
  std::error_code Ignored;
  fs::remove_all(beside(Real, ".draft"), Ignored);
  return makeError("cannot update {0}, which loses nothing: {1}", Root.native(),
                   Failure);
}

} // namespace irgate::golden
