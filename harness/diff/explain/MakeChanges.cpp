#include "irgate/harness/diff/explain/Fingerprint.h"
#include "irgate/harness/diff/explain/Origins.h"

using namespace llvm;

namespace irgate::diff {

static StringRef entityOf(const Node &N) {
  switch (N.Is) {
  case Kind::Function:
    return N.hasBody() ? "function" : "declaration";
  case Kind::Variable:
    return "variable";
  case Kind::Alias:
    return "alias";
  case Kind::IFunc:
    return "ifunc";
  case Kind::Comdat:
    return "comdat";
  case Kind::Type:
    return "type";
  case Kind::Metadata:
    return "metadata";
  case Kind::Block:
    return "block";
  case Kind::Instruction:
  case Kind::Record:
    return "instruction";
  default:
    return "module";
  }
}

/// A record stays small however large its symbol is: an initializer can have a
/// change in each of a million elements.
constexpr size_t MostValueBytes = 400, MostLineBytes = 1000, MostLines = 8;

static std::string clipped(StringRef Text, size_t Most) {
  return Text.take_front(Most).str() + (Text.size() > Most ? "..." : "");
}

/// Long values are cut down to the place where they begin to differ.
static void clipValues(std::string &A, std::string &B) {
  constexpr size_t Lead = 40;
  if (std::max(A.size(), B.size()) <= MostValueBytes)
    return;
  size_t Shared =
      std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first - A.begin();
  for (std::string *Value : {&A, &B}) {
    if (Shared > 2 * Lead)
      Value->replace(0, Shared - Lead, "...");
    *Value = clipped(*Value, MostValueBytes);
  }
}

static std::string textOf(const Graph &G, Side S, const Finding &F) {
  SmallVector<NodeId, MostLines> Lines;
  if (NodeId N = F.At[S]; N != NoNode) {
    Lines.push_back(N);
    if (F.Property == "block" || G[N].Is == Kind::Section)
      append_range(Lines, G.edges(N).take_front(MostLines - 1));
    if (F.InGroup)
      Lines.push_back(groupOf(G, N));
  }
  for (Both<NodeId> Follower : ArrayRef(F.Followers).take_front(MostLines))
    if (!is_contained(Lines, Follower[S]))
      Lines.push_back(Follower[S]);
  std::string Text;
  for (NodeId N : Lines)
    if (N != NoNode && !G[N].Text.empty())
      Text += (Text.empty() ? "" : "\n") +
              clipped(G[N].Text.ltrim(' '), MostLineBytes);
  return Text;
}

namespace {

class Placer {
public:
  explicit Placer(const Graph &G) : G(G) {}
  /// The fields that say where \p N is.
  const Change &placeOf(NodeId N);

private:
  void nameSymbol(NodeId N);

  const Graph &G;
  std::optional<Origins> Uses;
  /// Findings at one node follow each other.
  NodeId Last = NoNode;
  Change Place;
};

} // namespace

void Placer::nameSymbol(NodeId N) {
  if (G[N].isSymbol() || G[N].Is == Kind::Comdat || G[N].Is == Kind::Type)
    Place.Symbol = plainName(G[N].Name);
  if (G[N].isSymbol())
    Place.Linkage = linkageOf(G[N]);
}

const Change &Placer::placeOf(NodeId N) {
  if (std::exchange(Last, N) == N)
    return Place;
  const Node &Own = G[N];
  Place = {.Entity = entityOf(Own).str()};
  nameSymbol(G.whole(N));
  if (Own.Is == Kind::Metadata) {
    if (!Uses)
      Uses.emplace(G);
    nameSymbol(Uses->userOf(N));
    Place.Opcode = opcodeOf(Own);
    Place.Role = Uses->roleOf(N);
  } else if (Own.Is == Kind::Block) {
    Place.Block = unquoted(Own.Name);
  } else if (Own.isPart()) {
    Place.Block = unquoted(G[Own.Owner].Name);
    Place.Instruction = Own.Name.empty()
                            ? "#" + std::to_string(N - Own.Owner - 1)
                            : plainName(Own.Name);
    Place.Opcode = opcodeOf(Own);
    for (const Facet &F : facetsOf(G, N))
      if (F.Property == "callee" && F.Value.Text.size() == 1 &&
          G[F.Value.Refs[0]].isSymbol())
        Place.Callee = plainName(G[F.Value.Refs[0]].Name);
  }
  return Place;
}

static bool isDebugInfo(const Change &C) {
  if (C.Property == "attachment")
    return is_contained({"dbg", "DIAssignID", "heapallocsite"}, C.Item);
  return C.Property == "debug-record" ||
         (C.Property == "named-metadata" && C.Item == "llvm.dbg.cu");
}

std::vector<Change> makeChanges(const Matching &M, ArrayRef<Finding> Findings) {
  Both<Placer> Placers{Placer(M[Old]), Placer(M[New])};
  Fingerprinter Prints(M);
  std::vector<Change> All;
  All.reserve(Findings.size());
  for (const Finding &F : Findings) {
    Side S = F.side(), Valued = F.Value[New] ? New : Old;
    bool IsEntry = F.Subject[Valued] != NoNode;
    Change &C =
        All.emplace_back(IsEntry ? Placers[Valued].placeOf(F.Subject[Valued])
                                 : Placers[S].placeOf(F.At[S]));
    if (F.Property == "used")
      C.Entity = "module";
    C.Kind = F.Property == "name" ? "renamed"
             : !F.Value[Old]      ? "added"
             : !F.Value[New]      ? "removed"
                                  : "changed";
    C.Property = F.Property.empty() ? C.Entity : F.Property.str();
    C.Item = F.Item;
    C.Index = F.Index[Valued];
    C.Before = F.Value[Old].value_or("");
    C.After = F.Value[New].value_or("");
    if (C.Property != "target-features" && C.Property != "name")
      clipValues(C.Before, C.After);
    C.BeforeText = textOf(M[Old], Old, F);
    C.AfterText = textOf(M[New], New, F);
    if (isDebugInfo(C))
      C.Role = "dbg";
    C.Fingerprint = hexDigits(Prints.of(F));
  }
  return All;
}

} // namespace irgate::diff
