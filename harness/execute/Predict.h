// What the runtime must print for a case, worked out from the description and
// the D ABI. Nothing here calls the emitter.
#pragma once

#include "irgate/core/registry/Style.h"
#include "irgate/harness/cases/Case.h"
#include "irgate/harness/execute/Interpreter.h"

namespace irgate::execute {

struct Prediction {
  /// Whether each function announces itself. After a pipeline it may have been
  /// inlined, so only results are compared.
  bool TracesCalls = true;
  /// The functions without a role that the program's main calls, each with
  /// argumentAt for its parameters.
  std::vector<FunctionRef> Calls;
  /// The integer variables whose values the program prints.
  std::vector<VariableRef> Variables;

  std::vector<std::string> Transcript;
  /// Why there is no transcript; empty if there is one.
  std::string Obstacle;
};

/// The value that main passes at a position. The caller truncates it to the
/// parameter's width.
inline int64_t argumentAt(size_t Position) { return 5 + 2 * (Position % 50); }

/// \p Optimised says that a pipeline has run besides the case's own.
Prediction predict(const cases::Case &C, core::Style Style,
                   const core::Target &T, bool Optimised = false);

} // namespace irgate::execute
