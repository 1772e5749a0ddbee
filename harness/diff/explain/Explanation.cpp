#include "irgate/harness/diff/explain/Explanation.h"
#include "irgate/harness/diff/match/Align.h"
#include "irgate/harness/diff/verdict/Canonical.h"

#include <llvm/ADT/StringExtras.h>

#include <map>

using namespace llvm;

namespace irgate::diff {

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

/// One blank line in a source file changes every position below it, and -g adds
/// something to every instruction. So where a module has many findings of one
/// kind in its debug info, the first stands for all.
static void mergeDebugFindings(const Matching &M, std::vector<Finding> &All) {
  std::map<std::tuple<Prop, StringRef, bool, bool>, std::vector<size_t>> OfKind;
  for (auto [Index, F] : enumerate(All))
    if (isPlainDebugInfo(M, F))
      OfKind[isSourcePosition(F)
                 ? std::tuple(Prop::Position, StringRef(), true, true)
                 : std::tuple(F.Property.id(), F.Item, F.Value[Old].has_value(),
                              F.Value[New].has_value())]
          .push_back(Index);
  for (ArrayRef<size_t> Members : make_second_range(OfKind))
    if (Members.size() > MostItemised)
      for (size_t Index : Members.drop_front())
        All[Members.front()].Merged.push_back(
            std::exchange(All[Index], {.At = {NoNode, NoNode}}));
  erase_if(All, [](const Finding &F) { return F.At[F.side()] == NoNode; });
}

Explanation::Explanation(const Graph &Before, const Graph &After,
                         const Focus &On)
    : M({&Before, &After}), Context(On.Context) {
  bool Backwards = matchesBackwards(Before, After);
  M = Backwards ? match({&After, &Before}) : match({&Before, &After});
  if (M.PrefersMirror) {
    M.mirror();
    Backwards = !Backwards;
  }
  Findings = findDifferences(M);
  if (Backwards) {
    M.mirror();
    for (Finding &F : Findings)
      F.mirror();
  }
  IsUnexplained = Findings.empty();
  if (On.Selects)
    keepSelected(M, Findings, On.Selects);
  sortFindings(M, Findings);
  mergeDebugFindings(M, Findings);
  Changes = typeChanges(M, Findings);
}

Comparison Explanation::comparison() const {
  if (IsUnexplained)
    return unexplained(M.Graphs, Context);
  Comparison Result{Changes.empty(), makeChanges(M, Changes)};
  makeHunks(M, Findings, Context, Result);
  return Result;
}

} // namespace irgate::diff
