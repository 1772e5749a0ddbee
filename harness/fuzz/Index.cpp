// The store's own files. What is read must print as something that reads again.
#include "irgate/harness/golden/Index.h"
#include "irgate/harness/golden/Acceptances.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::golden;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  StringRef Text(Data, Size);
  if (auto Entries = expectedToOptional(parseIndex(Text, IndexName))) {
    std::string Printed = printIndex(*Entries);
    auto Again = expectedToOptional(parseIndex(Printed, IndexName));
    if (!Again || printIndex(*Again) != Printed)
      report_fatal_error("the index does not survive being printed");
  }
  if (auto Accepted = expectedToOptional(readNode<Acceptances>(
          parseJson(Text, AcceptancesName), readAcceptances)))
    if (Error Unreadable =
            parseJson(printAcceptances(*Accepted), AcceptancesName).takeError())
      report_fatal_error(std::move(Unreadable));
  return 0;
}
