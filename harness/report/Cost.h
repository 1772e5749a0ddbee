// What machine code costs: the figures of each function and each cell, their
// totals, and their place in report.json. docs/code.md defines the figures.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

/// Of one function, or the sum over many.
struct Figures {
  uint64_t Bytes = 0, Instructions = 0, Calls = 0;
  /// Absent where irgate cannot tell. A sum is over the functions that have
  /// the figure.
  std::optional<uint64_t> Stack, Vector;

  Figures &operator+=(const Figures &Other);
  bool operator==(const Figures &) const = default;
};

struct FunctionCost {
  std::string Name; ///< As the IR spells it.
  /// Absent for a side whose object lacks the function.
  std::optional<Figures> Before, After;
  /// The functions that only one side has, and that count with this caller
  /// because the other side inlined them.
  std::vector<std::string> Includes;
  /// This caller's share of their bytes, on each side.
  uint64_t IncludedBefore = 0, IncludedAfter = 0;
  /// Whether this is such a function, which has no growth of its own.
  bool CountsWithCallers = false;
  /// How its code differs: "registers", "order", "instructions", ... Empty if
  /// it is the same, or if code was not compared.
  std::string Code;
  /// "a.c:12", if the new IR has debug info.
  std::string Source;

  /// The bytes from which growth is counted.
  uint64_t base() const;
  int64_t growth() const;
};

struct CellCost {
  /// Absent if the cell has nothing to be compared with.
  std::optional<Figures> Before;
  Figures After;
  /// Those whose figures, code or IR changed. The one that grew most is first.
  std::vector<FunctionCost> Functions;
};

/// The cells of a suite that have one target and one variant.
struct SizeTotal {
  llvm::StringRef Suite, Target, Variant;
  size_t Cells = 0;
  Figures All;
  /// The cells among them that have figures for both sides, and their sums.
  size_t Compared = 0;
  Figures Before, After;
  /// The suite's limit on the growth, in per cent, if this total is over it.
  std::optional<double> Exceeds;
};

/// Sorted by suite, target and variant. They point into \p R.
std::vector<SizeTotal> sizeTotals(const Report &R);

/// Whether \p R has all the cells of each total, so that limits on totals
/// apply. A shard has not, nor has a run of chosen cases.
bool hasWholeTotals(const Report &R);
bool exceedsTotalLimit(const Report &R);

struct Growth {
  const Cell *In;
  const FunctionCost *Function;
};

/// The functions of all cells that grew or shrank, from the one that gained
/// most bytes to the one that lost most. They point into \p R.
std::vector<Growth> functionsByGrowth(const Report &R);

/// "+13.8%", or "new" if there was nothing before.
std::string percentChange(uint64_t Before, int64_t Change);

/// The diff::Change::Entity of every change to machine code, and its Property
/// for a function that grew beyond its limit.
inline constexpr llvm::StringRef CodeEntity = "code", SizeProperty = "size";

/// How the summary ends of the cause that only repeats the causes in the IR.
inline constexpr llvm::StringRef FollowsIR =
    "what changed in the IR changed in the object";

/// The title of the hunk that shows how the code of \p Symbol differs.
std::string codeHunkTitle(llvm::StringRef Symbol);
/// The index of that hunk in the report's list, if \p C has one.
std::optional<uint32_t> codeHunkOf(const Report &R, const Cell &C,
                                   llvm::StringRef Symbol);

/// Writes the members "sizes" and "costs", if any cell has a cost. A history
/// reads the first, so that comes before the long lists of a report.
void writeSizeTotals(llvm::json::OStream &Out, const Report &R);
void writeCosts(llvm::json::OStream &Out, const Report &R);
/// Adds the members of \p F, apart from its name, to an entry of "functions".
void writeFunctionCost(llvm::json::OStream &Out, const FunctionCost &F);
/// Gives the cells of \p R their costs from "costs" and "functions".
void readCosts(const Node &Root, Report &R);

/// The form in which a worker sends a cost.
std::string costToText(const CellCost &Cost);
CellCost costFromText(llvm::StringRef Text);

} // namespace irgate::report
