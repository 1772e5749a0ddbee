#include "irgate/harness/suite/Producer.h"
#include "irgate/harness/ir/Load.h"

using namespace llvm;

namespace irgate::suite {

Expected<std::unique_ptr<Module>> readModule(Expected<Artefact> Made,
                                             LLVMContext &Context) {
  if (!Made)
    return Made.takeError();
  if (Made->Module)
    return std::move(Made->Module);
  return ir::parse({Made->Bytes, Made->Name}, Context);
}

} // namespace irgate::suite
