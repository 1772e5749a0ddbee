#include "irgate/harness/triage/Breaks.h"
#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::triage {

/// Whether \p C, which is to the symbol of \p B or to a call of it, is what
/// \p B comes from.
static bool bringsAbout(const TypedChange &C, const abi::Break &B) {
  bool IsHeader = isSymbol(C.Holder);
  switch (B.What) {
  case abi::Break::Signature:
    return (IsHeader && C.Property == Prop::Type) ||
           C.Property == Prop::CallingConvention || placesArgument(C) ||
           (C.Property.isOneOf(
                {Prop::ParameterAttribute, Prop::ReturnAttribute}) &&
            riskOfAttribute(C.Item) != Risk::Hint);
  case abi::Break::Features:
    return IsHeader &&
           (C.Property == Prop::TargetFeatures ||
            isOneOf(C.Item, {"target-cpu", "target-abi", "use-soft-float"}) ||
            C.Item.ends_with("vector-width"));
  case abi::Break::Contract:
    return C.Item == B.Name;
  case abi::Break::Variable:
    return IsHeader &&
           C.Property ==
               (B.Name == "public alignment" ? Prop::Alignment : Prop::Type);
  case abi::Break::Layout:
    return IsHeader && C.Property == Prop::ParameterAttribute &&
           !placesArgument(C) &&
           (B.Name == "pointee size"
                ? C.Item == "dereferenceable"
                : B.Name == "pointee alignment" && C.Item == "align");
  default:
    return false;
  }
}

/// The lines of both sides; with \p WithContext, also those that they share.
static std::string linesOf(const abi::Break &B, bool WithContext) {
  std::string Text;
  ArrayRef<std::string> Before = B.Sides[Old], After = B.Sides[New];
  StringSet<> OfNew(from_range, After);
  while (!Before.empty() || !After.empty()) {
    while (!Before.empty() && !OfNew.contains(Before.front()))
      Text += "-" + Before.consume_front() + "\n";
    while (!After.empty() &&
           (Before.empty() || After.front() != Before.front()))
      Text += "+" + After.consume_front() + "\n";
    if (Before.empty())
      continue;
    if (After.empty())
      Text += "-" + Before.front() + "\n";
    else if (StringRef Shared = After.consume_front(); WithContext)
      Text += " " + Shared.str() + "\n";
    Before.consume_front();
  }
  return Text;
}

static Pattern patternOf(const abi::Break &B) {
  return {.Name = B.Name,
          .Key = B.Key,
          .Danger = Risk::Abi,
          .Summary = B.Summary,
          .Detail = B.Detail,
          .Construct = symbolConstruct(B.Symbol),
          .Example = linesOf(B, /*WithContext=*/false)};
}

static void addChange(const abi::Break &B, diff::Comparison &Into) {
  diff::Change C{
      .Kind = name(Verb::Changed).str(),
      .Entity = name(B.IsFunction ? Entity::Function : Entity::Variable).str(),
      .Symbol = B.Symbol,
      .Property = "abi",
      .Item = B.What == abi::Break::Layout ? "layout" : "places",
      .BeforeText = join(B.Sides[Old], "\n"),
      .AfterText = join(B.Sides[New], "\n")};
  std::string Differing = linesOf(B, /*WithContext=*/false);
  for (StringRef Line : split(Differing, '\n'))
    if (auto &First = Line.starts_with("-") ? C.Before : C.After; First.empty())
      First = Line.substr(1).trim();
  C.Fingerprint = diff::hexDigits(diff::hashText(
      words(B.Symbol, B.Name, B.Key, C.BeforeText, C.AfterText)));
  C.Cause = patternOf(B).stored();
  Into.Equal = false;
  Into.Changes.push_back(std::move(C));
  Into.HunkOfChange.push_back(Into.Hunks.size());
  Into.Hunks.push_back(
      {"ABI of @" + B.Symbol, linesOf(B, /*WithContext=*/true)});
}

void addBreaks(const abi::Findings &Found, ArrayRef<TypedChange> Typed,
               diff::Comparison &Into) {
  if (Found.Breaks.empty())
    return;
  StringMap<std::vector<size_t>> BySymbol;
  for (auto [At, C] : enumerate(Typed))
    BySymbol[isSymbol(C.Holder) ? C.Symbol : C.Callee].push_back(At);
  for (const abi::Break &B : Found.Breaks) {
    auto Edits = filter_to_vector(BySymbol[B.Symbol], [&](size_t At) {
      return bringsAbout(Typed[At], B);
    });
    if (Edits.empty()) {
      addChange(B, Into);
      continue;
    }
    // One attribute that comes, goes or changes is a cause under its own name.
    Pattern P = patternOf(B), First = patternOf(Typed[Edits[0]]);
    if (B.What != abi::Break::Features && all_of(Edits, [&](size_t At) {
          return Typed[At].Property != Prop::Type &&
                 patternOf(Typed[At]).id() == First.id();
        })) {
      P.Name = First.Name;
      P.Key = First.Key;
      P.Summary = First.Summary;
      P.Construct = First.Construct;
    }
    for (size_t At : Edits)
      Into.Changes[At].Cause = P.stored();
  }
}

} // namespace irgate::triage
