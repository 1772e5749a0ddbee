// Checking many cells, and judging what came of each.
#pragma once

#include "irgate/harness/run/CellChecker.h"

namespace irgate::run {

/// Called now and then, and with Done equal to Cells at the end.
using Progress = std::function<void(size_t Done, size_t Cells)>;

/// The outcomes of the cells of a matrix. Most are alike, and each distinct one
/// is kept once, so that a million cells need little memory while workers run.
class Results {
public:
  static llvm::Expected<Results> check(const suite::Config &Project,
                                       const suite::Matrix &M,
                                       CheckOptions Options, unsigned Jobs,
                                       const Progress &Tell);

  /// Equal strings of outcomes have the same address.
  const Outcome &operator[](size_t Cell) const {
    return Distinct[OfCell[Cell]];
  }

  /// Why cells stopped for want of a tool; each reason once.
  Arguments missingTools() const;

private:
  std::unique_ptr<llvm::BumpPtrAllocator> Memory =
      std::make_unique<llvm::BumpPtrAllocator>();
  std::vector<Outcome> Distinct;
  std::vector<uint32_t> OfCell;
};

/// Nobody reads a warning in CI, so there it is an error.
llvm::Error warnOfMissingTools(llvm::ArrayRef<std::string> Missing);

/// A cell's place in the gate.
struct Judgement {
  report::Status Result;
  report::Level Passed;
  std::string Message;
  /// What blessing would record; nothing for a cell that it must refuse.
  std::optional<golden::Entry::Kind> Record;
};

/// Weighs \p O against the expected failures and, where the run \p HasGoldens,
/// against what the cell's \p Golden, which may be null, says can be made.
Judgement judge(const suite::Config &Project, const suite::Cell &C,
                const Outcome &O, bool HasGoldens, const golden::Entry *Golden);

} // namespace irgate::run
