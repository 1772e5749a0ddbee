// Comparing two listings: what differs, and what it costs.
#pragma once

#include "irgate/harness/code/Listing.h"
#include "irgate/harness/suite/CodeSettings.h"

namespace irgate::code {

struct CompareOptions {
  /// Whether code counts, and not only its size.
  bool ComparesCode = true;
  suite::SizeLimits Limits;
  /// The changes between the IR of the two sides, if that was compared.
  llvm::ArrayRef<diff::Change> InIR;
  diff::Focus On;
};

struct Compared {
  /// Its changes have their causes, and the entity report::CodeEntity.
  diff::Comparison Difference;
  report::CellCost Cost;
};

Compared compare(const Listing &Before, const Listing &After,
                 const CompareOptions &Options = {});

/// The sum over the functions of \p Code.
report::Figures totalOf(const Listing &Code);

/// The cost of each function among \p Pairs whose figures differ or that
/// \p KindOf has a value for: FunctionCost::Code. The one that grew most is
/// first.
std::vector<report::FunctionCost> measure(
    llvm::ArrayRef<EntryPair> Pairs,
    llvm::function_ref<std::optional<std::string>(const EntryPair &)> KindOf);

} // namespace irgate::code
