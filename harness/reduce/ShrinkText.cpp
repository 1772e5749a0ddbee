// The differ's graph says where each symbol, block and instruction stands in
// the text, and its matching says which goes with which. An edit cuts the same
// part out of both texts.
#include "irgate/harness/reduce/ShrinkText.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/match/Matching.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::reduce {
namespace {

enum class Cut : uint8_t { Body, Symbol, Instruction, Terminator, Block };

/// The cuts in one text.
class TextCutter {
public:
  explicit TextCutter(const diff::Graph &G) : G(G), Used(G.Nodes.size()) {
    for (diff::NodeId N : G.ids())
      if (G[N].Is != diff::Kind::Section &&
          (G[N].Is != diff::Kind::Set || !G[G[N].Owner].hasBody() ||
           N != G[N].Owner + 1))
        for (diff::NodeId To : G.edges(N))
          Used[To] = true;
  }

  bool allows(Cut What, diff::NodeId N) const {
    const diff::Node &Part = G[N];
    bool InBody =
        Part.Is == diff::Kind::Instruction || Part.Is == diff::Kind::Record;
    bool IsLast = InBody && G.edges(Part.Owner).back() == N;
    switch (What) {
    case Cut::Body:
      return Part.hasBody() && bodyOf(N).count('\n') > 2;
    case Cut::Symbol:
      return (Part.isSymbol() && !Used[N]) ||
             Part.Is == diff::Kind::NamedMetadata ||
             Part.Is == diff::Kind::Assembly;
    case Cut::Instruction:
      return InBody && !IsLast;
    case Cut::Terminator:
      return IsLast && !Part.Label.starts_with("unreachable");
    case Cut::Block:
      return Part.Is == diff::Kind::Block && !Used[N] && Part.EdgeCount == 1;
    }
    llvm_unreachable("unknown cut");
  }

  void cut(Cut What, diff::NodeId N) {
    const diff::Node &Part = G[N];
    const char *Begin = Part.Text.begin(), *End = Part.Text.end();
    if (What == Cut::Block)
      End = G[N + 1].Text.end();
    else if (Part.hasBody())
      End = bodyOf(N).end() + (What == Cut::Symbol);
    if (What == Cut::Body)
      Pieces[Part.Text.end()] = {End, "\n  unreachable\n"};
    else if (What == Cut::Terminator)
      Pieces[Begin] = {End, "  unreachable"};
    else
      Pieces[Begin] = {std::min(End + 1, StringRef(G.Printed).end()), ""};
    if (Part.Is == diff::Kind::Instruction && !Part.Name.empty())
      replaceUses(Part.Name, bodyOf(G.whole(N)));
  }

  std::string text() const {
    std::string Text;
    const char *Copied = G.Printed.data();
    for (const auto &[Begin, Piece] : Pieces)
      if (Begin >= Copied)
        Text.append(std::exchange(Copied, Piece.first), Begin) += Piece.second;
    return Text.append(Copied, StringRef(G.Printed).end());
  }

private:
  /// What is between the braces of the function \p N.
  StringRef bodyOf(diff::NodeId N) const {
    StringRef Rest =
        StringRef(G.Printed).substr(G[N].Text.end() - G.Printed.data());
    return Rest.take_front(Rest.find("\n}") + 1);
  }

  void replaceUses(StringRef Name, StringRef Body) {
    for (size_t At = 0; (At = Body.find(Name, At)) != StringRef::npos; ++At)
      if (diff::leadingName(Body.substr(At)) == Name)
        Pieces.try_emplace(Body.begin() + At, Body.begin() + At + Name.size(),
                           "poison");
  }

  const diff::Graph &G;
  std::vector<bool> Used;
  /// From where to where the text is replaced, and with what.
  std::map<const char *, std::pair<const char *, StringRef>> Pieces;
};

/// The parts of a pair that one kind of cut can take.
class PairCutter {
public:
  PairCutter(const diff::Both<diff::Snapshot> &Graphs, Cut What)
      : Graphs(Graphs), What(What) {
    diff::Matching M = diff::match({Graphs[0].get(), Graphs[1].get()});
    TextCutter Cutters[] = {TextCutter(M[diff::Old]), TextCutter(M[diff::New])};
    for (diff::Side S : diff::Sides)
      for (diff::NodeId N : M[S].ids()) {
        diff::NodeId Partner = M.Partner[S][N];
        if (!Cutters[S].allows(What, N))
          continue;
        if (Partner == diff::NoNode)
          Parts.emplace_back(diff::Both<diff::NodeId>{Partner, Partner})[S] = N;
        else if (S == diff::New && Cutters[diff::Old].allows(What, Partner))
          Parts.push_back({Partner, N});
      }
  }

  size_t size() const { return Parts.size(); }

  Texts without(size_t Begin, size_t End) const {
    Texts Smaller;
    for (diff::Side S : diff::Sides) {
      TextCutter Cutter(*Graphs[S]);
      for (size_t Part : seq(Begin, End))
        if (Parts[Part][S] != diff::NoNode)
          Cutter.cut(What, Parts[Part][S]);
      Smaller.push_back(Cutter.text());
    }
    return Smaller;
  }

private:
  diff::Both<diff::Snapshot> Graphs;
  Cut What;
  std::vector<diff::Both<diff::NodeId>> Parts;
};

} // namespace

/// The text of \p G without the definitions that nothing uses, and without the
/// comments that may no longer be true.
static std::string withoutUnused(const diff::Graph &G) {
  StringSet<> Used;
  for (const diff::Node &N : G.Nodes)
    if (!N.isPart())
      Used.insert(N.Name);
  std::string Text = diff::editLines(G.Printed, [&](StringRef Line) {
    StringRef Name = Line;
    Name.consume_front("attributes ");
    if (Line.starts_with("declare "))
      Name = Line.substr(diff::findOutsideStrings(Line, "@"));
    bool IsUnused = StringRef("!#%$@").contains(Name[0]) &&
                    !Line.starts_with("!llvm.module.flags") &&
                    !Used.contains(diff::leadingName(Name));
    return IsUnused || Line.starts_with("; Function Attrs")
               ? ""
               : Line.take_front(Line.find("  ; preds")).rtrim().str();
  });
  for (size_t At = 0; (At = Text.find("\n\n\n", At)) != std::string::npos;)
    Text.erase(At, 1);
  return Text;
}

Error shrinkText(Texts &Pair, function_ref<bool(const Texts &)> Keeps,
                 bool KeepsVerifies, const Budget &Time) {
  diff::Both<diff::Snapshot> Graphs;
  auto Adopt = [&](const Texts &Smaller) {
    diff::Both<diff::Snapshot> Taken;
    for (diff::Side S : diff::Sides)
      if (errorToBool(diff::snapshotOfText(Smaller[S], "").moveInto(Taken[S])))
        return false;
    if (!Keeps(Smaller))
      return false;
    Graphs = Taken;
    return true;
  };
  auto TryOnBoth = [&](function_ref<std::string(const diff::Graph &)> Edit) {
    Adopt({Edit(*Graphs[0]), Edit(*Graphs[1])});
  };
  if (!Adopt(Pair))
    return createStringError("the pair does not show its cause a second time");
  TryOnBoth([](const diff::Graph &G) {
    return diff::relax(G.Printed, {.IgnoreDebugInfo = true});
  });

  for (bool Smaller = true; std::exchange(Smaller, false) && !Time.spent();) {
    for (Cut What : {Cut::Body, Cut::Symbol, Cut::Instruction, Cut::Terminator,
                     Cut::Block}) {
      if (What > Cut::Symbol && !KeepsVerifies)
        break;
      PairCutter Cutter(Graphs, What);
      auto Try = [&](size_t Begin, size_t End) {
        if (!Adopt(Cutter.without(Begin, End)))
          return false;
        Cutter = PairCutter(Graphs, What);
        return true;
      };
      Smaller |= removeRanges([&] { return Cutter.size(); }, Try, Time);
      TryOnBoth(withoutUnused);
    }
  }
  Pair = {Graphs[0]->Printed, Graphs[1]->Printed};
  return Error::success();
}

} // namespace irgate::reduce
