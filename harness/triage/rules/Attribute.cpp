// An attribute, or an instruction's flag, that is gained or lost is one cause,
// whatever the opcode, the type or the position. So is each edit of its value.
#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/ADT/StringSwitch.h>

using namespace llvm;

namespace irgate::triage {

/// LLVM-VERSION: what these lists do not name counts as behaviour.
Risk riskOfAttribute(StringRef Name) {
  // Promises to the optimiser, and requests of it.
  if (isOneOf(Name, {"align",
                     "allocalign",
                     "allockind",
                     "allocptr",
                     "allocsize",
                     "alloc-family",
                     "alwaysinline",
                     "captures",
                     "cold",
                     "dead_on_return",
                     "dead_on_unwind",
                     "dereferenceable",
                     "dereferenceable_or_null",
                     "disjoint",
                     "exact",
                     "hot",
                     "inbounds",
                     "initializes",
                     "inlinehint",
                     "inrange",
                     "min-legal-vector-width",
                     "memory",
                     "minsize",
                     "mustprogress",
                     "nneg",
                     "noalias",
                     "nocallback",
                     "nocreateundeforpoison",
                     "nofpclass",
                     "nofree",
                     "noinline",
                     "nomerge",
                     "nonnull",
                     "norecurse",
                     "nosync",
                     "noundef",
                     "nsw",
                     "nusw",
                     "nuw",
                     "optsize",
                     "range",
                     "readnone",
                     "readonly",
                     "returned",
                     "samesign",
                     "speculatable",
                     "tail",
                     "willreturn",
                     "writable",
                     "writeonly"}))
    return Risk::Hint;
  return Risk::Behaviour;
}

bool placesArgument(const TypedChange &C) {
  return C.Property == Prop::ParameterAttribute && isOneOf(C.Item, {"align"}) &&
         any_of(Sides, [&](Side S) {
           std::optional<diff::Facet> Parameter = parameterOf(C, S);
           return Parameter && C.Found->Value[S] &&
                  any_of(attributesOf(*Parameter), [](const diff::Facet &F) {
                    return isOneOf(F.Item, {"byval", "byref"});
                  });
         });
}

/// \p Text without any " \p Flag", and the arguments that it may have.
static std::string without(StringRef Text, StringRef Flag) {
  std::string Result, Word = " " + Flag.str();
  for (StringRef Part : split(Text, Word))
    Result += Part.starts_with("(") ? Part.split(')').second : Part;
  return Result;
}

StringRef flagInConstant(const TypedChange &C) {
  StringRef Before = C.spelled(Old), After = C.spelled(New);
  if (C.Happened != Verb::Changed ||
      !C.Property.isOneOf({Prop::Operand, Prop::Initializer, Prop::Aliasee}) ||
      !Before.contains('(') || Before.contains("c\""))
    return "";
  for (StringRef Flag : {"nuw", "nsw", "nusw", "inbounds", "inrange"})
    if ((without(After, Flag) == Before) != (without(Before, Flag) == After))
      return Flag;
  return "";
}

/// What has the attribute or the flag.
static StringRef holderOf(const TypedChange &C) {
  if (C.Property == Prop::Flag)
    return C.Opcode;
  if (StringRef(C.Callee).starts_with("llvm."))
    return "calls of intrinsics";
  switch (C.Property.id()) {
  case Prop::ParameterAttribute:
    return "parameters";
  case Prop::ReturnAttribute:
    return "results";
  case Prop::VariableAttribute:
    return "variables";
  case Prop::ModuleFlag:
    return "modules";
  default:
    return C.Holder == Entity::Instruction ? "calls" : "functions";
  }
}

bool repeatsAttribute(const TypedChange &C) {
  return C.Property == Prop::ModuleFlag &&
         isOneOf(C.Item, {"frame-pointer", "uwtable"});
}

/// The value of the attribute on side \p S, without its name and brackets.
static StringRef attributeValue(const TypedChange &C, Side S) {
  StringRef Text = C.spelled(S);
  if (repeatsAttribute(C)) {
    // LLVM-VERSION: FramePointerKind and UWTableKind.
    static constexpr StringRef FramePointers[] = {
        "none", "non-leaf", "all", "reserved", "non-leaf-no-reserve"};
    size_t Number = size_t(Text.back() - '0');
    if (isOneOf(C.Item, {"uwtable"}))
      return Number == 1 ? "sync" : "";
    return Number < std::size(FramePointers) ? FramePointers[Number] : Text;
  }
  Text.consume_front("\"");
  return Text.consume_front(C.Item) ? Text.trim("\"=() ") : C.spelled(S);
}

/// What tells one edit of an attribute's value from another. Sizes and ranges
/// are particular to each place, so only their direction counts. Nor does the
/// old value count where a new LLVM just spells it with a further part.
static std::string editOfValue(const TypedChange &C) {
  StringRef Before = attributeValue(C, Old), After = attributeValue(C, New);
  // Of the edits among words that exclude each other, one keeps the id that all
  // had in version 0.1.0.
  if (isOneOf(C.Item, {"range", "initializes"}) ||
      (Before.empty() &&
       isOneOf(C.spelled(New),
               {"zeroext", "nusw", "alwaysinline", "readnone", "sspstrong"})))
    return "";
  if (uint64_t From = 0, To = 0; riskOfAttribute(C.Item) == Risk::Hint &&
                                 to_integer(Before, From) &&
                                 to_integer(After, To))
    return To > From ? "" : "shrinks";
  if (StringRef Rest = After;
      !Before.empty() && Rest.consume_front(Before) &&
      (Rest.starts_with(", target_mem") || Rest.starts_with("-no-")))
    return "";
  return (Before + "\n" + After).str();
}

static Pattern attributePattern(StringRef Noun, StringRef Name, Verb Happened) {
  return {words(Name, outcome(Happened)),
          Noun.str(),
          riskOfAttribute(Name),
          words(Noun, code(Name), happens(Happened)),
          "",
          Name.str()};
}

std::optional<Pattern> attributeRule(const TypedChange &C) {
  if (StringRef Flag = flagInConstant(C); !Flag.empty()) {
    bool Gained = C.spelled(New).size() > C.spelled(Old).size();
    Pattern P =
        attributePattern("flag", Flag, Gained ? Verb::Added : Verb::Removed);
    StringRef Opcode =
        C.spelled(Old).contains("getelementptr") ? "getelementptr" : C.Opcode;
    P.Detail = words("on", Opcode);
    if (Gained)
      P.Construct =
          C.Holder == Entity::Instruction ? Opcode.str() : constructOf(C);
    return P;
  }
  if (placesArgument(C))
    return Pattern{
        "argument alignment", "",
        Risk::Behaviour,      "arguments on the stack have another alignment",
        transition(C),        "byval"};
  bool IsFlag = C.Property == Prop::Flag;
  if (!IsFlag && !repeatsAttribute(C) && !C.Property.isAttribute())
    return std::nullopt;
  Pattern P =
      attributePattern(IsFlag ? "flag" : "attribute", C.Item, C.Happened);
  if (C.Happened == Verb::Added)
    P.Construct = constructOf(C);
  if (C.Happened != Verb::Changed) {
    P.Detail = words("on", holderOf(C));
    return P;
  }
  P.Key += editOfValue(C);
  if (!repeatsAttribute(C))
    P.Detail = transition(C);
  // Where one word takes the place of another, the riskier of the two counts.
  for (Side S : Sides)
    if (IsFlag)
      P.Danger = std::min(P.Danger, riskOfAttribute(C.spelled(S)));
  return P;
}

} // namespace irgate::triage
