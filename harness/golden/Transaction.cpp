#include "irgate/harness/golden/Transaction.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/Journal.h"
#include "irgate/harness/support/Linux.h"
#include "irgate/harness/support/Warning.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::golden {

FolderLock::FolderLock(const Path &Folder, Mode Wanted) {
  if (std::error_code Ignored; Wanted == Write)
    fs::create_directories(Folder, Ignored);
  Descriptor = open(Folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (Descriptor >= 0)
    flock(Descriptor, Wanted == Write ? LOCK_EX : LOCK_SH);
}

FolderLock::~FolderLock() { close(Descriptor); }

/// \p Root with no link in it, so that a store kept elsewhere is changed there.
static Path realRoot(const Path &Root) {
  std::error_code Ignored;
  Path Real = fs::weakly_canonical(fs::absolute(Root, Ignored), Ignored);
  return Real.has_filename() ? Real : Real.parent_path();
}

static Path beside(const Path &Real, StringRef Suffix) {
  return Real.parent_path() / ("." + Real.filename().native() + Suffix).str();
}

static Error catchFileErrors(function_ref<Error()> Work) {
  try {
    return Work();
  } catch (const fs::filesystem_error &Problem) {
    return makeError("{0}", Problem.what());
  }
}

static Error finishJournal(const Path &Root) {
  Error Failure =
      catchFileErrors([&] { return replayJournal(realRoot(Root)); });
  if (!Failure)
    return Failure;
  return makeError(
      "cannot finish the update of {0} that {1} records: {2}. To keep the "
      "goldens as they are now, remove {1}; then run the gate, and bless what "
      "is left",
      Root.native(), (Root / JournalName).native(),
      toString(std::move(Failure)));
}

Expected<FolderLock> lockStore(const Path &Root, FolderLock::Mode Wanted) {
  Path Real = realRoot(Root);
  std::error_code Ignored;
  std::optional<FolderLock> Lock(std::in_place, Real.parent_path(), Wanted);
  // Version 0.1.0 left a whole copy of the store, with no list of its edits.
  if (Path Copy = beside(Real, ".complete"); fs::exists(Copy, Ignored))
    return makeError(
        "an interrupted bless of an older irgate left {0}, and {1} may have "
        "changed since. Compare them with 'diff -r'. To keep {1}, remove {0}, "
        "and run the gate to see what is left to bless. To keep the other, "
        "first copy its files into {1}",
        Copy.native(), Root.native());
  if (!fs::exists(Real / JournalName, Ignored))
    return std::move(*Lock);
  if (Wanted == FolderLock::Read) {
    Lock.reset();
    return lockStore(Root, FolderLock::Write);
  }
  if (Error Failure = finishJournal(Root))
    return Failure;
  warn("finished a bless that was interrupted, which changed files in " +
       Root.native());
  return std::move(*Lock);
}

/// Makes \p To a copy of the tree \p From that has the same files, not copies
/// of them. Returns whether it could keep every owner and mode.
static bool mirror(const Path &From, const Path &To) {
  std::error_code EC;
  if (!fs::create_directory(To, EC) || !copyOwner(From, To))
    return false;
  for (const fs::directory_entry &Entry : fs::directory_iterator(From)) {
    Path Copy = To / Entry.path().filename();
    if (Entry.is_directory() && !Entry.is_symlink()
            ? !mirror(Entry.path(), Copy)
            : link(Entry.path().c_str(), Copy.c_str()) != 0)
      return false;
  }
  fs::permissions(To, fs::status(From).permissions(), EC);
  return !EC;
}

static Error applyEdits(const Path &Draft, const Edits &Changes) {
  for (const auto &[File, Text] : Changes) {
    if (!Text) {
      removeWithFolders(Draft, File);
      continue;
    }
    Path Target = Draft / File;
    makeFolders(Target.parent_path());
    // The old store has the same file, which must stay as it is.
    fs::remove(Target);
    if (Error Failure = writeFile(Target, *Text))
      return Failure;
    copyOwner(Target.parent_path(), Target);
  }
  os::flushToDisk(Draft);
  return Error::success();
}

/// Either changes the store in one step, or writes a journal.
static Error begin(const Path &Real, const Path &Draft, const Edits &Changes,
                   CommitMethod Preferred) {
  for (const Path &File : make_first_range(Changes))
    if (Error Outside = checkInside(Real, File))
      return Outside;
  bool IsNew = !fs::exists(Real);
  if (Preferred == CommitMethod::Exchange &&
      (IsNew ? !fs::exists(Draft) : mirror(Real, Draft))) {
    if (Error Failure = applyEdits(Draft, Changes))
      return Failure;
    if (IsNew ? !std::rename(Draft.c_str(), Real.c_str())
              : os::exchange(Draft, Real))
      return Error::success();
  }
  return writeJournal(Real, Changes);
}

Error commit(const Path &Root, const Edits &Changes, CommitMethod Preferred) {
  Path Real = realRoot(Root), Draft = beside(Real, ".draft");
  std::error_code Ignored;
  auto RemoveDrafts = [&] {
    fs::remove_all(Draft, Ignored);
    fs::remove_all(Real / JournalDraftName, Ignored);
  };
  RemoveDrafts();
  if (Changes.empty())
    return Error::success();
  Error Failure =
      catchFileErrors([&] { return begin(Real, Draft, Changes, Preferred); });
  RemoveDrafts();
  if (Failure)
    return makeError("cannot update {0}, which is unchanged: {1}",
                     Root.native(), toString(std::move(Failure)));
  return fs::exists(Real / JournalName, Ignored) ? finishJournal(Root)
                                                 : Error::success();
}

} // namespace irgate::golden
