#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/Command.h"
#include "irgate/harness/suite/Starter.h"
#include "irgate/harness/support/Process.h"

#include <llvm/Support/Program.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::cli {
namespace {

class Init : public Command {
  std::string Kind, Compiler, Dir = ".";

  void declare(CLI::App &App) override {
    static const auto Kinds = to_vector_of<StringRef>(concat<const StringRef>(
        ArrayRef(suite::StarterKinds), ArrayRef(suite::ProjectKind)));
    allowOnly(
        Kinds,
        App.add_option(
            "KIND", Kind,
            "The kind of compiler, or the project in this folder (default: "
            "that project, or else the first compiler that is installed)"));
    App.add_option("--compiler", Compiler,
                   "The program to run (default: the usual one on PATH)")
        ->type_name("PROGRAM");
    App.add_option("--dir", Dir, "The project's folder (default: this one)")
        ->type_name("DIR");
  }

  Expected<Exit> run() override {
    if (Error Missing = checkCompiler())
      return Missing;
    Path Found = suite::findProject(Dir);
    // Whoever names only a compiler is building that compiler.
    bool TakesProject = Kind == suite::ProjectKind ||
                        (Kind.empty() && Compiler.empty() && !Found.empty());
    if (TakesProject && Found.empty())
      return makeError("there is no compile_commands.json in or just below "
                       "'{0}', and no Cargo.toml",
                       Dir);
    Expected<suite::Starter> S =
        TakesProject ? suite::makeProjectStarter(Found, Compiler)
                     : suite::makeStarter(Kind, Compiler);
    if (!S)
      return S.takeError();
    Path Config = inProject("irgate.toml");
    if (fs::exists(fs::symlink_status(Config)))
      return makeError(
          "{0} is there already; add a [[suite]] to it, or choose another "
          "folder with --dir",
          Config.native());
    for (const auto &[Name, Text] : S->Files) {
      Path File = inProject(Name);
      bool Exists = fs::exists(fs::symlink_status(File));
      if (!Exists)
        if (Error Failure = writeFile(File, Text))
          return Failure;
      outs() << (Exists ? "Kept " : "Wrote ") << File.native() << "\n";
    }
    std::string Option =
        Dir == "." ? "" : " " + quoteCommand({"--config", Config});
    outs() << formatv("The suite '{0}' runs {1} on the files in {2}.\n"
                      "Accept today's IR with 'irgate bless{3}', then gate "
                      "with 'irgate run{3}'.\n",
                      S->Kind, S->Program,
                      inProject(TakesProject ? Found : "cases").native(),
                      Option);
    if (TakesProject)
      outs() << "To gate small cases instead, remove irgate.toml and name a "
                "kind, as in 'irgate init clang'.\n";
    else if (!Found.empty())
      outs() << formatv("To gate the project of {0} instead, remove "
                        "irgate.toml and run 'irgate init project'.\n",
                        inProject(Found).native());
    return Exit::Ok;
  }

  Path inProject(const Path &Name) const {
    return (Dir / Name).lexically_normal();
  }

  /// The compiler will run in the project's folder, so its path must start
  /// there.
  Error checkCompiler() {
    if (Compiler.empty())
      return Error::success();
    ErrorOr<std::string> Found = sys::findProgramByName(Compiler);
    if (!Found || !sys::fs::can_execute(*Found))
      return makeError("--compiler: there is no program '{0}'", Compiler);
    if (StringRef(Compiler).contains('/') && Path(Compiler).is_relative())
      Compiler =
          "." / fs::absolute(Compiler).lexically_normal().lexically_relative(
                    fs::absolute(Dir).lexically_normal());
    return Error::success();
  }
};

RegisterCommand<Init> InitEntry("init", "Start a suite for your own compiler",
                                "irgate init\n"
                                "irgate init project --compiler clang-22\n"
                                "irgate init rustc --dir conformance\n"
                                "irgate init clang --compiler build/bin/clang");

} // namespace
} // namespace irgate::cli
