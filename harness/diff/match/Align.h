// Lining up two sequences, in near-linear time however much they differ.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace irgate::diff {

/// Pairs of positions, rising on both sides. Pairing by strict keys first and
/// by looser ones later lets the sure pairs hold the doubtful ones in place.
class Alignment {
public:
  using Pair = Both<uint32_t>;
  /// The positions from Begin up to End, of which none has a partner.
  struct Gap {
    Pair Begin, End;
    uint32_t size(Side S) const { return End[S] - Begin[S]; }
  };
  static constexpr uint32_t Missing = ~uint32_t(0);

  Alignment(size_t OldSize, size_t NewSize)
      : Size{uint32_t(OldSize), uint32_t(NewSize)} {}

  /// Pairs positions with equal keys, within the gaps.
  void pairBy(llvm::function_ref<uint64_t(Side, uint32_t)> Key);
  /// Pairs the positions of each gap one by one, as far as both sides go.
  void pairRest();

  llvm::ArrayRef<Pair> pairs() const { return Pairs; }
  /// Those with positions on both sides.
  std::vector<Gap> gaps() const;
  /// Every position in order, beside its partner or Missing.
  std::vector<Pair> rows() const;

private:
  Pair Size;
  std::vector<Pair> Pairs;
};

/// The indexes of a longest rising run, with gaps, in \p Values.
std::vector<uint32_t> longestRising(llvm::ArrayRef<uint32_t> Values);

/// Pairs positions with equal keys whatever their order: first with first,
/// second with second. With \p OnlyUnique, only keys that each side has once.
std::vector<Alignment::Pair> pairEqual(llvm::ArrayRef<uint64_t> OldKeys,
                                       llvm::ArrayRef<uint64_t> NewKeys,
                                       bool OnlyUnique);

/// For each of \p Count rows, whether it is within \p Context of one that
/// differs.
std::vector<bool> withContext(size_t Count,
                              llvm::function_ref<bool(size_t)> Differs,
                              unsigned Context);

/// The text of a hunk in which the lines that \p Lined does not pair differ.
std::string lineDiff(Both<llvm::ArrayRef<llvm::StringRef>> Lines,
                     const Alignment &Lined, unsigned Context);

} // namespace irgate::diff
