#include "irgate/harness/diff/graph/Assembly.h"
#include "irgate/harness/diff/graph/Print.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/RuntimeLibcalls.h>

using namespace llvm;

namespace irgate::diff {

/// Calls \p Visit with each run of the characters that every assembler allows
/// in a label.
static void forEachWord(StringRef Text, function_ref<void(StringRef)> Visit) {
  auto InWord = [](char C) {
    return isAlnum(C) || StringRef("._$").contains(C);
  };
  while (!(Text = Text.drop_until(InWord)).empty()) {
    Visit(Text.take_while(InWord));
    Text = Text.drop_while(InWord);
  }
}

/// Calls \p Visit with each string of \p Line, and the character before it.
static void forEachString(StringRef Line,
                          function_ref<void(char, const std::string &)> Visit) {
  for (size_t At = 0; (At = Line.find('"', At)) != StringRef::npos;) {
    StringRef String = Line.substr(At, stringLength(Line.substr(At)));
    Visit(At ? Line[At - 1] : ' ', unquoted(String));
    At += String.size();
  }
}

/// What the assembler may see before the name of a private symbol. A module
/// without a data layout gets the prefix of any target.
static SmallVector<StringRef> privatePrefixes(StringRef Layout) {
  using List = SmallVector<StringRef>;
  if (Layout.empty())
    return {".L", "L", "L_", "l_", "L..", "L#", "$"};
  return StringSwitch<List>(Layout.split("m:").second.take_front(1))
      .Cases({"e", "w"}, {".L"})
      .Case("l", {"L#", "@"})
      .Case("m", {"$"})
      .Case("o", {"L_", "l_"})
      .Case("x", {"L_", "L@", "L", "_"})
      .Case("a", {"L.."})
      .Default({""});
}

namespace {
/// What a module says in words rather than by reference.
struct Mentions {
  StringRef Layout;
  std::vector<std::string> Privates, Assembly;
  StringSet<> Labels; ///< Words that the assembler sees.
  StringSet<> Names;  ///< Words that LLVM may look up in the module.

  void addLabels(StringRef Text) {
    forEachWord(Text, [&](StringRef Word) {
      // A '$' in front marks an immediate, or is part of the label.
      size_t Bare = Word.ltrim('$').size();
      Labels.insert(Word.take_back(Bare));
      Labels.insert(Word.take_back(Bare + 1));
    });
  }

  void addNames(StringRef Text) {
    Names.insert(Text);
    forEachWord(Text, [&](StringRef Word) { Names.insert(Word); });
  }

  void addSymbol(StringRef Printed, bool IsPrivate) {
    std::string Name = plainName(Printed);
    if (IsPrivate && !(Printed.size() > 1 && isDigit(Printed[1])))
      Privates.push_back(Name);
    else if (StringRef Label = StringRef(Name).ltrim('\1');
             !Label.empty() && StringRef(".Ll$").contains(Label[0]))
      addLabels(Label);
  }

  void addLine(StringRef Line, bool InModuleAsm) {
    if (Line.starts_with("@")) {
      StringRef Name = leadingName(Line);
      addSymbol(Name, Line.substr(Name.size()).starts_with(" = private "));
    } else if (Line.starts_with("define ") || Line.starts_with("declare ")) {
      addSymbol(leadingName(Line.substr(findOutsideStrings(Line, "@"))),
                Line.starts_with("define private "));
    } else if (Line.starts_with("target datalayout")) {
      Layout = Line.split('"').second;
    }
    if (!Line.contains('"') || Line.starts_with(";"))
      return;
    bool IsAssembly =
        InModuleAsm || findOutsideStrings(Line, " asm ") != StringRef::npos;
    forEachString(Line, [&](char Before, const std::string &Text) {
      if (Before == '=' || Before == '!')
        addNames(Text);
      else if (Before == ' ' && IsAssembly)
        Assembly.push_back(Text);
    });
  }

  /// In inline assembly, ${:private} is the target's prefix, ${:uid} is some
  /// number, and $$ is a dollar sign.
  void addAssembly(StringRef Text, StringRef Prefix) {
    addLabels(Text);
    if (!Text.contains('$'))
      return;
    std::string Expanded = join(split(Text, "${:private}"), Prefix.rtrim('_'));
    Expanded = join(split(Expanded, "${:uid}"), "0");
    addLabels(join(split(Expanded, "$$"), "$"));
  }

  /// A label in quotes may have any character, and so several words.
  bool hasLabel(StringRef Label) const {
    bool All = true;
    forEachWord(Label, [&](StringRef Word) {
      All &= Labels.contains(Word.take_back(Word.ltrim('$').size() + 1));
    });
    return All;
  }
};
} // namespace

/// \p Name with 0 for each number in it, as ${:uid} is expanded above.
static std::string withZeros(StringRef Name) {
  std::string Result;
  for (auto [At, C] : enumerate(Name))
    if (!isDigit(C) || At == 0 || !isDigit(Name[At - 1]))
      Result += isDigit(C) ? '0' : C;
  return Result;
}

/// Whether a pass or a back end may come to refer to \p Name, and would then
/// find the module's own symbol in place of the library's.
static bool isOfTheRuntime(StringRef Name) {
  static const TargetLibraryInfoImpl Library{Triple()};
  LibFunc Known{};
  return Name.size() < 100 &&
         (!RTLIB::RuntimeLibcallsInfo::lookupLibcallImplName(Name).empty() ||
          Library.getLibFunc(Name, Known));
}

StringSet<> privatesFoundByName(StringRef Printed) {
  StringSet<> Found;
  if (!Printed.contains(" private "))
    return Found;
  Mentions Said;
  bool InModuleAsm = false, HasUid = false;
  for (StringRef Line : split(Printed, '\n')) {
    InModuleAsm = Line.starts_with("module asm") ||
                  (InModuleAsm && Line.starts_with(" "));
    Said.addLine(Line, InModuleAsm);
  }
  SmallVector<StringRef> Prefixes = privatePrefixes(Said.Layout);
  for (StringRef Text : Said.Assembly) {
    Said.addAssembly(Text, Prefixes.front());
    HasUid |= Text.contains("${:uid}");
  }

  for (StringRef Name : Said.Privates) {
    auto IsLabel = [&](StringRef Prefix) {
      return Said.hasLabel((Prefix + Name).str()) ||
             (HasUid && Said.hasLabel(Prefix.str() + withZeros(Name)));
    };
    // After \01 a name goes to the assembler as it is, where any reference may
    // meet it. A profile's counters are named after their __profn_ variable.
    if (Name.starts_with("\1") || Name.starts_with("__profn_") ||
        Said.Names.contains(Name) || isOfTheRuntime(Name) ||
        (!Said.Labels.empty() && any_of(Prefixes, IsLabel)))
      Found.insert(Name);
  }
  return Found;
}

StringSet<> privatesNamedInAssembly(const Module &M) {
  return privatesFoundByName(print(M));
}

} // namespace irgate::diff
