#include "irgate/harness/triage/rewrites/Instance.h"
#include "irgate/harness/diff/explain/Spell.h"

using namespace llvm;

namespace irgate::triage {

static std::string nameInExample(const BodyPair &Bodies, Side S, NodeId N) {
  if (NodeId There = S == New ? Bodies.counterpart(New, N) : NoNode;
      There != NoNode && !Bodies[Old].G[There].Name.empty())
    return nameInExample(Bodies, Old, There);
  const diff::Node &Own = Bodies[S].G[N];
  StringRef Name = Own.Name.drop_front(Own.Is != diff::Kind::Block);
  // A number means another value on the old side.
  return (S == New && isDigit(Name.front()) ? "%new" : "%") + Name.str();
}

static void writeInExample(const BodyPair &Bodies, Side S, Span Piece,
                           std::string &Line) {
  const Graph &G = Bodies[S].G;
  const NodeId *Next = Piece.Refs.begin();
  for (const char &C : Piece.Text) {
    if (!diff::isMark(C)) {
      Line += C;
      continue;
    }
    NodeId N = *Next++;
    if (G[N].Is == diff::Kind::Set) {
      for (auto [Index, Member] : enumerate(G.edges(N)))
        writeInExample(Bodies, S, G.span(Member), Line += Index ? ", " : "");
    } else if (G[N].isPart() && G.whole(N) == Bodies[S].Function) {
      Line += nameInExample(Bodies, S, N);
    } else if (G[N].Is != diff::Kind::Attributes) {
      Line += spell(G, {StringRef(&C, 1), N});
    }
  }
}

/// Without its attachments and its attribute group.
static std::string lineInExample(const BodyPair &Bodies, Side S, NodeId N) {
  constexpr size_t MostBytes = 1000;
  const Graph &G = Bodies[S].G;
  if (G[N].Is == diff::Kind::Block)
    return nameInExample(Bodies, S, N).substr(1) + ":";
  std::string Line =
      G[N].Name.empty() ? "" : nameInExample(Bodies, S, N) + " = ";
  Span Label = G.span(N);
  Label.Text =
      Label.Text.take_front(diff::findOutsideStrings(Label.Text, ", !"));
  writeInExample(Bodies, S, Label, Line);
  return diff::clipped(StringRef(Line).rtrim(), MostBytes);
}

std::string exampleOf(const BodyPair &Bodies, const Rewrite &R,
                      const Both<std::vector<NodeId>> &Context,
                      Both<NodeId> From) {
  constexpr size_t MostLines = 8;
  std::string Text;
  StringSet<> Said;
  for (Side S : Sides)
    for (NodeId N : ArrayRef(Context[S]).take_front(MostLines / 2))
      if (std::string Line = lineInExample(Bodies, S, N);
          Said.insert(Line).second)
        Text += " " + Line + "\n";
  for (Side S : Sides) {
    ArrayRef<NodeId> Nodes = R.Nodes[S];
    if (Nodes.size() > MostLines && From[S] <= Nodes.back())
      Nodes = {lower_bound(Nodes, From[S]), Nodes.end()};
    SmallVector<NodeId> Shown(Nodes.take_front(MostLines));
    if (!R.Replaced.empty() &&
        R.Nodes[Old].size() + R.Nodes[New].size() <= MostLines)
      Shown.push_back(R.Replaced.front().Users[S]);
    for (NodeId N : Shown) {
      Text += "-+"[S] + lineInExample(Bodies, S, N);
      if (const Graph &G = Bodies[S].G;
          R.Moves && R.Nodes[S].size() == 1 && Bodies[S].isInstruction(N)) {
        NodeId Before = N - 1;
        while (isDebugRecord(G, Before))
          --Before;
        Text += "  ; after " + lineInExample(Bodies, S, Before);
      }
      Text += '\n';
    }
    if (R.Nodes[S].size() > MostLines)
      Text +=
          formatv("{0}... ({1} lines in all)\n", "-+"[S], R.Nodes[S].size());
  }
  return Text;
}

uint64_t hashOfInstance(const BodyPair &Bodies, const Rewrite &R) {
  using diff::mix;
  uint64_t Hash = 0;
  for (Side S : Sides) {
    const Code &Body = Bodies[S];
    // New nodes are numbered within the rewrite, and others as in the old body.
    auto Key = [&](NodeId N) -> uint64_t {
      if (NodeId InOld = Bodies.withCounterpart(S, N)[Old]; InOld != NoNode)
        return Bodies[Old][InOld].Ordinal;
      return mix(mix(0, R.has(S, N)),
                 lower_bound(R.Nodes[S], N) - R.Nodes[S].begin());
    };
    for (NodeId N : R.Nodes[S]) {
      Hash = mix(Hash, Key(N));
      if (!Body.isInstruction(N)) {
        for (NodeId Each : Body.G.edges(N))
          if (Body.isInstruction(Each))
            Hash = mix(Hash, Key(Each));
        continue;
      }
      NodeId Before = N - 1;
      while (isDebugRecord(Body.G, Before))
        --Before;
      Hash = mix(mix(Hash, Key(Before)),
                 Body.hash(N, Key, !Bodies.keepsTrimmings(S, N)));
    }
    for (const Replacement &Each : R.Replaced)
      Hash += mix(Key(Each.Users[S]), Body.hash(Each.Values[S]->Value, Key));
  }
  return Hash;
}

} // namespace irgate::triage
