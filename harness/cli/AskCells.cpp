#include "irgate/harness/cli/AskCells.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/Command.h"
#include "irgate/harness/cli/NamedCells.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/View.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/Wording.h"

using namespace llvm;

namespace irgate::cli {

/// The ids of the cells in which the last run met what \p Q asks for.
static StringSet<> likelyCells(const Path &Out, const blame::Question &Q) {
  StringSet<> Ids;
  auto Last = expectedToOptional(report::loadReport(Out));
  if (!Last)
    return Ids;
  for (const report::Cause &C : Last->Causes)
    if (C.Id == Q.Cause && Q.Function.empty())
      Ids.insert(Last->Cells[C.ExampleCell].id());
  for (const report::Cell &C : Last->Cells)
    if (!Q.Function.empty() && any_of(C.Changes, [&](uint32_t Index) {
          return Last->Changes[Index].Symbol == Q.Function;
        }))
      Ids.insert(C.id());
  return Ids;
}

Error askCells(suite::Config &Project, const run::Request &Asked,
               StringRef Name, const Path &Out, blame::Question Q,
               ReplyHandler Handle) {
  Expected<run::Plan> P = planNamedCells(Project, Asked, Name, "");
  if (!P)
    return P.takeError();
  StringSet<> Likely = likelyCells(Out, Q);
  std::vector<suite::Cell> &Cells = P->Matrix.Cells;
  std::stable_partition(Cells.begin(), Cells.end(), [&](const suite::Cell &C) {
    return Likely.contains(run::cellId(C));
  });
  // The prover's marks split a cause, and no pass knows of them.
  if (report::isIdWithMark(Q.Cause))
    Q.Cause = StringRef(Q.Cause).split('-').second.str();

  bool Applied = false;
  for (const suite::Cell &C : Cells) {
    Expected<blame::Contest> Cell =
        blame::Contest::create(Project, C, P->Options.Against.at(&C.suite()));
    Expected<blame::Reply> Found = Cell ? ask(*Cell, Q) : Cell.takeError();
    if (!Found)
      return inContext(run::cellId(C), Found.takeError());
    Applied |= Found->Applies;
    if (Found->Applies && Handle(C, *Cell, *Found))
      break;
  }
  if (Applied)
    return Error::success();
  return Q.Cause.empty()
             ? makeError("no selected cell has a function '{0}' once it is "
                         "optimised",
                         Q.Function)
             : makeError("no selected cell has the cause '{0}'{1}", Q.Cause,
                         Q.Function.empty() ? "" : " in " + Q.Function);
}

static std::string shownName(StringRef Symbol) {
  std::string Source = diff::demangled(Symbol);
  return diff::printable(Source.empty() ? Symbol : Source);
}

std::string headlineOf(const blame::Finding &F) {
  std::string Line = F.Function.empty() ? "" : shownName(F.Function) + ": ";
  Line += name(F.From);
  if (!F.Ran.Name.empty())
    Line += ", from the pass " + F.Ran.describe() + " on";
  if (!F.Inlined.empty())
    Line += ", in " + shownName(F.Inlined) + ", which it inlines";
  if (!F.Reason.empty())
    Line += (F.From == blame::Part::Unknown ? ": " : ", in no known pass: ") +
            F.Reason;
  return Line;
}

void writeReply(raw_ostream &Out, const suite::Cell &C,
                const blame::Reply &Found) {
  constexpr size_t MostLines = 40;
  Out << diff::printable(run::cellId(C)) << "\n";
  // One diff for each culprit, from its smallest function.
  StringSet<> Shown;
  for (const blame::Finding &F : Found.Findings) {
    Out << "  " << report::wording::printable(headlineOf(F)) << "\n";
    if (!Shown.insert(name(F.From).str() + F.Ran.Name).second)
      continue;
    for (const std::string &Note : F.Notes)
      Out << "  note: " << Note << "\n";
    SmallVector<StringRef> Lines;
    StringRef(F.Diff).split(Lines, '\n', -1, /*KeepEmpty=*/false);
    for (StringRef Line : ArrayRef(Lines).take_front(MostLines)) {
      Out << "    | ";
      diff::writeLines(Out, Line.str() + "\n", {.Colour = wantsColour()});
    }
    if (Lines.size() > MostLines)
      Out << "    | ... "
          << report::wording::quantity(Lines.size() - MostLines, "more line")
          << "\n";
  }
  if (Found.Others)
    Out << "  " << report::wording::quantity(Found.Others, "larger function")
        << " not followed; name one with --function\n";
  if (!Found.CodeUnknown.empty())
    Out << (Found.Findings.empty() ? "  the IR is the same\n" : "")
        << "  machine code was not compared: "
        << report::wording::printable(Found.CodeUnknown) << "\n";
  Out.flush();
}

} // namespace irgate::cli
