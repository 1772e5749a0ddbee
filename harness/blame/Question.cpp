#include "irgate/harness/blame/Question.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/prove/Tasks.h"

using namespace llvm;

namespace irgate::blame {

/// "_ZN1a1fEi" goes by that, by "a::f(int)" and by "a::f".
static bool goesBy(StringRef Symbol, StringRef Wanted) {
  if (Wanted.empty() || Symbol == Wanted)
    return true;
  std::string Source = diff::demangled(Symbol);
  StringRef Rest = Source;
  return Rest.consume_front(Wanted) &&
         (Rest.empty() || Rest.starts_with("(") ||
          (Rest.consume_front("::h") && all_of(Rest, isHexDigit)));
}

/// Each symbol once of those that \p Wanted accepts a change of, the smallest
/// definition first.
static Arguments symbolsOf(ArrayRef<diff::Change> Changes,
                           const StringMap<StringRef> &Definitions,
                           function_ref<bool(const diff::Change &)> Wanted) {
  std::set<std::pair<size_t, std::string>> BySize;
  for (const diff::Change &C : Changes)
    if (Wanted(C))
      BySize.emplace(Definitions.lookup(C.Symbol).count('\n'), C.Symbol);
  Arguments Names;
  append_range(Names, make_second_range(BySize));
  return Names;
}

Expected<Reply> ask(Contest &Cell, const Question &Q) {
  Expected<const Round &> Whole = Cell.whole();
  if (!Whole)
    return Whole.takeError();
  StringMap<StringRef> Definitions = definitionsIn(Whole->IR[diff::New].Text);
  auto IsAsked = [&](const diff::Change &C) {
    return (Q.Cause.empty() || C.Cause.Id == Q.Cause) &&
           goesBy(C.Symbol, Q.Function);
  };
  Reply R;
  auto Trace = [&](ArrayRef<std::string> Functions, bool InCode) -> Error {
    if (Functions.empty())
      return Error::success();
    ArrayRef<std::string> Chosen = Functions.take_front(Q.Most);
    R.Others += Functions.size() - Chosen.size();
    auto Found =
        InCode ? traceCode(Cell, Chosen) : traceIR(Cell, Chosen, Q.Cause);
    if (!Found)
      return Found.takeError();
    append_range(R.Findings, *Found);
    return Error::success();
  };

  ArrayRef<diff::Change> InIR = Whole->Found.Changes;
  Arguments Functions =
      symbolsOf(InIR, Definitions, [&](const diff::Change &C) {
        return IsAsked(C) && prove::changesFunction(C);
      });
  if (Error Failure = Trace(Functions, /*InCode=*/false))
    return Failure;
  // Variables, and functions that only one side has, have no passes to follow.
  if (Arguments Rest = symbolsOf(InIR, Definitions, IsAsked);
      Functions.empty() && !Rest.empty()) {
    Finding &F = R.Findings.emplace_back();
    if (Error Failure = locate(Cell, Q.Cause, Rest).moveInto(F))
      return Failure;
    if (F.From == Part::Optimiser) {
      F.Reason = "passes are followed only in functions that both sides keep";
      F.Diff = Whole->hunks(IsAsked);
    }
  }

  if (R.Findings.empty() || (Q.Cause.empty() && Q.Function.empty())) {
    std::vector<diff::Change> InCode;
    R.CodeUnknown = toString(Cell.changesOfCode().moveInto(InCode));
    if (Error Failure =
            Trace(symbolsOf(InCode, Definitions,
                            [&](const diff::Change &C) {
                              return IsAsked(C) &&
                                     Definitions.contains(C.Symbol) &&
                                     !Whole->changes(C.Symbol);
                            }),
                  /*InCode=*/true))
      return Failure;
    if (R.Findings.empty() && any_of(InCode, IsAsked))
      R.Findings.push_back(
          {.From = Whole->Found.Equal ? Part::BackEnd : Part::Unknown,
           .Reason = Whole->Found.Equal
                         ? "the objects differ outside the code of functions"
                         : "this code comes from IR that differs; ask for its "
                           "function"});
  }
  R.Applies = !R.Findings.empty() ||
              (Q.Cause.empty() && (Q.Function.empty() ||
                                   any_of(Definitions.keys(), [&](StringRef S) {
                                     return goesBy(S, Q.Function);
                                   })));
  return R;
}

} // namespace irgate::blame
