// What a command's file needs. Each file defines one class, which declares its
// options to CLI11 and runs, and registers that class with RegisterCommand.
// Targets.cpp is a short example.
#pragma once

#include <CLI/CLI.hpp>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Error.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace irgate::cli {

/// Exit status 0 or 1. An error is printed and gives 2.
enum class Exit { Ok = 0, Failed = 1 };

/// Adds an option that takes one value each time it is given, or a positional
/// argument that takes all the remaining ones. A list that CLI11 fills itself
/// gives "[a,b]" and "{}" special meanings, and our lists hold patterns.
CLI::Option *addList(CLI::App &App, const std::string &Names,
                     std::vector<std::string> &Values, const std::string &Help);

/// Adds an option for a decimal number without a sign. CLI11 alone would read
/// "-1" as the largest number.
template <typename T>
CLI::Option *addCount(CLI::App &App, const std::string &Names, T &Value,
                      const std::string &Help) {
  auto Check = [](std::string &Given) -> std::string {
    T Number;
    if (!llvm::to_integer(Given, Number, 10))
      return "'" + Given + "' is not a whole number in range";
    Given = std::to_string(Number);
    return "";
  };
  return App.add_option(Names, Value, Help)
      ->transform(CLI::Validator(Check, ""))
      ->type_name("N");
}

/// Has \p Option accept only \p Names, in any letter case. The error for
/// another value suggests the nearest name.
CLI::Option *allowOnly(llvm::ArrayRef<llvm::StringRef> Names,
                       CLI::Option *Option);

/// --llvm, for reading::namedLlvms.
void addLlvmOption(CLI::App &App, std::vector<std::string> &Paths);

class Command {
public:
  virtual ~Command() = default;
  virtual void declare(CLI::App &App) = 0;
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
