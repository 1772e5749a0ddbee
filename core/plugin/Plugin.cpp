// irgate's passes for opt:
//
//   opt -load-pass-plugin=irgate-passes.so -passes=emutls in.ll
#include "irgate/core/passes/Passes.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Plugins/PassPlugin.h>

using namespace llvm;
using namespace irgate::core;

static bool parsePass(StringRef Text, ModulePassManager &Into,
                      ArrayRef<PassBuilder::PipelineElement> Inner) {
  if (!Inner.empty() || !isOwnPass(Text))
    return false;
  Expected<OwnPass> Pass = parseOwnPass(Text);
  if (!Pass) {
    // A parser cannot say why it refuses, so the pass says it when it runs.
    Pass = OwnPass{*find(OwnPassNames, Text.split('<').first), Text.str(),
                   [Why = toString(Pass.takeError())](Module &) {
                     return createStringError(Why);
                   }};
  }
  addOwnPass(std::move(*Pass), Into, nullptr);
  return true;
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "irgate-passes", LLVM_VERSION_STRING,
          [](PassBuilder &Builder) {
            Builder.registerPipelineParsingCallback(parsePass);
          }};
}
