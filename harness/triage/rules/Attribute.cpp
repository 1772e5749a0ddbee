// An attribute, or an instruction's flag, that is gained, lost or given another
// value is one cause, whatever the opcode, the type or the position.
#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/ADT/StringSwitch.h>

using namespace llvm;

namespace irgate::triage {

/// LLVM-VERSION: what these lists do not name counts as behaviour.
static Risk riskOf(StringRef Name) {
  // How values are passed, and what caller and callee must agree on.
  if (isOneOf(Name, {"byref",
                     "byval",
                     "inalloca",
                     "inreg",
                     "nest",
                     "noext",
                     "preallocated",
                     "signext",
                     "sret",
                     "swiftasync",
                     "swifterror",
                     "swiftself",
                     "zeroext",
                     "alignstack",
                     "use-soft-float",
                     "target-abi",
                     "no_caller_saved_registers",
                     "no_callee_saved_registers",
                     "interrupt",
                     "thunk"}) ||
      Name.starts_with("wasm-") || Name.starts_with("aarch64_"))
    return Risk::Abi;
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

/// Whether \p Line has an argument that is copied to the stack with \p Align.
static bool placesArgument(StringRef Line, StringRef Align) {
  for (StringRef After : drop_begin(split(Line, " byval("))) {
    int Depth = 1;
    StringRef Argument = After.take_while([&](char C) {
      Depth += (C == '(') - (C == ')');
      return Depth > 0 || (Depth == 0 && C != ',');
    });
    if (!Align.empty() && Argument.contains(Align))
      return true;
  }
  return false;
}

/// \p Text without any " \p Flag", and the arguments that it may have.
static std::string without(StringRef Text, StringRef Flag) {
  std::string Result, Word = " " + Flag.str();
  for (StringRef Part : split(Text, Word))
    Result += Part.starts_with("(") ? Part.split(')').second : Part;
  return Result;
}

std::optional<diff::Change> flagInConstant(const diff::Change &C) {
  if (C.Kind != "changed" ||
      !isOneOf(C.Property, {"operand", "initializer", "aliasee"}) ||
      !StringRef(C.Before).contains('(') || StringRef(C.Before).contains("c\""))
    return std::nullopt;
  for (StringRef Flag : {"nuw", "nsw", "nusw", "inbounds", "inrange"})
    if (bool Gained = without(C.After, Flag) == C.Before;
        Gained != (without(C.Before, Flag) == C.After))
      return diff::Change{.Kind = Gained ? "added" : "removed",
                          .Entity = C.Entity,
                          .Symbol = C.Symbol,
                          .Property = "flag",
                          .Item = Flag.str(),
                          .Opcode =
                              StringRef(C.Before).contains("getelementptr")
                                  ? "getelementptr"
                                  : C.Opcode};
  return std::nullopt;
}

/// What has the attribute or the flag.
static std::string holderOf(const diff::Change &C) {
  if (C.Property == "flag")
    return C.Opcode;
  if (StringRef(C.Callee).starts_with("llvm."))
    return "calls of intrinsics";
  return StringSwitch<const char *>(C.Property)
      .Case("parameter-attribute", "parameters")
      .Case("return-attribute", "results")
      .Case("variable-attribute", "variables")
      .Case("module-flag", "modules")
      .Default(C.Entity == "instruction" ? "calls" : "functions");
}

std::optional<Pattern> attributeRule(const diff::Change &C) {
  if (std::optional<diff::Change> Flag = flagInConstant(C))
    return attributeRule(*Flag);
  if (C.Property == "parameter-attribute" && C.Item == "align" &&
      (placesArgument(C.BeforeText, C.Before) ||
       placesArgument(C.AfterText, C.After)))
    return Pattern{"argument alignment",
                   "",
                   Risk::Abi,
                   "arguments on the stack have another alignment",
                   transition(C),
                   "byval"};
  bool IsFlag = C.Property == "flag";
  // Front ends repeat these function attributes as flags of the module.
  bool IsRepeated = C.Property == "module-flag" &&
                    isOneOf(C.Item, {"frame-pointer", "uwtable"});
  if (!IsFlag && !IsRepeated && !StringRef(C.Property).ends_with("-attribute"))
    return std::nullopt;
  Pattern P{words(C.Item, outcome(C)), IsFlag ? "flag" : "attribute",
            riskOf(C.Item)};
  P.Summary = words(P.Key, "`" + C.Item + "`", happens(C));
  if (C.Kind != "changed")
    P.Detail = "on " + holderOf(C);
  else if (!IsRepeated)
    P.Detail = transition(C);
  P.Construct = C.Kind == "added" ? constructOf(C) : C.Item;
  return P;
}

} // namespace irgate::triage
