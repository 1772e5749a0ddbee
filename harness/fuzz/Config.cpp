// irgate.toml, with the tables that other parts read.
#include "irgate/harness/suite/Config.h"
#include "irgate/harness/bench/Settings.h"
#include "irgate/harness/execute/Toolchain.h"

using namespace llvm;
using namespace irgate;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  auto Config =
      expectedToOptional(suite::parseConfig({Data, Size}, "irgate.toml"));
  if (!Config)
    return 0;
  consumeError(readNode<bool>(Config->Root, [](const Node &Root) {
                 execute::readToolchainRows(Root.list("toolchain"));
                 if (const Node *Bench = Root.find("bench"))
                   bench::readSettings(*Bench);
                 return true;
               }).takeError());
  return 0;
}
