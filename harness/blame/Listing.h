// What a compiler prints with -print-after-all: each function after each pass.
#pragma once

#include <llvm/ADT/StringMap.h>

#include <memory>
#include <string>
#include <vector>

namespace irgate::blame {

struct Pass {
  std::string Name;  ///< As opt and llc know it: "gvn", "machine-scheduler".
  std::string Title; ///< As the compiler printed it, if that is another.

  /// "'gvn' (GVNPass)".
  std::string describe() const;
};

/// One run of a pass on a function.
struct Step {
  Pass Ran;
  /// The function as IR or as machine IR. A loop pass prints its loop alone,
  /// and nothing if it has removed the loop.
  llvm::StringRef Text;
  /// Its place among the steps of all functions.
  size_t Order = 0;
  /// The runs of loop passes since the step before.
  std::vector<Step> Loops;

  bool isMachineCode() const { return Text.starts_with("# Machine code"); }
};

struct Listing {
  llvm::StringMap<std::vector<Step>> Functions;
  std::unique_ptr<std::string> Printed; ///< What the steps point into.
};

Listing readListing(std::string Printed);

/// The text of each function that \p IR defines, with the comment that lists
/// its attributes.
llvm::StringMap<llvm::StringRef> definitionsIn(llvm::StringRef IR);

} // namespace irgate::blame
