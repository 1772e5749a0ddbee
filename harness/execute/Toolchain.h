// How the programs of a target are built and run: rows of data.
#pragma once

#include "irgate/core/target/Target.h"
#include "irgate/harness/support/Process.h"

#include <llvm/ADT/StringMap.h>

namespace irgate {
class Node;
} // namespace irgate

namespace irgate::execute {

/// One [[toolchain]] table. Each value is a list of strings, often of one.
struct ToolchainRow {
  /// By selector, patterns of which one must match.
  llvm::StringMap<Arguments> Selectors;
  llvm::StringMap<Arguments> Settings;
  std::optional<unsigned> OptLevel;
};

/// Reads the elements of a "toolchain" array, complaining through Node::fail.
std::vector<ToolchainRow> readToolchainRows(llvm::ArrayRef<Node> Tables);

/// What the rows say about one target. docs/execution.md explains each part.
struct Toolchain {
  std::string CPU, Features, ABI;
  unsigned OptLevel = 0;
  Arguments Compile, CompileFlags, Link, LinkFlags, Run, Variables;
  std::string Loader;
  /// Why Link or Run is empty.
  std::string Reason;
};

/// Each setting comes from the last row that selects \p T and has it. The
/// built-in rows stand before \p UserRows.
Toolchain toolchainFor(const core::Target &T,
                       llvm::ArrayRef<ToolchainRow> UserRows);

} // namespace irgate::execute
