// The long forms: every cause, and one cause in detail.
#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/report/writers/TextLines.h"
#include "irgate/harness/report/writers/TextProofs.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

using namespace llvm;

namespace irgate::report {
using namespace text;

static Lines exampleLines(const Report &R, const Cause &C, size_t Most,
                          const TextOptions &Options) {
  const Cell &Example = R.Cells[C.ExampleCell];
  std::string Place = "in " + Example.id();
  Lines Result;
  if (C.ExampleChange) {
    const diff::Change &Change = R.Changes[*C.ExampleChange];
    if (!Change.Symbol.empty())
      Place += (Change.Entity == name(diff::Entity::Type) ? ", %" : ", @") +
               Change.Symbol;
    Result = changeLines(Change, Options);
  } else {
    Result = cellLines(R, Example, Most, Options);
  }
  Result.insert(Result.begin(), safe("    " + Place));
  return Result;
}

void writeCauses(raw_ostream &Out, const Report &R, const TextOptions &Options,
                 bool Examples, bool Proved) {
  if (R.Causes.empty())
    return;
  Out << causeCount(R) << '\n';
  for (const Cause &C : Proved ? ArrayRef(R.Causes) : unprovedCauses(R)) {
    if (Examples)
      Out << '\n';
    print(Out, causeLines(C, Options));
    if (Examples)
      print(Out, exampleLines(R, C, 4, Options));
  }
}

void writeDifference(raw_ostream &Out, const Report &R,
                     const TextOptions &Options) {
  constexpr size_t MostShown = 5;
  for (const Cause &C : ArrayRef(R.Causes).take_front(MostShown)) {
    Out << causeLines(C, Options).front() << "  (" << C.Id << ")\n";
    if (C.ExampleChange)
      print(Out, changeLines(R.Changes[*C.ExampleChange], Options));
  }
  if (R.Causes.size() > MostShown)
    Out << "  and " << R.Causes.size() - MostShown << " more\n";
}

void writeMessage(raw_ostream &Out, StringRef Message) {
  auto [First, Rest] = Message.split('\n');
  Out << safe(First, 4 * Width) << '\n';
  print(Out, cellLines({}, {.Message = Rest}, 12, {}));
}

/// A heading, and \p Names filled into lines.
template <typename Range>
static void writeNames(raw_ostream &Out, StringRef Noun, StringRef Heading,
                       const Range &Names) {
  if (Names.empty())
    return;
  Out << '\n' << counted(Names.size(), Noun) << Heading << "\n ";
  size_t Column = 1;
  for (StringRef Name : Names) {
    std::string Word = safe(Name, Width - 2);
    if (Column > 1 && Column + Word.size() >= 100) {
      Out << "\n ";
      Column = 1;
    }
    Out << ' ' << Word;
    Column += Word.size() + 1;
  }
  Out << '\n';
}

void writeCauseText(raw_ostream &Out, const Report &R, uint32_t Index,
                    const TextOptions &Options) {
  const Cause &C = R.Causes[Index];
  print(Out, causeLines(C, Options));
  Out << "\nSmallest example\n";
  print(Out, exampleLines(R, C, 30, Options));
  Out << commandLine(R, R.Cells[C.ExampleCell]) << '\n';

  if (Lines Unproved = functionLinesOfCause(R, Index, Options);
      !Unproved.empty()) {
    Out << "\nNot proved\n";
    print(Out, Unproved);
  }

  std::set<StringRef> Symbols, Absent;
  for (uint32_t Change : C.Changes)
    if (!R.Changes[Change].Symbol.empty())
      Symbols.insert(R.Changes[Change].Symbol);
  std::vector<std::string> Cells;
  for (const Cell &Each : R.Cells) {
    Absent.insert(Each.Target);
    if (is_contained(Each.Causes, Index))
      Cells.push_back(Each.id());
  }
  for (StringRef Target :
       concat<const std::string>(C.Targets, C.Unchanged, C.Unchecked))
    Absent.erase(Target);

  writeNames(Out, "symbol", "", Symbols);
  writeNames(Out, "target", " struck", C.Targets);
  writeNames(Out, "target", " where the construct is unchanged", C.Unchanged);
  writeNames(Out, "target", " where the construct is absent", Absent);
  writeNames(Out, "target", " not checked", C.Unchecked);
  Out << '\n' << counted(Cells.size(), "cell") << '\n';
  for (const std::string &Id : Cells)
    Out << "  " << safe(Id, 4 * Width) << '\n';
}

} // namespace irgate::report
