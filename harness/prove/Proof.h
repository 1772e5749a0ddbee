// Whether a changed function does the same. docs/proofs.md says what a proof
// assumes. The folders are the steps: form/ reads the function, meaning/ and
// match/ turn it into terms/ and compare those with the help of solve/, and
// replay/ looks for an input that tells the two sides apart.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"
#include "irgate/harness/prove/Mark.h"

#include <optional>
#include <string>
#include <vector>

namespace irgate::prove {

struct Verdict {
  Mark Is = Mark::Unknown;
  /// One line, unless it is proved.
  std::string Reason;
  /// The input, and what each side does with it, in lines.
  std::vector<std::string> Evidence;
  /// For a refutation: each side as a program that runs that input.
  diff::Both<std::string> Programs;

  bool operator==(const Verdict &) const = default;
};

/// One function before and after. Each side is a module in LLVM's text that has
/// the function and declares what it names, so a verdict depends on nothing
/// else.
using Task = diff::Both<std::string>;

/// The same task always gets the same verdict. It may take seconds, and it runs
/// Z3 in this process.
Verdict decide(const Task &Pair);

std::string solverVersion();

} // namespace irgate::prove
