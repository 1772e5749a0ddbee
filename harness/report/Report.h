// The result of a run, as report.json stores it. Writers read this and nothing
// else.
#pragma once

#include "irgate/core/target/Target.h"
#include "irgate/harness/diff/Change.h"
#include "irgate/harness/report/Cause.h"
#include "irgate/harness/report/Origin.h"
#include "irgate/harness/support/Level.h"
#include "irgate/harness/support/Process.h"
#include "irgate/harness/support/Provenance.h"

#include <llvm/Support/StringSaver.h>

#include <array>
#include <map>
#include <set>

namespace irgate::report {

enum class Status : uint8_t {
  Pass,
  Unsupported,
  ExpectedFailure,
  Changed,
  New,
  Invalid,
  Crash,
  Timeout
};
inline constexpr llvm::StringRef StatusNames[] = {
    "pass",    "unsupported", "expected-failure", "changed", "new",
    "invalid", "crash",       "timeout"};
inline llvm::StringRef name(Status S) { return StatusNames[size_t(S)]; }
inline bool failsGate(Status S) { return S >= Status::Changed; }

using irgate::Level;
using irgate::LevelNames;
using irgate::name;

struct CellCost;

/// What compiling a cell took with the old compiler and with the new one.
struct Effort {
  uint64_t Functions = 0; ///< Those that the new IR defines.
  double SecondsBefore = 0, SecondsAfter = 0; ///< Of CPU time.
};

/// The result of one cell. Its strings belong to the Report.
struct Cell {
  llvm::StringRef Suite, Case, Input, Target;
  llvm::StringRef Style, Variant; ///< Either may be empty.
  Status Result = Status::Pass;
  Level Passed = Level::None; ///< The highest level that it passed.
  /// Where it failed: "produce", "verify", "compare", "object", ...
  llvm::StringRef Stage;
  /// Why it failed, cannot exist, or went no further than its level.
  llvm::StringRef Message;
  /// Its golden, from the configuration's folder; empty if it has none.
  llvm::StringRef Golden;
  /// How an executed cell ran: "native", "emulated", "repacked", ...
  llvm::StringRef Loader;
  /// Indexes into the report's lists. Accepted changes are not among them.
  std::vector<uint32_t> Changes, Hunks, Causes;
  /// For a failing cell that has no changes to show, such as a new one: a hash
  /// of what blessing would store.
  llvm::StringRef Digest;
  /// Its changed functions, if they were to be proved.
  std::vector<diff::ChangedFunction> Functions;
  /// Null unless its machine code was measured. Cost.h has the type.
  std::shared_ptr<const CellCost> Cost;
  std::optional<Effort> Took; ///< Only from irgate qualify.

  /// "suite/case/target/style", with the variant for or after the style.
  std::string id() const;
};

struct SuiteInfo {
  std::string Name;
  std::string Producer; ///< "core", "files" or the command.
  std::vector<std::string> Relaxations;
  /// Some of "ir", "code" and "size".
  std::vector<std::string> Compared{"ir"};
  /// How far the code of each target and variant may grow.
  std::optional<double> TotalGrowthPercent;
};

struct RunInfo {
  /// The configuration file, as it was named. A report of 'irgate diff' has
  /// none: its Options begin with "diff", and a cell's Golden and Input are its
  /// files. Nor has one of 'irgate qualify', whose Options begin with that
  /// word.
  std::string Config;
  Level Asked = Level::IR;
  /// The options, besides --level and filters, that reproducing a cell needs.
  Arguments Options;
  /// The filters as options; empty for a whole run.
  Arguments Filters;
  /// The paths that --llvm named, which every command on these cells needs.
  Arguments Llvms;
  unsigned Shard = 1, Shards = 1;
  /// A hash of the cells that all the shards together have.
  std::string Matrix;
  /// In a shard, a hash of the files that all the shards must agree on.
  std::string Tree;
  unsigned Jobs = 1;
  double Seconds = 0;
};

/// The hashes of the constructs (symbols and keywords) that occur in the
/// baselines of these targets, and of no others.
struct ConstructGroup {
  std::vector<std::string> Targets, Hashes;
};

struct Report {
  Provenance From;
  RunInfo Run;
  std::vector<SuiteInfo> Suites;
  /// By the name that cells use. A producer's own target names have the traits
  /// of the triple that it emitted; a name is missing if that is not known.
  std::map<std::string, core::Traits, std::less<>> Targets;
  /// Sorted by suite, case, target, style and variant.
  std::vector<Cell> Cells;
  /// Each is stored once, in the order of the first cell that has it.
  std::vector<diff::Change> Changes;
  std::vector<diff::Hunk> Hunks;
  /// The riskiest first.
  std::vector<Cause> Causes;
  /// Files and index entries that no cell uses. They fail the gate.
  std::vector<std::string> UnusedGoldens;
  /// What limits the verdict on some cells, such as IR that nothing verified.
  std::set<std::string> Notes;
  /// Only in a shard. Triage of the merged report reads these in place of the
  /// baselines, which it does not have.
  std::vector<ConstructGroup> Constructs;
  /// What the ABI check covered in all the cells; nothing if none was made.
  std::optional<diff::AbiCoverage> Abi;
  /// Empty unless the run looked for them.
  std::vector<Origin> Origins;

  /// A copy of \p Text that lives as long as this report or a copy of it.
  llvm::StringRef keep(llvm::StringRef Text) { return Pool->Saver.save(Text); }

  /// The number of cells of each Status.
  std::array<size_t, std::size(StatusNames)> counts() const;
  bool passes() const;
  /// The case of \p C, from the folder where the gate ran; empty if it has
  /// none.
  std::string inputOf(const Cell &C) const;
  /// The command that runs \p C alone.
  Arguments reproduce(const Cell &C) const;

private:
  struct Strings {
    llvm::BumpPtrAllocator Memory;
    llvm::UniqueStringSaver Saver{Memory};
  };
  std::shared_ptr<Strings> Pool = std::make_shared<Strings>();
};

/// Numbers the changes and hunks of a new report, storing each only once.
class ChangeInterner {
public:
  explicit ChangeInterner(Report &Into) : Into(Into) {}
  uint32_t add(const diff::Change &C);
  uint32_t add(const diff::Hunk &H);

private:
  Report &Into;
  llvm::StringMap<uint32_t> ChangeIndex, HunkIndex;
};

} // namespace irgate::report
