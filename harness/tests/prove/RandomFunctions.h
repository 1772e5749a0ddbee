// Functions for the random tests. Each is `i32 @f(i32, i32, ptr, ptr)`, may
// call `i32 @use(i32)`, and is defined for all numbers if the pointers have 8
// words.
#pragma once

#include <llvm/IR/Module.h>

#include <random>

namespace irgate::test {

/// With its variables in allocas, as a front end writes it.
std::string randomFunction(std::mt19937 &Random);

/// Makes one small change to @f, which may or may not change what it does.
void mutate(llvm::Module &M, std::mt19937 &Random);

} // namespace irgate::test
