// accepted.json: the causes that were accepted, and why.
//
// A cell that has other changes too keeps its old golden, so the record lists
// the very changes accepted in it, each by a hash of the change and of that
// golden. A later change of the same kind has another hash. The list goes when
// the cell gets its new golden; the cause and the reason stay.
#pragma once

#include "irgate/harness/diff/Change.h"
#include "irgate/harness/support/Document.h"

#include <map>

namespace irgate::golden {

inline constexpr llvm::StringRef AcceptancesName = "accepted.json";

struct Acceptance {
  std::string Cause, Summary, Reason;
  /// By the cell's id.
  std::map<std::string, std::vector<std::string>> Pending;

  /// Version 0.1.0 took its name for an edit of a body into the hashes, and
  /// made the summary and the id from it. This is that name, or empty.
  llvm::StringRef formerEdit() const;
};

using Acceptances = std::vector<Acceptance>;

/// The hash by which accepted.json lists \p C. \p GoldenHash is that of the
/// body of the golden with which the cell was compared.
std::string fingerprint(const diff::Change &C, uint64_t GoldenHash,
                        llvm::StringRef FormerEdit = "");

Acceptances readAcceptances(const Node &Root);
/// None if the store at \p Root has no such file.
llvm::Expected<Acceptances> loadAcceptances(const Path &Root);
std::string printAcceptances(const Acceptances &All);

} // namespace irgate::golden
