// The rules that a declaration must keep by itself. Each throws a Fault.
#pragma once

#include "irgate/core/model/Program.h"

namespace irgate::core {

/// How deeply types, and the statements and expressions of a body, may nest.
constexpr unsigned MostDepth = 400;
constexpr unsigned MostLines = 1'000'000;
constexpr uint64_t MostTypeBytes = uint64_t(1) << 30;

void checkIdentifier(llvm::StringRef What, llvm::StringRef Name, Origin From);
void checkModuleName(const ModuleDecl &M);
void checkLine(unsigned Line, Origin From);

/// \p T can be stored: it is well formed, not void and not too large.
void checkStorable(const ValueType &T, Origin From);
/// \p T can be held in a register.
void checkScalar(const ValueType &T, Origin From);

void checkVariable(const VariableDecl &V);
void checkFunction(const FunctionDecl &F);

} // namespace irgate::core
