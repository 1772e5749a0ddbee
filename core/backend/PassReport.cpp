#include "irgate/core/backend/PassWatch.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::core {

static void printExecutions(const PassReport &Report, raw_ostream &Out) {
  auto List = [&](StringRef Label, ArrayRef<std::string> Names) {
    if (!Names.empty())
      Out << "  " << Label << ": " << join(Names, ", ") << "\n";
  };
  for (const PassReport::Execution &Run : Report.Executions) {
    Out << Run.Pass << " on " << Run.Unit << "\n";
    List("required", Run.Required);
    if (Run.PreservesAll)
      Out << "  preserved: all\n";
    else
      List("preserved", Run.Preserved);
    List("freed", Run.Freed);
  }
}

static void printTimes(const PassReport &Report, raw_ostream &Out) {
  struct Total {
    double Seconds = 0;
    unsigned Runs = 0;
  };
  MapVector<StringRef, Total> ByPass;
  Total All;
  for (const PassReport::Execution &Run : Report.Executions)
    for (Total *Sum : {&ByPass[Run.Pass], &All}) {
      Sum->Seconds += Run.Seconds;
      ++Sum->Runs;
    }
  auto Rows = ByPass.takeVector();
  stable_sort(Rows, [](const auto &A, const auto &B) {
    return A.second.Seconds > B.second.Seconds;
  });
  Rows.push_back({"total", All});
  Out << "        ms   runs  pass\n";
  for (const auto &[Pass, Sum] : Rows)
    Out << formatv("{0,10:F3} {1,6}  {2}\n", Sum.Seconds * 1000, Sum.Runs,
                   Pass);
}

static void printSizes(const PassReport &Report, raw_ostream &Out) {
  for (const PassReport::Execution &Run : Report.Executions)
    for (const PassReport::SizeChange &Size : Run.Sizes)
      Out << formatv("{0}: {1}: {2} -> {3} {4}instructions\n", Run.Pass,
                     Size.Function, Size.Before, Size.After,
                     Size.Machine ? "machine " : "");
}

void print(const PassReport &Report, ReportPart Part, raw_ostream &Out) {
  switch (Part) {
  case ReportPart::Arguments:
    Out << join(Report.Arguments, ",") << "\n";
    return;
  case ReportPart::Structure:
    for (const PassReport::Node &Line : Report.Structure)
      Out.indent(2 * Line.Depth) << Line.Name << "\n";
    return;
  case ReportPart::Executions:
    return printExecutions(Report, Out);
  case ReportPart::Times:
    return printTimes(Report, Out);
  case ReportPart::Sizes:
    return printSizes(Report, Out);
  }
}

} // namespace irgate::core
