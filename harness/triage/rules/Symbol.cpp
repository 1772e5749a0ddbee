// Symbols that come, go or are renamed. A release can add thousands, so they
// are grouped by what they are and not one by one.
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/triage/rewrites/Code.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

static StringRef plural(Entity Kind) {
  return Kind == Entity::Variable ? "variables"
         : Kind == Entity::Alias  ? "aliases"
         : Kind == Entity::IFunc  ? "ifuncs"
                                  : "functions";
}

static bool isDeclaration(const TypedChange &C) {
  return C.Holder == Entity::Declaration ||
         C.node().Label.starts_with("extern");
}

/// \p Name with one '#' for each number, and for each hash.
static std::string withoutNumbers(StringRef Name) {
  constexpr size_t ShortestHash = 8;
  std::string Result;
  while (!Name.empty()) {
    size_t Length = Name.take_while(isHexDigit).size();
    if (Length < ShortestHash)
      Length = Name.take_while(isDigit).size();
    Result += Length ? '#' : Name.front();
    Name = Name.drop_front(std::max<size_t>(Length, 1));
  }
  return Result;
}

/// What is left of two names without the start and the end that they share,
/// and without lengths and hashes: equal for equal edits of different names.
static std::string nameEdit(StringRef Before, StringRef After) {
  std::string Old = withoutNumbers(Before), New = withoutNumbers(After);
  StringRef A = Old, B = New;
  while (!A.empty() && !B.empty() && A.back() == B.back())
    std::tie(A, B) = std::pair(A.drop_back(), B.drop_back());
  while (!A.empty() && !B.empty() && A.front() == B.front())
    std::tie(A, B) = std::pair(A.drop_front(), B.drop_front());
  if (!A.empty() && !B.empty())
    return (A + "\n" + B).str();
  // Text that only comes or goes is found rotated where its neighbours repeat
  // it, so its letters count and their order does not.
  std::string Letters = (A + B).str();
  sort(Letters);
  return (A.empty() ? "+" : "-") + Letters;
}

static Pattern renaming(const TypedChange &C) {
  std::string Before = diff::plainName(C.spelled(Old)),
              After = diff::plainName(C.spelled(New));
  std::string From = familyOf(Before), To = familyOf(After);
  // Where the source's name stays, the edit is one to the mangling, and how it
  // shows depends on each name.
  bool IsMangling = From == To;
  if (From == Before || To == After)
    std::tie(From, To) = std::tie(Before, After);
  // A module that calls another function breaks nothing. One that calls the
  // same function by another name does.
  bool Breaks = isExported(C, Old) ||
                (isAtBoundary(C, Old) && !diff::demangled(Before).empty() &&
                 diff::demangled(Before) == diff::demangled(After));
  return {IsMangling ? "mangling" : "renamed",
          IsMangling ? "" : nameEdit(From, To),
          Breaks ? Risk::Abi : Risk::Behaviour,
          IsMangling ? "symbols are mangled differently"
                     : "symbols are renamed",
          IsMangling ? code(Before) + " becomes " + code(After)
                     : readable(Before) + " becomes " + readable(After),
          symbolConstruct(Before)};
}

std::optional<Pattern> symbolRule(const TypedChange &C) {
  if (!isSymbol(C.Holder))
    return std::nullopt;
  if (C.Property == Prop::Name)
    return renaming(C);
  if (C.Property != Prop::Symbol)
    return std::nullopt;

  // These only follow their calls, which have causes of their own.
  if (C.Holder == Entity::Declaration &&
      StringRef(C.Symbol).starts_with("llvm."))
    return Pattern{"intrinsics",       "",
                   Risk::Hint,         "declarations of intrinsics come or go",
                   familyOf(C.Symbol), symbolConstruct(C.Symbol)};

  Pattern P{.Detail = readable(C.Symbol),
            .Construct = symbolConstruct(C.Symbol)};
  std::string What;
  if (isOneOf(C.Linkage, {"appending"})) {
    What = "lists for the linker";
  } else if (isDeclaration(C)) {
    What = words("external", plural(C.Holder));
  } else if (isPublic(C)) {
    What = words("public", plural(C.Holder));
    P.Key = roleOf(C.Symbol);
    P.Danger = C.Happened == Verb::Removed && isExported(C, Old)
                   ? Risk::Abi
                   : Risk::Behaviour;
  } else {
    What = "local symbols";
  }
  P.Name = words(What, name(C.Happened));
  P.Summary = words(What, "are", name(C.Happened));
  // A compiler emits these for the sake of their callers, as when it stops
  // inlining. Such a body is new code to read, and so is a cause of its own.
  if (C.Holder == Entity::Function && C.Happened == Verb::Added &&
      isOneOf(C.Linkage, {"private", "internal", "linkonce", "linkonce_odr"})) {
    P.Name = words("added", familyOf(C.Symbol));
    P.Key = diff::hexDigits(hashOfBody(C.graph(New), C.HolderNode));
    P.Theme = std::exchange(
        P.Summary, words("the", isPublic(C) ? "public" : "local", "function",
                         std::exchange(P.Detail, ""), "is added"));
  }
  return P;
}

} // namespace irgate::triage
