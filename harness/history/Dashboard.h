// All that is known about a history, and its two writers.
#pragma once

#include "irgate/harness/history/Analysis.h"
#include "irgate/harness/history/Conformance.h"

namespace irgate::history {

struct Dashboard {
  const Folder &Read;
  const Timeline &Line;
  const Analysis &Speed;
  const Conformance &Gate;

  /// What the reader must know of the runs that were left out or kept apart.
  std::vector<std::string> notices() const;
};

/// A few lines for the terminal.
std::string summarise(const Dashboard &D);

/// The data of the page \p Page, which links to the reports under \p Dir.
/// reports/history/model.js spells out its types.
void writePageData(llvm::json::OStream &Out, const Dashboard &D,
                   const Path &Dir, const Path &Page);

} // namespace irgate::history
