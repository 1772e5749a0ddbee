// The benchmarks of the core: each stage, from a case's text to an object.
#pragma once

#include "irgate/harness/bench/Benchmark.h"
#include "irgate/harness/suite/Matrix.h"

namespace irgate::bench {

/// Those that \p Wanted selects by target and style, named
/// STAGE/STYLE/TARGET/PROGRAM, or describe/PROGRAM.
std::vector<Benchmark> stageBenchmarks(const suite::Selector &Wanted);

/// The text of a case with \p Count modules, each importing two others.
std::string manyModules(unsigned Count);

/// What the gate does to a cell before it compares: produce, verify and print.
llvm::Expected<IterationResult>
produceAndPrint(const cases::Case &C, const core::Target &T,
                std::optional<core::Style> Registry, core::Backend &B,
                llvm::ArrayRef<llvm::StringRef> Pipelines = {});

} // namespace irgate::bench
