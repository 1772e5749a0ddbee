// Changes that are the same edit in different places, or failures that are the
// same fault.
#pragma once

#include "irgate/harness/prove/Mark.h"
#include "irgate/harness/support/Document.h"

#include <llvm/Support/JSON.h>

#include <optional>

namespace irgate::report {

/// The worst first.
enum class Risk : uint8_t { Abi, Behaviour, Hint, Debug };
inline constexpr llvm::StringRef RiskNames[] = {"abi", "behaviour", "hint",
                                                "debug"};
inline llvm::StringRef name(Risk R) { return RiskNames[size_t(R)]; }

/// The kinds of cause: one edit; what is left of a body besides the edits that
/// could be cut out of it; cells that are invalid, crashed or timed out; and
/// cells that fail for their status alone.
inline constexpr llvm::StringRef EditKind = "edit", BodyKind = "rewrite",
                                 FailureKind = "failure", StatusKind = "status";

struct Cause {
  std::string Id; ///< The same in every run that has this cause.
  Risk Danger = Risk::Behaviour;
  std::string Kind;
  std::string Summary;
  /// Where it strikes, in the fewest traits: "all 32-bit big-endian targets".
  std::string Where;
  size_t Count = 0; ///< Of changes over all cells; of cells if it has none.
  size_t Cells = 0;
  /// Those that it strikes, those that have the construct but unchanged, and
  /// those on which its cases were not compared. On all others the construct is
  /// absent.
  std::vector<std::string> Targets, Unchanged, Unchecked;
  /// Indexes into the report's changes. Each change is in exactly one cause.
  std::vector<uint32_t> Changes;
  /// Its smallest example.
  uint32_t ExampleCell = 0;
  std::optional<uint32_t> ExampleChange;
  /// How often the edit was made. A rewrite may take several changes each time.
  size_t Places = 0;
  /// What it has in common with other causes: "loops lose vector code".
  std::string Theme;
  /// A preset of relaxations that would remove all its changes, or empty.
  std::string Preset;
  /// The worst mark of the functions that it is in. It is a proof only if
  /// proofs cover all its changes.
  std::optional<prove::Mark> Proof;
};

/// Whether \p Text has the form of an id: "layout-i128-0123abcd".
bool isCauseId(llvm::StringRef Text);

/// The id of the part of the cause \p Id that has the mark \p Proof. The
/// proved, refuted and suspect parts have ids of their own, and the rest keeps
/// \p Id.
std::string idWithMark(llvm::StringRef Id, std::optional<prove::Mark> Proof);
bool isIdWithMark(llvm::StringRef Id);

void writeCause(llvm::json::OStream &Out, const Cause &C);
Cause readCause(const Node &From);

} // namespace irgate::report
