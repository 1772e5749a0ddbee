// A project as its build system describes it: the files or crates that it
// compiles, and how another compiler would compile each of them.
#pragma once

#include "irgate/harness/suite/Producer.h"

namespace irgate::project {

/// One compilation of the build, which is a case of its suite.
struct Unit {
  std::string Name;
  Path File; ///< Absolute.
};

/// A compiler as the user gives it: "clang-22 -O1", "rustc +nightly".
struct Compiler {
  Arguments Program;
  Arguments Flags; ///< They come after the build's own.

  explicit Compiler(const Arguments &Words);
};

/// An error unless \p Words are a program and its flags.
llvm::Error checkCompiler(const Arguments &Words);

struct BuildSettings {
  /// compile_commands.json, Cargo.toml or the folder of one, from here.
  Path Description;
  std::string Profile = "release"; ///< For cargo.
  /// Whether every unit gets debug info, for the layouts of its records.
  bool AddsDebugInfo = false;
  /// If it is set, paths in the IR and the names of units start from here, so
  /// that goldens are the same in each checkout.
  Path Root;
};

/// It reads nothing before it is asked, and then remembers what it has read.
class Build {
public:
  virtual ~Build() = default;

  /// Sorted by name.
  virtual llvm::Expected<std::vector<Unit>> units(const suite::Config &Project,
                                                  const suite::Suite &S) = 0;

  /// Does what all the cells of \p Command have in common, before the workers
  /// start. \p Command is the suite's compiler, or the one to compare with.
  virtual llvm::Error prepare(const suite::Config &Project,
                              const suite::Suite &S,
                              const Arguments &Command) = 0;

  /// Whether the build itself asks for debug info, once it is prepared.
  virtual bool hasDebugInfo(const Unit &U) const = 0;

  /// What the shards of a run must agree on, besides the files in git.
  virtual std::string commands() const { return ""; }

  /// As Producer::invocationOf.
  virtual llvm::Expected<suite::Invocation>
  invocationOf(const suite::Config &Project, const Arguments &Command,
               const suite::Cell &C, const Path &Output) = 0;

  /// What was left out or done differently from the build itself.
  reading::Notes Notes;
};

std::shared_ptr<Build> compileCommandsBuild(BuildSettings Settings);
std::shared_ptr<Build> cargoBuild(BuildSettings Settings);

/// The producer of every suite that has a Build.
const suite::Producer &projectProducer();

/// \p Line as a POSIX shell splits it. Unlike splitCommand, this keeps a
/// backslash in quotes, where build systems rely on it. Nothing if a quote is
/// left open.
std::optional<Arguments> splitLikeShell(llvm::StringRef Line);

/// Whether the last of \p Flags that speaks of debug info asks for it, in the
/// spelling of clang, gcc or rustc.
bool asksForDebugInfo(llvm::ArrayRef<std::string> Flags);

} // namespace irgate::project
