// Comparing a function as two compilers printed it in mid-pipeline.
#pragma once

#include "irgate/harness/blame/Listing.h"
#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/diff/graph/Graph.h"
#include "irgate/harness/reading/Read.h"

#include <llvm/ADT/StringSet.h>

namespace irgate::blame {

using diff::Both;

/// What a printed function may refer to: the module from which it started.
struct Surroundings {
  /// \p Module must outlive this. \p Dialect is that of the compiler, which may
  /// be newer than the module's.
  Surroundings(llvm::StringRef Module, unsigned Dialect);

  /// \p Function and those that it may come to inline, the nearest first.
  std::vector<std::string> reachableFrom(llvm::StringRef Function) const;

  unsigned Dialect;
  llvm::StringMap<llvm::StringRef> Definitions, Types, Declarations;
  llvm::StringSet<> Private;
};

/// The symbols that \p Text names, once for each time.
std::vector<std::string> symbolsIn(llvm::StringRef Text);

struct StateComparer {
  const Both<Surroundings> &Around;
  diff::Relaxations Rules;
  reading::Llvms Preferred;

  /// Two states of one function as IR. A state shows neither the content of
  /// metadata nor the attributes of calls.
  llvm::Expected<diff::Comparison> compare(Both<llvm::StringRef> Texts) const;
  /// The verdict alone, for machine code too.
  llvm::Expected<bool> equal(Both<llvm::StringRef> Texts) const;
  bool equalLoops(Both<llvm::StringRef> Texts) const;
};

/// The instructions of a loop or of machine code, without debug info.
std::vector<std::string> instructionsOf(llvm::StringRef Text);

/// The hunks between two loops, or two states of machine code.
std::string diffOfInstructions(Both<llvm::StringRef> Texts);

} // namespace irgate::blame
