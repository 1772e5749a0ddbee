// The names of a cell, and choosing cells by them.
#pragma once

#include "irgate/harness/suite/Pattern.h"

#include <array>

namespace irgate::suite {

/// A direction in which cells differ. The name of an axis is also its key in
/// the configuration and its option on the command line.
enum class Axis : uint8_t { Suite, Case, Target, Style, Variant };
inline constexpr Axis AllAxes[] = {Axis::Suite, Axis::Case, Axis::Target,
                                   Axis::Style, Axis::Variant};
inline constexpr llvm::StringRef AxisNames[] = {"suite", "case", "target",
                                                "style", "variant"};
inline llvm::StringRef axisName(Axis A) { return AxisNames[size_t(A)]; }

/// One value for each axis.
template <typename T> struct ByAxis {
  std::array<T, std::size(AllAxes)> Values;

  T &operator[](Axis A) { return Values[size_t(A)]; }
  const T &operator[](Axis A) const { return Values[size_t(A)]; }
};

/// The name is empty on an axis that the cell's suite does not have.
using CellName = ByAxis<llvm::StringRef>;

/// Selects the cells whose name on every axis matches one of the patterns for
/// that axis. An axis without patterns allows every name.
struct Selector : ByAxis<std::vector<Pattern>> {
  bool selects(Axis A, llvm::StringRef Name) const {
    return suite::selects((*this)[A], Name);
  }
  bool selects(const CellName &Name) const {
    return llvm::all_of(AllAxes, [&](Axis A) { return selects(A, Name[A]); });
  }
};

} // namespace irgate::suite
