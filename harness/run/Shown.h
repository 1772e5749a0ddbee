// What runs have shown to the user, which is all that accepting a cause may
// accept.
//
// A report is not enough for this, since the next run replaces it or writes to
// another folder. So each failing run also adds its changes to a list in the
// configuration's own `out` folder. A run of all cells begins the list afresh.
#pragma once

#include "irgate/harness/report/Report.h"
#include "irgate/harness/suite/Config.h"

namespace irgate::run {

/// One change in one cell; or the cell itself, if it is new, has another
/// status than its golden, or failed.
struct ShownChange {
  std::string Cause;
  report::Risk Risk = report::Risk::Abi;
  /// Tells it from the other changes of its cause. Empty for a failure.
  std::string Hash;

  auto operator<=>(const ShownChange &) const = default;
};

/// By the id of the cell, and sorted. A change may occur twice in a cell.
using Shown = std::map<std::string, std::vector<ShownChange>>;

/// ShownChange::Hash of \p C.
std::string shownHash(const diff::Change &C);

/// Adds what \p R shows to the list. If the list cannot be written, only the
/// report itself can vouch for its changes.
void rememberShown(const suite::Config &Project, const report::Report &R);

/// The ways to say which causes to accept. A cause needs to fit only one.
struct CauseChoice {
  std::vector<std::string> Ids;
  /// Chooses the causes of the last run that have this risk.
  std::optional<report::Risk> Risk;
  /// Chooses the causes of the last run that are proved in every place.
  bool Proved = false;

  bool empty() const { return Ids.empty() && !Risk && !Proved; }
};

struct ChosenCauses {
  /// In the order given, and whether or not a run has shown them.
  std::vector<std::string> Ids;
  /// The failures that were named. They have no IR to accept.
  std::vector<std::string> Failures;
  /// The changes of the other causes that may be accepted.
  Shown Changes;
};

/// \p Last is the report of the last run, or null. It is an error to name a
/// cause that no run has shown, unless accepted.json has it already.
llvm::Expected<ChosenCauses> chooseCauses(const suite::Config &Project,
                                          const CauseChoice &Choice,
                                          const report::Report *Last);

} // namespace irgate::run
