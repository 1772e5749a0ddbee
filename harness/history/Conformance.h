// The gate's verdict on each commit, and the stretches in which it failed.
#pragma once

#include "irgate/harness/history/Timeline.h"

namespace irgate::history {

/// What all the gate runs of one point say together.
struct CommitVerdict {
  enum Kind : uint8_t {
    Passed,
    Partial, ///< Nothing failed, but a filter or a missing shard left cells
             ///< out.
    Failed   ///< In any run, even if a retry passed.
  };
  static constexpr llvm::StringRef KindNames[] = {"passed", "partial",
                                                  "failed"};

  size_t Point = 0;
  Kind Is = Passed;
  /// Of the run that failed most, with each of its shards counted once.
  CellCounts Counts;
  std::vector<const GateRun *> Runs;
};

/// From a commit that failed to the next that passed in full.
struct Outage {
  struct Reason {
    std::string Id, Summary; ///< Unused goldens have no id.
    const GateRun *FirstIn = nullptr;
  };
  /// Missing if nothing passed before it.
  std::optional<Suspects> Began;
  size_t FirstFailure = 0;
  std::optional<Suspects> Ended;
  std::vector<Reason> Reasons;

  /// "failed at a and recovered at c".
  Timeline::Phrase story(const Timeline &Line) const;
};

/// The Folder must outlive this.
struct Conformance {
  /// In their likeliest order, so the last is the present state.
  std::vector<CommitVerdict> Verdicts;
  std::vector<Outage> Outages; ///< The latest first.

  Conformance(const Folder &Read, const Timeline &Line);
};

} // namespace irgate::history
