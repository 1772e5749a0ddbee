// A function has one hunk, in which "..." stands for what is left out. Changes
// to attribute groups have one for each pair of groups, however many use them.
#include "irgate/harness/diff/explain/Explanation.h"
#include "irgate/harness/diff/explain/Origins.h"
#include "irgate/harness/diff/match/Align.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {

using Pair = Both<NodeId>;

/// A table of a million numbers is one line.
constexpr size_t MostHunkLineBytes = 20000, ClippedHunkLineBytes = 1000;

static void addLines(std::string &Out, char Sign, const Graph &G, NodeId N) {
  if (N == NoNode || G[N].Text.empty())
    return;
  for (StringRef Line : split(G[N].Text, '\n'))
    (Out += Sign).append(clipped(Line, MostHunkLineBytes)) += '\n';
}

/// Lines that the two texts share are context, unless all are.
static void addChanged(std::string &Out, const Matching &M, Pair P,
                       unsigned Context) {
  if (!is_contained(P, NoNode) && M[New][P[New]].Is == Kind::Variable &&
      M[New][P[New]].Text.size() + M[Old][P[Old]].Text.size() >
          MostHunkLineBytes) {
    std::string A = M[Old][P[Old]].Text.str(), B = M[New][P[New]].Text.str();
    clipAtDifference(A, B, ClippedHunkLineBytes);
    Out += "-" + A + "\n+" + B + "\n";
    return;
  }
  if (is_contained(P, NoNode) || M[Old][P[Old]].Text == M[New][P[New]].Text ||
      !M[New][P[New]].Text.contains('\n')) {
    addLines(Out, '-', M[Old], P[Old]);
    addLines(Out, '+', M[New], P[New]);
    return;
  }
  Both<SmallVector<StringRef>> Lines;
  for (Side S : Sides)
    M[S][P[S]].Text.split(Lines[S], '\n');
  Alignment Lined(Lines[Old].size(), Lines[New].size());
  Lined.pairBy([&](Side S, uint32_t At) { return hashText(Lines[S][At]); });
  Out += lineDiff({Lines[Old], Lines[New]}, Lined, Context);
}

/// The rows of two functions in the order of the new one. A block that is gone
/// stands after the one that it followed.
static std::vector<Pair> rowsOf(const Matching &M, Pair Functions) {
  std::vector<Pair> Rows{Functions};
  auto AddWhole = [&](Side S, NodeId Block) {
    for (NodeId N : seq(Block, Block + 1 + M[S][Block].EdgeCount))
      Rows.push_back(S == Old ? Pair{N, NoNode} : Pair{NoNode, N});
  };
  Both<std::vector<NodeId>> Blocks;
  for (Side S : Sides)
    if (Functions[S] != NoNode)
      Blocks[S] = M[S].blocks(Functions[S]);
  auto AddGone = [&](ArrayRef<NodeId> From) {
    for (NodeId Block :
         From.take_while([&](NodeId N) { return !M.isMatched(Old, N); }))
      AddWhole(Old, Block);
  };
  AddGone(Blocks[Old]);
  for (NodeId Block : Blocks[New]) {
    NodeId There = M.Partner[New][Block];
    if (There == NoNode) {
      AddWhole(New, Block);
      continue;
    }
    Rows.push_back({There, Block});
    append_range(Rows, lineUp(M, {There, Block}));
    AddGone(
        ArrayRef(Blocks[Old])
            .drop_front(upper_bound(Blocks[Old], There) - Blocks[Old].begin()));
  }
  return Rows;
}

static std::string functionText(const Matching &M, Pair Functions,
                                const DenseSet<NodeId> &Changed,
                                unsigned Context) {
  std::vector<Pair> Rows = rowsOf(M, Functions);
  auto Differs = [&](size_t At) {
    return is_contained(Rows[At], NoNode) || Changed.contains(Rows[At][New]);
  };
  std::vector<bool> Shown = withContext(Rows.size(), Differs, Context);
  // Each stretch has the label of its block.
  for (size_t At = 0, Label = 0; At < Rows.size(); ++At) {
    if (Rows[At][New] != NoNode && M[New][Rows[At][New]].Is == Kind::Block)
      Label = At;
    if (Label && Shown[At] && Context)
      Shown[Label] = true;
  }

  std::string Text;
  bool Skipped = false;
  for (size_t At : seq(Rows.size())) {
    if (!Shown[At]) {
      Skipped = !Text.empty();
      continue;
    }
    if (std::exchange(Skipped, false))
      Text += " ...\n";
    if (Differs(At))
      addChanged(Text, M, Rows[At], Context);
    else
      addLines(Text, ' ', M[New], Rows[At][New]);
  }
  auto HasBody = [&](Side S) {
    return Functions[S] != NoNode && M[S][Functions[S]].hasBody();
  };
  if (Shown.back() && (HasBody(Old) || HasBody(New)))
    Text += !HasBody(Old) ? "+}\n" : !HasBody(New) ? "-}\n" : " }\n";
  return Text;
}

static std::string sectionText(const Matching &M, Pair P, unsigned Context) {
  Both<SmallVector<StringRef>> Lines;
  for (Side S : Sides)
    for (NodeId Member : M[S].edges(P[S]))
      Lines[S].push_back(M[S][Member].Text);
  Alignment Lined(Lines[Old].size(), Lines[New].size());
  Lined.pairBy([&](Side S, uint32_t At) {
    return M.key(S, {"", M[S].edges(P[S])[At]});
  });
  return lineDiff({Lines[Old], Lines[New]}, Lined, Context);
}

static std::string titleOf(const Node &N, const Change &C) {
  if (N.Is == Kind::Metadata)
    return "!" + (isDebugNode(N) ? C.Opcode : C.Role) +
           (C.Symbol.empty() ? "" : " of @" + C.Symbol);
  if (N.Is == Kind::Section)
    return "section " + N.Name.str();
  return N.Name.empty() || N.Is == Kind::Flag ? "module" : N.Name.str();
}

static Pair wholeOf(const Matching &M, const Finding &F) {
  Side S = F.side();
  Pair Whole = F.At;
  if (M[S][Whole[S]].isPart()) {
    Whole[S] = M[S].whole(Whole[S]);
    Whole[other(S)] = M.Partner[S][Whole[S]];
  }
  return Whole;
}

void makeHunks(const Matching &M, ArrayRef<Finding> Findings, unsigned Context,
               Comparison &Result) {
  // The nodes that get a hunk, each with the index of its first finding.
  MapVector<std::pair<NodeId, NodeId>, size_t> Places;
  DenseSet<NodeId> Changed;
  for (auto [Index, F] : enumerate(Findings)) {
    Pair Place =
        F.InGroup ? Pair{groupOf(M[Old], F.At[Old]), groupOf(M[New], F.At[New])}
                  : wholeOf(M, F);
    Result.HunkOfChange.push_back(
        Places.insert({{Place[Old], Place[New]}, Index}).first -
        Places.begin());
    if (!F.InGroup && F.At[New] != NoNode)
      Changed.insert(F.At[New]);
    for (Pair Follower : F.Followers)
      if (Follower[New] != NoNode)
        Changed.insert(Follower[New]);
  }

  for (auto [Place, First] : Places) {
    const Finding &F = Findings[First];
    Pair P{Place.first, Place.second};
    Side S = P[New] != NoNode ? New : Old;
    Hunk &H = Result.Hunks.emplace_back();
    H.Title = titleOf(M[S][P[S]], Result.Changes[First]);
    if (F.InGroup) {
      H.Title = "attributes of " + M[New][M[New].whole(F.At[New])].Name.str();
      addLines(H.Text, ' ', M[New], F.At[New]);
    }
    if (any_of(Sides, [&](Side Each) {
          return P[Each] != NoNode && M[Each][P[Each]].Is == Kind::Function;
        }))
      H.Text = functionText(M, P, Changed, Context);
    else if (M[S][P[S]].Is == Kind::Section)
      H.Text = sectionText(M, P, Context);
    else
      addChanged(H.Text, M, P, Context);
  }
}

} // namespace irgate::diff
