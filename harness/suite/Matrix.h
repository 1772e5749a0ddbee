// The cells of a configuration, and those that a command line asks for.
#pragma once

#include "irgate/harness/cases/Case.h"
#include "irgate/harness/suite/Config.h"

#include <deque>

#include <map>

namespace irgate::suite {

struct CaseInput {
  const Suite *Owner = nullptr;
  std::string Name;
  /// For the core, once loadCases has run.
  std::unique_ptr<cases::Case> Loaded;
  uint64_t Seed = 0; ///< For the generator.
};

/// How a case is made on a target: a value on each of the suite's other axes.
struct Form {
  llvm::StringRef Style; ///< Empty unless the suite has that axis.
  Variant Varied;        ///< Without a name if the suite has no variants.
  /// As the store names it: "O2", "elf", "elf+O2", or "default".
  std::string Name;
};

struct Cell {
  CaseInput *Case;
  /// The case's file, from the configuration's folder.
  llvm::StringRef Input;
  const NamedTarget *Target;
  const suite::Form *Form;

  const Suite &suite() const { return *Case->Owner; }
  CellName name() const;
  /// What runs on the produced IR, in turn: the suite's pipeline, and the
  /// variant's.
  llvm::SmallVector<llvm::StringRef, 2> pipelines() const;
};

/// It refers to its Config.
struct Matrix {
  /// Sorted by their names.
  std::vector<Cell> Cells;

  // What the cells point at.
  std::deque<CaseInput> Cases;
  std::deque<std::string> Paths;
  std::deque<Form> Forms;
  std::map<std::string, NamedTarget> OtherTargets;

  Matrix() = default;
  Matrix(Matrix &&) = default;

  // Producers build a matrix with the following. A blank is a cell that has a
  // target and a form, but no case yet.

  const Form *addForm(llvm::StringRef Style, const Variant &Varied);
  /// Appends a blank to \p Blanks for each variant of \p S.
  void addBlanks(std::vector<Cell> &Blanks, const Suite &S,
                 const NamedTarget &Target, llvm::StringRef Style = "");
  /// Adds a cell of \p Case for each blank that the suite does not exclude.
  /// The cells of one case must be added together.
  llvm::Error addCase(CaseInput Case, llvm::StringRef Input,
                      llvm::ArrayRef<Cell> Blanks);
  /// Does so for each file that the suite's globs name. Of a glob that is a
  /// folder it takes only the files that end in \p Extension.
  llvm::Error addCaseFiles(const Config &C, const Suite &S,
                           llvm::ArrayRef<Cell> Blanks,
                           llvm::StringRef Extension = "");
};

/// Every cell. A triple that \p Wanted names outright joins the suites that
/// have the whole catalog, and suites that it leaves out are not looked for.
llvm::Expected<Matrix> expand(const Config &C, const Selector &Wanted = {});

/// An error if a pattern of \p Wanted, or all together, select no cell.
llvm::Error checkSelects(const Config &C, const Matrix &M,
                         const Selector &Wanted);

/// Keeps shard \p Number, from 1, of \p Count. The cells of a case are dealt
/// out in turn, from a shard that its name decides. So shards differ by at most
/// one cell a case, and a new case moves no other's cells.
void keepShard(Matrix &M, unsigned Number, unsigned Count);

/// A hash of the names of the cells, in their order.
std::string hashCells(const Matrix &M);

/// Reads the cases of the core's cells, and looks for the programs of the
/// others, so that bad input stops a run before it begins.
llvm::Error loadCases(const Config &C, Matrix &M);

} // namespace irgate::suite
