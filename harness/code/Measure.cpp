// The cost of each function. When a compiler inlines g into f and removes it, f
// seems to grow by all of g. So the bytes of a function that only one side has
// are shared out among its callers on that side, and their growth is what is
// left. The growth of all functions still adds up to that of the object.
#include "irgate/harness/code/Compare.h"

#include <set>

using namespace llvm;
using irgate::report::FunctionCost;

namespace irgate::code {

report::Figures totalOf(const Listing &Code) {
  report::Figures Total;
  for (const Entry &E : Code.Entries)
    if (E.isFunction())
      Total += E.Figures;
  return Total;
}

/// \p Costs are those of \p Functions.
static void countWithCallers(ArrayRef<EntryPair> Functions, size_t Side,
                             MutableArrayRef<FunctionCost> Costs) {
  // A compiler cannot remove a global function, so the user did.
  auto IsInlined = [&](size_t N) {
    return !Functions[N][!Side] && Functions[N][Side]->binding() != "global";
  };
  if (none_of(seq(Functions.size()), IsInlined))
    return;
  StringMap<std::vector<size_t>> Callers;
  for (auto [N, Pair] : enumerate(Functions))
    if (Pair[Side])
      for (const std::string &Name : Pair[Side]->uses())
        Callers[Name].push_back(N);

  for (size_t Gone : make_filter_range(seq(Functions.size()), IsInlined)) {
    // Its callers may have been inlined in turn.
    SetVector<size_t> Seen;
    std::set<size_t> Staying;
    Seen.insert(Gone);
    for (size_t Next = 0; Next < Seen.size(); ++Next)
      for (size_t Caller : Callers[Functions[Seen[Next]][Side]->Name])
        if (Functions[Caller][!Side])
          Staying.insert(Caller);
        else if (IsInlined(Caller))
          Seen.insert(Caller);
    uint64_t Left = Functions[Gone][Side]->Figures.Bytes;
    for (auto [Place, Caller] : enumerate(Staying)) {
      uint64_t Share = Left / (Staying.size() - Place);
      Left -= Share;
      (Side ? Costs[Caller].IncludedAfter : Costs[Caller].IncludedBefore) +=
          Share;
      Costs[Caller].Includes.push_back(Costs[Gone].Name);
    }
    Costs[Gone].CountsWithCallers = !Staying.empty();
  }
}

std::vector<FunctionCost>
measure(ArrayRef<EntryPair> Pairs,
        function_ref<std::optional<std::string>(const EntryPair &)> KindOf) {
  std::vector<EntryPair> Functions;
  std::vector<FunctionCost> All, Changed;
  for (const EntryPair &Pair : Pairs) {
    auto [Old, New] = Pair;
    if (!(Old ? Old : New)->isFunction())
      continue;
    Functions.push_back(Pair);
    All.push_back({(New ? New : Old)->Symbol,
                   Old ? std::optional(Old->Figures) : std::nullopt,
                   New ? std::optional(New->Figures) : std::nullopt});
  }
  countWithCallers(Functions, 0, All);
  countWithCallers(Functions, 1, All);
  for (auto [Pair, Cost] : zip_equal(Functions, All)) {
    std::optional<std::string> Kind = KindOf(Pair);
    Cost.Code = Kind.value_or("");
    if (Kind || Cost.Before != Cost.After || !Cost.Includes.empty())
      Changed.push_back(std::move(Cost));
  }
  stable_sort(Changed, [](const FunctionCost &A, const FunctionCost &B) {
    return A.growth() > B.growth();
  });
  return Changed;
}

} // namespace irgate::code
