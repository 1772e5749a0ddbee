// Comparing a cell's IR with what is expected of it.
//
// Equal bytes decide nearly every passing cell. Otherwise both texts are parsed
// and go to the differ, which costs ten times as much. But one edit to a
// compiler changes hundreds of cells in the same way, so verdicts are kept by
// the hashes of the two texts.
#pragma once

#include "irgate/harness/abi/Findings.h"
#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/golden/IRText.h"

#include <llvm/ADT/StringMap.h>

namespace irgate::run {

struct Verdict {
  bool Equal = true;
  diff::Comparison Difference;
  std::string Problem; ///< Why the two could not be compared.
  /// It would be the same under any triple and data layout.
  bool ForAnyTarget = false;
};

/// What a comparison is to find out. Explaining a large difference costs far
/// more than finding that there is one.
enum class Detail : uint8_t { Changes, VerdictOnly, ChangesAndFunctions };

diff::Comparison compareSnapshots(const diff::Snapshot &Before,
                                  const diff::Snapshot &After, Detail Wanted,
                                  const abi::Findings &Abi);

class Comparer {
public:
  explicit Comparer(Detail Wanted = Detail::Changes) : Wanted(Wanted) {}

  /// \p Name is that of \p Expected, for messages. \p Rules must outlive this.
  /// The verdict lasts until the next call.
  const Verdict &compare(const golden::IRText &Expected, llvm::StringRef Name,
                         const golden::IRText &Actual,
                         const diff::Relaxations &Rules);

private:
  const Verdict &compareWhole(const golden::IRText &Before,
                              llvm::StringRef Name, const golden::IRText &After,
                              const diff::Relaxations &Rules);

  Detail Wanted;
  llvm::StringMap<Verdict> Known;
  Verdict Joined;
  const Verdict Same;
};

/// The changes of \p All and then those of \p Rest, as one difference.
diff::Comparison joinDifferences(diff::Comparison All, diff::Comparison Rest);

std::string printModule(const llvm::Module &M);

} // namespace irgate::run
