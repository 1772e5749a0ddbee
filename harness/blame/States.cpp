// A pass prints its function alone, with references to types, symbols, metadata
// and groups of attributes that it does not define. Printing the whole module
// after each pass would take gigabytes. So each state of IR gets a small module
// around it, and then takes the same way as any other module: the older LLVM's
// is upgraded, and the differ compares the two. Loops and machine code are not
// IR that can be parsed, and are compared as lines.
#include "irgate/harness/blame/States.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/diff/match/Align.h"
#include "irgate/harness/reading/Upgrade.h"
#include "irgate/harness/triage/Compare.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace irgate::blame {

/// \p Text with what \p Replace makes of each name that has one of \p Sigils.
static std::string replaceNames(StringRef Text, StringRef Sigils,
                                function_ref<std::string(StringRef)> Replace) {
  std::string Result, Stops = Sigils.str() + '"';
  for (size_t At = 0; (At = Text.find_first_of(Stops)) != StringRef::npos;) {
    Result += Text.take_front(At);
    Text = Text.drop_front(At);
    bool IsString = Text[0] == '"';
    StringRef Word = IsString ? Text.take_front(diff::stringLength(Text))
                              : diff::leadingName(Text);
    Result += IsString ? Word.str() : Replace(Word);
    Text = Text.drop_front(Word.size());
  }
  return Result + Text.str();
}

std::vector<std::string> symbolsIn(StringRef Text) {
  std::vector<std::string> All;
  replaceNames(Text, "@", [&](StringRef Name) {
    All.push_back(diff::plainName(Name));
    return "";
  });
  return All;
}

Surroundings::Surroundings(StringRef Module, unsigned Dialect)
    : Dialect(Dialect), Definitions(definitionsIn(Module)) {
  for (StringRef Line : split(Module, '\n')) {
    if (Line.starts_with("%"))
      Types[diff::leadingName(Line)] = Line;
    else if (Line.starts_with("declare "))
      Declarations[symbolsIn(Line).front()] = Line;
    else if (StringRef Name =
                 Line.starts_with("@") ? diff::leadingName(Line) : "";
             !Name.empty() &&
             Line.substr(Name.size()).starts_with(" = private"))
      Private.insert(diff::plainName(Name));
  }
}

std::vector<std::string> Surroundings::reachableFrom(StringRef Function) const {
  std::vector<std::string> All{Function.str()};
  StringSet<> Seen{Function};
  for (size_t Next = 0; Next < All.size(); ++Next)
    for (std::string &Name : symbolsIn(Definitions.lookup(All[Next])))
      if (Definitions.contains(Name) && Seen.insert(Name).second)
        All.push_back(std::move(Name));
  return All;
}

static bool isDebugLine(StringRef Line) {
  return Line.ltrim().starts_with("#dbg_") || Line.contains(" @llvm.dbg.") ||
         Line.contains(" DBG_");
}

/// \p Line without what refers to things that a state does not show. Most kinds
/// of metadata stay, all with the same empty node. LLVM's readers look into the
/// others.
static std::string withoutUnseen(StringRef Line) {
  std::string Bare = diff::withoutReferences(
      Line.take_front(diff::findOutsideStrings(Line, ";")).rtrim(),
      [](StringRef Kind, StringRef) {
        return is_contained<StringRef>({"#", "!dbg", "!DIAssignID", "!tbaa",
                                        "!tbaa.struct", "!prof", "!srcloc"},
                                       Kind);
      });
  return replaceNames(Bare, "!", [](StringRef Name) {
    return Name.size() > 1 && isDigit(Name[1]) ? "!0" : Name.str();
  });
}

/// The header \p Line with \p Attributes in place of its group, and no comdat.
static std::string headerOf(StringRef Line, StringRef Attributes) {
  std::string Header = Line.str();
  if (size_t At = diff::findOutsideStrings(Header, " comdat");
      At != StringRef::npos)
    Header.erase(At, diff::findOutsideStrings(Header.substr(At + 1), " ") + 1);
  if (size_t At = diff::findOutsideStrings(Header, " #"); At != StringRef::npos)
    Header.insert(At, Attributes);
  return withoutUnseen(Header);
}

/// The name that the function has in its small module, on both sides.
static constexpr StringRef Followed = "function";

static std::string moduleAround(StringRef State, const Surroundings &Around) {
  StringRef Attributes;
  if (State.consume_front("; Function Attrs:"))
    std::tie(Attributes, State) = State.split('\n');
  std::string Body = diff::editLines(State.str() + "\n", [&](StringRef Line) {
    return Line.starts_with("define ") ? headerOf(Line, Attributes)
           : isDebugLine(Line)         ? ""
                                       : withoutUnseen(Line);
  });

  std::string Symbols;
  StringMap<std::string> Names;
  unsigned Privates = 0;
  Body = replaceNames(Body, "@", [&](StringRef Name) {
    auto [Known, IsNew] = Names.try_emplace(Name, Name);
    std::string Plain = diff::plainName(Name), &Now = Known->second;
    if (!IsNew)
      return Now;
    if (Names.size() == 1)
      return Now = "@" + Followed.str();
    if (Around.Private.contains(Plain) || isDigit(Name[1]))
      Now = "@private." + utostr(Privates++);
    if (!StringRef(Plain).starts_with("llvm."))
      Symbols += Around.Definitions.contains(Plain) ||
                         Around.Declarations.contains(Plain)
                     ? "declare void " + Now + "()\n"
                     : Now + " = external global i8\n";
    // Parsers from LLVM 19 on declare an intrinsic when they meet its call.
    else if (Around.Dialect < 19 && Around.Declarations.contains(Plain))
      Symbols += withoutUnseen(Around.Declarations.at(Plain)) + "\n";
    return Now;
  });

  SetVector<StringRef> Types;
  auto AddTypes = [&](StringRef Text) {
    replaceNames(Text, "%", [&](StringRef Name) {
      if (Around.Types.contains(Name))
        Types.insert(Around.Types.at(Name));
      return "";
    });
  };
  AddTypes(Body);
  for (size_t Next = 0; Next < Types.size(); ++Next)
    AddTypes(Types[Next]);
  return join(Types, "\n") + "\n\n" + Symbols + "\n" + Body + "\n!0 = !{}\n";
}

/// Makes intrinsics known to the differ in text that no parser has completed.
static std::string declaringIntrinsics(std::string Text) {
  StringSet<> Declared;
  for (StringRef Line : split(Text, '\n'))
    if (Line.starts_with("declare "))
      Declared.insert(symbolsIn(Line).front());
  for (const std::string &Name : symbolsIn(Text))
    if (StringRef(Name).starts_with("llvm.") && Declared.insert(Name).second)
      Text += "declare void @" + Name + "()\n";
  return Text;
}

static Expected<Both<diff::Snapshot>> snapshotsOf(const StateComparer &With,
                                                  Both<StringRef> Texts) {
  Both<reading::Unit> Units;
  for (diff::Side S : diff::Sides)
    Units[S] = {.Name = "a function between two passes",
                .Text = moduleAround(Texts[S], With.Around[S]),
                .Dialect = With.Around[S].Dialect};
  if (reading::Notes Unsaid; Units[0].Dialect != Units[1].Dialect)
    if (Error Failure =
            reading::unify(Units[0], Units[1], With.Preferred, Unsaid))
      return Failure;
  Both<diff::Snapshot> Taken;
  for (diff::Side S : diff::Sides)
    if (Error Failure =
            diff::snapshotOfText(declaringIntrinsics(std::move(Units[S].Text)),
                                 Units[S].Name, With.Rules)
                .moveInto(Taken[S]))
      return Failure;
  return Taken;
}

static diff::Focus onFollowed() {
  return {.Selects = [](StringRef Name) { return Name == Followed; }};
}

Expected<diff::Comparison> StateComparer::compare(Both<StringRef> Texts) const {
  auto Taken = snapshotsOf(*this, Texts);
  if (!Taken)
    return Taken.takeError();
  diff::Comparison Found =
      triage::compareAndTriage((*Taken)[0], (*Taken)[1], onFollowed());
  StringRef Header = Texts[1].substr(Texts[1].find("define "));
  StringRef Own =
      diff::leadingName(Header.substr(diff::findOutsideStrings(Header, "@")));
  for (diff::Hunk &H : Found.Hunks)
    H.Text = replaceNames(H.Text, "@", [&](StringRef Name) {
      return (Name.drop_front() == Followed ? Own : Name).str();
    });
  return Found;
}

/// A machine instruction without what only says something about it: its place,
/// the memory that it touches, and which of its registers are live.
static std::string machineInstruction(StringRef Line) {
  Line = Line.substr(Line.find('\t') + 1);
  if (Line.starts_with("bb.")) {
    size_t Align = Line.find("align ");
    return "%" + Line.take_front(Line.find_first_of(" .:", 3)).str() + ":" +
           (Align == StringRef::npos
                ? ""
                : " " +
                      Line.slice(Align, Line.find_first_of(",)", Align)).str());
  }
  if (!Line.starts_with("  ") || Line.starts_with("  successors:") ||
      Line.starts_with("  liveins:") || Line.ltrim().starts_with(";"))
    return "";
  for (StringRef Tail : {" :: ", ", debug-instr-number", " debug-location",
                         ", <regmask", ", implicit", " implicit"})
    Line = Line.split(Tail).first;
  SmallVector<StringRef> Words;
  Line.rtrim(',').split(Words, ' ', -1, /*KeepEmpty=*/false);
  erase_if(Words, [](StringRef Word) {
    return is_contained<StringRef>({"killed", "dead", "renamable", "undef"},
                                   Word);
  });
  return "  " + join(Words, " ");
}

std::vector<std::string> instructionsOf(StringRef Text) {
  bool IsMachineCode = Step{.Text = Text}.isMachineCode();
  std::vector<std::string> All;
  for (StringRef Line : split(Text.split("# End machine code").first, '\n'))
    if (std::string Bare = isDebugLine(Line)        ? ""
                           : IsMachineCode          ? machineInstruction(Line)
                           : Line.starts_with("  ") ? withoutUnseen(Line)
                                                    : "";
        !Bare.empty())
      All.push_back(std::move(Bare));
  return All;
}

/// \p Lines with their values and blocks numbered in the order of appearance.
static std::vector<std::string> renumbered(std::vector<std::string> Lines) {
  StringMap<size_t> Numbers;
  for (std::string &Line : Lines)
    Line = replaceNames(Line, "%", [&](StringRef Name) {
      return "%" +
             utostr(Numbers.try_emplace(Name, Numbers.size()).first->second);
    });
  return Lines;
}

Expected<bool> StateComparer::equal(Both<StringRef> Texts) const {
  if (Texts[0] == Texts[1])
    return true;
  if (any_of(Texts,
             [](StringRef T) { return Step{.Text = T}.isMachineCode(); }))
    return renumbered(instructionsOf(Texts[0])) ==
           renumbered(instructionsOf(Texts[1]));
  auto Taken = snapshotsOf(*this, Texts);
  if (!Taken)
    return Taken.takeError();
  return diff::equal((*Taken)[0], (*Taken)[1], onFollowed());
}

bool StateComparer::equalLoops(Both<StringRef> Texts) const {
  Both<std::vector<std::string>> Lines;
  for (diff::Side S : diff::Sides) {
    Lines[S] = renumbered(instructionsOf(diff::relax(Texts[S].str(), Rules)));
    // Two LLVMs spell operands differently, but not opcodes and their flags.
    if (Around[0].Dialect != Around[1].Dialect)
      for (std::string &Line : Lines[S]) {
        StringRef Rest = StringRef(Line).ltrim();
        Rest = Rest.starts_with("%") ? Rest.split(" = ").second : Rest;
        Line =
            Rest.contains("call ")
                ? "call"
                : Rest.take_while([](char C) { return isLower(C) || C == ' '; })
                      .str();
      }
  }
  return Lines[0] == Lines[1];
}

std::string diffOfInstructions(Both<StringRef> Texts) {
  Both<std::vector<std::string>> Own, Keys;
  Both<std::vector<StringRef>> Lines;
  for (diff::Side S : diff::Sides) {
    Own[S] = instructionsOf(Texts[S]);
    Lines[S].assign(Own[S].begin(), Own[S].end());
    for (StringRef Line : Own[S])
      Keys[S].push_back(replaceNames(Line, "%", [](StringRef) { return "%"; }));
  }
  // One more value changes the numbers of all that follow, so names count only
  // where nothing else differs.
  if (Keys[0] == Keys[1])
    Keys = {renumbered(Own[0]), renumbered(Own[1])};
  diff::Alignment Lined(Own[0].size(), Own[1].size());
  Lined.pairBy(
      [&](diff::Side S, uint32_t I) { return xxh3_64bits(Keys[S][I]); });
  return diff::lineDiff({Lines[0], Lines[1]}, Lined, 3);
}

} // namespace irgate::blame
