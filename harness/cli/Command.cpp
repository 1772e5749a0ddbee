#include "irgate/harness/cli/Command.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/GitDriver.h"
#include "irgate/harness/support/Provenance.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Process.h>

using namespace llvm;

namespace irgate::cli {

CLI::Option *addList(CLI::App &App, const std::string &Names,
                     std::vector<std::string> &Values,
                     const std::string &Help) {
  CLI::callback_t Keep = [&Values](const CLI::results_t &Given) {
    Values = Given;
    return true;
  };
  CLI::Option *Added = App.add_option(Names, std::move(Keep), Help)->take_all();
  return Added->get_positional() ? Added->expected(1, -1)->allow_extra_args()
                                 : Added->type_name("TEXT");
}

void addLlvmOption(CLI::App &App, std::vector<std::string> &Paths) {
  addList(App, "--llvm", Paths,
          "Another LLVM to read IR with: its prefix or its shared library; may "
          "be repeated")
      ->type_name("PATH");
}

CLI::Option *allowOnly(ArrayRef<StringRef> Names, CLI::Option *Option) {
  auto Check = [Valid = Names.vec()](std::string &Given) -> std::string {
    for (StringRef Name : Valid)
      if (Name.equals_insensitive(Given)) {
        Given = Name;
        return "";
      }
    return "unknown value '" + Given + "'" + suggestion(Given, Valid);
  };
  return Option->transform(CLI::Validator(Check, ""))
      ->type_name(join(Names, "|"));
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
    CLI::App *Sub = App.add_subcommand(Entry.Name, Entry.Summary);
    (Made[Entry.Name] = Entry.Make())->declare(*Sub->footer(examplesOf(Entry)));
    // The name of a positional argument already says what it is.
    for (CLI::Option *Each : Sub->get_options())
      if (Each->get_positional() && Each->get_type_name() == "TEXT")
        Each->type_name("");
  }
  App.footer("Exit status: 0 all is well, 1 a difference or a failed gate, 2 "
             "irgate could not do the job.\n"
             "'irgate COMMAND --help' has a command's options and examples.");

  auto Chosen = [&]() -> const CLI::App & {
    return App.get_subcommands().empty() ? App : *App.get_subcommands()[0];
  };
  Arguments Words(Argv + 1, Argv + Argc);
  separateGitArguments(Words);
  try {
    // CLI11 takes the words last to first.
    App.parse(Arguments(Words.rbegin(), Words.rend()));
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
