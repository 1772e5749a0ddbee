#include "irgate/harness/diff/facets/Facet.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

using namespace llvm;

namespace irgate::diff {

static bool isLinkage(StringRef Word) {
  return is_contained<StringRef>(
      {"private", "internal", "linkonce_odr", "weak_odr", "linkonce", "weak",
       "common", "appending", "extern_weak", "available_externally"},
      Word);
}

StringRef linkageOf(const Node &Symbol) {
  StringRef Text = Symbol.Label;
  if (Symbol.Is == Kind::Function)
    Text = Text.split(' ').second;
  StringRef Word = Text.split(' ').first;
  return isLinkage(Word) ? Word : "external";
}

/// The property that \p Word is the value of, or nothing.
static StringRef propertyOf(StringRef Word) {
  return StringSwitch<StringRef>(Word)
      .Case("define", "definition")
      .Case("dso_local", "dso-local")
      .Cases({"hidden", "protected"}, "visibility")
      .Cases({"dllimport", "dllexport"}, "dll-storage")
      .StartsWith("thread_local", "thread-local")
      .Cases({"unnamed_addr", "local_unnamed_addr"}, "unnamed-addr")
      .Case("externally_initialized", "externally-initialized")
      .Case("constant", "constant")
      .Default("");
}

static void takeSignature(FacetReader &In) {
  In.add("type", In.takeType(), "return");
  In.skip("@");
  for (Span Each : splitList(inside(In.take()))) {
    FacetReader Parameter(nullptr, Each);
    Facet Taken = Parameter.takeOperand("type");
    if (!Taken.Type.Text.empty()) {
      if (!Taken.Value.Refs.empty())
        Taken.Defines = Taken.Value.Refs.front();
      else if (!Taken.Value.Text.empty())
        In.add("other", Taken.Value);
      Taken.Value = std::exchange(Taken.Type, {});
    }
    In.Found.push_back(Taken);
    if (!Parameter.done())
      In.add("other", Parameter.takeRest());
  }
}

static void takeContent(FacetReader &In, const Graph &G, const Node &Symbol) {
  if (In.peek() == StringRef(&ValueMark, 1))
    return In.addMembers("used", In.take(), Symbol.Name.drop_front());
  Span Type = In.takeType();
  In.add("type", Type);
  if (Symbol.Is != Kind::Variable) {
    In.skip(",");
    In.takeOperand(Symbol.Is == Kind::Alias ? "aliasee" : "resolver").Place =
        Facet::Single;
  } else if (Span Value = In.takeValue(); !Value.Text.empty()) {
    // A declaration goes straight on to its attributes.
    if (Value.Text.front() == GroupMark) {
      FacetReader Group(&G, Value);
      Group.takeCommon("variable-attribute");
      append_range(In.Found, Group.Found);
    } else {
      In.add("initializer", Value);
    }
  }
}

Facets symbolFacets(const Graph &G, NodeId N) {
  const Node &Symbol = G[N];
  bool IsFunction = Symbol.Is == Kind::Function;
  FacetReader In(&G, G.span(N));
  In.add("linkage", {linkageOf(Symbol)});
  while (!In.done() && !In.atType() && In.peek().front() != ValueMark) {
    StringRef Word = In.peek();
    if (isLinkage(Word) ||
        is_contained<StringRef>(
            {"declare", "external", "global", "alias", "ifunc"}, Word))
      In.take();
    else if (!propertyOf(Word).empty())
      In.add(propertyOf(Word), In.take());
    else if (IsFunction && In.attributeLength())
      In.takeAttribute("return-attribute");
    else if (!In.takeCommon())
      In.add(IsFunction ? "calling-convention" : "other", In.take());
  }
  if (IsFunction)
    takeSignature(In);
  else
    takeContent(In, G, Symbol);

  while (!In.done()) {
    if (In.takeCommon(IsFunction ? "function-attribute" : "variable-attribute"))
      continue;
    Span Term = In.take();
    StringRef Word = Term.Text;
    if (is_contained<StringRef>({"section", "partition", "gc", "code_model"},
                                Word))
      In.add(Word == "code_model" ? "code-model" : Word, In.take());
    else if (is_contained<StringRef>({"prefix", "prologue", "personality"},
                                     Word))
      In.takeOperand(Word).Place = Facet::Single;
    else if (Word.starts_with("comdat("))
      In.add("comdat", inside(Term));
    else if (Word.contains("sanitize_"))
      In.add("sanitizer", Term, Word);
    else
      In.add(propertyOf(Word).empty() ? "other" : propertyOf(Word), Term);
  }
  return std::move(In.Found);
}

} // namespace irgate::diff
