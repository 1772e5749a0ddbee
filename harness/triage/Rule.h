// A cause rule looks at one change, or at one failed cell, and says which
// pattern it is an instance of. Instances of one pattern form one cause.
//
// A rule sees only one pair of modules, so a cause and its id are the same
// whatever else a report holds. To add a rule, add a file to rules/ and a line
// to Rule.cpp. Changes to what a body does are grouped in rewrites/ instead.
#pragma once

#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/report/Report.h"

namespace irgate::triage {

using diff::Both, diff::Entity, diff::Graph, diff::New, diff::NodeId,
    diff::NoNode, diff::Old, diff::Prop, diff::Side, diff::Sides, diff::Span,
    diff::TypedChange, diff::Verb;
using report::Risk;

struct Pattern {
  /// A few words for people, and whatever else tells this pattern from others.
  /// These, and whether the risk is Abi, make the id that users hold.
  std::string Name, Key;
  Risk Danger = Risk::Behaviour;
  std::string Summary;
  /// What differs between instances, such as a name. A cause lists a few;
  /// those that begin with "in", "into" or "on" share that word.
  std::string Detail;
  /// What a module has if it could have shown this edit: a word of its text, or
  /// the result of symbolConstruct. Empty if every module could.
  std::string Construct;
  llvm::StringRef Kind = report::EditKind;
  /// A summary with nothing left out, for a cause whose instances all share it.
  std::string Verbatim;
  /// What this has in common with other causes that are not the same edit:
  /// "loops lose vector code". A summary counts the causes of each theme.
  std::string Theme;
  /// Lines that begin with '-' or '+'. Where several changes are one instance,
  /// the first has the lines of all.
  std::string Example;

  /// Lower-case letters, digits and hyphens; at most 40, and no hyphen first.
  std::string id() const;
  /// As a change stores it.
  diff::Change::Triaged stored() const;
};

/// For a change that is no part of a rewrite.
Pattern patternOf(const TypedChange &C);

/// Nothing if \p C passes, or if its changes say all that there is to say.
std::optional<Pattern> patternOf(const report::Cell &C);

} // namespace irgate::triage
