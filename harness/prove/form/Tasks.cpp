#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/diff/match/Matching.h"
#include "irgate/harness/prove/form/Attributes.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;
using namespace irgate::diff;

namespace irgate::prove {

bool changesFunction(const Change &C) {
  return C.Entity == "instruction" || C.Entity == "block" ||
         (C.Entity == "function" && C.Property != "function");
}

bool isCoveredByProof(const Change &C) {
  if (!changesFunction(C) || C.Role == "dbg" || C.Property == "target-features")
    return false;
  if (StringRef(C.Property).ends_with("-attribute"))
    return C.Entity == "function"
               ? roleOf(C.Item) == Role::Promise
               : !StringRef(C.Before + C.After).contains('"');
  return C.Entity != "function";
}

static bool isMergeableConstant(const Node &N) {
  return N.Is == Kind::Variable && N.Label.starts_with("private ") &&
         N.Label.take_front(64).contains(" unnamed_addr constant ");
}

/// Takes the words about linkage from the front of \p Label.
static StringRef takeLinkage(StringRef &Label) {
  StringRef All = Label;
  while (is_contained<StringRef>(
      {"private", "internal", "available_externally", "linkonce", "weak",
       "common", "appending", "extern_weak", "linkonce_odr", "weak_odr",
       "external", "dso_local", "dso_preemptable", "hidden", "protected",
       "dllimport", "dllexport"},
      Label.split(' ').first))
    Label = Label.split(' ').second;
  return All.drop_back(Label.size());
}

/// The first \p Length characters of \p Whole.
static Span frontOf(Span Whole, size_t Length) {
  StringRef Text = Whole.Text.take_front(Length);
  return {Text, Whole.Refs.take_front(count_if(Text, isMark))};
}

static Span restOf(Span Whole, size_t Start) {
  return {Whole.Text.substr(Start),
          Whole.Refs.drop_front(frontOf(Whole, Start).Refs.size())};
}

namespace {

/// Names that mean the same symbol on both sides.
class SymbolNames {
public:
  explicit SymbolNames(Both<const Graph *> Graphs) : Graphs(Graphs) {}

  std::string nameOf(Side S, NodeId N) {
    const Node &Symbol = (*Graphs[S])[N];
    if (isMergeableConstant(Symbol) &&
        none_of(Graphs[S]->edges(N),
                [&](NodeId To) { return (*Graphs[S])[To].isSymbol(); })) {
      Span Content = Graphs[S]->span(N);
      Content = splitList(Content).front();
      uint64_t Hash = hashText(Content.Text);
      for (NodeId Type : Content.Refs)
        Hash = mix(Hash, Graphs[S]->Shape[Type]);
      return "@constant." + hexDigits(Hash);
    }
    if (Symbol.Key == Symbol.Name || Symbol.Name.starts_with("@llvm."))
      return Symbol.Name.str();
    if (!Symbol.Key.empty())
      return "@\"" + escaped(plainName(Symbol.Key)) + "\"";
    NodeId Partner = partnerOf(S, N);
    if (S == Old && Partner == NoNode)
      return "@\"old." + escaped(plainName(Symbol.Name)) + "\"";
    return "@\"new." +
           escaped(plainName((*Graphs[New])[S == New ? N : Partner].Name)) +
           "\"";
  }

  NodeId partnerOf(Side S, NodeId N) {
    if (!Matched)
      Matched = match(Graphs);
    return Matched->Partner[S][N];
  }

private:
  Both<const Graph *> Graphs;
  std::optional<Matching> Matched;
};

/// Prints one function as a module. Debug info becomes comments, and the rest
/// is numbered as it is used, so the text changes only if the function does.
class Cutter {
public:
  Cutter(const Graph &G, Side Of, SymbolNames &Names, NodeId Function,
         std::string Name)
      : G(G), Of(Of), Names(Names), Function(Function), Name(std::move(Name)) {}

  std::string cut() {
    std::string Body = header(Function);
    for (NodeId Block : G.blocks(Function)) {
      Body += G[Block].Name.str() + ":\n";
      for (NodeId N : G.edges(Block))
        if (G[N].Is == Kind::Instruction && !callsDebugIntrinsic(N))
          Body += "  " + (G[N].Name.empty() ? "" : G[N].Name.str() + " = ") +
                  instruction(N) + "\n";
    }
    std::string Types, Symbols, Rest;
    StringSet<> Declared;
    for (size_t At = 0; At < Used.size(); ++At) {
      NodeId N = Used[At];
      std::string Own = reference(N);
      if (G[N].Is == Kind::Type)
        Types += Own + " = " + text(G.span(N)) + "\n";
      else if (G[N].Is == Kind::Attributes)
        Rest += "attributes " + Own + " = " + text(G.span(N)) + "\n";
      else if (G[N].Is == Kind::Metadata)
        Rest += Own + " = " +
                (G[N].Label.contains("!DI") ? "!{}" : text(G.span(N))) + "\n";
      else if (Declared.insert(Own).second)
        Symbols += G[N].Is == Kind::Function ? header(N)
                                             : Own + " = " + variable(N) + "\n";
    }
    return Types + Symbols + "\n" + Body + "}\n\n" + Rest;
  }

private:
  bool callsDebugIntrinsic(NodeId N) const {
    return any_of(G.edges(N), [&](NodeId To) {
      return G[To].Name.starts_with("@llvm.dbg.");
    });
  }

  std::string reference(NodeId N) {
    const Node &To = G[N];
    if (To.Is == Kind::Set)
      return join(map_range(G.edges(N),
                            [&](NodeId Entry) { return text(G.span(Entry)); }),
                  ", ");
    if (To.isPart())
      return (To.Is == Kind::Block ? "%" : "") + To.Name.str();
    if (N == Function)
      return Name;
    auto [Entry, IsNew] = Spellings.try_emplace(N);
    if (IsNew) {
      Used.push_back(N);
      Entry->second = To.isSymbol()               ? Names.nameOf(Of, N)
                      : To.Is == Kind::Attributes ? "#" + utostr(Groups++)
                      : To.Is == Kind::Metadata ? "!" + utostr(MetadataNodes++)
                                                : To.Name.str();
    }
    return Entry->second;
  }

  std::string text(Span Piece) {
    std::string Text;
    for (char C : Piece.Text)
      if (isMark(C))
        Text += reference(Piece.Refs.consume_front());
      else
        Text += C;
    return Text;
  }

  /// The field \p Field of a debug info node, with the node that it names.
  Span field(NodeId N, StringRef Field) const {
    for (Span Each : splitList(inside(G.span(N))))
      if (Each.Text.consume_front(Field))
        return Each;
    return {};
  }

  std::string sourceOf(NodeId Location) const {
    Span Scope = field(Location, "scope: ");
    Span File = Scope.Refs.empty() ? Span() : field(Scope.Refs[0], "file: ");
    StringRef Line = field(Location, "line: ").Text;
    if (File.Refs.empty() || Line.empty() || Line == "0")
      return "";
    return (" ; " + field(File.Refs[0], "filename: ").Text.trim('"') + ":" +
            Line)
        .str();
  }

  std::string instruction(NodeId N) {
    Span Whole = G.span(N);
    size_t End =
        std::min(findOutsideStrings(Whole.Text, ", !"), Whole.Text.size());
    // Metadata that is written inline in a call's arguments is no attachment.
    if (Whole.Text.substr(End).contains(')'))
      return text(Whole);
    std::string Text = text(frontOf(Whole, End)), Source;
    for (Span Attachment : splitList(restOf(Whole, End))) {
      StringRef Kind = Attachment.Text.split(' ').first;
      if (Kind == "!dbg" && !Attachment.Refs.empty())
        Source = sourceOf(Attachment.Refs[0]);
      else if (Kind != "!dbg" && roleOf(Kind) != Role::Advice)
        Text += ", " + text(Attachment);
    }
    return Text + Source;
  }

  static std::string remarks(StringRef Linkage, bool IsDefined) {
    bool IsLocal =
        Linkage.starts_with("private") || Linkage.starts_with("internal");
    return IsLocal ? " ; defined, local" : IsDefined ? " ; defined" : "";
  }

  /// Any function but the one that is cut out becomes a declaration.
  std::string header(NodeId N) {
    Span Whole = G.span(N);
    Whole.Text = Whole.Text.split(' ').second;
    StringRef Linkage = takeLinkage(Whole.Text);
    Whole = frontOf(Whole, findOutsideStrings(Whole.Text, ", !"));
    size_t At = findOutsideStrings(Whole.Text, "@");
    Terms After = splitTerms(restOf(Whole, At + 1));
    std::string Text = N == Function ? "define " : "declare ";
    if (Linkage.starts_with("extern_weak"))
      Text += "extern_weak ";
    Text += text(frontOf(Whole, At)) + reference(N) + "(";
    for (auto [Index, Parameter] :
         enumerate(splitList(inside(After.front())))) {
      bool DropsName =
          N != Function && G[N].hasBody() && Parameter.Text != "...";
      Text += (Index ? ", " : "") +
              text(DropsName ? frontOf(Parameter, Parameter.Text.size() - 2)
                             : Parameter);
    }
    Text += ")";
    for (Span Each : drop_begin(After))
      if (Each.Text.starts_with(StringRef(&GroupMark, 1)) ||
          (N == Function && !Each.Text.starts_with("comdat")))
        Text += " " + text(Each);
    return Text + (N == Function ? " {" : "") +
           remarks(Linkage, G[N].hasBody()) + "\n";
  }

  /// Only a constant of plain data keeps its initializer.
  std::string variable(NodeId N) {
    constexpr size_t LongestKept = 1 << 15;
    if (G[N].Is != Kind::Variable)
      return "external global i8 ; defined, local, alias";
    Span Whole = G.span(N);
    StringRef Linkage = takeLinkage(Whole.Text);
    Terms Parts = splitList(Whole), Words = splitTerms(Parts.front());
    size_t Type =
        1 + (find_if(Words,
                     [](Span Word) {
                       return Word.Text == "global" || Word.Text == "constant";
                     }) -
             Words.begin());
    size_t End = Type + 1;
    while (End < Words.size() && (Words[End].Text.starts_with("(") ||
                                  Words[End].Text.starts_with("addrspace(")))
      ++End;
    bool IsFinal =
        End < Words.size() && !Linkage.starts_with("weak ") &&
        !Linkage.starts_with("linkonce ") && !Linkage.starts_with("common ") &&
        !Parts.front().Text.take_front(80).contains("externally_initialized");
    bool KeepsContent =
        IsFinal && Words[Type - 1].Text == "constant" &&
        Whole.Text.size() < LongestKept &&
        none_of(
            Parts.front().Refs, [&](NodeId To) { return G[To].isSymbol(); });
    std::string Text =
        KeepsContent ? "private " + text(Parts.front())
                     : (Linkage.starts_with("extern_weak") ? "extern_weak "
                                                           : "external ") +
                           text(joined(ArrayRef(Words).take_front(End)));
    for (Span Each : Parts)
      if (Each.Text.starts_with("align "))
        Text += ", " + Each.Text.str();
    return Text + remarks(Linkage, IsFinal);
  }

  const Graph &G;
  Side Of;
  SymbolNames &Names;
  NodeId Function;
  std::string Name;
  std::vector<NodeId> Used;
  std::map<NodeId, std::string> Spellings;
  unsigned Groups = 0, MetadataNodes = 0;
};

} // namespace

/// The symbols among \p Changed that \p Function names, itself or through
/// symbols that have not changed.
static std::vector<std::string> changedUses(const Graph &G, NodeId Function,
                                            const DenseSet<NodeId> &Changed) {
  std::vector<std::string> Found;
  SetVector<NodeId> Seen;
  Seen.insert(Function);
  for (size_t At = 0; At < Seen.size(); ++At) {
    NodeId N = Seen[At];
    if (At > 0 && Changed.contains(N)) {
      Found.push_back(plainName(G[N].Name));
      continue;
    }
    for (NodeId To : G.edges(N))
      if (G[To].isSymbol() || G[To].isPart())
        Seen.insert(To);
  }
  return Found;
}

std::vector<ChangedFunction> tasksFor(const Snapshot &Before,
                                      const Snapshot &After,
                                      ArrayRef<Change> Changes) {
  StringSet<> Changed;
  for (const Change &C : Changes)
    if (changesFunction(C) || C.Property == "initializer" ||
        C.Property == "aliasee" ||
        (C.Entity == "variable" &&
         (C.Property == "type" || C.Property == "alignment")))
      Changed.insert(C.Symbol);
  DenseSet<NodeId> ChangedNodes;
  for (NodeId N : After->ids())
    if ((*After)[N].isSymbol() && Changed.contains(plainName((*After)[N].Name)))
      ChangedNodes.insert(N);
  Both<const Graph *> Graphs{Before.get(), After.get()};
  Both<std::string> Heads;
  StringMap<NodeId> OldByKey;
  for (Side S : Sides)
    for (NodeId N : Graphs[S]->ids()) {
      const Node &Each = (*Graphs[S])[N];
      if (Each.Is == Kind::Layout || Each.Is == Kind::Triple)
        Heads[S] += Each.Text.str() + "\n";
      else if (S == Old && Each.hasBody() && !Each.Key.empty())
        OldByKey[Each.Key] = N;
    }

  SymbolNames Names(Graphs);
  std::vector<ChangedFunction> Tasks;
  for (NodeId N : After->ids()) {
    const Node &Each = (*After)[N];
    if (!Each.hasBody() || !ChangedNodes.contains(N))
      continue;
    auto Named = OldByKey.find(Each.Key);
    Both<NodeId> Pair{
        Named == OldByKey.end() ? Names.partnerOf(New, N) : Named->second, N};
    if (Pair[Old] == NoNode || !(*Before)[Pair[Old]].hasBody())
      continue;
    ChangedFunction &Made = Tasks.emplace_back();
    Made.Name = plainName(Each.Name);
    Made.Assumes = changedUses(*After, N, ChangedNodes);
    for (Side S : Sides)
      Made.Sides[S] =
          Heads[S] +
          Cutter(*Graphs[S], S, Names, Pair[S], Names.nameOf(New, N)).cut();
  }
  return Tasks;
}

} // namespace irgate::prove
