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

/// The property that \p Word is the value of.
static Prop propertyOf(StringRef Word) {
  return StringSwitch<Prop>(Word)
      .Case("define", Prop::Definition)
      .Case("dso_local", Prop::DsoLocal)
      .Cases({"hidden", "protected"}, Prop::Visibility)
      .Cases({"dllimport", "dllexport"}, Prop::DllStorage)
      .StartsWith("thread_local", Prop::ThreadLocal)
      .Cases({"unnamed_addr", "local_unnamed_addr"}, Prop::UnnamedAddr)
      .Case("externally_initialized", Prop::ExternallyInitialized)
      .Case("constant", Prop::Constant)
      .Default(Prop::Other);
}

static void takeSignature(FacetReader &In) {
  In.add(Prop::Type, In.takeType(), "return");
  In.skip("@");
  for (Span Each : splitList(inside(In.take()))) {
    FacetReader Parameter(nullptr, Each);
    Facet Taken = Parameter.takeOperand(Prop::Type);
    if (!Taken.Type.Text.empty()) {
      if (!Taken.Value.Refs.empty())
        Taken.Defines = Taken.Value.Refs.front();
      else if (!Taken.Value.Text.empty())
        In.add(Prop::Other, Taken.Value);
      Taken.Value = std::exchange(Taken.Type, {});
    }
    In.Found.push_back(Taken);
    if (!Parameter.done())
      In.add(Prop::Other, Parameter.takeRest());
  }
}

static void takeContent(FacetReader &In, const Graph &G, const Node &Symbol) {
  if (In.peek() == StringRef(&ValueMark, 1))
    return In.addMembers(Prop::Used, In.take(), Symbol.Name.drop_front());
  Span Type = In.takeType();
  In.add(Prop::Type, Type);
  if (Symbol.Is != Kind::Variable) {
    In.skip(",");
    In.takeOperand(Symbol.Is == Kind::Alias ? Prop::Aliasee : Prop::Resolver)
        .Place = Facet::Single;
  } else if (Span Value = In.takeValue(); !Value.Text.empty()) {
    // A declaration goes straight on to its attributes.
    if (Value.Text.front() == GroupMark) {
      FacetReader Group(&G, Value);
      Group.takeCommon(Prop::VariableAttribute);
      append_range(In.Found, Group.Found);
    } else {
      In.add(Prop::Initializer, Value);
    }
  }
}

Facets symbolFacets(const Graph &G, NodeId N) {
  const Node &Symbol = G[N];
  bool IsFunction = Symbol.Is == Kind::Function;
  FacetReader In(&G, G.span(N));
  In.add(Prop::Linkage, {linkageOf(Symbol)});
  while (!In.done() && !In.atType() && In.peek().front() != ValueMark) {
    StringRef Word = In.peek();
    if (isLinkage(Word) ||
        is_contained<StringRef>(
            {"declare", "external", "global", "alias", "ifunc"}, Word))
      In.take();
    else if (propertyOf(Word) != Prop::Other)
      In.add(propertyOf(Word), In.take());
    else if (IsFunction && In.attributeLength())
      In.takeAttribute(Prop::ReturnAttribute);
    else if (!In.takeCommon())
      In.add(IsFunction ? Prop::CallingConvention : Prop::Other, In.take());
  }
  if (IsFunction)
    takeSignature(In);
  else
    takeContent(In, G, Symbol);

  while (!In.done()) {
    if (In.takeCommon(IsFunction ? Prop::FunctionAttribute
                                 : Prop::VariableAttribute))
      continue;
    Span Term = In.take();
    StringRef Word = Term.Text;
    if (is_contained<StringRef>({"section", "partition", "gc", "code_model"},
                                Word))
      In.add(Word == "code_model" ? PropertyName(Prop::CodeModel) : Word,
             In.take());
    else if (is_contained<StringRef>({"prefix", "prologue", "personality"},
                                     Word))
      In.takeOperand(Word).Place = Facet::Single;
    else if (Word.starts_with("comdat("))
      In.add(Prop::Comdat, inside(Term));
    else if (Word.contains("sanitize_"))
      In.add(Prop::Sanitizer, Term, Word);
    else
      In.add(propertyOf(Word), Term);
  }
  return std::move(In.Found);
}

} // namespace irgate::diff
