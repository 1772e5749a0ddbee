// A list of target features is a set, and one edit of the set is one cause
// however many features it has.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

static constexpr size_t MostNamed = 4;

/// The features of \p List, which has commas, that \p Sign turns on or off.
static SmallVector<StringRef> switched(StringRef List, StringRef Sign) {
  SmallVector<StringRef> Features;
  for (StringRef Feature : split(List, ','))
    if (Feature.starts_with(Sign))
      Features.push_back(Feature);
  return Features;
}

static std::string few(StringRef Verb, ArrayRef<StringRef> Features) {
  if (Features.empty())
    return "";
  std::string Text = words(Verb, join(Features.take_front(MostNamed), ", "));
  if (Features.size() > MostNamed)
    Text += " and " + std::to_string(Features.size() - MostNamed) + " more";
  return Text;
}

std::optional<Pattern> featuresRule(const TypedChange &C) {
  if (C.Property != Prop::TargetFeatures)
    return std::nullopt;
  if (C.Item == diff::OtherSpelling)
    return Pattern{.Name = "features",
                   .Key = "\n",
                   .Summary = "target features are listed differently",
                   .Construct = "target-features"};
  // Some targets list hundreds that are off, which would hide the others.
  auto Lost = switched(C.spelled(Old), "+"),
       Gained = switched(C.spelled(New), "+"),
       LostOff = switched(C.spelled(Old), "-"),
       GainedOff = switched(C.spelled(New), "-");
  size_t Off = LostOff.size() + GainedOff.size();
  if (Off <= MostNamed || (Lost.empty() && Gained.empty())) {
    append_range(Lost, LostOff);
    append_range(Gained, GainedOff);
    Off = 0;
  }
  Pattern P{"features", (C.spelled(Old) + "\n" + C.spelled(New)).str()};
  if (!Gained.empty() || !Lost.empty())
    P.Name = words(P.Name, (Gained.empty() ? Lost : Gained).front());
  P.Summary =
      words("target features", few("gain", Gained),
            Gained.empty() || Lost.empty() ? "" : "and", few("lose", Lost));
  if (Off)
    P.Summary += ", with " + utostr(Off) + " changes to those that are off";

  P.Construct = "target-features";
  return P;
}

} // namespace irgate::triage
