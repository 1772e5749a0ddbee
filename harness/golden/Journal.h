// Changing the store in place, in a way that can be finished after a kill.
//
// The new files are first written into a hidden folder inside the store, with a
// list that has each edited path and the hashes of its old and new contents.
// One rename makes that folder the journal. The edits are then made one by one,
// and the journal is removed. Whoever finds a journal makes the edits that are
// still missing, and touches no other file.
//
// These functions throw std::filesystem::filesystem_error.
#pragma once

#include "irgate/harness/golden/Transaction.h"

namespace irgate::golden {

inline constexpr const char *JournalName = ".journal",
                            *JournalDraftName = ".journal.draft";

/// After an error there is no journal, and no golden has changed.
llvm::Error writeJournal(const Path &Root, const Edits &Changes);

/// Changes nothing if a file that the journal edits now has neither its old
/// contents nor its new ones.
llvm::Error replayJournal(const Path &Root);

// The steps that both methods of committing take.

/// An error if \p File, a path in the store at \p Root, leads out of it.
llvm::Error checkInside(const Path &Root, const Path &File);
/// Gives \p File the owner and group of \p Model. Returns whether it could.
bool copyOwner(const Path &Model, const Path &File);
/// Makes \p Folder and those above it, each with the owner of its parent.
void makeFolders(const Path &Folder);
/// Removes \p File from \p Root, and the folders that this leaves empty.
void removeWithFolders(const Path &Root, const Path &File);

} // namespace irgate::golden
