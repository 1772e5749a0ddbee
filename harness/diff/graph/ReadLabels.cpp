#include "irgate/harness/diff/graph/Reader.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Intrinsics.h>

using namespace llvm;

namespace irgate::diff {

StringRef Reader::keyOf(StringRef Name) {
  return Rules.rewritesSymbols()
             ? Saver.save(Name.front() + Rules.symbol(plainName(Name)))
             : Name;
}

NodeId Reader::use(Unread &Entry, Kind Is) {
  if (Entry.Node != NoNode || Entry.Line.empty())
    return Entry.Node;
  StringRef Line = Entry.Line;
  StringRef Name = leadingName(
      Is == Kind::Function ? Line.substr(findOutsideStrings(Line, "@")) : Line);
  if (StringRef Content = Line.substr(Name.size());
      Rules.rewritesAnything() && Content.starts_with(" = !DIFile(")) {
    auto [File, IsNew] =
        Files.try_emplace(Saver.save(Rules.metadata(Content)), G.Nodes.size());
    if (!IsNew)
      return Entry.Node = File->second;
  }
  return Entry.Node = add(Is, Line, Name);
}

/// The optimiser adds to a declaration the attributes that follow from its
/// others. From those of intrinsics, opt drops them again as it reads.
static std::string withoutImpliedAttributes(StringRef Group) {
  Terms All = splitTerms(inside({Group}));
  auto Has = [&](StringRef Word) {
    return any_of(All, [&](Span Term) { return Term.Text == Word; });
  };
  bool HasNoMemory = Has("readnone") || Has("memory(none)");
  bool OnlyReads =
      HasNoMemory || Has("readonly") || any_of(All, [](Span Term) {
        return Term.Text.starts_with("memory(") && !Term.Text.contains("write");
      });
  std::string Kept = Group.take_front(Group.find('{') + 1).str();
  for (Span Term : All)
    if (!(Term.Text == "mustprogress" && Has("willreturn")) &&
        !(Term.Text == "nofree" && OnlyReads) &&
        !(Term.Text == "nosync" && HasNoMemory && !Has("convergent")))
      (Kept += ' ') += Term.Text;
  return Kept + " }";
}

NodeId Reader::useGroup(Unread &Entry) {
  if (Entry.Line.empty() || (Entry.Node != NoNode && !InIntrinsic))
    return Entry.Node;
  StringRef Line = Entry.Line;
  if (InIntrinsic)
    Line = Saver.save(withoutImpliedAttributes(Line));
  auto [Group, IsNew] =
      GroupsByContent.try_emplace(Line.split('=').second, G.Nodes.size());
  if (IsNew)
    add(Kind::Attributes, Line, leadingName(Line.substr(Line.find('#'))));
  return InIntrinsic ? Group->second : Entry.Node = Group->second;
}

NodeId Reader::resolveLocal(StringRef Name) {
  if (!Label.ends_with("blockaddress(\1, ")) {
    auto Found = Locals.find(Name.drop_front());
    return Found == Locals.end() ? NoNode : Found->second;
  }
  NodeId Function = Refs.back();
  if (Addressed.try_emplace({Function, ""}).second)
    for (NodeId N = Function + 1; N < G.Nodes.size() && G[N].isPart(); ++N)
      if (G[N].Is == Kind::Block)
        Addressed[{Function, G[N].Name}] = N;
  return Addressed.lookup_or({Function, Name.drop_front()}, NoNode);
}

NodeId Reader::resolve(StringRef Name, StringRef After) {
  auto Named = [&](DenseMap<StringRef, Unread> &Table, Kind Is) {
    auto Found = Table.find(Name);
    return Found == Table.end() ? NoNode : use(Found->second, Is);
  };
  auto Numbered = [&](std::vector<Unread> &Table) -> Unread * {
    size_t Number = 0;
    for (char Digit : Name.drop_front()) {
      if (!isDigit(Digit) || Number > Table.size())
        return nullptr;
      Number = Number * 10 + (Digit - '0');
    }
    return Name.size() > 1 && Number < Table.size() ? &Table[Number] : nullptr;
  };
  switch (Name.front()) {
  case '!':
    if (Unread *Entry = Numbered(Metadata))
      return use(*Entry, Kind::Metadata);
    return NoNode;
  case '#':
    if (Unread *Entry = Numbered(Groups))
      return useGroup(*Entry);
    return NoNode;
  case '$':
    return Named(Comdats, Kind::Comdat);
  case '%':
    if (NodeId Local = resolveLocal(Name);
        Local != NoNode &&
        !(Types.contains(Name) &&
          standsForType(Label, After.take_front(After.find('\n')))))
      return Local;
    return Named(Types, Kind::Type);
  default:
    auto Found = Symbols.find(Name);
    return Found != Symbols.end() ? Found->second
                                  : Named(Leftovers, Kind::Function);
  }
}

/// Appends \p Text to the label and its references to the edges, and sets its
/// attachments aside.
void Reader::scan(StringRef Text) {
  static constexpr auto IsSpecial = [] {
    std::array<bool, 256> Table{};
    for (unsigned char C : std::string_view("\"%@$#!;\n"))
      Table[C] = true;
    return Table;
  }();
  while (true) {
    size_t Plain = 0;
    while (Plain < Text.size() && !IsSpecial[uint8_t(Text[Plain])])
      ++Plain;
    Label += Text.take_front(Plain);
    Text = Text.drop_front(Plain);
    if (Text.empty())
      return;

    char First = Text.front();
    if (First == ';' || First == '\n') {
      Label.truncate(Label.str().rtrim(' ').size());
      Text = Text.substr(Text.find('\n')).ltrim("\n ");
      if (!Text.empty())
        Label += ' ';
      continue;
    }
    StringRef Token =
        First == '"' ? Text.take_front(stringLength(Text)) : leadingName(Text);
    Text = Text.drop_front(Token.size());
    if (NodeId To = First == '"' ? NoNode : resolve(Token, Text);
        To != NoNode) {
      Label += First == '#'                             ? GroupMark
               : First == '%' && G[To].Is == Kind::Type ? TypeMark
                                                        : ValueMark;
      Refs.push_back(To);
    } else if (First == '!' && Token.back() != '"' && Text.starts_with(" !")) {
      StringRef Value = leadingName(Text.drop_front());
      if (Text.substr(1 + Value.size()).starts_with("("))
        Value = Text.slice(1, Text.find(')') + 1);
      Text = Text.drop_front(1 + Value.size());
      Label.truncate(Label.str().rtrim(", ").size());
      Attachments.emplace_back(Token, Value);
    } else {
      LacksType |= First == '%';
      Label += Token;
    }
  }
}

NodeId Reader::addSet(NodeId Owner, ArrayRef<Span> Entries) {
  NodeId Set = add(Kind::Set, {}, {}, Owner);
  SmallVector<NodeId, 8> Members;
  for (Span Entry : Entries) {
    Members.push_back(add(Kind::Entry, {}, {}, Owner));
    define(Members.back(), Entry.Text, Entry.Refs);
  }
  define(Set, {}, Members);
  return Set;
}

/// Replaces \p Run, a piece of the label, with a Set.
void Reader::replaceWithSet(NodeId Owner, Span Run, ArrayRef<Span> Entries) {
  NodeId Set = addSet(Owner, Entries);
  Label.insert(Label.erase(Run.Text.begin(), Run.Text.end()), ValueMark);
  Refs.insert(Refs.erase(Run.Refs.begin(), Run.Refs.end()), Set);
}

/// By name: the printer goes by the numbers that a context gave the kinds.
void Reader::appendAttachments(NodeId Owner) {
  sort(Attachments, less_first());
  for (ArrayRef Rest = Attachments; !Rest.empty();) {
    StringRef Name = Rest.front().first;
    auto Run = Rest.take_while([&](auto &Each) { return Each.first == Name; });
    Rest = Rest.drop_front(Run.size());
    Label.append({", ", Name, " "});
    size_t Begin = Label.size(), FirstRef = Refs.size();
    for (auto [Index, Each] : enumerate(Run)) {
      Label += Index ? "," : "";
      scan(Each.second);
    }
    if (Span All{Label.substr(Begin), ArrayRef(Refs).drop_front(FirstRef)};
        Run.size() > 1)
      replaceWithSet(Owner, All, splitList(All));
  }
  Attachments.clear();
}

void Reader::finish(NodeId N) {
  define(N, Label, Refs);
  Label.clear();
  Refs.clear();
}

void Reader::readBody(NodeId Function) {
  for (NodeId Block : G.blocks(Function))
    for (NodeId N : seq(Block + 1, Block + 1 + G[Block].EdgeCount)) {
      StringRef Text = G[N].Text.ltrim(' '), Name = G[N].Name;
      scan(Name.empty() ? Text : Text.drop_front(Name.size() + 3));
      if (Label.starts_with("phi ")) {
        Terms Pairs = splitTerms({Label, Refs});
        erase_if(Pairs, [](Span S) { return !S.Text.starts_with("[ "); });
        if (!Pairs.empty())
          replaceWithSet(N, joined(Pairs), Pairs);
      }
      appendAttachments(N);
      finish(N);
    }
}

/// Adds the symbol that is being read to the sections that it names.
void Reader::joinSections(NodeId N) {
  auto Join = [&](StringRef Text, size_t At, StringRef Before) {
    if (At == StringRef::npos)
      return;
    Text = Text.drop_front(At + Before.size());
    std::string Section = Text.take_front(stringLength(Text)).str();
    // A Mach-O section is "segment,section", and may go on with its type and
    // attributes.
    if (auto [Segment, Rest] = StringRef(Section).trim('"').split(',');
        MayBeMachO && !Rest.empty())
      Section =
          ("\"" + Segment.trim() + "," + Rest.split(',').first.trim() + "\"")
              .str();
    std::vector<NodeId> &Members =
        Sections[Saver.save((G[N].Is == Kind::Function ? "f" : "v") + Section)];
    if (Members.empty() || Members.back() != N)
      Members.push_back(N);
  };
  Join(Label, findOutsideStrings(Label, " section \""), " section ");
  // LLVM-VERSION: the attributes of "#pragma clang section".
  for (NodeId To : Refs)
    if (StringRef Group = G[To].Text; G[To].Is == Kind::Attributes)
      for (StringRef Key :
           {R"("bss-section"=)", R"("data-section"=)", R"("relro-section"=)",
            R"("rodata-section"=)", R"("implicit-section-name"=)"})
        Join(Group, Group.find(Key), Key);
}

void Reader::readSymbol(NodeId N) {
  const Node Symbol = G[N];
  StringRef Name = Symbol.Name, Text = Symbol.Text;
  NodeId Entry = NoNode;
  if (Symbol.hasBody()) {
    Text = Text.drop_back(2);
    for (NodeId Part = N + 2;
         Part < G.Nodes.size() && G[Part].isPart() && G[Part].Is != Kind::Set;
         ++Part) {
      bool IsBlock = G[Part].Is == Kind::Block;
      Entry = IsBlock ? std::min(Entry, Part) : Entry;
      if (!G[Part].Name.empty())
        Locals[G[Part].Name.substr(!IsBlock)] = Part;
    }
  }

  bool IsReserved = Name.starts_with("@llvm.") || Name.starts_with("@\"llvm.");
  InIntrinsic = IsReserved && Symbol.Is == Kind::Function;
  size_t NameAt = Name.begin() - Text.begin();
  if (Symbol.Is == Kind::Function) {
    scan(Text.take_front(NameAt));
    Label += '@';
  }
  Text = Text.substr(NameAt + Name.size()).ltrim("= ");
  // A comdat that is named after its symbol is printed without the name.
  if (size_t At = findOutsideStrings(Text, " comdat");
      At != StringRef::npos && !Text.substr(At).starts_with(" comdat(")) {
    scan(Text.take_front(At));
    scan(Saver.save(" comdat($" + Name.drop_front() + ")"));
    Text = Text.drop_front(At + strlen(" comdat"));
  }
  scan(Text);
  InIntrinsic = false;
  // The code object of an AMDGPU kernel lists the names of its arguments.
  if (Symbol.hasBody() && Label.str().contains(" amdgpu_kernel "))
    for (NodeId Part = N + 2; G[Part].Is == Kind::Argument; ++Part)
      if (!isDigit(G[Part].Name[1]))
        Label.append({" argument_name(", G[Part].Label, ", \"",
                      escaped(plainName(G[Part].Name)), "\")"});

  if (Name == "@llvm.used" || Name == "@llvm.compiler.used") {
    Terms All = splitTerms({Label, Refs});
    erase_if(All, [](Span S) { return !S.Text.starts_with("["); });
    if (All.size() == 2)
      replaceWithSet(N, joined(All), splitList(inside(All[1])));
  }
  appendAttachments(N);

  bool IsPrivate =
      (Label.starts_with("private ") || Label.starts_with("define private ")) &&
      (Pinned.empty() || !Pinned.contains(plainName(Name)));
  if (IsReserved || !(IsPrivate || isDigit(Name[1])))
    G.Nodes[N].Key = IsReserved ? Name : keyOf(Name);
  // The name of an overloaded intrinsic has the names of its struct types.
  if (IsReserved && Symbol.Is == Kind::Function &&
      Label.str().contains(TypeMark))
    if (Intrinsic::ID Id = Intrinsic::lookupIntrinsicID(plainName(Name)))
      G.Nodes[N].Key = Saver.save("@" + Intrinsic::getBaseName(Id));

  if (!(IsReserved && Label.starts_with("appending")))
    joinSections(N);

  if (Symbol.hasBody())
    Refs.append({Entry, N + 1});
  finish(N);
  readBody(N);
  Locals.clear();
}

void Reader::readPlain(NodeId N) {
  const Node Plain = G[N];
  StringRef Text = Plain.Text;
  std::string Rewritten;
  if (Plain.Is == Kind::Metadata && Rules.rewritesAnything())
    Text = Rewritten = Rules.metadata(Text);
  if (!Plain.Name.empty())
    Text = Text.substr(Plain.Name.size()).split(" = ").second;

  if (Plain.Is == Kind::Comdat)
    G.Nodes[N].Key = keyOf(Plain.Name);
  // Something else may refer to the very node.
  if (Plain.Is == Kind::Flag && Text.starts_with("distinct "))
    Text = Plain.Name;
  // opt reads every type that has an identifier as distinct, and llvm-as none.
  if (Text.starts_with("distinct !DICompositeType(") &&
      findOutsideStrings(Text, ", identifier: ") != StringRef::npos)
    Text.consume_front("distinct ");
  if (Text.starts_with("distinct !DICompileUnit("))
    if (size_t At = findOutsideStrings(Text, ", producer: ");
        At != StringRef::npos) {
      scan(Text.take_front(At));
      Text = Text.substr(Text.find('"', At));
      Text = Text.drop_front(stringLength(Text));
    }
  scan(Text);
  // The SPIR-V and DirectX back ends know their own types by name.
  if (Plain.Is == Kind::Type)
    if (std::string Name = plainName(Plain.Name); Name.starts_with("opencl.") ||
                                                  Name.starts_with("spirv.") ||
                                                  Name.starts_with("dx."))
      Label.append({" name(\"", escaped(Name), "\")"});
  appendAttachments(N);
  finish(N);
}

} // namespace irgate::diff
