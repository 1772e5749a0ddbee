// What finds a suite's cells and turns each into an artefact. There is one file
// for each producer: the core, a command, and files on disk.
#pragma once

#include "irgate/core/backend/Backend.h"
#include "irgate/harness/reading/Read.h"
#include "irgate/harness/suite/Matrix.h"

namespace irgate::suite {

/// What a producer gives for a cell: the bytes of a file or, from the core, a
/// module. Nothing has been parsed or verified yet.
struct Artefact {
  std::string Name; ///< Stands for the bytes in messages.
  std::string Bytes;
  reading::Origin From; ///< Of the bytes.
  std::unique_ptr<llvm::Module> Module;
  double CpuSeconds = 0; ///< Of the command that made it.
};

/// The module that \p Made holds or describes, or the producer's own error.
/// \p Purpose is as for reading::readAsModule.
llvm::Expected<std::unique_ptr<llvm::Module>>
readModule(llvm::Expected<Artefact> Made, llvm::StringRef Purpose,
           llvm::LLVMContext &Context);

/// How a compiler is started for one cell. No placeholder is left in it.
struct Invocation {
  Arguments Command;
  Path Folder;
  Arguments Environment; ///< NAME=VALUE, besides irgate's own.
  /// The absolute path of the file that it writes; empty for standard output.
  Path Output;
};

/// The LLVMs that the command line, the environment and \p S name.
llvm::Expected<reading::Llvms> llvmsOf(const Config &Project, const Suite &S);

/// What one worker lends to the producers, and keeps from cell to cell.
struct Workspace {
  const Config &Project;
  Path Scratch; ///< A folder for this worker alone, made when it is needed.
  core::Backend Backend;
  /// The case that was generated last, which the next cell probably has too.
  const CaseInput *GeneratedFor = nullptr;
  cases::Case Generated;
};

/// A producer has no state. Its settings are in the suite.
class Producer {
public:
  virtual ~Producer() = default;

  /// The producer as a report names it.
  virtual std::string describe(const Suite &S) const = 0;

  /// Adds the cells of \p S to \p Into, sorted by their names.
  virtual llvm::Error addCells(const Config &Project, const Suite &S,
                               const Selector &Wanted, Matrix &Into) const = 0;

  /// Does, before the run begins, what all the cells of \p S need of
  /// \p Command, which is as for invocationOf.
  virtual llvm::Error prepare(const Config &, const Suite &,
                              const Arguments & /*Command*/) const {
    return llvm::Error::success();
  }

  /// Reads and checks the case of \p C before the run begins.
  virtual llvm::Error loadCase(const Config &, const Cell &) const {
    return llvm::Error::success();
  }

  /// A core::UnsupportedError says that the cell cannot exist, and a
  /// CommandError that the command gave nothing. This may crash, so it belongs
  /// in a worker. A module is made in \p Context.
  virtual llvm::Expected<Artefact>
  produce(const Cell &C, Workspace &Work, llvm::LLVMContext &Context) const = 0;

  /// The description from which the core makes \p C; null for other producers.
  /// It lasts until the next call for another case.
  virtual const cases::Case *caseOf(const Cell &, Workspace &) const {
    return nullptr;
  }

  /// How the IR of \p C is made by \p Command, which is the suite's own or what
  /// baselineCommand gave. If it writes a file, that file is \p Output.
  virtual llvm::Expected<Invocation> invocationOf(const Config &Project,
                                                  const Arguments &Command,
                                                  const Cell &C,
                                                  const Path &Output) const;

  /// The arguments that follow a lone program given to `--against`. None if
  /// such a program cannot stand in for this producer.
  virtual Arguments baselineArguments(const Suite &) const { return {}; }
};

const Producer &coreProducer();
const Producer &commandProducer();
const Producer &fileProducer();

struct CommandError : llvm::ErrorInfo<CommandError> {
  static char ID;
  std::string Message; ///< How it ended, and what it printed.
  bool TimedOut;

  CommandError(std::string Message, bool TimedOut)
      : Message(std::move(Message)), TimedOut(TimedOut) {}
  void log(llvm::raw_ostream &Out) const override { Out << Message; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};

/// What \p Call writes, which may be any kind of file but not an empty one. It
/// runs under the limits of \p S, and empties the folder \p Scratch first,
/// which is the place for its output.
llvm::Expected<Artefact> runInvocation(const Config &Project, const Suite &S,
                                       const Invocation &Call,
                                       const Path &Scratch);

/// The IR that \p Command makes for \p C, which may be a cell of any suite.
llvm::Expected<Artefact> produceByCommand(const Config &Project,
                                          const Arguments &Command,
                                          const Cell &C, const Path &Scratch);

/// \p Command with the placeholders filled in for \p C. It is to run in the
/// configuration's folder. Without {output} it writes to standard output.
Arguments commandFor(const Arguments &Command, const Cell &C,
                     const Path &Output);

/// What `--against` \p Given means for \p S. A lone program takes the place of
/// the suite's own, or for the core is another irgate.
llvm::Expected<Arguments> baselineCommand(const Config &C, const Suite &S,
                                          llvm::StringRef Given);

/// An error if the program of \p Command is not to be found.
llvm::Error checkProgram(const Config &C, const Arguments &Command);

/// The registry style of a cell of the core; nothing for its target's default.
std::optional<core::Style> styleOf(const Cell &C);

/// The suite "generated", on the targets that \p Wanted names, or ten varied
/// ones.
llvm::Expected<Suite> generatedSuite(const Generation &G,
                                     const Selector &Wanted);

/// The case that the generator makes for \p Input.
cases::Case generatedCase(const CaseInput &Input);

} // namespace irgate::suite
