#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/diff/explain/Finding.h"
#include "irgate/harness/diff/graph/Assembly.h"
#include "irgate/harness/diff/graph/Prepare.h"
#include "irgate/harness/diff/graph/Print.h"
#include "irgate/harness/diff/graph/Reader.h"
#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/match/Align.h"
#include "irgate/harness/diff/verdict/Canonical.h"
#include "irgate/harness/ir/Load.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeWriter.h>

using namespace llvm;

namespace irgate::diff {

Expected<Snapshot> snapshotOfText(std::string Printed, StringRef Name,
                                  const Relaxations &Rules) {
  Expected<Rewriter> Rewrites = Rewriter::create(Rules);
  if (!Rewrites)
    return Rewrites.takeError();
  auto G = std::make_shared<Graph>();
  G->Printed = relax(std::move(Printed), Rules);
  if (!Reader(*G, *Rewrites, privatesFoundByName(G->Printed)).read())
    return createStringError(Name + ": the text uses a type or a value that it "
                                    "does not define");
  canonicalize(*G);
  findShapes(*G);
  return G;
}

static Expected<Snapshot> snapshotOfPrepared(const Module &M,
                                             const Relaxations &Rules) {
  return snapshotOfText(print(M), M.getModuleIdentifier(), Rules);
}

Expected<Snapshot> takeSnapshot(Module &M, const Relaxations &Rules) {
  if (needsPreparing(M, Rules))
    prepare(M, Rules);
  return snapshotOfPrepared(M, Rules);
}

static Expected<Snapshot> takeSnapshot(const Module &M,
                                       const Relaxations &Rules) {
  if (!needsPreparing(M, Rules))
    return snapshotOfPrepared(M, Rules);
  // LLVM-VERSION: CloneModule drops the attachments of ifuncs, and crashes on
  // the address of a block in another function.
  std::string Bitcode;
  raw_string_ostream Out(Bitcode);
  WriteBitcodeToFile(M, Out);
  LLVMContext Context;
  auto Copy = ir::parse({Bitcode, M.getModuleIdentifier()}, Context);
  if (!Copy)
    return Copy.takeError();
  return takeSnapshot(**Copy, Rules);
}

static Comparison unexplained(Both<const Graph *> Graphs, unsigned Context) {
  Both<std::vector<std::string>> Text;
  Both<std::vector<StringRef>> Lines;
  for (Side S : Sides) {
    Text[S] = canonicalText(*Graphs[S]);
    append_range(Lines[S], Text[S]);
  }
  Alignment Lined(Lines[Old].size(), Lines[New].size());
  Lined.pairBy([&](Side S, uint32_t At) { return hashText(Lines[S][At]); });
  return {
      false,
      {{.Kind = "changed",
        .Entity = "module",
        .Property = "unexplained",
        .Fingerprint = hexDigits(hashText(join(Lines[New], "\n")))}},
      {{"canonical text", lineDiff({Lines[Old], Lines[New]}, Lined, Context)}},
      {0}};
}

/// Matching breaks ties in favour of one side. Each pair of modules is matched
/// the same way round, so that swapping them mirrors the changes.
static bool matchesBackwards(const Graph &A, const Graph &B) {
  auto Fingerprint = [](const Graph &G) {
    uint64_t Sum = 0;
    for (NodeId N : G.ids())
      Sum += G.Shape[N];
    return std::pair(Sum, StringRef(G.Printed));
  };
  return Fingerprint(B) < Fingerprint(A);
}

/// In the order of the new file, with what is gone from it first.
static void sortFindings(const Matching &M, std::vector<Finding> &Findings) {
  auto Place = [&](const Finding &F) {
    Side S = F.side();
    NodeId N = F.At[S], Whole = M[S].whole(N), Owner = M[S][N].Owner;
    bool IsGone = S == Old && !M.isMatched(Old, Whole);
    auto Here = [&](NodeId Each) {
      return S == Old && !IsGone ? M.Partner[Old][Each] : Each;
    };
    bool IsHead = M[S][N].Is < Kind::Variable;
    NodeId Within = Owner == NoNode             ? 0
                    : M[S][N].Is == Kind::Block ? Here(N)
                                                : Here(Owner);
    return std::tuple(!IsHead, !IsGone, Here(Whole), Within,
                      Owner == NoNode ? 0 : N - Owner);
  };
  stable_sort(Findings, [&](const Finding &A, const Finding &B) {
    return Place(A) < Place(B);
  });
}

Comparison compare(const Snapshot &Before, const Snapshot &After,
                   const Focus &On) {
  if (sameGraph(*Before, *After))
    return {};

  bool Backwards = matchesBackwards(*Before, *After);
  Matching M = Backwards ? match({After.get(), Before.get()})
                         : match({Before.get(), After.get()});
  std::vector<Finding> Findings = findDifferences(M);
  if (Backwards) {
    std::swap(M.Graphs[Old], M.Graphs[New]);
    std::swap(M.Partner[Old], M.Partner[New]);
    for (Finding &F : Findings)
      F.mirror();
  }
  if (Findings.empty())
    return unexplained(M.Graphs, On.Context);
  if (On.Selects)
    keepSelected(M, Findings, On.Selects);

  sortFindings(M, Findings);
  Comparison Result{Findings.empty(), makeChanges(M, Findings)};
  makeHunks(M, Findings, On.Context, Result);
  return Result;
}

bool equal(const Snapshot &Before, const Snapshot &After, const Focus &On) {
  return On.Selects ? compare(Before, After, On).Equal
                    : sameGraph(*Before, *After);
}

std::vector<std::string> symbolsOf(const Snapshot &Module) {
  std::vector<std::string> Names;
  for (const Node &N : Module->Nodes)
    if (N.isSymbol())
      Names.push_back(plainName(N.Name));
  return Names;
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
