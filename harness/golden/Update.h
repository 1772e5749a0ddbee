// The edits that give the folder of a case new goldens.
#pragma once

#include "irgate/harness/golden/Store.h"

namespace irgate::golden {

/// What is to be accepted for a cell.
struct Accepted {
  Record Recorded = Record::File;
  IRText Text;
  Level Reached = Level::IR;
};

struct CaseUpdate {
  std::map<Key, Accepted> Set;
  std::vector<Key> Remove;
  /// Files to remove that the old index did not name.
  std::vector<std::string> RemoveFiles;
};

/// Adds to \p Into the edits that apply \p Update to \p Old, the folder of the
/// case \p Name. Cells with the same body share a file, which takes its name
/// and header from the cell with the best known target. So equal goldens give
/// equal files, in whatever order they were blessed. A file that stays the same
/// is not among the edits.
llvm::Error planUpdate(const CaseName &Name, CaseGoldens &Old,
                       const CaseUpdate &Update, Edits &Into);

/// Whether irgate would give the name \p File to the golden of one of
/// \p Entries. A merge can leave such a file behind, unnamed by the index.
bool isNamedAfterACell(llvm::StringRef File, const Index &Entries);

} // namespace irgate::golden
