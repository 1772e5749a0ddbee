// The files that irgate diff compares, and what it says about them.
#pragma once

#include "irgate/harness/diff/View.h"
#include "irgate/harness/reading/Read.h"
#include "irgate/harness/report/Report.h"

namespace irgate::cli {

struct FilePair {
  /// From the two folders, and then the member of an archive in parentheses.
  /// Empty if two files of one module each were named.
  std::string Relative;
  /// Empty for a side that lacks the file.
  std::array<std::string, 2> Paths;
  /// What messages call them.
  std::array<std::string, 2> Names;

  /// As reading::MemberPair::Member.
  std::string Member;
  std::array<std::string, 2> Triples;
  diff::Comparison Result;
  /// Null unless machine code was compared.
  std::shared_ptr<const report::CellCost> Cost;
  /// Only if there is a selection.
  std::vector<std::string> Symbols;
};

/// The two files, or the IR files of the two folders by their relative paths.
llvm::Expected<std::vector<FilePair>> pairFiles(const std::string &Before,
                                                const std::string &After,
                                                const diff::Relaxations &Rules);

struct DiffOptions {
  reading::Origin From;
  diff::Relaxations Rules;
  diff::Focus On;
  /// Whether to find only if the modules are equal, and no changes.
  bool VerdictOnly = false;
  /// Whether the changed functions are cut out for the prover.
  bool Proves = false;
  /// How many threads may work at once.
  unsigned Jobs = 1;
};

struct DiffOutcome {
  /// One for each pair of modules.
  std::vector<FilePair> Files;
  std::vector<std::string> Relaxations, Selection;
  reading::Origin From;
  reading::Notes Notes;
  /// Of all the files, which may no longer hold them.
  size_t Changes = 0;

  bool equal() const;
};

/// Adds to \p Into the comparison of each module in \p Pairs, several files at
/// once. \p Take gets each on this thread, in the order of \p Pairs, and may
/// empty its changes and hunks to save their memory. A file that cannot be
/// read is an error, and the others are compared all the same.
llvm::Error
compareFiles(llvm::ArrayRef<FilePair> Pairs, const DiffOptions &Options,
             DiffOutcome &Into, llvm::function_ref<void(FilePair &)> Take,
             const std::function<void(size_t Done, size_t All)> &ShowProgress);

/// The text of the old side of \p Pair, which has been read without a fault.
std::string baselineText(const FilePair &Pair, const reading::Origin &From);

/// Makes a report with a cell for each pair of modules.
class DiffReporter {
public:
  /// Short of All, the report has no hunks, and its changes lack their text and
  /// their place within a symbol. Many of them are then the same. Breaks is
  /// just enough for the line on the ABI.
  enum Extent : uint8_t { Breaks, Causes, All };
  explicit DiffReporter(Extent Kept) : Kept(Kept) {}

  /// Moves the changes, hunks and functions of \p Pair into a new cell.
  void add(FilePair &Pair);
  /// The report with its causes, once every file of \p All has been added.
  report::Report finish(const DiffOutcome &All) &&;

private:
  Extent Kept;
  report::Report R;
  report::ChangeInterner Distinct{R};
};

/// What is printed for one pair of modules.
void writeFileHunks(llvm::raw_ostream &Out, const FilePair &Pair,
                    const diff::View &Style);
void writeFileStat(llvm::raw_ostream &Out, const FilePair &Pair,
                   const diff::View &Style);

/// What follows the last of them.
void writeDiffCauses(llvm::raw_ostream &Out, const report::Report &R);
void writeDiffTotal(llvm::raw_ostream &Out, const DiffOutcome &All);

void writeDiffJson(llvm::raw_ostream &Out, const DiffOutcome &All,
                   const report::Report &R);

} // namespace irgate::cli
