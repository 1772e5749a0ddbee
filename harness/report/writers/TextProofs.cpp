#include "irgate/harness/report/writers/TextProofs.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;
using irgate::prove::Mark;

namespace irgate::report::text {
namespace {

struct MarkedFunction {
  Mark Is;
  const diff::ChangedFunction *Function;
  const Cell *In;
  /// How many more cells have a function of this name, with this verdict.
  size_t Others = 0;
};

} // namespace

Lines answerLines(const Report &R, const TextOptions &Options) {
  static constexpr Paint Paints[] = {Paint::Green, Paint::Yellow, Paint::Red,
                                     Paint::Cyan};
  Lines Result;
  std::vector<Answer> All = answersOf(R);
  for (const Answer &A : All)
    Result.push_back(
        paint(Options, Paints[A.Tone],
              All.size() == 1 ? A.Topic.str() + " " : alignedTopic(A)) +
        safe(A.Text, 2 * Width));
  return Result;
}

static std::vector<MarkedFunction>
worstFirst(const Report &R, Mark Best,
           function_ref<bool(const Cell &, StringRef Name)> Wanted) {
  std::vector<MarkedFunction> All;
  StringMap<size_t> Places;
  for (const Cell &C : R.Cells)
    for (const diff::ChangedFunction &F : C.Functions) {
      Mark Is = prove::markNamed(F.Proof).value_or(Mark::Unknown);
      if (Is > Best || !Wanted(C, F.Name))
        continue;
      auto [Place, IsNew] = Places.try_emplace(
          join_items('\n', C.Case, F.Name, F.Proof, F.Reason), All.size());
      if (IsNew)
        All.push_back({Is, &F, &C});
      else
        ++All[Place->second].Others;
    }
  // A branch that goes the other way is seldom a false alarm.
  auto Rank = [](const MarkedFunction &M) {
    return std::pair(
        M.Is, !StringRef(M.Function->Reason).starts_with("the condition"));
  };
  stable_sort(All, [&](const MarkedFunction &A, const MarkedFunction &B) {
    return Rank(A) < Rank(B);
  });
  return All;
}

static void addFunction(Lines &Into, const Report &R, const MarkedFunction &M,
                        bool Explains, const TextOptions &Options) {
  constexpr size_t LongestName = 60;
  const diff::ChangedFunction &F = *M.Function;
  std::string Name = diff::demangled(F.Name), Place;
  if (!R.Run.Config.empty() || R.Cells.size() > 1)
    Place = " in " + (R.Run.Config.empty() ? M.In->Case.str() : M.In->id());
  if (M.Others)
    Place += " and " + counted(M.Others, "other cell");
  Into.push_back("  " +
                 paint(Options,
                       M.Is == Mark::Refuted   ? Paint::Red
                       : M.Is == Mark::Suspect ? Paint::Yellow
                                               : Paint::Plain,
                       formatv("{0,-9}", F.Proof).str()) +
                 "  " +
                 safe(safe(Name.empty() ? "@" + F.Name : Name, LongestName) +
                          Place + ": " + F.Reason,
                      2 * Width));
  if (!Explains)
    return;
  for (const std::string &Line : F.Evidence)
    Into.push_back("    | " + safe(Line, 2 * Width));
  if (!F.Programs.empty())
    Into.push_back("    as programs: " + safe(F.Programs, CommandWidth) +
                   ".old.ll and .new.ll");
}

Lines functionLines(const Report &R, Mark Best, size_t Most, size_t Explained,
                    const TextOptions &Options) {
  std::vector<MarkedFunction> All =
      worstFirst(R, Best, [](const Cell &, StringRef) { return true; });
  Lines Result;
  for (auto [Index, M] : enumerate(ArrayRef(All).take_front(Most)))
    addFunction(Result, R, M, Index < Explained, Options);
  if (All.size() > Most)
    Result.push_back(formatv("  and {0} more", All.size() - Most));
  return Result;
}

Lines functionLinesOfCause(const Report &R, uint32_t Index,
                           const TextOptions &Options) {
  const Cause &Own = R.Causes[Index];
  Lines Result;
  auto IsStruck = [&](const Cell &C, StringRef Name) {
    return is_contained(C.Causes, Index) &&
           any_of(C.Changes, [&](uint32_t Change) {
             return R.Changes[Change].Symbol == Name &&
                    binary_search(Own.Changes, Change);
           });
  };
  for (const MarkedFunction &M : worstFirst(R, Mark::Unknown, IsStruck))
    addFunction(Result, R, M, /*Explains=*/true, Options);
  return Result;
}

Lines alarmLines(const Report &R, size_t Room, const TextOptions &Options) {
  constexpr size_t LinesOfEvidence = 7;
  size_t Alarms = functionLines(R, Mark::Suspect, Room, 0, Options).size();
  return functionLines(R, Mark::Suspect, Room,
                       (Room - std::min(Room, Alarms)) / LinesOfEvidence,
                       Options);
}

ArrayRef<Cause> unprovedCauses(const Report &R) {
  return ArrayRef(R.Causes).take_until(
      [](const Cause &C) { return isProved(C.Proof); });
}

Lines provedCauses(const Report &R, const TextOptions &Options) {
  size_t Causes = 0, Changes = 0;
  for (const Cause &C : R.Causes)
    if (prove::isProved(C.Proof)) {
      ++Causes;
      Changes += C.Count;
    }
  if (Causes == 0)
    return {};
  std::string Line =
      formatv("  {0}     {1} with {2}, all in proved functions",
              paint(Options, Paint::Green, "proved"), counted(Causes, "cause"),
              counted(Changes, "change"));
  if (R.Run.Options.empty() && !R.Run.Config.empty())
    Line += "; to accept: " +
            safe(quoteCommand(wording::commandFor(R, "bless")), CommandWidth) +
            " --proved";
  return {Line};
}

} // namespace irgate::report::text
