// Saying which cells a cause strikes, in the fewest traits.
#pragma once

#include "irgate/harness/report/Report.h"

#include <llvm/ADT/BitVector.h>

namespace irgate::triage {

/// Describes sets of targets, exactly, against the targets of one report. Sets
/// are indexed as names() is.
class TargetDescriber {
public:
  explicit TargetDescriber(const report::Report &R);

  llvm::ArrayRef<llvm::StringRef> names() const { return Names; }
  unsigned indexOf(llvm::StringRef Name) const { return Index.lookup(Name); }

  struct Phrase {
    std::string Text; ///< "all 32-bit big-endian targets"
    unsigned Traits;  ///< How many it names.
  };
  /// \p Struck, which is not empty, among \p All; nothing if that takes more
  /// than a few traits.
  std::optional<Phrase> describe(const llvm::BitVector &Struck,
                                 const llvm::BitVector &All) const;

private:
  /// The targets that have all of up to three traits, or one target by name.
  struct Term {
    std::string Text;
    unsigned Traits;
    bool IsName;
    llvm::BitVector Members;
  };
  using Cover = llvm::SmallVector<const Term *, 4>;
  std::optional<Cover> cover(const llvm::BitVector &Wanted,
                             const llvm::BitVector &Barred) const;
  static Phrase phrase(const Cover &Terms, llvm::StringRef Before);

  std::vector<llvm::StringRef> Names;
  llvm::StringMap<unsigned> Index;
  std::vector<Term> Terms; ///< The shortest first.
};

/// Describes sets of cells by their targets, styles, variants and suites.
class CellDescriber {
public:
  explicit CellDescriber(const report::Report &R);

  const TargetDescriber &targets() const { return Targets; }
  unsigned targetOf(uint32_t Cell) const {
    return Columns[ColumnOf[Cell]].Target;
  }

  /// \p Unchanged has the targets on which the construct is there but the same.
  std::string describe(llvm::ArrayRef<uint32_t> Cells,
                       const llvm::BitVector &Unchanged);

private:
  /// The cells that differ only in their case.
  struct Column {
    unsigned Target;
    llvm::StringRef Suite, Style, Variant;
    bool Exists; ///< Not all of its cells are unsupported.
  };
  std::string describe(const llvm::BitVector &Struck,
                       const llvm::BitVector &Unchanged) const;

  TargetDescriber Targets;
  std::vector<Column> Columns;
  std::vector<uint32_t> ColumnOf;
  llvm::DenseMap<std::pair<llvm::BitVector, llvm::BitVector>, std::string>
      Known;
};

} // namespace irgate::triage
