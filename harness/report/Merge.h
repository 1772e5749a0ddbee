// From the reports of a run's shards to the report of the whole run.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

struct Shard {
  std::string File; ///< Names it in messages.
  Report Part;
};

/// The report that one machine would have written, without its causes: those
/// follow from all the cells together, so it has the constructs of every shard,
/// from which the caller finds them again. An error unless \p Shards are all
/// the shards of one run, each once, in any order.
llvm::Expected<Report> mergeShards(std::vector<Shard> Shards);

} // namespace irgate::report
