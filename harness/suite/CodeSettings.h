// What a suite asks about machine code: the keys compare, code_command and
// size.
#pragma once

#include "irgate/harness/support/Document.h"
#include "irgate/harness/support/Process.h"

namespace irgate::suite {

/// How far code may grow. A function fails if it is over each of its two limits
/// that is set.
struct SizeLimits {
  std::optional<double> TotalPercent, FunctionPercent;
  std::optional<uint64_t> FunctionBytes;
};

struct CodeSettings {
  bool ComparesIR = true, ComparesCode = false;
  /// Whether sizes are wanted even if code is not compared.
  bool ComparesSize = false;
  SizeLimits Limits;
  /// The command that writes the object, if it does not follow from the command
  /// that writes the IR.
  Arguments Command;

  bool needsObject() const { return ComparesCode || ComparesSize; }
};

/// Reads those keys of the suite \p Table.
CodeSettings readCodeSettings(const Node &Table);

} // namespace irgate::suite
