#include "irgate/harness/execute/Execute.h"

using namespace llvm;

namespace irgate::execute {

struct Executor::State {};

Executor::Executor(std::unique_ptr<State> Self) : Self(std::move(Self)) {}
Executor::~Executor() = default;

Expected<std::unique_ptr<Executor>>
Executor::create(std::vector<ToolchainRow>) {
  return std::unique_ptr<Executor>(new Executor(std::make_unique<State>()));
}

Outcome Executor::link(const Subject &, const Path &, double) {
  return {Outcome::Failed, "linking is not written yet"};
}

Outcome Executor::execute(double) {
  return {Outcome::Failed, "executing is not written yet"};
}

} // namespace irgate::execute
