// irgate::diff: whether two modules are equal, and what differs if they are
// not. docs/changes.md says what counts as a change.
#pragma once

#include "irgate/harness/diff/Change.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

#include <functional>
#include <memory>
#include <vector>

namespace irgate::diff {

/// Differences that the user has chosen not to count.
struct Relaxations {
  /// Replaces each match of a POSIX extended regular expression.
  struct Rewrite {
    std::string Pattern, Replacement;
  };

  bool IgnoreDebugInfo = false;
  std::vector<std::string> IgnoredAttributes;
  std::vector<Rewrite> SymbolRewrites, PathRewrites;
  /// Ready rules, by name: "rustc-hashes", "rust-locations", "build-paths",
  /// "unique-suffixes".
  std::vector<std::string> Presets;
  std::vector<Rewrite> StringRewrites;
  /// Whether the numbers that are cast to pointers count, if they are large.
  bool IgnoreAddresses = false;
  std::vector<std::string> IgnoredFlags, IgnoredMetadata;
  /// Whether a record's layout counts even where debug info, which alone shows
  /// it, is ignored.
  bool KeepsRecords = false;
};

/// A line for each rule in force, as reports list them. An error for an unknown
/// preset or a bad pattern.
llvm::Expected<std::vector<std::string>> describe(const Relaxations &Rules);

struct Comparison {
  bool Equal = true;
  /// Empty exactly if Equal.
  std::vector<Change> Changes;
  std::vector<Hunk> Hunks;
  /// For each change, the index of the hunk that shows it.
  std::vector<uint32_t> HunkOfChange;
  /// The differ leaves this empty. It is for the prover.
  std::vector<ChangedFunction> Functions;
  /// It leaves this empty too. It is for the ABI check.
  AbiCoverage Abi;
};

/// Compares two valid modules. LLVM's printer recurses, so deeply nested IR
/// needs as large a stack as parsing it did. No other thread may be using their
/// contexts.
llvm::Expected<Comparison> compare(const llvm::Module &Before,
                                   const llvm::Module &After,
                                   const Relaxations &Rules = {});

/// The same, but it may rewrite the modules, where compare makes copies.
llvm::Expected<Comparison> compareInPlace(llvm::Module &Before,
                                          llvm::Module &After,
                                          const Relaxations &Rules = {});

struct Graph;

/// All that a comparison needs of one module, which it outlives. Most of the
/// work is in taking it, and modules of two contexts can be taken side by side.
using Snapshot = std::shared_ptr<const Graph>;

/// May rewrite \p M. Both sides of a comparison need the same \p Rules.
llvm::Expected<Snapshot> takeSnapshot(llvm::Module &M,
                                      const Relaxations &Rules = {});

std::vector<std::string> symbolsOf(const Snapshot &Module);

struct Focus {
  /// Lines around a change in a hunk.
  unsigned Context = 3;
  /// If set, only the symbols that it accepts count, with the private symbols,
  /// types and metadata that they use.
  std::function<bool(llvm::StringRef Name)> Selects;
};

Comparison compare(const Snapshot &Before, const Snapshot &After,
                   const Focus &On = {});

/// The verdict of compare alone. Unless \p On selects symbols, this does none
/// of the work of explaining a difference.
bool equal(const Snapshot &Before, const Snapshot &After, const Focus &On = {});

} // namespace irgate::diff
