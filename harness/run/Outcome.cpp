#include "irgate/harness/run/Outcome.h"

#include <cstring>

using namespace llvm;

namespace irgate::run {

Level levelOf(Stage S) {
  return S == Stage::Execute  ? Level::Execute
         : S == Stage::Link   ? Level::Link
         : S == Stage::Object ? Level::Object
                              : Level::IR;
}

std::optional<Stage> Outcome::find(StageResult First, StageResult Last) const {
  for (size_t S = Results.size(); S--;)
    if (Results[S] >= First && Results[S] <= Last)
      return Stage(S);
  return std::nullopt;
}

template <typename Array> static StringRef rawBytes(const Array &Values) {
  return {reinterpret_cast<const char *>(Values.data()),
          Values.size() * sizeof Values[0]};
}

template <typename Self> static auto textsOf(Self &O) {
  return std::array{&O.BodyHash,
                    &O.Abi,
                    &O.Loader,
                    &O.Text.Head.Triple,
                    &O.Text.Head.Layout,
                    &O.Text.Body,
                    &O.Baseline,
                    &O.Notes,
                    &O.WhyRenew,
                    &O.Listing,
                    &O.Cost,
                    &O.Took,
                    &O.Fatal};
}

Strings stringsOf(const Outcome &O) {
  Strings All{rawBytes(O.Results)};
  append_range(All, O.Reasons);
  for (const StringRef *Text : textsOf(O))
    All.push_back(*Text);
  return All;
}

Outcome takeOutcome(ArrayRef<StringRef> &From) {
  Outcome O;
  std::memcpy(O.Results.data(), From.consume_front().data(), sizeof O.Results);
  for (StringRef &Reason : O.Reasons)
    Reason = From.consume_front();
  for (StringRef *Text : textsOf(O))
    *Text = From.consume_front();
  return O;
}

void appendStrings(const diff::Comparison &C, Strings &Into) {
  assert(C.HunkOfChange.size() == C.Changes.size());
  Into.push_back(rawBytes(C.HunkOfChange));
  for (const diff::Change &Change : C.Changes)
    diff::Change::fields(
        Change, [&](StringRef, StringRef Field) { Into.push_back(Field); });
  // No function has an empty name, so an empty string ends each list.
  for (const diff::ChangedFunction &Each : C.Functions) {
    Into.append({Each.Name, Each.Sides[0], Each.Sides[1]});
    append_range(Into, Each.Assumes);
    Into.emplace_back();
  }
  Into.emplace_back();
  for (const diff::Hunk &Hunk : C.Hunks)
    Into.append({Hunk.Title, Hunk.Text});
}

diff::Comparison comparisonOf(ArrayRef<StringRef> From) {
  diff::Comparison C;
  StringRef Numbers = From.consume_front();
  C.HunkOfChange.resize(Numbers.size() / sizeof C.HunkOfChange[0]);
  copy(Numbers, reinterpret_cast<char *>(C.HunkOfChange.data()));
  C.Changes.resize(C.HunkOfChange.size());
  for (diff::Change &Change : C.Changes)
    diff::Change::fields(Change, [&](StringRef, std::string &Field) {
      Field = From.consume_front();
    });
  for (StringRef Name; !(Name = From.consume_front()).empty();) {
    diff::ChangedFunction &Each = C.Functions.emplace_back();
    Each.Name = Name;
    for (std::string &Side : Each.Sides)
      Side = From.consume_front();
    for (StringRef Used; !(Used = From.consume_front()).empty();)
      Each.Assumes.push_back(Used.str());
  }
  for (; !From.empty(); From = From.drop_front(2))
    C.Hunks.push_back({From[0].str(), From[1].str()});
  C.Equal = C.Changes.empty();
  return C;
}

} // namespace irgate::run
