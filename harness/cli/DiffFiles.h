// The files that irgate diff compares, and what it says about them.
#pragma once

#include "irgate/harness/diff/View.h"

namespace irgate::cli {

struct FilePair {
  /// From the two folders; empty if files were named.
  std::string Relative;
  /// Empty for a side that lacks the file.
  std::array<std::string, 2> Paths;
  /// What messages call them.
  std::array<std::string, 2> Names;

  std::array<std::string, 2> Triples;
  diff::Comparison Result;
  /// Only if there is a selection.
  std::vector<std::string> Symbols;
};

/// The two files, or the IR files of the two folders by their relative paths.
llvm::Expected<std::vector<FilePair>> pairFiles(const std::string &Before,
                                                const std::string &After);

/// Fills in the rest of \p Pair. With \p IsLast, the process is about to end,
/// and no time is spent on freeing memory.
llvm::Error compareFiles(FilePair &Pair, const diff::Relaxations &Rules,
                         const diff::Focus &On, bool IsLast);

struct DiffOutcome {
  std::vector<FilePair> Files;
  std::vector<std::string> Relaxations, Selection;

  bool equal() const;
};

void writeDiffText(llvm::raw_ostream &Out, const DiffOutcome &All,
                   const diff::View &Style);
void writeDiffStat(llvm::raw_ostream &Out, const DiffOutcome &All,
                   const diff::View &Style);
void writeDiffJson(llvm::raw_ostream &Out, const DiffOutcome &All);

} // namespace irgate::cli
