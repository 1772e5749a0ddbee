#include "irgate/harness/diff/Finding.h"

using namespace llvm;

namespace irgate::diff {

/// \p Room bounds what is written for metadata, which may be a large graph.
static void spellInto(std::string &Out, const Graph &G, Span Piece,
                      unsigned Depth, size_t Room) {
  constexpr unsigned MostDepth = 2;
  constexpr size_t RoomForMetadata = 120;
  const NodeId *Next = Piece.Refs.begin();
  for (char C : Piece.Text) {
    if (Out.size() >= Room) {
      if (!StringRef(Out).ends_with("..."))
        Out += "...";
      return;
    }
    if (!isMark(C)) {
      Out += C;
      continue;
    }
    NodeId To = *Next++;
    const Node &Target = G[To];
    if (Target.Is == Kind::Set) {
      for (auto [Index, Member] : enumerate(G.edges(To))) {
        Out += Index ? ", " : "";
        spellInto(Out, G, G.span(Member), Depth, Room);
      }
    } else if (Target.Is == Kind::Metadata && Depth == MostDepth) {
      Out += "!...";
    } else if (Target.Is == Kind::Metadata || Target.Is == Kind::Attributes) {
      spellInto(Out, G, G.span(To), Depth + 1,
                std::min(Room, Out.size() + RoomForMetadata));
    } else {
      Out += Target.Is == Kind::Block ? "%" : "";
      Out += Target.Name;
    }
  }
}

std::string spell(const Graph &G, Span Piece) {
  std::string Out;
  spellInto(Out, G, Piece, 0, SIZE_MAX);
  return Out;
}

NodeId groupOf(const Graph &G, NodeId N) {
  if (N != NoNode)
    for (NodeId To : G.edges(N))
      if (G[To].Is == Kind::Attributes)
        return To;
  return NoNode;
}

} // namespace irgate::diff
