// Changes that are the same edit in different places, or failures that are the
// same fault.
#pragma once

#include "irgate/harness/support/Document.h"

#include <llvm/Support/JSON.h>

#include <optional>

namespace irgate::report {

/// The worst first.
enum class Risk : uint8_t { Abi, Behaviour, Hint, Debug };
inline constexpr llvm::StringRef RiskNames[] = {"abi", "behaviour", "hint",
                                                "debug"};
inline llvm::StringRef name(Risk R) { return RiskNames[size_t(R)]; }

struct Cause {
  std::string Id; ///< The same in every run that has this cause.
  Risk Danger = Risk::Behaviour;
  /// "edit"; "rewrite" for bodies that fit no pattern; "failure" for cells that
  /// are invalid, crashed or timed out; "status" for the rest.
  std::string Kind;
  std::string Summary;
  /// Where it strikes, in the fewest traits: "all 32-bit big-endian targets".
  std::string Where;
  size_t Count = 0; ///< Of changes over all cells; of cells if it has none.
  size_t Cells = 0;
  /// Those that it strikes, and those that have the construct but unchanged. On
  /// all others the construct is absent.
  std::vector<std::string> Targets, Unchanged;
  /// Indexes into the report's changes. Each change is in exactly one cause.
  std::vector<uint32_t> Changes;
  /// Its smallest example.
  uint32_t ExampleCell = 0;
  std::optional<uint32_t> ExampleChange;
};

/// Whether \p Text has the form of an id: "layout-i128-0123abcd".
bool isCauseId(llvm::StringRef Text);

void writeCause(llvm::json::OStream &Out, const Cause &C);
Cause readCause(const Node &From);

} // namespace irgate::report
