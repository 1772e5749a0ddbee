// A list of target features is a set, and one edit of the set is one cause
// however many features it has.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// The features of \p List, which has commas, that \p Sign turns on or off.
static SmallVector<StringRef> switched(StringRef List, StringRef Sign) {
  SmallVector<StringRef> Features;
  for (StringRef Feature : split(List, ','))
    if (Feature.starts_with(Sign))
      Features.push_back(Feature);
  return Features;
}

static std::string few(StringRef Verb, ArrayRef<StringRef> Features) {
  constexpr size_t Most = 4;
  if (Features.empty())
    return "";
  std::string Text = words(Verb, join(Features.take_front(Most), ", "));
  if (Features.size() > Most)
    Text += " and " + std::to_string(Features.size() - Most) + " more";
  return Text;
}

std::optional<Pattern> featuresRule(const diff::Change &C) {
  if (C.Property != "target-features")
    return std::nullopt;
  // Those that are on come first: some targets list hundreds that are off.
  auto Lost = switched(C.Before, "+"), Gained = switched(C.After, "+");
  append_range(Lost, switched(C.Before, "-"));
  append_range(Gained, switched(C.After, "-"));
  Pattern P{"features", C.Before + '\n' + C.After};
  if (!Gained.empty() || !Lost.empty())
    P.Name = words(P.Name, (Gained.empty() ? Lost : Gained).front());
  P.Summary =
      words("target features", few("gain", Gained),
            Gained.empty() || Lost.empty() ? "" : "and", few("lose", Lost));
  if (Gained.empty() && Lost.empty())
    P.Summary += " are listed differently";
  if (StringRef(P.Key).contains("soft-float"))
    P.Danger = Risk::Abi;
  P.Construct = "target-features";
  return P;
}

} // namespace irgate::triage
