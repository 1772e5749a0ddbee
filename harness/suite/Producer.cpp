#include "irgate/harness/suite/Producer.h"
#include "irgate/core/util/Message.h"

using namespace llvm;

namespace irgate::suite {

Expected<std::unique_ptr<Module>>
readModule(Expected<Artefact> Made, StringRef Purpose, LLVMContext &Context) {
  if (!Made)
    return Made.takeError();
  if (Made->Module)
    return std::move(Made->Module);
  return reading::readAsModule(Made->Bytes, Made->Name, Made->From, Purpose,
                               Context);
}

Expected<reading::Llvms> llvmsOf(const Config &Project, const Suite &S) {
  Expected<reading::Llvms> Named = reading::namedLlvms(Project.Llvms);
  if (!Named)
    return Named;
  for (const std::string &Own : S.Llvms)
    if (Error Bad = reading::findLlvm(Project.resolve(Own))
                        .moveInto(Named->emplace_back()))
      return inContext(S.Position + ": llvm", std::move(Bad));
  return Named;
}

} // namespace irgate::suite
