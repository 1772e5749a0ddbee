#include "irgate/harness/triage/Compare.h"
#include "irgate/harness/triage/Edits.h"

using namespace llvm;

namespace irgate::triage {

diff::Comparison compareAndTriage(const diff::Snapshot &Before,
                                  const diff::Snapshot &After,
                                  const diff::Focus &On) {
  diff::Comparison Result = diff::compare(Before, After, On);
  nameEdits(Result.Changes);
  return Result;
}

Expected<diff::Comparison> compareAndTriage(Module &Before, Module &After,
                                            const diff::Relaxations &Rules) {
  Expected<diff::Snapshot> First = diff::takeSnapshot(Before, Rules);
  if (!First)
    return First.takeError();
  Expected<diff::Snapshot> Second = diff::takeSnapshot(After, Rules);
  if (!Second)
    return Second.takeError();
  return compareAndTriage(*First, *Second);
}

diff::Comparison oneSidedFile(const std::string &Path, bool IsNew) {
  diff::Change C{.Kind = IsNew ? "added" : "removed",
                 .Entity = "file",
                 .Property = "file",
                 .Item = Path};
  (IsNew ? C.After : C.Before) = Path;
  return {false, {C}, {{"file", ""}}, {0}};
}

} // namespace irgate::triage
