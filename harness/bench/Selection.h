// Which benchmarks a command line asks for.
#pragma once

#include "irgate/harness/bench/Benchmark.h"
#include "irgate/harness/suite/Matrix.h"

namespace irgate::bench {

struct Selection {
  std::string Config; ///< As it was given; may be empty.
  /// Globs. Filters are for the names of benchmarks.
  std::vector<std::string> Filters, Suites, Cases, Targets, Styles, Variants;
  /// How many of the suites' cells to measure, if not the default.
  unsigned Sample = 0;
  std::string Compiler; ///< To run in place of the suites' own; may be empty.

  bool narrows() const;
  llvm::Expected<suite::Selector> selector() const;
  /// The options by which irgate bench selects the same.
  Arguments options() const;
  /// The part of options() that leaves benchmarks out.
  Arguments filters() const;
  /// The part of options() that irgate run takes too.
  Arguments gateOptions() const;
};

/// Selection::Filters. Each is a glob over a whole name, or its first parts.
class NameFilter {
public:
  static llvm::Expected<NameFilter> create(llvm::ArrayRef<std::string> Globs);

  /// Whether one matches, or there is none.
  bool passes(llvm::StringRef Name) const;
  llvm::Error checkEachMatches(llvm::ArrayRef<llvm::StringRef> Names) const;

private:
  std::vector<suite::Pattern> Patterns;
};

/// A compiler takes seconds a cell under valgrind.
constexpr unsigned DefaultSample = 6;

/// The chosen benchmarks, with the cells that they refer to. The Config must
/// outlive this.
struct Chosen {
  std::vector<Benchmark> Benchmarks;
  /// The names of the cells that the sample was drawn from.
  std::vector<std::string> Candidates;
  size_t Sampled = 0;
  std::unique_ptr<suite::Matrix> Matrix;
};

/// By default this chooses a sample of the cells of the command suites, and the
/// stages of the core unless no suite uses the core. If suites, cases or
/// variants are named, it chooses only a sample of their cells. Choosing
/// nothing is an error.
llvm::Expected<Chosen> choose(const suite::Config &Project,
                              const Selection &Asked);

} // namespace irgate::bench
