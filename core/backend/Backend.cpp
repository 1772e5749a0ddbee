#include "irgate/core/backend/Backend.h"
#include "irgate/core/backend/Machine.h"
#include "irgate/core/backend/Reuse.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::core {

struct Backend::Cache {
  struct Entry {
    std::unique_ptr<TargetMachine> Machine;
    std::unique_ptr<CodeGenerator> Objects;
    JumpTableLimits Limits;
  };

  Expected<Entry &> entryFor(const Module &M, const CodeOptions &Options);

  StringMap<Entry> Entries;
  std::unique_ptr<TargetMachine> Lent; ///< By machineFor.
};

Expected<Backend::Cache::Entry &>
Backend::Cache::entryFor(const Module &M, const CodeOptions &Options) {
  Entry &Found = Entries[machineKey(M, Options)];
  if (!Found.Machine) {
    if (Error E = makeMachine(M, Options).moveInto(Found.Machine))
      return E;
    Found.Limits = JumpTableLimits::current();
  }
  Found.Limits.apply();
  forgetModules(*Found.Machine);
  return Found;
}

Backend::Backend() : Kept(std::make_unique<Cache>()) {}
Backend::~Backend() = default;

Expected<TargetMachine *> Backend::machineFor(const Module &M,
                                              const CodeOptions &Options) {
  if (Error E = makeMachine(M, Options).moveInto(Kept->Lent))
    return E;
  return Kept->Lent.get();
}

Expected<std::string> Backend::compile(Module &M, CodeFormat Format,
                                       const CodeOptions &Options,
                                       const PassWatch *Watch) {
  PrettyStackTraceFormat Doing("generating code for %s",
                               M.getTargetTriple().str().c_str());
  Cache ForThisModule;
  auto Found =
      (canReuseMachine(M) ? *Kept : ForThisModule).entryFor(M, Options);
  if (!Found)
    return Found.takeError();
  bool Reuse = Format == CodeFormat::Object && Options.OptLevel == 0 &&
               !Watch && canReusePasses(M);
  std::unique_ptr<CodeGenerator> Generator;
  if (Reuse && Found->Objects)
    Generator = std::move(Found->Objects);
  else if (Error E = CodeGenerator::create(*Found->Machine, Format)
                         .moveInto(Generator))
    return E;
  Expected<std::string> Code = Generator->run(M, Watch);
  Found->Limits = JumpTableLimits::current();
  if (Reuse && Code)
    Found->Objects = std::move(Generator);
  return Code;
}

} // namespace irgate::core
