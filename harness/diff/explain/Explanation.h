// Why two graphs differ. The steps are
//
//   match            which node is which                  match/
//   findDifferences  a finding for each thing that differs
//   typeChanges      what has each difference, and where  TypedChange.h
//   makeChanges      the public records, cut short; makeHunks, the text
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/diff/explain/CompareNodes.h"
#include "irgate/harness/diff/explain/Spell.h"
#include "irgate/harness/diff/explain/TypedChange.h"

namespace irgate::diff {

/// All that is known about two graphs that differ, which must outlive it.
class Explanation {
public:
  Explanation(const Graph &Before, const Graph &After, const Focus &On = {});
  Explanation(const Explanation &) = delete;

  const Matching &matching() const { return M; }
  /// In the order of the new file. There are none if the focus selects none, or
  /// if no finding explains the difference.
  llvm::ArrayRef<TypedChange> changes() const { return Changes; }
  /// A record for each of changes(), or else the one record "unexplained".
  Comparison comparison() const;

private:
  Matching M;
  std::vector<Finding> Findings;
  std::vector<TypedChange> Changes;
  unsigned Context;
  bool IsUnexplained = false;
};

/// Everything in which the matched graphs differ. There is nothing only if the
/// matching shows them to be the same.
std::vector<Finding> findDifferences(const Matching &M);

/// The instructions of two matched blocks, in order. One that has moved or has
/// no partner stands beside NoNode.
std::vector<Both<NodeId>> lineUp(const Matching &M, Both<NodeId> Blocks);

/// Drops the findings outside the symbols that \p Selects accepts.
void keepSelected(const Matching &M, std::vector<Finding> &Findings,
                  llvm::function_ref<bool(llvm::StringRef)> Selects);

std::vector<Change> makeChanges(const Matching &M,
                                llvm::ArrayRef<TypedChange> Changes);
std::vector<Change> makeChanges(const Matching &M,
                                llvm::ArrayRef<Finding> Findings);

/// Fills in the hunks of \p Result, which has the changes of \p Findings.
void makeHunks(const Matching &M, llvm::ArrayRef<Finding> Findings,
               unsigned Context, Comparison &Result);

} // namespace irgate::diff
