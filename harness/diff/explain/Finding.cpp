#include "irgate/harness/diff/explain/Finding.h"

using namespace llvm;

namespace irgate::diff {

void Finding::mirror() {
  auto Swap = [](auto &Two) { std::swap(Two[Old], Two[New]); };
  Swap(At);
  Swap(Value);
  Swap(Index);
  Swap(Subject);
  Swap(Pieces);
  for_each(Followers, Swap);
  for (Finding &Each : Merged)
    Each.mirror();
}

void Finding::standFor(const FacetPair &Facets) {
  for (Side S : Sides)
    if (const std::optional<Facet> &F = Facets.Of[S])
      Pieces[S] = {F->Type, F->Attributes, F->Value};
}

} // namespace irgate::diff
