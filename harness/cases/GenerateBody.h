// Making up the body of a function.
#pragma once

#include "irgate/core/model/Program.h"
#include "irgate/harness/cases/Dice.h"

namespace irgate::cases {

/// What a body may use, by the names that it has there.
struct Surroundings {
  struct Variable {
    std::string Name;
    core::ValueType Type;
    bool Writable = true;
  };
  std::vector<Variable> Variables;
  /// Signatures of functions that call nothing, so that no run grows long.
  std::vector<core::FunctionDecl> Callees;
  bool Reals = false, Exceptions = false;
};

core::ValueType::Kind randomInteger(Dice &D);
/// An integer, a bool, or an array or a struct of integers.
core::ValueType randomType(Dice &D);
/// A constant of such a type, which fits it on every target.
core::Expr randomConstant(Dice &D, const core::ValueType &Type);

/// A body for \p F. Its lines follow \p Line, which becomes the last of them.
core::Block randomBody(Dice &D, const core::FunctionDecl &F,
                       Surroundings Around, unsigned &Line);

} // namespace irgate::cases
