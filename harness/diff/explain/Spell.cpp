#include "irgate/harness/diff/explain/Spell.h"
#include "irgate/harness/diff/facets/Facet.h"

using namespace llvm;

namespace irgate::diff {

namespace {

class Speller {
public:
  Speller(const Graph &G, bool Qualify) : G(G), Qualify(Qualify) {}
  /// \p Room bounds what is written for metadata, which may be a large graph.
  void write(Span Piece, unsigned Depth, size_t Room);

  std::string Out;

private:
  void writeMetadata(NodeId N, unsigned Depth, size_t Room);
  void writeName(NodeId N);

  const Graph &G;
  bool Qualify;
};

} // namespace

void Speller::writeMetadata(NodeId N, unsigned Depth, size_t Room) {
  constexpr unsigned MostDepth = 2;
  constexpr size_t RoomForOne = 120;
  StringRef Class = opcodeOf(G[N]);
  if (Qualify && Depth == 0)
    (Out += G[N].Name) += " = ";
  if (Depth == 0 || (Depth < MostDepth && Class == "MDTuple"))
    write(G.span(N), Depth + 1, std::min(Room, Out.size() + RoomForOne));
  else
    Out += Class == "MDTuple" ? "!{...}" : "!" + Class.str() + "(...)";
}

void Speller::writeName(NodeId N) {
  const Node &Named = G[N];
  (Out += Named.Is == Kind::Block ? "%" : "") += Named.Name;
  if (!Qualify || Named.Is == Kind::Block || !Named.Key.empty())
    return;
  if (Named.Is == Kind::Argument)
    Out += " (parameter " + Named.Label.str() + ")";
  else if (Named.Is == Kind::Instruction)
    Out += " (%" + G[Named.Owner].Name.str() + " #" +
           std::to_string(N - Named.Owner - 1) + ")";
  else
    Out += " (" + Named.Text.split(" = ").second.take_front(60).str() + ")";
}

void Speller::write(Span Piece, unsigned Depth, size_t Room) {
  const NodeId *Next = Piece.Refs.begin();
  for (char C : Piece.Text) {
    if (Out.size() >= Room) {
      Out += StringRef(Out).ends_with("...") ? "" : "...";
      return;
    }
    if (!isMark(C)) {
      Out += C;
      continue;
    }
    NodeId To = *Next++;
    if (G[To].Is == Kind::Set)
      for (auto [Index, Member] : enumerate(G.edges(To))) {
        Out += Index ? ", " : "";
        write(G.span(Member), Depth, Room);
      }
    else if (G[To].Is == Kind::Attributes)
      write(inside(G.span(To)), Depth, Room);
    else if (G[To].Is == Kind::Metadata)
      writeMetadata(To, Depth, Room);
    else
      writeName(To);
  }
}

std::string spell(const Graph &G, Span Piece, bool Qualify) {
  Speller S(G, Qualify);
  S.write(Piece, 0, SIZE_MAX);
  return std::move(S.Out);
}

std::string clipped(StringRef Text, size_t MostBytes) {
  return Text.take_front(MostBytes).str() +
         (Text.size() > MostBytes ? "..." : "");
}

void clipAtDifference(std::string &A, std::string &B, size_t MostBytes) {
  constexpr size_t Lead = 40;
  if (std::max(A.size(), B.size()) <= MostBytes)
    return;
  size_t Shared = mismatch(A, B).first - A.begin();
  for (std::string *Value : {&A, &B}) {
    if (Shared > 2 * Lead)
      Value->replace(0, Shared - Lead, "...");
    *Value = clipped(*Value, MostBytes);
  }
}

NodeId groupOf(const Graph &G, NodeId N) {
  if (N != NoNode)
    for (NodeId To : G.edges(N))
      if (G[To].Is == Kind::Attributes)
        return To;
  return NoNode;
}

} // namespace irgate::diff
