#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace irgate::triage {

std::string Pattern::id() const {
  constexpr size_t LongestName = 31;
  std::string Id;
  for (char C : StringRef(Name).take_front(4 * LongestName))
    if (isAlnum(C))
      Id += toLower(C);
    else if (!Id.empty() && Id.back() != '-')
      Id += '-';
  if (Id.size() > LongestName)
    Id.resize(std::min(Id.rfind('-', LongestName), LongestName));
  if (Id.empty())
    Id = "cause";
  // Whatever the rules do, accepting a milder cause accepts no ABI change.
  auto Hash =
      uint32_t(xxh3_64bits(Name + (Danger == Risk::Abi ? '\1' : '\0') + Key));
  return (StringRef(Id).rtrim('-') + "-" +
          utohexstr(Hash, /*LowerCase=*/true, 8))
      .str();
}

diff::Change::Triaged Pattern::stored() const {
  return {id(),   name(Danger).str(), Kind.str(), Summary, Verbatim,
          Detail, Construct,          Theme,      Example};
}

Pattern patternOf(const TypedChange &C) {
  // The first rule that knows a change has it.
  for (auto *Rule : {debugInfoRule, manglingRule, layoutRule, featuresRule,
                     moduleRule, attributeRule, metadataRule, symbolRule,
                     signatureRule, symbolPropertyRule, dataRule, undefRule})
    if (std::optional<Pattern> P = Rule(C))
      return *P;
  return propertyRule(C);
}

std::optional<Pattern> patternOf(const report::Cell &C) {
  if (!failsGate(C.Result))
    return std::nullopt;
  if (C.Result > report::Status::New)
    return failureRule(C);
  return statusRule(C);
}

} // namespace irgate::triage
