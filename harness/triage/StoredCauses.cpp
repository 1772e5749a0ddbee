// A report of version 0.1.0 has neither the modules nor the patterns of its
// changes. What its causes say is all there is, so their summaries are taken
// apart again.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// Removes the list of details from the end of \p Summary, and returns them.
static std::vector<std::string> takeDetails(StringRef &Summary) {
  StringRef Lead, List;
  for (StringRef Mark : {": ", " in `", "gained on ", "lost on "})
    if (size_t At = Summary.find(Mark); At != StringRef::npos) {
      Lead = Mark.starts_with(":") ? "" : Mark.ends_with("`") ? "in" : "on";
      size_t Begin = At + Mark.size() - Mark.ends_with("`");
      List = Summary.substr(Begin);
      Summary = Summary.take_front(Begin - 2 - 2 * !Lead.empty());
      break;
    }
  std::vector<std::string> Details;
  for (Span Each : diff::splitList({List}))
    Details.push_back(words(Lead, Each.Text));
  return Details;
}

/// What the rules of that version took for the construct of most changes.
static std::string storedConstruct(const diff::Change &C, Risk Danger) {
  diff::PropertyName Property = C.Property;
  bool IsGained = C.Kind == name(Verb::Added);
  if (Danger == Risk::Debug)
    return IsGained && Property != Prop::Field ? "" : "DICompileUnit";
  if (Property == Prop::TargetFeatures)
    return C.Property;
  if (Property.isAttribute() ||
      Property.isOneOf({Prop::Flag, Prop::Attachment, Prop::ModuleFlag})) {
    if (!IsGained)
      return C.Item;
    if (C.Entity == name(Entity::Instruction))
      return C.Opcode;
  }
  if (C.Entity == name(Entity::Metadata))
    return C.Role;
  return C.Symbol.empty() || C.Entity == name(Entity::Type)
             ? ""
             : symbolConstruct(C.Symbol);
}

void adoptStoredCauses(report::Report &R) {
  for (const report::Cause &Stored : R.Causes) {
    StringRef Summary = Stored.Summary;
    std::vector<std::string> Details = takeDetails(Summary);
    // With more details than changes, some commas were not those of the list.
    if (Details.size() > Stored.Changes.size() ||
        Stored.Kind == report::BodyKind) {
      Summary = Stored.Summary;
      Details.clear();
    }
    Details.resize(Stored.Changes.size());
    for (auto [Index, Detail] : zip_equal(Stored.Changes, Details))
      if (diff::Change &C = R.Changes[Index]; C.Cause.Id.empty())
        C.Cause = {.Id = Stored.Id,
                   .Risk = name(Stored.Danger).str(),
                   .Kind = Stored.Kind,
                   .Summary = Summary.str(),
                   .Detail = Detail,
                   .Construct = storedConstruct(C, Stored.Danger)};
  }
}

} // namespace irgate::triage
