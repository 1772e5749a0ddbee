#include "irgate/harness/triage/rewrites/Events.h"

using namespace llvm;

namespace irgate::triage {

/// It leaves out what inlining itself adds or removes.
const InliningFinder::Census &InliningFinder::censusOf(const Graph &G,
                                                       NodeId Function) {
  std::unique_ptr<Census> &Counts = Known[{&G, Function}];
  if (Counts)
    return *Counts;
  Counts = std::make_unique<Census>();
  for (NodeId Block : G.blocks(Function))
    for (NodeId N : G.edges(Block)) {
      StringRef Opcode = opcodeOf(G[N]);
      if (is_contained({"ret", "br", "phi", "alloca"}, Opcode) ||
          isDebugRecord(G, N))
        continue;
      NodeId Callee = calleeOf(G, N);
      if (Callee == NoNode || !G[Callee].Name.starts_with("@llvm.lifetime."))
        ++(*Counts)[diff::hashText(Callee == NoNode ? Opcode
                                                    : G[Callee].Name) >>
                    1];
    }
  return *Counts;
}

/// A call was inlined if the function has fewer calls of its callee, and has
/// gained a fair part of the callee's instructions. The rest may be folded
/// away.
std::vector<InlinedCall> InliningFinder::find(const BodyPair &Bodies) {
  constexpr int FairPart = 3;
  std::vector<InlinedCall> Found;
  for (Side S : Sides) {
    const Graph &G = Bodies[S].G;
    DenseMap<NodeId, bool> IsInlined;
    auto Gained = [&](uint64_t Kind) {
      return censusOf(Bodies[other(S)].G, Bodies[other(S)].Function)
                 .lookup(Kind) -
             censusOf(G, Bodies[S].Function).lookup(Kind);
    };
    for (NodeId Call : Bodies[S].Instructions) {
      NodeId Callee = Bodies[S][Call].Callee;
      if (Callee == NoNode || !G[Callee].hasBody())
        continue;
      if (NodeId There = Bodies.counterpart(S, Call);
          There != NoNode && Bodies[other(S)][There].Callee != NoNode &&
          Bodies[other(S)][There].Callee == Bodies.counterpart(S, Callee))
        continue;
      auto [Verdict, IsNew] = IsInlined.try_emplace(Callee);
      if (IsNew && Gained(diff::hashText(G[Callee].Name) >> 1) < 0) {
        int Size = 0, Seen = 0;
        for (auto [Kind, Count] : censusOf(G, Callee)) {
          Size += Count;
          Seen += std::clamp(Gained(Kind), 0, Count);
        }
        Verdict->second = Seen * FairPart >= Size ||
                          (Seen > 0 && !Bodies.M.isMatched(S, Callee));
      }
      if (Verdict->second)
        Found.push_back({S, Call});
    }
  }
  return Found;
}

std::optional<Event> findRedundancyEvent(const BodyPair &Bodies,
                                         const Rewrite &R) {
  auto Test = [&](Both<NodeId> Values) -> std::optional<Event> {
    for (Side S : Sides) {
      if (!Bodies[S].isInstruction(Values[S]) ||
          !Bodies[other(S)].isInstruction(Values[other(S)]))
        break;
      const Operation &Phi = Bodies[S][Values[S]],
                      &Computed = Bodies[other(S)][Values[other(S)]];
      if (!Phi.isPhi() || !R.has(S, Values[S]) || Computed.isPhi() ||
          !R.has(other(S), Values[other(S)]) ||
          none_of(Phi.Operands, [&](const Operand &O) {
            return Bodies[S].isInstruction(O.Local) &&
                   Bodies[S][O.Local].Opcode == Computed.Opcode;
          }))
        continue;
      return S == Old
                 ? Event{"values are computed again where a phi merged earlier "
                         "results (less partial redundancy elimination, PRE)",
                         "computes values again that phis merged", Values}
                 : Event{"a phi merges earlier results where values were "
                         "computed again (more partial redundancy elimination, "
                         "PRE)",
                         "merges values by phis that it computed again",
                         Values};
    }
    return std::nullopt;
  };
  for (NodeId N : R.Nodes[Old])
    if (std::optional<Event> E = Test(Bodies.withCounterpart(Old, N)))
      return E;
  for (const Replacement &Each : R.Replaced)
    if (std::optional<Event> E =
            Test({Each.Values[Old]->Local, Each.Values[New]->Local}))
      return E;
  return std::nullopt;
}

std::string sizesOf(const BodyPair &Bodies) {
  static constexpr StringRef Nouns[] = {"instructions", "blocks",
                                        "calls",        "loads",
                                        "stores",       "vector operations"};
  Both<std::array<size_t, std::size(Nouns)>> Counts;
  for (Side S : Sides) {
    const Code &Body = Bodies[S];
    auto Count = [&](auto Is) -> size_t {
      return count_if(Body.Instructions, [&](NodeId N) { return Is(Body[N]); });
    };
    Counts[S] = {Body.Instructions.size(),
                 Body.Blocks.size(),
                 Count([](const Operation &Op) { return Op.isCall(); }),
                 Count([](const Operation &Op) { return Op.is({"load"}); }),
                 Count([](const Operation &Op) { return Op.is({"store"}); }),
                 Count([](const Operation &Op) { return Op.lanes() > 0; })};
  }
  SmallVector<std::string> Parts;
  for (auto [Before, After, Noun] : zip_equal(Counts[Old], Counts[New], Nouns))
    Parts.push_back(formatv("{0}->{1} {2}", Before, After, Noun));
  return join(Parts, ", ");
}

} // namespace irgate::triage
