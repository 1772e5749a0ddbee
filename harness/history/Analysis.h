// The series of a history, and what happened in them.
#pragma once

#include "irgate/harness/bench/Comparison.h"
#include "irgate/harness/history/Timeline.h"
#include "irgate/harness/history/Trend.h"

namespace irgate::history {

/// One thing that happened in one series.
struct Shift {
  enum Kind : uint8_t {
    Step,
    Drift,
    Spike, ///< One commit's value, which the next took back.
    Rerun  ///< The runs of one commit disagree; this is their range.
  };
  static constexpr llvm::StringRef KindNames[] = {"step", "drift", "spike",
                                                  "rerun"};
  Kind Is = Step;
  /// For a step, narrowed by what other setups saw. For a drift, its extent.
  Suspects Where;
  size_t FirstValue = 0; ///< For a step, the first at the new level.
  double Before = 0, After = 0;
  /// What the speed gate says to that change; nothing if it does not gate.
  std::optional<bench::Verdict> Judgement;

  /// A fraction, which is infinite from zero.
  double size() const;
  /// "+3.0%", or "0 to 601".
  std::string text(bench::Metric Measured) const;
};

/// One metric of one benchmark in one setup.
struct Series {
  struct Sample {
    size_t Point = 0;
    double Value = 0;
  };
  const bench::Result *Benchmark = nullptr; ///< Its latest result.
  bench::Metric Measured = bench::Metric::Instructions;
  size_t Setup = 0; ///< The index of its setup.
  /// One value for each point that has any, in order.
  std::vector<size_t> Points;
  std::vector<double> Values;
  /// These are drawn and not analysed: each run of a commit that has several,
  /// and the runs with local changes.
  std::vector<Sample> Reruns, Dirty;
  double Noise = 0;
  std::vector<Shift> Shifts;
};

/// Shifts of one kind at the same commits. What several setups saw is one move.
struct Event {
  struct Move {
    const Series *Moved;
    const Shift *By;
  };
  Shift::Kind Is = Shift::Step;
  Suspects Where;
  /// Those that the gate fails come first; then by metric, and the largest.
  std::vector<Move> Moves;

  Timeline::Phrase when(const Timeline &Line) const;
};

/// The Folder must outlive this.
struct Analysis {
  std::vector<std::string> Setups;
  std::vector<Series> All;
  std::vector<Event> Events; ///< The latest first.

  Analysis(const Folder &Read, const Timeline &Line,
           const bench::Settings &Limits);
  Analysis(const Analysis &) = delete;

  /// Whether any series has two values. If not, no event is no good news.
  bool hasCompared() const;
};

/// Groups the shifts of \p All, and narrows the steps that several setups saw.
std::vector<Event> gatherEvents(llvm::MutableArrayRef<Series> All);

} // namespace irgate::history
