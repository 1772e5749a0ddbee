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
};

struct DiffOutcome {
  /// One for each pair of modules.
  std::vector<FilePair> Files;
  std::vector<std::string> Relaxations, Selection;
  reading::Origin From;
  reading::Notes Notes;

  bool equal() const;
};

/// Adds to \p Into the comparison of each module in \p Files.
llvm::Error compareFiles(const FilePair &Files, const DiffOptions &Options,
                         DiffOutcome &Into);

/// The text of the old side of \p Pair, which has been read without a fault.
std::string baselineText(const FilePair &Pair, const reading::Origin &From);

/// A report with a cell for each pair of modules, and its causes.
report::Report diffReport(const DiffOutcome &All);

void writeDiffText(llvm::raw_ostream &Out, const DiffOutcome &All,
                   const diff::View &Style);
void writeDiffStat(llvm::raw_ostream &Out, const DiffOutcome &All,
                   const report::Report &R, const diff::View &Style);
void writeDiffJson(llvm::raw_ostream &Out, const DiffOutcome &All,
                   const report::Report &R);

} // namespace irgate::cli
