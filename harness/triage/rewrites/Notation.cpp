// The text leaves out what would tell equal edits apart. Types are shown only
// where they are part of the edit. A flag is shown on the new side unless the
// old code had it too. On the old side it is shown only if losing it can change
// what defined code does, as with volatile; to lose nsw is always allowed.
#include "irgate/harness/triage/rewrites/Notation.h"
#include "irgate/harness/diff/explain/Spell.h"
#include "irgate/harness/triage/rewrites/Terms.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

namespace {

class TermWriter {
public:
  enum class Style : uint8_t { General, Literal, Typed };

  TermWriter(const BodyPair &Bodies, TermLists Lists);
  Both<std::string> write(Style As);
  Notation finish();

private:
  void survey(Side S, const Term &T);
  void nameInputs();
  std::string typeOf(Side S, Span Type);
  std::string steppedType(Side S, const Operation &Op);
  std::string trimmingsOf(Side S, const Term &T, bool Flags);
  std::string ofLeaf(Side S, const Term &T);
  std::string ofTerm(Side S, const Term &T, bool IsResult);

  const BodyPair &Bodies;
  TermLists Terms;
  Style Wanted = Style::General;
  Notation Result;
  Both<StringSet<>> Trimmings;
  Both<SetVector<StringRef>> Opcodes;
  /// The types that getelementptr steps over, with the elements of arrays.
  Both<SetVector<uint64_t>> SteppedTypes;
  bool HasLiteralIndex = false;
};

} // namespace

/// If \p Op only picks an element of an array, the type of that element.
static std::optional<Span> pickedElement(const Operation &Op) {
  if (!Op.Type.Text.starts_with("[") || Op.Operands.size() < 3 ||
      Op.Operands[1].Value.Text != "0")
    return std::nullopt;
  return Span{Op.Type.Text.split(" x ").second.drop_back(), Op.Type.Refs};
}

static std::string trimmingText(const diff::Facet &F) {
  return words(F.Property == Prop::Alignment ? "align" : "", F.Value.Text);
}

void TermWriter::survey(Side S, const Term &T) {
  if (T.Is != Term::Instruction) {
    HasLiteralIndex |= T.Is == Term::Constant && T.Name.empty() && T.User &&
                       T.User->is({"getelementptr"}) &&
                       T.Use->Value.Text != "0";
    return;
  }
  const Operation &Op = Bodies[S][T.Node];
  Opcodes[S].insert(Op.Opcode);
  if (T.Stays)
    Result.Context[S].push_back(T.Node);
  for (const diff::Facet &F : Op.Trimmings)
    Trimmings[S].insert(trimmingText(F));
  if (Op.is({"getelementptr"}))
    SteppedTypes[S].insert(
        Bodies.M.key(S, pickedElement(Op).value_or(Op.Type)) >> 1);
  for (const Term &Each : T.Operands)
    survey(S, Each);
}

void TermWriter::nameInputs() {
  Leaves All = leavesOf(Terms);
  bool AddsArguments = false;
  if (Terms[Old].size() == 1 && Terms[New].size() == 1) {
    std::vector<Term> &A = Terms[Old][0].Operands, &B = Terms[New][0].Operands;
    AddsArguments = Opcodes[Old] == Opcodes[New] && !A.empty() &&
                    A.size() < B.size() && A[0].Use && A[0].Use->IsCallee;
    // "mul x, x -> add x, x" is a case of "mul x, y -> add x, y".
    if (A.size() == B.size() && All[Old].size() == A.size() &&
        All[New].size() == B.size())
      for (auto [At, X, Y] : enumerate(A, B))
        if (X.Is == Term::Input && X.Identity == Y.Identity &&
            count_if(A, [&, &X = X](const Term &T) {
              return T.Identity == X.Identity;
            }) > 1)
          X.Identity = Y.Identity = diff::mix(diff::mix(0, At), X.Identity);
  }
  DenseMap<uint64_t, std::string> Names;
  size_t Values = 0, Labels = 0;
  for (Side S : Sides)
    for (Term *Leaf : All[S]) {
      if (Leaf->Is != Term::Input)
        continue;
      auto [Entry, IsNew] =
          Names.try_emplace(Leaf->Identity & (UINT64_MAX >> 1));
      bool IsLabel = Leaf->Node != NoNode &&
                     Bodies[S].G[Leaf->Node].Is == diff::Kind::Block;
      if (StringRef Letters = "xyzwuv"; IsNew)
        Entry->second = IsLabel ? "L" + utostr(++Labels)
                        : Values++ < Letters.size()
                            ? Letters.substr(Values - 1, 1).str()
                            : "x" + utostr(Values);
      Leaf->Name = Entry->second;
      if (IsNew && S == New && !Terms[Old].empty() && !AddsArguments &&
          !(IsLabel && Bodies.isAlone(S, Leaf->Node))) {
        Result.IsAmbiguous = true;
        if (Bodies[S].isInstruction(Leaf->Node))
          Result.Context[S].push_back(Leaf->Node);
      }
    }
}

TermWriter::TermWriter(const BodyPair &Bodies, TermLists Lists)
    : Bodies(Bodies), Terms(std::move(Lists)) {
  generaliseConstants(Bodies, leavesOf(Terms));
  for (Side S : Sides)
    for (const Term &T : Terms[S])
      survey(S, T);
  nameInputs();
}

std::string TermWriter::typeOf(Side S, Span Type) {
  Result.IsPlain = false;
  return spell(Bodies[S].G, Type);
}

/// A type that both sides step over is T, unless an index depends on it.
std::string TermWriter::steppedType(Side S, const Operation &Op) {
  if (Wanted != Style::General)
    return typeOf(S, Op.Type);
  std::optional<Span> Element = pickedElement(Op);
  Span Type = Element.value_or(Op.Type);
  uint64_t Key = Bodies.M.key(S, Type) >> 1;
  std::string Name = typeOf(S, Type);
  if (!HasLiteralIndex && SteppedTypes[other(S)].contains(Key)) {
    size_t Number = find(SteppedTypes[Old], Key) - SteppedTypes[Old].begin();
    Name = Number == 0 ? "T" : "T" + utostr(Number + 1);
  }
  return Element ? "[N x " + Name + "]" : Name;
}

/// The flags of \p T, or else its other trimmings.
std::string TermWriter::trimmingsOf(Side S, const Term &T, bool Flags) {
  if (T.Stays || Bodies.keepsTrimmings(S, T.Node))
    return "";
  std::string Text;
  for (const diff::Facet &F : Bodies[S][T.Node].Trimmings) {
    bool IsFlag = F.Property == Prop::Flag;
    bool MayBeLost = IsFlag ? !isOneOf(F.Item, {"volatile", "musttail",
                                                "notail", "weak", "cleanup"})
                            : F.Property == Prop::Alignment;
    std::string Own = trimmingText(F);
    if (IsFlag != Flags || F.Property.isAttribute() ||
        F.Property.isOneOf({Prop::Attachment, Prop::TargetFeatures}) ||
        isOneOf(F.Item, {"tail"}) || Trimmings[other(S)].contains(Own) ||
        (S == Old && MayBeLost))
      continue;
    Text += (IsFlag ? " " : ", ") + Own;
    Result.IsPlain = false;
  }
  return Text;
}

std::string TermWriter::ofLeaf(Side S, const Term &T) {
  const Graph &G = Bodies[S].G;
  std::string Text = T.Name;
  if (T.Node == NoNode && (Text.empty() || Wanted != Style::General)) {
    Span Value = T.Use->Value;
    bool IsSymbol = Value.Text.size() == 1 && !Value.Refs.empty() &&
                    G[Value.Refs[0]].isSymbol();
    Text = IsSymbol && Wanted != Style::Typed
               ? "@" + familyOf(diff::plainName(G[Value.Refs[0]].Name))
               : spell(G, Value);
    Result.IsPlain &= T.Use->IsCallee;
  }
  // Nothing else says how much a store of a constant writes.
  bool NeedsType = T.Is == Term::Constant && T.User &&
                   (Text.empty() || (T.User->is({"store"}) &&
                                     T.Use == T.User->Operands.begin()));
  return T.Use && (NeedsType || Wanted == Style::Typed)
             ? words(typeOf(S, T.Use->Type), Text)
             : Text;
}

std::string TermWriter::ofTerm(Side S, const Term &T, bool IsResult) {
  if (T.Is != Term::Instruction)
    return ofLeaf(S, T) + (T.Use || T.User ? "" : ":");
  const Operation &Op = Bodies[S][T.Node];
  SmallVector<std::string> Parts;
  for (const Term &Each : T.Operands) {
    std::string Text = ofTerm(S, Each, false);
    // The block of a phi's value or of a switch's case.
    if (!Each.Use)
      Parts.back() = "[" + Parts.back() + ", " + Text + "]";
    else
      Parts.push_back(Each.Is == Term::Instruction ? "(" + Text + ")" : Text);
  }
  std::string Head =
      words(T.Stays && S == New ? "existing" : "",
            Op.Opcode.str() + trimmingsOf(S, T, /*Flags=*/true), Op.Predicate);
  std::string Tail = trimmingsOf(S, T, /*Flags=*/false);
  if (Op.isCall())
    return words(Head, Wanted == Style::Typed ? typeOf(S, Op.Type) : "",
                 Parts.front()) +
           "(" + join(drop_begin(Parts), ", ") + ")" + Tail;
  // The type of a result is whatever its users took before.
  if (Op.is({"getelementptr"}))
    Parts.insert(Parts.begin(), steppedType(S, Op));
  else if (Op.Type.Text.empty() ||
           (Wanted != Style::Typed && !Op.is({"alloca"}) &&
            (IsResult || Op.isPhi())))
    return words(Head, join(Parts, ", ")) + Tail;
  else if (Op.is({"load", "alloca", "phi", "landingpad"}))
    Parts.insert(Parts.begin(), typeOf(S, Op.Type));
  else
    Tail = " to " + typeOf(S, Op.Type) + Tail;
  return words(Head, join(Parts, ", ")) + Tail;
}

Both<std::string> TermWriter::write(Style As) {
  Wanted = As;
  Both<std::string> Texts;
  for (Side S : Sides) {
    for (const Term &T : Terms[S])
      Texts[S] += (Texts[S].empty()         ? ""
                   : Texts[S].back() == ':' ? " "
                                            : "; ") +
                  ofTerm(S, T, true);
    if (Texts[S].empty())
      Texts[S] = "nothing";
  }
  return Texts;
}

Notation TermWriter::finish() {
  Both<std::string> Literal = write(Style::Literal);
  Result.IsPlain = true;
  Both<std::string> General = write(Style::General);
  if (General[Old] == General[New] || Literal[Old] == Literal[New]) {
    General = Literal = write(Style::Typed);
    Result.IsPlain = false;
  }
  Result.IsAmbiguous |= General[Old] == General[New];
  Result.Text = General[Old] + "  ->  " + General[New];
  Result.Literal = Literal[Old] + "  ->  " + Literal[New];
  std::string From = join(Opcodes[Old], " "), To = join(Opcodes[New], " ");
  Result.Opcodes = From == To     ? words(From, "edited")
                   : From.empty() ? words(To, "added")
                   : To.empty()   ? words(From, "removed")
                                  : words(From, "to", To);
  return std::move(Result);
}

/// Two instances of a fold are connected if they look through one instruction.
/// They are still that fold, if each result by itself gives the same text.
static std::optional<Notation> notationOfEachResult(const BodyPair &Bodies,
                                                    const TermLists &Terms) {
  if (Terms[Old].size() != Terms[New].size() || Terms[Old].size() < 2)
    return std::nullopt;
  std::optional<Notation> First;
  for (auto [From, To] : zip_equal(Terms[Old], Terms[New])) {
    Notation Own =
        TermWriter(Bodies, {std::vector{From}, std::vector{To}}).finish();
    if (Own.IsAmbiguous || (First && Own.Text != First->Text))
      return std::nullopt;
    if (!First)
      First = std::move(Own);
    else if (Own.Literal != First->Literal)
      First->Literal = First->Text;
  }
  return First;
}

std::optional<Notation> notationOf(const BodyPair &Bodies, const Rewrite &R) {
  std::optional<TermLists> Terms = termsOf(Bodies, R);
  if (!Terms)
    return std::nullopt;
  if (std::optional<Notation> Shared = notationOfEachResult(Bodies, *Terms))
    return Shared;
  return TermWriter(Bodies, std::move(*Terms)).finish();
}

} // namespace irgate::triage
