// Random edits of a module, made through LLVM's API: some that are noise, and
// some that are one change.
#pragma once

#include <llvm/IR/Module.h>

#include <random>

namespace irgate::test {

using Random = std::mt19937;

/// Applies every kind of noise that has a form in memory.
void addNoise(llvm::Module &M, Random &Dice);

struct Mutation {
  const char *Name;
  /// Returns false, having done nothing, if it does not apply to \p I.
  bool (*Apply)(llvm::Instruction &I);
};
extern const llvm::ArrayRef<Mutation> Mutations;

/// Applies \p How to a random instruction, if there is one that it fits. The
/// result may be invalid.
bool mutate(llvm::Module &M, const Mutation &How, Random &Dice);

} // namespace irgate::test
