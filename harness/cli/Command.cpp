#include "irgate/harness/cli/Command.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/support/Provenance.h"

#include <CLI/CLI.hpp>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Process.h>

using namespace llvm;

namespace irgate::cli {

Option Option::required() { return Option(Impl->required()); }
Option Option::value(StringRef Word) {
  return Option(Impl->type_name(Word.str()));
}
Option Option::commaSeparated() { return Option(Impl->delimiter(',')); }
Option Option::hidden() { return Option(Impl->group("")); }

Option Option::choices(ArrayRef<StringRef> Names) {
  std::vector<std::string> Valid(Names.begin(), Names.end());
  auto Check = [Valid](std::string &Given) -> std::string {
    for (const std::string &Name : Valid)
      if (StringRef(Name).equals_insensitive(Given)) {
        Given = Name;
        return "";
      }
    return "unknown value '" + Given + "'" +
           suggestion(Given,
                      SmallVector<StringRef>(Valid.begin(), Valid.end()));
  };
  Impl->transform(CLI::Validator(Check, ""));
  return value(join(Names, "|"));
}

/// CLI11 would read "-1" as the largest unsigned number.
template <typename T>
static Option addCount(CLI::App &App, StringRef Names, T &Value,
                       StringRef Help) {
  auto Check = [](std::string &Given) -> std::string {
    T Number;
    if (!to_integer(Given, Number, 10))
      return "'" + Given + "' is not a whole number in range";
    Given = std::to_string(Number);
    return "";
  };
  return Option(App.add_option(Names.str(), Value, Help.str())
                    ->transform(CLI::Validator(Check, "")))
      .value("N");
}

Option Options::add(StringRef Names, bool &Flag, StringRef Help) {
  return Option(App.add_flag(Names.str(), Flag, Help.str()));
}
Option Options::add(StringRef Names, std::string &Value, StringRef Help) {
  return Option(App.add_option(Names.str(), Value, Help.str()))
      .value(Names.starts_with("-") ? "TEXT" : "");
}
Option Options::add(StringRef Names, unsigned &Value, StringRef Help) {
  return addCount(App, Names, Value, Help);
}
Option Options::add(StringRef Names, uint64_t &Value, StringRef Help) {
  return addCount(App, Names, Value, Help);
}
Option Options::add(StringRef Names, double &Value, StringRef Help) {
  return Option(App.add_option(Names.str(), Value, Help.str())).value("X");
}
Option Options::add(StringRef Names, std::vector<std::string> &Values,
                    StringRef Help) {
  // By callback, because CLI11 gives "[a,b]" and "{}" meanings of its own in a
  // list that it fills, and ours hold patterns.
  CLI::Option *Added = App.add_option(
      Names.str(),
      [&Values](const CLI::results_t &Given) {
        Values = Given;
        return true;
      },
      Help.str());
  Added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (Names.starts_with("-"))
    return Option(Added).value("TEXT");
  return Option(Added->expected(1, -1)->allow_extra_args());
}

std::vector<CommandEntry> &commands() {
  static std::vector<CommandEntry> All;
  return All;
}

static std::string examplesOf(const CommandEntry &Entry) {
  return "Examples:\n  " + join(split(Entry.Examples, '\n'), "\n  ");
}

static Error unexpectedWord(const CLI::App &App, StringRef Word) {
  std::vector<std::string> Known;
  for (const CLI::Option *Each : App.get_options())
    for (const std::string &Name : Each->get_lnames())
      Known.push_back("--" + Name);
  for (const CLI::App *Each : App.get_subcommands({}))
    Known.push_back(Each->get_name());
  StringRef What = Word.starts_with("-") ? "unknown option"
                   : App.get_parent()    ? "unexpected argument"
                                         : "unknown command";
  return makeError(
      "{0} '{1}'{2}", What, Word,
      suggestion(Word.split('=').first,
                 SmallVector<StringRef>(Known.begin(), Known.end())));
}

Expected<std::unique_ptr<Command>> parseCommandLine(int Argc, char **Argv) {
  CLI::App App("A conformance gate for compilers that emit LLVM IR.", "irgate");
  App.set_version_flag("--version", formatv("irgate {0} (LLVM {1})",
                                            toolVersion(), LLVM_VERSION_STRING)
                                        .str());
  App.require_subcommand(0, 1);
  sort(commands(), [](const CommandEntry &A, const CommandEntry &B) {
    return StringRef(A.Name) < B.Name;
  });
  StringMap<std::unique_ptr<Command>> Made;
  for (const CommandEntry &Entry : commands()) {
    Options O(*App.add_subcommand(Entry.Name, Entry.Summary)
                   ->footer(examplesOf(Entry)));
    (Made[Entry.Name] = Entry.Make())->declare(O);
  }
  App.footer("Exit status: 0 all is well, 1 a difference or a failed gate, 2 "
             "irgate could not do the job.\n"
             "'irgate COMMAND --help' has a command's options and examples.");

  auto Chosen = [&]() -> const CLI::App & {
    return App.get_subcommands().empty() ? App : *App.get_subcommands()[0];
  };
  try {
    App.parse(Argc, Argv);
  } catch (const CLI::Success &Done) {
    App.exit(Done);
    return nullptr;
  } catch (const CLI::ParseError &Problem) {
    if (std::vector<std::string> Extra = App.remaining(true); !Extra.empty())
      return unexpectedWord(Chosen(), Extra[0]);
    return makeError("{0}; see 'irgate {1} --help'", Problem.what(),
                     Chosen().get_name());
  }
  if (&Chosen() == &App)
    return makeError("name a command\n\n{0}", StringRef(App.help()).rtrim());
  return std::move(Made[Chosen().get_name()]);
}

bool wantsColour() {
  return sys::Process::GetEnv("NO_COLOR").value_or("").empty() &&
         sys::Process::StandardOutHasColors();
}

} // namespace irgate::cli
