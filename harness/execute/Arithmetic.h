// The scalars of a case, and what its operators and casts make of them.
#pragma once

#include "irgate/core/model/Program.h"

#include <llvm/ADT/Twine.h>

#include <stdexcept>
#include <vector>

namespace irgate::execute {

/// The description alone does not say what happens next, or the runtime could
/// not do it: a call of outside code, a throw, undefined behaviour.
struct Unpredictable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] void giveUp(const llvm::Twine &Why);

struct Scalar {
  core::ValueType::Kind Type = core::ValueType::Void;
  int64_t Whole = 0; ///< For a pointer, its index in Object.
  double Real = 0;
  std::vector<Scalar> *Object = nullptr; ///< Null for a null pointer.
};

bool isReal(core::ValueType::Kind Type);
/// Only exact results are the same on every processor.
Scalar exactReal(core::ValueType::Kind Type, long double Value);

/// The operations whose result depends on the width of the target's word.
class Arithmetic {
public:
  using Kind = core::ValueType::Kind;

  explicit Arithmetic(unsigned WordBits) : WordBits(WordBits) {}

  Scalar integer(Kind Type, uint64_t Bits) const;
  Scalar combine(core::Operator Op, const Scalar &A, const Scalar &B) const;
  Scalar cast(const Scalar &Value, Kind To) const;

private:
  unsigned bitsOf(Kind Type) const;

  unsigned WordBits;
};

} // namespace irgate::execute
