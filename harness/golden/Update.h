// The edits that give the folder of a case new goldens.
#pragma once

#include "irgate/harness/golden/Store.h"

namespace irgate::golden {

/// What is to be accepted for a cell.
struct Accepted {
  Entry::Kind Is = Entry::Kind::IR;
  IRText Text;
};

struct CaseUpdate {
  std::map<Key, Accepted> Set;
  std::vector<Key> Remove;
  /// Whether files that no entry named even before go too.
  bool RemoveStrayFiles = false;
};

/// Adds to \p Into what turns the folder of the case \p Name from \p Old, which
/// may be null, into the result of \p Update. Cells with one body share a file,
/// which has the name and the header of the best known of them; so the files
/// follow from the goldens, whatever their history. A file that stays the same
/// is not among the edits.
void planUpdate(const CaseName &Name, const CaseGoldens *Old,
                const CaseUpdate &Update, Edits &Into);

} // namespace irgate::golden
