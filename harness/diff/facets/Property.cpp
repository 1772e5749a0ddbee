#include "irgate/harness/diff/facets/Property.h"

using namespace llvm;

namespace irgate::diff {

static constexpr StringRef PropertyNames[] = {"",
                                              "other",
                                              "unexplained",
                                              "file",
                                              "triple",
                                              "asm",
                                              "data-layout",
                                              "module-flag",
                                              "named-metadata",
                                              "used",
                                              "section-order",
                                              "name",
                                              "kind",
                                              "definition",
                                              "type",
                                              "linkage",
                                              "visibility",
                                              "dll-storage",
                                              "dso-local",
                                              "thread-local",
                                              "unnamed-addr",
                                              "address-space",
                                              "section",
                                              "partition",
                                              "comdat",
                                              "alignment",
                                              "code-model",
                                              "sanitizer",
                                              "constant",
                                              "externally-initialized",
                                              "calling-convention",
                                              "gc",
                                              "initializer",
                                              "aliasee",
                                              "resolver",
                                              "prefix",
                                              "prologue",
                                              "personality",
                                              "function-attribute",
                                              "return-attribute",
                                              "parameter-attribute",
                                              "variable-attribute",
                                              "target-features",
                                              "attachment",
                                              "selection",
                                              "block",
                                              "entry",
                                              "instruction",
                                              "position",
                                              "opcode",
                                              "predicate",
                                              "operation",
                                              "ordering",
                                              "sync-scope",
                                              "indices",
                                              "mask",
                                              "flag",
                                              "operand",
                                              "callee",
                                              "successor",
                                              "case",
                                              "incoming",
                                              "bundle",
                                              "debug-record",
                                              "field",
                                              "distinct",
                                              "body"};
static_assert(std::size(PropertyNames) == size_t(Prop::Body) + 1);

PropertyName::PropertyName(Prop Which)
    : StringRef(PropertyNames[size_t(Which)]), Which(Which) {}

PropertyName::PropertyName(StringRef Name) : StringRef(Name) {
  const StringRef *Known = llvm::find(PropertyNames, Name);
  Which = Known == std::end(PropertyNames) ? Prop::Other
                                           : Prop(Known - PropertyNames);
}

} // namespace irgate::diff
