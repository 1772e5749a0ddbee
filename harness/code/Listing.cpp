#include "irgate/harness/code/Listing.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/diff/graph/Rewriter.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/golden/Index.h"

#include <set>

using namespace llvm;

namespace irgate::code {

std::string escaped(StringRef Text) {
  std::string Safe;
  for (unsigned char C : Text)
    if (isPrint(C) && !StringRef("\\\"<>").contains(C))
      Safe += C;
    else
      Safe += {'\\', hexdigit(C >> 4), hexdigit(C & 15)};
  return Safe;
}

static std::string unescaped(StringRef Safe) {
  std::string Text;
  for (uint8_t Byte = 0; !Safe.empty();) {
    bool IsEscape = Safe.size() > 2 && Safe[0] == '\\' &&
                    tryGetHexFromNibbles(Safe[1], Safe[2], Byte);
    Text += IsEscape ? char(Byte) : Safe[0];
    Safe = Safe.drop_front(IsEscape ? 3 : 1);
  }
  return Text;
}

std::string bracketed(StringRef Name) { return "<" + escaped(Name) + ">"; }

std::string figuresLine(const report::Figures &F, StringRef Placement) {
  auto Known = [](std::optional<uint64_t> N) { return N ? utostr(*N) : "?"; };
  return formatv(
      "; bytes {0}, stack {1}, instructions {2}, calls {3}, vector {4}{5}{6}",
      F.Bytes, Known(F.Stack), F.Instructions, F.Calls, Known(F.Vector),
      Placement.empty() ? "" : "; ", Placement);
}

static bool parseFigures(StringRef Line, Entry &Into) {
  Into.FiguresLine = Line;
  auto [List, Placement] = Line.substr(2).split("; ");
  Into.Placement = Placement;
  std::array<std::optional<uint64_t>, 5> Numbers;
  SmallVector<StringRef> Items;
  List.split(Items, ", ");
  for (auto [Number, Item] : zip(Numbers, Items))
    if (uint64_t Value = 0; to_integer(Item.split(' ').second, Value, 10))
      Number = Value;
  Into.Figures = {Numbers[0].value_or(0), Numbers[2].value_or(0),
                  Numbers[3].value_or(0), Numbers[1], Numbers[4]};
  return figuresLine(Into.Figures, Placement) == Line;
}

/// \p Line with each symbol replaced by what \p Visit makes of it.
static std::string mapSymbols(StringRef Line,
                              function_ref<std::string(std::string)> Visit) {
  std::string Mapped;
  for (size_t Open; (Open = Line.find('<')) != StringRef::npos;) {
    auto [Name, Rest] = Line.substr(Open + 1).split('>');
    Mapped.append(Line.take_front(Open)) += bracketed(Visit(unescaped(Name)));
    Line = Rest;
  }
  return Mapped.append(Line);
}

StringRef Entry::binding() const {
  StringRef First = Lines.empty() ? "" : StringRef(Lines[0]);
  return First.consume_front(".symbol ") ? First.split(' ').first : "";
}

std::vector<std::string> Entry::uses() const {
  std::set<std::string> Names;
  for (StringRef Line : Lines)
    if (Line.contains('<') && !Line.starts_with(".symbol") &&
        !Line.starts_with(".alias"))
      mapSymbols(Line, [&](std::string Name) {
        return *Names.insert(std::move(Name)).first;
      });
  return {Names.begin(), Names.end()};
}

Expected<Listing> parseListing(StringRef Text, StringRef File,
                               const diff::Relaxations &Rules,
                               ArrayRef<diff::Change> InIR) {
  if (unsigned Line = golden::findConflictMarker(Text))
    return makeError("{0}:{1}: the golden has merge conflict markers", File,
                     Line);
  Expected<diff::Rewriter> Rewrites = diff::Rewriter::create(Rules);
  if (!Rewrites)
    return Rewrites.takeError();
  StringMap<std::string> Rewritten;
  for (const diff::Change &C : InIR)
    if (C.Kind == "renamed" && C.Before.starts_with("@"))
      Rewritten[diff::plainName(C.Before)] = Rewrites->symbol(C.Symbol);
  bool Renames = Rewrites->rewritesSymbols() || !Rewritten.empty();
  auto Rewrite = [&](const std::string &Name) {
    auto [Known, IsNew] = Rewritten.try_emplace(Name);
    return IsNew ? Known->second = Rewrites->symbol(Name) : Known->second;
  };
  Listing Read;
  unsigned Number = 0;
  bool Began = false;
  for (StringRef Raw : split(Text, '\n')) {
    ++Number;
    auto Fail = [&](StringRef Why) {
      return makeError("{0}:{1}: {2}", File, Number, Why);
    };
    StringRef Line = Raw.trim();
    if (Line.empty())
      continue;
    if (!std::exchange(Began, true)) {
      if (Line != CodeMagic && Line != SizeMagic)
        return Fail("this is no listing that this irgate reads");
    } else if (isAlpha(Raw[0])) {
      auto [Kind, Name] = Line.split(' ');
      bool IsSymbol = Name.consume_front("<") && Name.consume_back(">");
      std::string Own = IsSymbol ? unescaped(Name) : Name.str();
      Read.Entries.push_back({Kind.str(), IsSymbol ? Rewrite(Own) : Own, Own});
    } else if (Read.Entries.empty()) {
      return Fail("expected an entry, such as 'function <name>'");
    } else if (Line.starts_with("; ")) {
      if (!parseFigures(Line, Read.Entries.back()))
        return Fail("expected the figures of a function");
    } else {
      Read.Entries.back().Lines.push_back(Renames ? mapSymbols(Line, Rewrite)
                                                  : Line.str());
      if (Line.consume_front(".machine "))
        Read.Architecture = Triple(Line).getArch();
    }
  }
  if (!Began)
    return makeError("{0}:1: the listing is empty", File);
  return Read;
}

std::string listSizes(const Listing &Code) {
  StringSet<> Removable;
  for (const Entry &E : Code.Entries)
    if (E.isFunction() && E.binding() != "global")
      Removable.insert(E.Name);
  std::string Text = SizeMagic.str() + "\n";
  for (const Entry &E : Code.Entries) {
    if (!E.isFunction())
      continue;
    Text += formatv("\nfunction {0}\n  {1}\n  .symbol {2}\n", bracketed(E.Name),
                    figuresLine(E.Figures, ""), E.binding());
    for (const std::string &Name : E.uses())
      if (Removable.contains(Name))
        Text += "  .uses " + bracketed(Name) + "\n";
  }
  return Text;
}

std::vector<EntryPair> pairEntries(const Listing &Before,
                                   const Listing &After) {
  // An archive or a rewrite can give several entries one name.
  std::map<std::pair<StringRef, StringRef>,
           std::array<std::vector<const Entry *>, 2>>
      ByName;
  for (auto [Side, Of] : enumerate(std::array{&Before, &After}))
    for (const Entry &E : Of->Entries)
      ByName[{E.Kind, E.Name}][Side].push_back(&E);
  std::vector<EntryPair> Pairs;
  for (auto &[Old, New] : make_second_range(ByName)) {
    for (const Entry *&E : Old) {
      auto Same = find_if(New, [&](const Entry *Other) {
        return Other->Lines == E->Lines && Other->Figures == E->Figures;
      });
      if (Same != New.end()) {
        Pairs.push_back({std::exchange(E, nullptr), *Same});
        New.erase(Same);
      }
    }
    erase(Old, nullptr);
    for (auto [A, B] : zip_longest(Old, New))
      Pairs.push_back({A.value_or(nullptr), B.value_or(nullptr)});
  }
  return Pairs;
}

} // namespace irgate::code
