#include "irgate/harness/diff/facets/Facet.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {

// LLVM-VERSION: a flag that is missing here is reported as "other".
static bool isFlag(StringRef Word) {
  return is_contained<StringRef>(
      {"nsw",     "nuw",      "exact",    "disjoint", "nneg",       "samesign",
       "nusw",    "inbounds", "fast",     "reassoc",  "nnan",       "ninf",
       "nsz",     "arcp",     "contract", "afn",      "volatile",   "weak",
       "cleanup", "tail",     "musttail", "notail",   "swifterror", "inalloca"},
      Word);
}

static bool isOrdering(StringRef Word) {
  return is_contained<StringRef>(
      {"unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"},
      Word);
}

static bool takeFlag(FacetReader &In) {
  if (!isFlag(In.peek()))
    return false;
  Span Flag = In.take();
  In.add(Prop::Flag, Flag, Flag.Text);
  return true;
}

static void takeSuccessor(FacetReader &In) {
  In.skip("label");
  In.add(Prop::Successor, In.take()).Place = Facet::Listed;
}

/// The cases of a switch, the labels of an indirect branch, or the arguments of
/// a call or a pad.
static void takeList(FacetReader &Into, bool HasCases = false) {
  FacetReader In(nullptr, inside(Into.take()));
  while (!In.done()) {
    if (In.skip(","))
      continue;
    if (In.peek() == "label") {
      takeSuccessor(In);
    } else if (HasCases) {
      In.add(Prop::Case, In.take(5)).Place = Facet::Listed;
    } else {
      // Metadata may be a typed value, and ends only with its argument.
      size_t Count = 0;
      while (!In.peek(Count).empty() && In.peek(Count) != ",")
        ++Count;
      FacetReader Argument(nullptr, In.take(Count));
      Argument.takeOperand(Prop::Operand);
      if (!Argument.done())
        Argument.add(Prop::Other, Argument.takeRest());
      append_range(In.Found, Argument.Found);
    }
  }
  append_range(Into.Found, In.Found);
}

static void takeCall(FacetReader &In) {
  while (!In.done() && !In.atType()) {
    if (In.attributeLength())
      In.takeAttribute(Prop::ReturnAttribute);
    else if (!takeFlag(In) && !In.takeCommon())
      In.add(Prop::CallingConvention, In.take());
  }
  In.add(Prop::Type, In.takeType());
  size_t Arguments = 0;
  for (size_t At = 0; !In.peek(At).empty(); ++At)
    if (In.peek(At).starts_with("("))
      Arguments = At;
  In.add(Prop::Callee, In.take(Arguments));
  takeList(In);

  while (In.takeCommon())
    ;
  if (In.peek().starts_with("[ \""))
    for (Span Bundle : splitList(inside(In.take())))
      In.add(Prop::Bundle, Bundle,
             Bundle.Text.slice(1, stringLength(Bundle.Text) - 1));
}

/// A type, with the value that may follow it.
static void takeTyped(FacetReader &In, StringRef Opcode) {
  if (In.peek() == "label")
    return takeSuccessor(In);
  if (Opcode == "phi" || Opcode == "landingpad") {
    In.add(Prop::Type, In.takeType());
    if (Opcode == "phi" && In.peek() != ",")
      In.addMembers(Prop::Incoming, In.take());
    return;
  }
  Facet &Taken = In.takeOperand(Prop::Operand);
  if (Taken.Value.Text.empty() && Taken.Type.Text != "void")
    Taken = {Prop::Type, "", Taken.Type};
  else if (Opcode == "shufflevector" && In.Found.size() == 3)
    Taken = {Prop::Mask, "", Taken.Value, Taken.Type};
}

Facets instructionFacets(const Graph &G, NodeId N) {
  FacetReader In(&G, G.span(N));
  StringRef Opcode = opcodeOf(G[N]);
  takeFlag(In);
  In.take();
  if (Opcode == "call" || Opcode == "invoke" || Opcode == "callbr")
    takeCall(In);
  // "atomic" says no more than the ordering does.
  for (In.skip("atomic"); takeFlag(In);)
    ;
  if (Opcode == "icmp" || Opcode == "fcmp")
    In.add(Prop::Predicate, In.take());
  if (Opcode == "atomicrmw")
    In.add(Prop::Operation, In.take());

  bool AfterOperand = false;
  while (!In.done()) {
    StringRef Word = In.peek();
    // The second operand of "add" has no type, and may look like one.
    bool IsBare = std::exchange(AfterOperand, false) && Word == "," &&
                  (Opcode.ends_with("cmp") ||
                   is_contained<StringRef>({"add", "sub", "mul", "shl", "and",
                                            "or", "xor", "udiv", "sdiv", "urem",
                                            "srem", "lshr", "ashr", "fadd",
                                            "fsub", "fmul", "fdiv", "frem"},
                                           Opcode));
    if (IsBare) {
      In.take();
      In.add(Prop::Operand, In.takeValue()).Place = Facet::Listed;
    } else if (In.takeCommon() || takeFlag(In) || In.skip("to") ||
               In.skip("unwind")) {
      continue;
    } else if (In.atType()) {
      takeTyped(In, Opcode);
      AfterOperand = true;
    } else if (Word == "within" || Word == "from") {
      In.take();
      In.add(Prop::Operand, In.take()).Place = Facet::Listed;
    } else if (Word == "catch" || Word == "filter") {
      In.take();
      Facet &Clause = In.takeOperand(Prop::Operand);
      Clause.Type.Text = {Word.begin(),
                          size_t(Clause.Type.Text.end() - Word.begin())};
    } else if (Word == "caller") {
      takeSuccessor(In);
    } else if (Word.starts_with("[")) {
      takeList(In, Opcode == "switch");
    } else if (isDigit(Word.front())) {
      In.add(Prop::Indices, In.take()).Place = Facet::Listed;
    } else {
      In.add(isOrdering(Word)                 ? Prop::Ordering
             : Word.starts_with("syncscope(") ? Prop::SyncScope
                                              : Prop::Other,
             In.take());
    }
  }
  return std::move(In.Found);
}

} // namespace irgate::diff
