#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/diff/Align.h"
#include "irgate/harness/diff/Canonical.h"
#include "irgate/harness/diff/Print.h"
#include "irgate/harness/diff/Reader.h"

#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace irgate::diff {

static Expected<Snapshot> snapshotOfPrepared(const Module &M,
                                             const Relaxations &Rules) {
  Expected<Rewriter> Rewrites = Rewriter::create(Rules);
  if (!Rewrites)
    return Rewrites.takeError();
  auto G = std::make_shared<Graph>();
  G->Printed = print(M);
  Reader(*G, *Rewrites).read();
  canonicalize(*G);
  findShapes(*G);
  return G;
}

Expected<Snapshot> takeSnapshot(Module &M, const Relaxations &Rules) {
  if (needsPreparing(M, Rules))
    prepare(M, Rules);
  return snapshotOfPrepared(M, Rules);
}

static Expected<Snapshot> takeSnapshot(const Module &M,
                                       const Relaxations &Rules) {
  return needsPreparing(M, Rules) ? takeSnapshot(*CloneModule(M), Rules)
                                  : snapshotOfPrepared(M, Rules);
}

static Comparison unexplained(const Graph &Before, const Graph &After) {
  Both<std::vector<std::string>> Lines{canonicalText(Before),
                                       canonicalText(After)};
  Alignment A(Lines[Old].size(), Lines[New].size());
  A.pairBy([&](Side S, uint32_t At) { return hashText(Lines[S][At]); });
  Hunk H{"canonical text"};
  for (auto [X, Y] : A.rows())
    if (X == Alignment::Missing)
      H.Text += "+" + Lines[New][Y] + "\n";
    else if (Y == Alignment::Missing)
      H.Text += "-" + Lines[Old][X] + "\n";
  return {false,
          {{.Kind = "changed", .Entity = "module", .Property = "unexplained"}},
          {H},
          {0}};
}

Comparison compare(const Snapshot &Before, const Snapshot &After,
                   const Focus &) {
  if (sameGraph(*Before, *After))
    return {};
  return unexplained(*Before, *After);
}

template <typename AnyModule>
static Expected<Comparison> compareModules(AnyModule &Before, AnyModule &After,
                                           const Relaxations &Rules) {
  Both<Snapshot> Taken;
  for (Side S : Sides)
    if (Error E =
            takeSnapshot(S == Old ? Before : After, Rules).moveInto(Taken[S]))
      return E;
  return compare(Taken[Old], Taken[New]);
}

Expected<Comparison> compare(const Module &Before, const Module &After,
                             const Relaxations &Rules) {
  return compareModules(Before, After, Rules);
}

Expected<Comparison> compareInPlace(Module &Before, Module &After,
                                    const Relaxations &Rules) {
  return compareModules(Before, After, Rules);
}

} // namespace irgate::diff
