#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {

std::string
withoutReferences(StringRef Line,
                  function_ref<bool(StringRef, StringRef)> Removes) {
  std::string Kept;
  for (size_t At = 0; (At = Line.find_first_of("\"!#")) != StringRef::npos;) {
    Kept += Line.take_front(At);
    Line = Line.drop_front(At);
    StringRef Token = Line[0] == '"' ? Line.take_front(stringLength(Line))
                                     : leadingName(Line);
    StringRef Rest = Line.drop_front(Token.size());
    bool IsAttachment = Line[0] == '!' && Rest.starts_with(" !");
    StringRef To = IsAttachment ? leadingName(Rest.drop_front()) : Token;
    if ((IsAttachment || Line[0] == '#') &&
        Removes(IsAttachment ? Token : "#", To)) {
      Kept.resize(StringRef(Kept).rtrim(", ").size());
      Line = Line.drop_front(To.end() - Line.begin());
    } else {
      Kept += Token;
      Line = Rest;
    }
  }
  return Kept += Line;
}

/// The length of the attribute at the start of \p Text, with its value.
static size_t lengthOfAttribute(StringRef Text, StringRef Word) {
  StringRef Rest = Text.drop_front(Word.size());
  if (Word == "align")
    return Word.size() + 1 + Rest.substr(1).take_while(isDigit).size();
  if (Rest.starts_with("=\""))
    return Word.size() + 1 + stringLength(Rest.drop_front());
  if (!Rest.starts_with("("))
    return Word.size();
  size_t At = 0;
  for (int Depth = 0; At < Rest.size() && (At == 0 || Depth > 0); ++At) {
    Depth += (Rest[At] == '(') - (Rest[At] == ')');
    if (Rest[At] == '"')
      At += stringLength(Rest.substr(At)) - 1;
  }
  return Word.size() + At;
}

std::string withoutAttributes(StringRef Line,
                              function_ref<bool(StringRef)> Removes) {
  std::string Kept;
  std::string Open; // The brackets around this place.
  bool AfterCallee = false;
  while (!Line.empty()) {
    StringRef Word =
        Line[0] == '"'
            ? Line.take_front(stringLength(Line))
            : Line.take_while([](char C) { return isAlnum(C) || C == '_'; });
    if (Word.empty()) {
      if (StringRef("([{<").contains(Line[0]))
        Open += Line[0];
      else if (StringRef(")]}>").contains(Line[0]) && !Open.empty())
        Open.pop_back();
      AfterCallee |= Open.empty() && Line.starts_with(")") &&
                     StringRef(Kept).contains('@');
      Kept += Line[0];
      Line = Line.drop_front();
      continue;
    }
    // In a parameter, whatever follows the type and is no value is an
    // attribute, even if only another LLVM knows it.
    StringRef Before = Kept, After = Line.drop_front(Word.size());
    bool InParameter = Open == "(" && !Before.ends_with(", ") &&
                       !After.starts_with(" (") && !isDigit(Word[0]) &&
                       !isConstantWord(Word) && Word != "addrspace";
    bool IsAttribute =
        Word[0] == '"'
            ? After.starts_with("=") || (InParameter && !After.starts_with("("))
            : InParameter || (Open.empty() && isAttributeName(Word) &&
                              !(AfterCallee && Word == "align"));
    if (IsAttribute && Before.ends_with(" ") && Removes(unquoted(Word))) {
      Kept.pop_back();
      Line = Line.substr(lengthOfAttribute(Line, Word));
    } else {
      Kept += Word;
      Line = After;
    }
  }
  return Kept;
}

/// A rule that names today's attribute also covers its older spellings.
static bool isIgnored(ArrayRef<std::string> Ignored, StringRef Name,
                      bool OfFunction) {
  bool IsMemory = OfFunction &&
                  is_contained<StringRef>({"readnone", "readonly", "writeonly",
                                           "argmemonly", "inaccessiblememonly",
                                           "inaccessiblemem_or_argmemonly"},
                                          Name);
  return is_contained(Ignored, Name) ||
         (IsMemory && is_contained(Ignored, "memory")) ||
         (Name == "nocapture" && is_contained(Ignored, "captures"));
}

static bool isCall(StringRef Line) {
  StringRef Text = Line.ltrim(' ');
  if (Text.starts_with("%"))
    Text = Text.substr(leadingName(Text).size() + 3);
  StringRef Opcode = Text.split(' ').first;
  return is_contained<StringRef>({"call", "invoke", "callbr"}, Opcode) ||
         Opcode.ends_with("tail");
}

static std::string removeAttributes(StringRef Printed,
                                    ArrayRef<std::string> Ignored) {
  DenseSet<StringRef> Emptied;
  std::string Groups;
  for (StringRef Line : split(Printed, '\n')) {
    if (!Line.starts_with("attributes #"))
      continue;
    std::string Kept;
    for (Span Term : splitTerms(inside({Line})))
      if (!isIgnored(Ignored, attributeName(Term.Text), /*OfFunction=*/true))
        (Kept += Term.Text) += ' ';
    StringRef Name = leadingName(Line.substr(Line.find('#')));
    if (Kept.empty())
      Emptied.insert(Name);
    else
      Groups += ("attributes " + Name + " = { " + Kept + "}\n").str();
  }
  return editLines(Printed,
                   [&](StringRef Line) -> std::string {
                     if (Line.starts_with("attributes #"))
                       return "";
                     std::string Kept =
                         withoutReferences(Line, [&](StringRef, StringRef To) {
                           return Emptied.contains(To);
                         });
                     if (!Line.starts_with("define ") &&
                         !Line.starts_with("declare ") && !isCall(Line))
                       return Kept;
                     return withoutAttributes(Kept, [&](StringRef Name) {
                       return isIgnored(Ignored, Name, /*OfFunction=*/false);
                     });
                   }) +
         Groups;
}

/// \p Line, which ends in a tuple, without the operands that are in \p Gone.
static std::string withoutOperands(StringRef Line,
                                   const DenseSet<StringRef> &Gone) {
  SmallVector<StringRef> Kept;
  for (Span Operand : splitList(inside({Line})))
    if (!Gone.contains(Operand.Text))
      Kept.push_back(Operand.Text);
  return Line.take_front(Line.find('{') + 1).str() + join(Kept, ", ") + "}";
}

static bool isTuple(StringRef Line) {
  StringRef Content = Line.split(" = ").second;
  return Line.starts_with("!") &&
         (Content.starts_with("!{") || Content.starts_with("distinct !{"));
}

static std::string removeDebugText(StringRef Printed) {
  // Locations, the flags that are about debug info, and the ids of loops that
  // hold nothing but locations.
  DenseSet<StringRef> Gone, BareLoops;
  for (StringRef Line : split(Printed, '\n')) {
    if (!Line.starts_with("!"))
      continue;
    auto [Name, Content] = Line.split(" = ");
    Content.consume_front("distinct ");
    if (Content.starts_with("!DILocation(") ||
        (Content.starts_with("!{i32 ") &&
         is_contained(DebugFlags,
                      Content.split(", !\"").second.split('"').first)))
      Gone.insert(Name);
  }
  for (StringRef Line : split(Printed, '\n'))
    if (isTuple(Line) && Line.contains(',') &&
        StringRef(withoutOperands(Line, Gone))
            .ends_with("{" + leadingName(Line).str() + "}"))
      BareLoops.insert(leadingName(Line));

  return editLines(Printed, [&](StringRef Line) -> std::string {
    if (Line.starts_with("    #dbg_") || Line.starts_with("!llvm.dbg.") ||
        Line.starts_with("!llvm.gcov ") ||
        (isCall(Line) &&
         findOutsideStrings(Line, " @llvm.dbg.") != StringRef::npos))
      return "";
    if (isTuple(Line)) {
      std::string Kept = withoutOperands(Line, Gone);
      return Kept == "!llvm.module.flags = !{}" ? "" : Kept;
    }
    return withoutReferences(Line, [&](StringRef Kind, StringRef To) {
      return is_contained<StringRef>({"!dbg", "!DIAssignID", "!heapallocsite"},
                                     Kind) ||
             (Kind == "!llvm.loop" && BareLoops.contains(To));
    });
  });
}

static std::string withoutFlags(StringRef Line, ArrayRef<std::string> Ignored) {
  ArrayRef<StringRef> FastMath =
      ArrayRef(IgnorableFlags).take_back(8).drop_back();
  auto IsIgnored = [&](StringRef Flag) {
    return is_contained(Ignored, Flag) ||
           (is_contained(FastMath, Flag) && is_contained(Ignored, "fast"));
  };
  std::string Kept;
  while (!Line.empty()) {
    StringRef Word = Line.take_front(
        std::min(findOutsideStrings(Line, " "), Line.size() - 1) + 1);
    Line = Line.drop_front(Word.size());
    if (Word == "fast " && any_of(FastMath, IsIgnored)) {
      for (StringRef Flag : FastMath)
        if (!IsIgnored(Flag))
          (Kept += Flag) += ' ';
    } else if (!Word.ends_with(" ") || !IsIgnored(Word.drop_back())) {
      Kept += Word;
    }
  }
  return Kept;
}

static std::string withoutMetadata(StringRef Line,
                                   ArrayRef<std::string> Ignored) {
  auto IsIgnored = [&](StringRef Kind) {
    return Kind.consume_front("!") && any_of(Ignored, [&](StringRef Name) {
             return Name.ltrim('!') == Kind;
           });
  };
  if (Line.starts_with("!"))
    return !isDigit(Line[1]) && IsIgnored(leadingName(Line)) ? "" : Line.str();
  return withoutReferences(
      Line, [&](StringRef Kind, StringRef) { return IsIgnored(Kind); });
}

std::string relax(std::string Printed, const Relaxations &Rules) {
  if (Rules.IgnoreDebugInfo)
    Printed = removeDebugText(Printed);
  if (!Rules.IgnoredAttributes.empty())
    Printed = removeAttributes(Printed, Rules.IgnoredAttributes);
  if (!Rules.IgnoredFlags.empty())
    Printed = editLines(Printed, [&](StringRef Line) {
      return withoutFlags(Line, Rules.IgnoredFlags);
    });
  if (!Rules.IgnoredMetadata.empty())
    Printed = editLines(Printed, [&](StringRef Line) {
      return withoutMetadata(Line, Rules.IgnoredMetadata);
    });
  return Printed;
}

} // namespace irgate::diff
