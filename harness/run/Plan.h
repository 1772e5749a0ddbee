// What a run or a blessing is about to do.
#pragma once

#include "irgate/harness/golden/Acceptances.h"
#include "irgate/harness/run/Results.h"

#include <llvm/ADT/StringSet.h>

namespace irgate::run {

/// What the command line asks for.
struct Request {
  suite::Selector Filter;
  /// The ids of the only cells wanted, if there is such a list.
  std::optional<llvm::StringSet<>> Only;
  /// The options of the run in which those cells failed.
  Arguments OnlyWith;
  /// If set, it is given the id of each selected cell, and says whether to
  /// check that cell. It may leave none.
  std::function<bool(const std::string &)> Concerns;
  /// Whether unused goldens fail the gate in spite of a filter.
  bool CheckUnused = false;
  unsigned Shard = 1, Shards = 1;
  Level UpTo = Level::IR;
  unsigned Jobs = 1;
  std::string Against; ///< A command to compare with, in place of goldens.
  bool Proves = false;
  /// With Against: whether to find the origin of each cause, for the report.
  bool Blames = false;
  unsigned Repeat = 1; ///< How often each cell is produced.
  /// For irgate qualify: its own command line, less filters, which takes the
  /// place of options() in the report. The compilers are then timed too.
  Arguments Command;
  std::string RecallKey; ///< As in CheckOptions.
  Progress ShowProgress, ShowProofProgress, ShowOriginProgress;

  /// The filters as the options that give them; empty if there are none.
  Arguments filters() const;
  /// As report::RunInfo::Options.
  Arguments options(const suite::Config &Project) const;
};

/// The goldens of one case that no cell uses.
struct Unused {
  std::vector<golden::Key> Entries;
  std::vector<std::string> Files; ///< The names that the index lacks.
};

struct Plan {
  suite::Matrix Matrix; ///< The cells to check, with their cases loaded.
  std::string MatrixHash;
  std::string TreeHash; ///< Only for a shard.
  /// Null if the cells have no goldens. Those of these cells are loaded.
  std::unique_ptr<golden::Store> Goldens;
  CheckOptions Options;
  golden::Acceptances Accepted;
  /// The unused goldens within the filter. Every shard finds the same.
  std::map<golden::CaseName, Unused> UnusedGoldens;
};

/// Reads all input, and writes nothing. With \p Pruning, a filter that selects
/// only unused goldens is no error. The caller holds the store's lock.
llvm::Expected<Plan> makePlan(const suite::Config &Project,
                              const Request &Asked, bool Pruning = false);

/// The first half of makePlan: it finds the cells, without applying the filter
/// to them, opens the store and finds the unused goldens.
llvm::Expected<Plan> openPlan(const suite::Config &Project,
                              const Request &Asked, bool Pruning);

/// The unused goldens of \p P, as a report lists them.
std::vector<std::string> listUnused(const suite::Config &Project,
                                    const Plan &P);

/// As report::Cell::id.
std::string cellId(const suite::Cell &C);

} // namespace irgate::run
