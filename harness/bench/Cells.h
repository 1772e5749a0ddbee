// A cell of one of the project's suites, as a benchmark.
#pragma once

#include "irgate/harness/bench/Benchmark.h"
#include "irgate/harness/suite/Matrix.h"

namespace irgate::bench {

/// The name is "produce/" followed by the cell's id.
std::string benchmarkName(const suite::Cell &C);

/// \p Project and \p C must outlive the result. The cell's producer must be the
/// core or a command.
/// \p Compiler, unless empty, changes the command as `run --against` does.
llvm::Expected<Benchmark> cellBenchmark(const suite::Config &Project,
                                        const suite::Cell &C,
                                        llvm::StringRef Compiler);

} // namespace irgate::bench
