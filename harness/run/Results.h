// Checking many cells, in a pool of workers.
#pragma once

#include "irgate/harness/run/CellChecker.h"
#include "irgate/harness/run/Proofs.h"

#include <llvm/Support/StringSaver.h>

namespace irgate::run {

/// Called now and then, and with Done equal to Cells at the end.
using Progress = std::function<void(size_t Done, size_t Cells)>;

/// The outcomes of a list of cells. Most are alike, and each distinct one is
/// kept once, so that a million cells need little memory while workers run.
class Results {
public:
  static llvm::Expected<Results> check(const suite::Config &Project,
                                       llvm::ArrayRef<suite::Cell> Cells,
                                       CheckOptions Options, unsigned Jobs,
                                       const Progress &ShowProgress);

  /// Equal strings and equal differences of outcomes have the same address.
  const Outcome &operator[](size_t Cell) const {
    return Distinct[NumberOfCell[Cell]];
  }

  /// The notes of all cells on how their IR was read.
  reading::Notes notes() const;

  /// For cells that were checked with Detail::ChangesAndFunctions.
  llvm::Error prove(const ProofOptions &Options);

  /// Why cells stopped for want of a tool; each reason once.
  Arguments missingTools() const;

private:
  /// The number of the outcome that \p Parts describe. They are kept strings.
  uint32_t intern(llvm::ArrayRef<llvm::StringRef> Parts);

  struct StringPool {
    llvm::BumpPtrAllocator Memory;
    llvm::UniqueStringSaver Saver{Memory};
  };
  using Hash = std::pair<uint64_t, uint64_t>;

  std::unique_ptr<StringPool> Texts = std::make_unique<StringPool>();
  llvm::DenseMap<Hash, std::unique_ptr<diff::Comparison>> Differences;
  llvm::DenseMap<Hash, uint32_t> Numbers;
  std::vector<Outcome> Distinct;
  std::vector<uint32_t> NumberOfCell;
};

/// Nobody reads a warning in CI, so there it is an error.
llvm::Error warnOfMissingTools(llvm::ArrayRef<std::string> Missing);

} // namespace irgate::run
