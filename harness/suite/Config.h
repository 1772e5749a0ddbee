// irgate.toml. docs/configuration.md has the keys.
#pragma once

#include "irgate/core/registry/Style.h"
#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/report/Report.h"
#include "irgate/harness/suite/Pattern.h"

namespace irgate::suite {

/// The names that make up a cell. Style and Variant may be empty.
struct CellName {
  llvm::StringRef Suite, Case, Target, Style, Variant;
};

/// The cells whose every name is selected by the patterns for it.
struct Selector {
  std::vector<Pattern> Suites, Cases, Targets, Styles, Variants;

  bool selects(const CellName &Name) const;
};

struct ExpectedFailure {
  Selector Cells;
  report::Level At = report::Level::IR;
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
  Arguments Flags; ///< For the core: one, the pipeline.
};

/// A target as a suite names it.
struct NamedTarget {
  std::string Name;
  /// Absent if the name is a producer's own and no triple.
  std::optional<core::Target> Known;
};

/// The target of a cell whose suite or file names none.
inline constexpr llvm::StringRef DefaultTarget = "default";

/// The cases that a generator makes.
struct Generation {
  unsigned Count = 0, Size = 5;
  uint64_t Seed = 1;
};

struct Suite {
  enum class Producer { Core, Command, Files, Generator };

  std::string Name;
  std::string Position; ///< Of its entry in the file.
  Producer By = Producer::Core;
  std::vector<std::string> Cases; ///< Globs, for the core and for a command.
  Arguments Command;
  Arguments Environment;            ///< NAME=VALUE, for the command.
  std::string Files;                ///< A folder, or a path with placeholders.
  std::vector<NamedTarget> Targets; ///< Sorted. Not for files.
  std::vector<Pattern> FileTargets; ///< Those of the files to take; or all.
  bool WholeCatalog = false;
  std::vector<core::Style> Styles;
  std::vector<core::Policy> Policies; ///< Each adds the style that it chooses.
  std::vector<Variant> Variants;      ///< Sorted.
  std::string Pipeline;
  std::vector<Selector> Exclusions;
  diff::Relaxations Relax; ///< Its own, and those of the whole file.
  double TimeoutSeconds = 60;
  uint64_t MemoryBytes = uint64_t(4) << 30;
  Generation Generate; ///< For the generator.
};

struct Config {
  Path File;
  Path Dir; ///< File's folder, from which its paths start; "." for this one.
  Path Golden = "golden", Out = "reports/out";
  diff::Relaxations Relax;
  std::vector<Suite> Suites; ///< Sorted by name.
  std::vector<ExpectedFailure> ExpectedFailures;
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

/// An error if \p Command has what looks like a misspelt placeholder.
llvm::Error checkPlaceholders(const Arguments &Command);

} // namespace irgate::suite
