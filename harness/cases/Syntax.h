// The two small languages inside a case's strings: types and expressions.
// Faults are complaints about the node, as in Document.h.
#pragma once

#include "irgate/core/model/Program.h"
#include "irgate/harness/support/Document.h"

namespace irgate::cases {

/// "i32", "i8[4]", "{i32, ptr}".
core::ValueType readType(const Node &N);

/// A type, and then perhaps a name: "i32 count".
core::Parameter readParameter(const Node &N);

/// A number, a bool, null, a list, or a string such as "f(n + 1, &x)". Each
/// part of the result has the origin \p From.
core::Expr readExpr(const Node &N, core::Origin From);

} // namespace irgate::cases
