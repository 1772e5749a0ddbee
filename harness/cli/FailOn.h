// --fail-on, for the commands that compare.
#pragma once

#include "irgate/harness/cli/Command.h"
#include "irgate/harness/report/Report.h"

namespace irgate::cli {

class FailOn {
public:
  void declare(CLI::App &App);
  bool isSet() const { return !Least.empty(); }
  /// Whether the exit status is 0 although \p R does not pass. If so, says why.
  bool excuses(const report::Report &R, llvm::raw_ostream &Out) const;

private:
  std::string Least;
};

} // namespace irgate::cli
