// What a user asks of two compilers on one cell, and the findings for it.
#pragma once

#include "irgate/harness/blame/Trace.h"

namespace irgate::blame {

struct Question {
  std::string Cause;    ///< Its id, without a mark of the prover; or empty.
  std::string Function; ///< Its symbol or its name in the source; or empty.
  /// How many functions to follow, of those whose IR differs and of those whose
  /// code alone does. The smallest come first.
  size_t Most = 10;
};

struct Reply {
  /// Whether the cell has the cause and the function that were asked for.
  bool Applies = false;
  std::vector<Finding> Findings;
  /// The functions that differ as well, and were not followed.
  size_t Others = 0;
  /// Why machine code was not compared, if it was wanted and was not.
  std::string CodeUnknown;
};

llvm::Expected<Reply> ask(Contest &Cell, const Question &Q);

} // namespace irgate::blame
