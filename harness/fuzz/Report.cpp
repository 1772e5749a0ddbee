// report.json and bench.json. Whatever is read must be safe to write out.
#include "irgate/harness/bench/Results.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/Text.h"
#include "irgate/harness/report/writers/Writers.h"

using namespace llvm;
using namespace irgate;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  std::optional<Node> Root =
      expectedToOptional(parseJson({Data, Size}, "report.json"));
  if (!Root)
    return 0;
  if (auto Results = expectedToOptional(
          readNode<bench::Results>(*Root, bench::readResults)))
    writeResults(nulls(), *Results);
  if (auto R = expectedToOptional(
          readNode<report::Report>(*Root, report::readReport))) {
    for (auto *Write :
         {report::writeReport, report::writeHtml, report::writeJUnit,
          report::writeMarkdown, report::writeAnnotations})
      Write(nulls(), *R);
    writeText(nulls(), *R);
    writeCauses(nulls(), *R, {}, /*Examples=*/true);
  }
  return 0;
}
