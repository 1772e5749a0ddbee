#include "irgate/harness/report/writers/HtmlSymbols.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/report/writers/HtmlPacks.h"

using namespace llvm;

namespace irgate::report::html {

/// A title is "@f", "attributes of @f", "!tbaa of @f", "code of @f", or names
/// no symbol.
static std::string symbolOfHunk(StringRef Title) {
  if (Title.starts_with('!') ||
      is_contained({"ABI", "code", "size"}, Title.split(" of @").first))
    return Title.split(" of @").second.str();
  Title.consume_front("attributes of ");
  return Title.starts_with('@') || Title.starts_with('%')
             ? diff::plainName(Title)
             : "";
}

static void addSymbols(std::vector<ChangedSymbol> &All, const Report &R,
                       uint32_t Index) {
  const Cell &C = R.Cells[Index];
  DenseMap<StringRef, size_t> Places;
  auto Named = [&](StringRef Name) -> ChangedSymbol & {
    auto [Place, IsNew] = Places.try_emplace(Name, All.size());
    if (IsNew)
      All.push_back({Index, Name});
    return All[Place->second];
  };
  for (const diff::ChangedFunction &F : C.Functions) {
    ChangedSymbol &S = Named(F.Name);
    S.IsFunction = true;
    S.Proof = F.Proof.empty() ? nullptr : &F;
  }
  if (C.Cost)
    for (const FunctionCost &F : C.Cost->Functions)
      Named(F.Name).Cost = &F;
  for (uint32_t Number : C.Changes) {
    const diff::Change &Change = R.Changes[Number];
    if (Change.Symbol.empty())
      continue;
    ChangedSymbol &S = Named(Change.Symbol);
    S.IsFunction |= prove::changesFunction(Change);
    S.IsType = Change.Entity == "type";
    S.Changes.push_back(Number);
  }
  for (uint32_t Hunk : C.Hunks)
    if (auto Place = Places.find(symbolOfHunk(R.Hunks[Hunk].Title));
        Place != Places.end())
      All[Place->second].Hunks.push_back(Hunk);
}

static prove::Mark markOf(const ChangedSymbol &S) {
  return prove::markNamed(S.Proof ? StringRef(S.Proof->Proof) : "")
      .value_or(prove::Mark::Unknown);
}

SymbolList changedSymbols(const Report &R) {
  constexpr size_t OfEachKind = 100;
  SymbolList List;
  for (uint32_t Index = 0; Index < R.Cells.size(); ++Index)
    addSymbols(List.All, R, Index);
  stable_sort(List.All, [](const ChangedSymbol &A, const ChangedSymbol &B) {
    return std::pair(!A.IsFunction, markOf(A)) <
           std::pair(!B.IsFunction, markOf(B));
  });
  auto Leading = List.All.begin() + std::min(OfEachKind, List.All.size());
  // Next come those that gained or lost most, and then the order goes on.
  auto ExtentOf = [](const ChangedSymbol &S) {
    return S.Cost ? S.Cost->growth() : 0;
  };
  for (int Sign : {1, -1})
    for (size_t N = 0; N < OfEachKind / 10 && Leading != List.All.end(); ++N) {
      auto Most = std::ranges::max_element(
          Leading, List.All.end(), {},
          [&](const ChangedSymbol &S) { return Sign * ExtentOf(S); });
      if (Sign * ExtentOf(*Most) > 0)
        Leading = std::rotate(Leading, Most, Most + 1);
    }
  List.Leading = Leading - List.All.begin();
  return List;
}

json::Object describe(const FunctionCost &F) {
  auto Numbers = [](const std::optional<Figures> &Of) -> json::Value {
    if (!Of)
      return nullptr;
    return json::Array{Of->Bytes, Of->Stack, Of->Instructions, Of->Calls,
                       Of->Vector};
  };
  json::Object Cost{{"before", Numbers(F.Before)},
                    {"after", Numbers(F.After)},
                    {"base", F.base()},
                    {"growth", F.growth()},
                    {"percent", percentChange(F.base(), F.growth())}};
  if (!F.Includes.empty())
    Cost["includes"] = F.Includes.size();
  if (F.CountsWithCallers)
    Cost["withCallers"] = true;
  if (!F.Code.empty())
    Cost["code"] = pageText(F.Code);
  return Cost;
}

json::Object describe(const ChangedSymbol &S) {
  constexpr size_t NameBytes = 2000;
  json::Object Row{{"cell", S.Cell}, {"name", pageText(S.Name, NameBytes)}};
  auto Optional = [&](StringRef Key, StringRef Text) {
    if (!Text.empty())
      Row[Key] = pageText(Text, NameBytes);
  };
  Optional("demangled", diff::demangled(S.Name));
  Optional("kind", S.IsFunction ? "function" : S.IsType ? "type" : "");
  if (S.Cost) {
    Row["cost"] = describe(*S.Cost);
    Optional("source", S.Cost->Source);
  }
  if (const diff::ChangedFunction *F = S.Proof) {
    Optional("mark", F->Proof);
    Optional("reason", F->Reason);
    Optional("programs", F->Programs);
    if (!F->Evidence.empty())
      Row["evidence"] = pageTexts(F->Evidence);
    if (!F->Assumes.empty())
      Row["assumes"] = pageTexts(F->Assumes);
  }
  return Row;
}

} // namespace irgate::report::html
