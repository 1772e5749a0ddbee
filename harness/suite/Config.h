// irgate.toml. docs/configuration.md has the keys.
#pragma once

#include "irgate/core/target/Target.h"
#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/suite/CodeSettings.h"
#include "irgate/harness/suite/Selector.h"
#include "irgate/harness/support/Document.h"
#include "irgate/harness/support/Level.h"
#include "irgate/harness/support/Process.h"

namespace irgate::project {
class Build;
class Cache;
} // namespace irgate::project

namespace irgate::suite {

class Producer;

struct ExpectedFailure {
  Selector Cells;
  Level FailsAt = Level::IR;
  std::string Reason;
  std::string Message; ///< What the failure must say, if not empty.
  std::string Position;
  std::optional<Selector> Except;

  bool covers(const CellName &Name) const {
    return Cells.selects(Name) && !(Except && Except->selects(Name));
  }
};

struct Variant {
  std::string Name;
  Arguments Flags;      ///< For a command.
  std::string Pipeline; ///< For the core.
};

/// A target as a suite names it.
struct NamedTarget {
  std::string Name;
  /// Absent if the name is a producer's own and no triple.
  std::optional<core::Target> Known;
};

/// The target of a cell whose suite or file names none.
inline constexpr llvm::StringRef DefaultTarget = "default";

/// The command of a project's suite that names no compiler.
inline constexpr llvm::StringRef BuildsCompiler = "(the build's compiler)";
/// A project's files may be far larger than a case.
inline constexpr unsigned ProjectTimeoutSeconds = 600;

/// The cases that a generator makes.
struct Generation {
  unsigned Count = 0, Size = 5;
  uint64_t Seed = 1;
};

struct Suite {
  std::string Name;
  std::string Position; ///< Of its entry in the file.
  const Producer *Source = nullptr;
  /// Globs, for the core and for a command. For a project, the sorted names of
  /// the units to take, if it does not take all.
  std::vector<std::string> Cases;
  Arguments Command; ///< For a project, only the compiler and its flags.
  std::shared_ptr<project::Build> Build; ///< Only for a project.
  /// Prefixes or libraries of other LLVMs to read the IR with.
  Arguments Llvms;
  Arguments Environment;            ///< NAME=VALUE, for the command.
  std::string Files;                ///< A folder, or a path with placeholders.
  std::vector<NamedTarget> Targets; ///< Sorted. Not for files.
  std::vector<Pattern> FileTargets; ///< Those of the files to take; or all.
  bool WholeCatalog = false;
  /// The axis that only the core has: names of registry styles, and of policies
  /// that choose a style for each target.
  std::vector<llvm::StringRef> Styles;
  std::vector<Variant> Variants; ///< Sorted.
  std::string Pipeline;
  std::vector<Selector> Exclusions;
  diff::Relaxations Relax; ///< Its own, and those of the whole file.
  double TimeoutSeconds = 60;
  uint64_t MemoryBytes = uint64_t(4) << 30;
  Generation Generate; ///< With a count, the core's cases are generated.
  CodeSettings Code;

  bool usesCore() const { return !Styles.empty(); }
  /// Whether each cell is a file whose own triple is its target.
  bool targetsAreInFiles() const {
    return !Files.empty() && !llvm::StringRef(Files).contains("{target}");
  }
};

struct Config {
  Path File;
  Path Dir; ///< File's folder, from which its paths start; "." for this one.
  Path Golden = "golden", Out = "reports/out";
  diff::Relaxations Relax;
  Arguments Llvms;           ///< Those that --llvm names, for every suite.
  std::vector<Suite> Suites; ///< Sorted by name.
  std::vector<ExpectedFailure> ExpectedFailures;
  /// For the compilations of projects. Null if they are not to be kept.
  std::shared_ptr<project::Cache> Cache;
  /// The whole file, for the parts that read their own table.
  Node Root;

  /// \p Relative, a path as the file writes them, for use from here.
  Path resolve(const Path &Relative) const {
    return (Dir / Relative).lexically_normal();
  }
};

/// Looks at no other file.
llvm::Expected<Config> parseConfig(llvm::StringRef Text, const Path &File);
llvm::Expected<Config> loadConfig(const Path &File);

/// Whether \p Name may name a suite or a variant, and so a file.
bool isPlainName(llvm::StringRef Name);

/// Whether an argument of \p Command contains \p Placeholder.
bool mentions(const Arguments &Command, llvm::StringRef Placeholder);

/// An error if \p Command has what looks like a misspelt placeholder.
llvm::Error checkPlaceholders(const Arguments &Command);

} // namespace irgate::suite
