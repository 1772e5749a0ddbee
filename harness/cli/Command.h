// What a command's file needs. Each defines one class and registers it:
//
//   class Targets : public Command { ... };
//   RegisterCommand<Targets> X("targets", "List the catalog", "irgate
//   targets");
//
// CLI11 does the parsing, behind this small interface because it takes ten
// seconds to compile in every file that includes it.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace irgate::cli {

/// Exit status 0 or 1. An error is printed and gives 2.
enum class Exit { Ok = 0, Failed = 1 };

class Option {
public:
  explicit Option(CLI::Option *Impl) : Impl(Impl) {}
  Option required();
  /// The word that stands for the value in the help: "FILE".
  Option value(llvm::StringRef Word);
  /// Accepts only these, in any letter case, and suggests the nearest.
  Option choices(llvm::ArrayRef<llvm::StringRef> Names);
  /// Splits each value of a list at commas.
  Option commaSeparated();
  /// Leaves the option out of the help.
  Option hidden();

private:
  CLI::Option *Impl;
};

/// \p Names is "-o,--output" or, for a positional argument, "FILE". A variable
/// keeps its value if the option is not given. A list takes one value each time
/// that its option is given, or all the remaining positional arguments.
class Options {
public:
  explicit Options(CLI::App &App) : App(App) {}
  Option add(llvm::StringRef Names, bool &Flag, llvm::StringRef Help);
  Option add(llvm::StringRef Names, std::string &Value, llvm::StringRef Help);
  Option add(llvm::StringRef Names, unsigned &Value, llvm::StringRef Help);
  Option add(llvm::StringRef Names, uint64_t &Value, llvm::StringRef Help);
  Option add(llvm::StringRef Names, double &Value, llvm::StringRef Help);
  Option add(llvm::StringRef Names, std::vector<std::string> &Values,
             llvm::StringRef Help);

private:
  CLI::App &App;
};

class Command {
public:
  virtual ~Command() = default;
  virtual void declare(Options &O) = 0;
  virtual llvm::Expected<Exit> run() = 0;
};

struct CommandEntry {
  const char *Name, *Summary;
  const char *Examples; ///< Command lines, one a line.
  std::unique_ptr<Command> (*Make)();
};

std::vector<CommandEntry> &commands();

template <typename T> struct RegisterCommand {
  RegisterCommand(const char *Name, const char *Summary, const char *Examples) {
    commands().push_back(
        {Name, Summary, Examples,
         []() -> std::unique_ptr<Command> { return std::make_unique<T>(); }});
  }
};

/// Parses the command line, and returns the command that it names with its
/// options filled in, or null after printing the help or the version.
llvm::Expected<std::unique_ptr<Command>> parseCommandLine(int Argc,
                                                          char **Argv);

/// Whether standard output is a terminal that wants colour. Respects NO_COLOR.
bool wantsColour();

} // namespace irgate::cli
