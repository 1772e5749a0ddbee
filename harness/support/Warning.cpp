#include "irgate/harness/support/Warning.h"
#include "irgate/core/util/Message.h"

#include <llvm/Support/Process.h>

using namespace llvm;

namespace irgate {

void warn(StringRef Message) {
  outs().flush();
  errs() << "irgate: warning: " << Message << "\n";
}

Error warnOrFailInCI(StringRef Message) {
  if (!sys::Process::GetEnv("CI").value_or("").empty())
    return makeError("{0}", Message);
  warn(Message);
  return Error::success();
}

} // namespace irgate
