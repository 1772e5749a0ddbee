// Symbols that come, go or are renamed. A release can add thousands, so they
// are grouped by what they are and not one by one.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

static StringRef plural(StringRef Entity) {
  return Entity == "variable" ? "variables"
         : Entity == "alias"  ? "aliases"
         : Entity == "ifunc"  ? "ifuncs"
                              : "functions";
}

static bool isDeclaration(const diff::Change &C) {
  StringRef Text = C.Kind == "removed" ? C.BeforeText : C.AfterText;
  return C.Entity == "declaration" || Text.contains(" = external ") ||
         C.Linkage == "extern_weak";
}

/// \p Name without the '@' and quotes that it has in IR.
static std::string bare(StringRef Name) {
  return Name.starts_with("@") ? symbolIn(Name) : Name.str();
}

static Pattern renaming(const diff::Change &C) {
  std::string Before = bare(C.Before), After = bare(C.After);
  std::string From = familyOf(Before), To = familyOf(After);
  // Where the source's name stays, the edit is one to the mangling, and how it
  // shows depends on each name.
  bool IsMangling = From == To;
  if (From == Before || To == After)
    std::tie(From, To) = std::tie(Before, After);
  return {IsMangling ? "mangling" : "renamed",
          IsMangling ? "" : nameEdit(From, To),
          isPublic(C) ? Risk::Abi : Risk::Behaviour,
          IsMangling ? "symbols are mangled differently"
                     : "symbols are renamed",
          IsMangling ? code(Before) + " becomes " + code(After)
                     : readable(Before) + " becomes " + readable(After),
          symbolConstruct(Before)};
}

std::optional<Pattern> symbolRule(const diff::Change &C) {
  if (!isOneOf(C.Entity,
               {"function", "declaration", "variable", "alias", "ifunc"}))
    return std::nullopt;
  if (C.Property == "name")
    return renaming(C);
  if (C.Property != C.Entity)
    return std::nullopt;

  // These only follow their calls, which have causes of their own.
  if (C.Entity == "declaration" && StringRef(C.Symbol).starts_with("llvm."))
    return Pattern{"intrinsics",       "",
                   Risk::Hint,         "declarations of intrinsics come or go",
                   familyOf(C.Symbol), symbolConstruct(C.Symbol)};

  Pattern P{.Detail = readable(C.Symbol),
            .Construct = symbolConstruct(C.Symbol)};
  std::string What;
  if (C.Linkage == "appending") {
    What = "lists for the linker";
  } else if (isDeclaration(C)) {
    What = words("external", plural(C.Entity));
  } else if (isPublic(C)) {
    What = words("public", plural(C.Entity));
    P.Key = roleOf(C.Symbol);
    P.Danger = Risk::Abi;
  } else {
    What = "local symbols";
  }
  P.Name = words(What, C.Kind);
  P.Summary = words(What, "are", C.Kind);
  return P;
}

} // namespace irgate::triage
