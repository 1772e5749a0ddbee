// The cells of a configuration, and those that a command line asks for.
#pragma once

#include "irgate/harness/cases/Case.h"
#include "irgate/harness/suite/Config.h"

#include <deque>

namespace irgate::suite {

struct CaseInput {
  const Suite *Of = nullptr;
  std::string Name;
  /// For the core, once loadCases has run.
  std::unique_ptr<cases::Case> Loaded;
  uint64_t Seed = 0; ///< For the generator.
};

struct Cell {
  CaseInput *Case;
  /// The case's file, from the configuration's folder.
  llvm::StringRef Input;
  const NamedTarget *Target;
  const Variant *Varied; ///< Null if the suite has no variants.
  std::optional<core::Style> Style;

  const Suite &suite() const { return *Case->Of; }
  CellName name() const;
  /// What runs on the produced IR, in turn: the suite's pipeline, and the
  /// core's variant, which is one too.
  llvm::SmallVector<llvm::StringRef, 2> pipelines() const;
};

/// It refers to its Config.
struct Matrix {
  /// Sorted by their names.
  std::vector<Cell> Cells;

  // What the cells point at.
  std::deque<CaseInput> Cases;
  std::deque<std::string> Paths;
  std::map<std::string, NamedTarget> OtherTargets;
  std::map<std::string, Variant> OtherVariants;

  Matrix() = default;
  Matrix(Matrix &&) = default;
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

/// Tells this list of cells from any other.
std::string hashCells(const Matrix &M);

/// Reads the cases of the core's cells, and looks for the programs of the
/// others, so that bad input stops a run before it begins.
llvm::Error loadCases(const Config &C, Matrix &M);

/// The suite "generated", on the targets that \p Wanted names, or ten varied
/// ones.
llvm::Expected<Suite> generatedSuite(const Generation &G,
                                     const Selector &Wanted);

} // namespace irgate::suite
