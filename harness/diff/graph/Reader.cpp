#include "irgate/harness/diff/graph/Reader.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/TargetParser/Triple.h>

#include <numeric>

using namespace llvm;

namespace irgate::diff {

static StringRef takeLine(StringRef &Text) {
  StringRef Line = Text.take_front(Text.find('\n'));
  Text = Text.substr(Line.size() + 1);
  return Line;
}

/// From the start of \p First to the end of \p Last.
static StringRef through(StringRef First, StringRef Last) {
  return {First.begin(), size_t(Last.end() - First.begin())};
}

NodeId Reader::add(Kind Is, StringRef Text, StringRef Name, NodeId Owner) {
  G.Nodes.push_back({.Text = Text, .Name = Name, .Owner = Owner, .Is = Is});
  return G.Nodes.size() - 1;
}

void Reader::define(NodeId N, StringRef Text, ArrayRef<NodeId> To) {
  Node &Defined = G.Nodes[N];
  Defined.Label = Text.copy(G.Memory);
  Defined.LabelHash = mix(hashText(Text), uint64_t(Defined.Is));
  Defined.FirstEdge = G.Edges.size();
  Defined.EdgeCount = To.size();
  G.Edges.insert(G.Edges.end(), To.begin(), To.end());
}

/// LLVM-VERSION: the upgrade of older IR declares these, and may then drop
/// every call.
static bool upgradeLeavesBehind(StringRef Name) {
  return (Name.starts_with("@llvm.dbg.") ||
          Name.starts_with("@llvm.lifetime.") ||
          Name.starts_with("@llvm.objc.")) &&
         Intrinsic::lookupIntrinsicID(Name.drop_front());
}

void Reader::findFunction(StringRef Header, StringRef &Rest) {
  StringRef Name = leadingName(Header.substr(findOutsideStrings(Header, "@")));
  if (upgradeLeavesBehind(Name) && !Header.ends_with("{")) {
    Leftovers[Name] = {Header};
    return;
  }
  NodeId N = Symbols[Name] = add(Kind::Function, Header, Name);
  if (G[N].hasBody())
    findBody(N, Rest);
}

/// The function is followed by its Set, its arguments, and each block with its
/// instructions.
void Reader::findBody(NodeId Function, StringRef &Rest) {
  NodeId Set = add(Kind::Set, {}, {}, Function);
  StringRef Header = G[Function].Text;
  StringRef List = Header.substr(G[Function].Name.end() - Header.begin());
  unsigned Unnamed = 0;
  for (auto [Index, Parameter] :
       enumerate(splitList(inside(splitTerms({List}).front())))) {
    StringRef Name = splitTerms(Parameter).back().Text;
    if (!Name.starts_with("%"))
      continue;
    Unnamed += isDigit(Name[1]);
    define(add(Kind::Argument, {}, Name, Function), utostr(Index), {});
  }

  SmallVector<NodeId, 16> Blocks;
  if (Rest.starts_with(" "))
    Blocks.push_back(
        add(Kind::Block, {}, Saver.save(utostr(Unnamed)), Function));
  for (StringRef Line; !Rest.empty() && (Line = takeLine(Rest)) != "}";) {
    if (Line.empty())
      continue;
    if (Line[0] != ' ') {
      StringRef Name = Line.take_front(findOutsideStrings(Line, ":"));
      Blocks.push_back(
          add(Kind::Block, Line.take_front(Name.size() + 1), Name, Function));
    } else if (Line.starts_with("    #dbg_")) {
      add(Kind::Record, Line, {}, Blocks.back());
    } else if (Line[2] == ' ' || Line[2] == ']') {
      G.Nodes.back().Text = through(G.Nodes.back().Text, Line);
    } else {
      add(Kind::Instruction, Line,
          Line[2] == '%' ? leadingName(Line.substr(2)) : "", Blocks.back());
    }
  }

  SmallVector<NodeId, 64> Content;
  for (auto [Index, Block] : enumerate(Blocks)) {
    Content.resize(
        (Index + 1 < Blocks.size() ? Blocks[Index + 1] : G.Nodes.size()) -
        Block - 1);
    std::iota(Content.begin(), Content.end(), Block + 1);
    define(Block, {}, Content);
  }
  define(Set, {}, ArrayRef(Blocks).drop_front());
}

/// Each flag is a node of its own with the text of its tuple, so that their
/// order is lost.
void Reader::findFlags() {
  for (Span Entry : splitList(inside({FlagsLine}))) {
    unsigned Number = 0;
    if (!to_integer(Entry.Text.drop_front(), Number) ||
        Number >= Metadata.size()) {
      add(Kind::Unknown, Entry.Text);
      continue;
    }
    StringRef Tuple = Metadata[Number].Line;
    NodeId N = add(Kind::Flag, Tuple, Entry.Text);
    if (Terms Operands = splitList(inside({Tuple})); Operands.size() > 1)
      G.Nodes[N].Key = Operands[1].Text;
  }
}

void Reader::findTopLevel(StringRef Line, StringRef &Rest) {
  auto AddOnly = [&](Kind Is, StringRef Key) {
    G.Nodes[add(Is, Line)].Key = Key;
  };
  auto Numbered = [&](std::vector<Unread> &Table, StringRef Text) {
    unsigned Number = 0;
    Text.consumeInteger(10, Number);
    Table.resize(std::max<size_t>(Table.size(), Number + 1));
    Table[Number] = {Line};
  };

  if (Line[0] == '!' && isDigit(Line[1])) {
    Numbered(Metadata, Line.drop_front());
  } else if (Line.starts_with("!llvm.module.flags = !{!")) {
    FlagsLine = Line;
  } else if (Line[0] == '!') {
    if (StringRef Name = leadingName(Line); Name != "!llvm.ident")
      G.Nodes[add(Kind::NamedMetadata, Line, Name)].Key = Name;
  } else if (Line[0] == '%' || Line[0] == '$') {
    (Line[0] == '%' ? Types : Comdats)[leadingName(Line)] = {Line};
  } else if (Line[0] == '@') {
    StringRef Name = leadingName(Line);
    Kind Is = Kind::Variable;
    for (StringRef Word : split(Line.substr(Name.size()), ' ')) {
      Is = Word == "alias" ? Kind::Alias : Word == "ifunc" ? Kind::IFunc : Is;
      if (Is != Kind::Variable || Word == "global" || Word == "constant")
        break;
    }
    Symbols[Name] = add(Is, Line, Name);
  } else if (Line.starts_with("define ") || Line.starts_with("declare ")) {
    findFunction(Line, Rest);
  } else if (Line.starts_with("attributes #")) {
    Numbered(Groups, Line.split('#').second);
  } else if (Line.starts_with("target datalayout ")) {
    AddOnly(Kind::Layout, "layout");
  } else if (Line.starts_with("target triple ")) {
    AddOnly(Kind::Triple, "triple");
    MayBeMachO =
        Triple(unquoted(Line.split(" = ").second)).isOSBinFormatMachO();
  } else if (Line.starts_with("module asm")) {
    // Since LLVM 23, the assembly is on indented lines under its heading.
    while (Rest.starts_with("module asm") || Rest.starts_with(" "))
      Line = through(Line, takeLine(Rest));
    AddOnly(Kind::Assembly, "asm");
  } else if (Line[0] != ';' && !Line.starts_with("source_filename ")) {
    AddOnly(Kind::Unknown, Saver.save("line " + Twine(G.Nodes.size())));
  }
}

bool Reader::read() {
  StringRef Rest = G.Printed;
  size_t Lines = Rest.count('\n');
  G.Nodes.reserve(Lines + Lines / 4);
  G.Edges.reserve(Lines * 4);
  while (!Rest.empty())
    if (StringRef Line = takeLine(Rest); !Line.empty())
      findTopLevel(Line, Rest);
  findFlags();

  // Reading a node adds those that it is the first to use.
  for (NodeId N = 0; N < G.Nodes.size(); ++N) {
    if (G[N].isSymbol())
      readSymbol(N);
    else if (!G[N].isPart())
      readPlain(N);
  }
  for (const auto &[Key, Members] : Sections) {
    NodeId N = add(Kind::Section, {}, Key.drop_front());
    G.Nodes[N].Key = Key;
    define(N, std::string(Members.size(), ValueMark), Members);
  }
  return !LacksType;
}

} // namespace irgate::diff
