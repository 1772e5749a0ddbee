// From a case to the IR of one cell.
#include "irgate/core/backend/Facts.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/harness/cases/Case.h"

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

static Error addKernels(const Kernels &K, const core::Target &T, Module &Host,
                        Backend &B) {
  if (K.Runtime) {
    auto Runtime = emitProgram(*K.Runtime, T, Host.getContext());
    if (!Runtime)
      return Runtime.takeError();
    if (Error Failed = linkRuntime(Host, std::move(*Runtime)))
      return Failed;
  }
  // Thread-local data in a kernel is a fault, which embedKernels reports.
  auto Device =
      emitProgram(K.Device, deviceTarget(K.Options.For), Host.getContext(),
                  {.Registry = Style::List, .AllowThreadLocal = true});
  if (!Device)
    return Device.takeError();
  return embedKernels(Host, **Device, K.Options, B);
}

bool lowersThreadLocals(const Case &C) {
  return StringRef(C.Pipeline).contains_insensitive("emutls");
}

Error finishModule(const Case &C, const core::Target &T, Module &M,
                   Backend &B) {
  if (C.Gpu)
    if (Error Failed = addKernels(*C.Gpu, T, M, B))
      return Failed;
  if (!C.Pipeline.empty())
    if (Error Failed = runPipeline(M, C.Pipeline, B).takeError())
      return Failed;
  if (!C.Facts)
    return Error::success();
  if (Capability Can = capabilityOf(T.Triple); !Can.Assembly)
    return make_error<UnsupportedError>("no machine facts: " + Can.Reason);
  return attachMachineFacts(M);
}

Expected<std::unique_ptr<Module>> produceModule(const Case &C,
                                                const core::Target &T,
                                                std::optional<Style> Registry,
                                                LLVMContext &Context,
                                                Backend *Reused) {
  auto M = emitProgram(
      C.Program, T, Context,
      {.Registry = Registry, .AllowThreadLocal = lowersThreadLocals(C)});
  if (!M)
    return M;
  Backend Own;
  if (Error Failed = finishModule(C, T, **M, Reused ? *Reused : Own))
    return Failed;
  return M;
}

} // namespace irgate::cases
