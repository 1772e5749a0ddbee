#include "irgate/harness/cli/FailOn.h"
#include "irgate/harness/report/Cost.h"

using namespace llvm;

namespace irgate::cli {

void FailOn::declare(CLI::App &App) {
  allowOnly(
      report::RiskNames,
      App.add_option("--fail-on", Least,
                     "Exit with 1 only for changes of this risk or a higher "
                     "one, and for whatever is no change, such as a crash"));
}

bool FailOn::excuses(const report::Report &R, raw_ostream &Out) const {
  auto Threshold =
      report::Risk(find(report::RiskNames, Least) - report::RiskNames);
  // A cell that crashed, or has no golden, was not compared and could hide any
  // risk.
  if (!isSet() || !R.UnusedGoldens.empty() || exceedsTotalLimit(R) ||
      any_of(R.Causes, [&](const report::Cause &C) {
        return C.Changes.empty() || C.Danger <= Threshold;
      }))
    return false;
  if (R.Abi && !R.Abi->Unchecked.empty()) {
    Out << "Part of the ABI could not be checked, so the exit status is 1.\n";
    return false;
  }
  Out << "No cause has the risk " << Least
      << " or a higher one, so the exit status is 0.\n";
  return true;
}

} // namespace irgate::cli
