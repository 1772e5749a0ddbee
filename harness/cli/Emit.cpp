#include "irgate/core/emit/OutputNames.h"
#include "irgate/core/emit/Profile.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cases/Case.h"
#include "irgate/harness/cli/Command.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::cli {
namespace {

class Emit : public Command {
  std::string Input, TargetName, Style, Policy = "classic", Format = "ll";
  std::string Output, Profile;
  bool DebugInfo = false, Coverage = false, Instrument = false;
  bool Separate = false;
  core::NamingOptions Naming;
  core::Backend Backend;

  void declare(CLI::App &App) override {
    App.add_option("CASE", Input, "The case's JSON file")->required();
    App.add_option("--target", TargetName, "A triple")
        ->type_name("TRIPLE")
        ->required();
    allowOnly(core::StyleNames,
              App.add_option("--style", Style,
                             "How modules register (default: by the policy)"));
    allowOnly(
        core::PolicyNames,
        App.add_option("--policy", Policy, "How the target decides the style"));
    allowOnly({"ll", "bc", "asm", "obj"},
              App.add_option("--format", Format, "What to write"));
    App.add_option("-o,--output", Output,
                   "Where to write (default: standard output)")
        ->type_name("FILE");
    App.add_flag("-g,--debug-info", DebugInfo, "Add debug info");
    App.add_flag("--coverage", Coverage, "Count the executions of each line");
    App.add_flag("--instrument", Instrument, "Count branches, for a profile");
    App.add_option("--profile", Profile, "Use an indexed profile")
        ->type_name("FILE");
    App.add_flag("--separate", Separate,
                 "Write a file for each module, and print their paths");
    App.add_option("--output-dir", Naming.Folder, "The folder for those files")
        ->type_name("DIR");
    App.add_flag("--qualified-names", Naming.Qualified,
                 "Name those files after the modules, not after their sources");
    App.add_flag("--preserve-paths", Naming.PreservePaths,
                 "Keep the folders of the sources");
    App.add_flag("--temporary", Naming.Temporary, "Give those files new names");
  }

  Expected<Exit> run() override {
    Separate |= !Naming.Folder.empty() || Naming.Qualified ||
                Naming.PreservePaths || Naming.Temporary;
    if (Separate && !Output.empty())
      return makeError("-o names one file, but there is one for each module; "
                       "use --output-dir");
    Expected<core::Target> Target = core::findTarget(TargetName);
    if (!Target)
      return Target.takeError();
    Expected<cases::Case> Case = load();
    if (!Case)
      return Case.takeError();

    std::string Cell = Input + " for " + TargetName;
    PrettyStackTraceFormat Doing("emitting %s", Cell.c_str());
    if (Error Failed =
            Separate ? writeEach(*Case, *Target) : writeOne(*Case, *Target))
      return inContext(Cell, std::move(Failed));
    return Exit::Ok;
  }

  Expected<cases::Case> load() const {
    Expected<cases::Case> Case = cases::loadCase(Input);
    if (!Case)
      return Case;
    core::ProgramOptions &O = Case->Program.Options;
    O.DebugInfo |= DebugInfo;
    O.Coverage |= Coverage;
    O.Instrument |= Instrument;
    if (!Profile.empty())
      if (Error Failed = core::loadProfile(Profile).moveInto(O.Profile))
        return Failed;
    return Case;
  }

  core::EmitOptions emitOptions(const cases::Case &Case) const {
    core::EmitOptions O{.AllowThreadLocal = cases::lowersThreadLocals(Case)};
    O.Choice =
        core::Policy(find(core::PolicyNames, Policy) - core::PolicyNames);
    if (!Style.empty())
      O.Registry =
          core::Style(find(core::StyleNames, Style) - core::StyleNames);
    return O;
  }

  /// The bytes of the file for the emitted module \p M.
  Expected<std::string> render(const cases::Case &Case, const core::Target &T,
                               Module &M) {
    if (Error Failed = cases::finishModule(Case, T, M, Backend))
      return Failed;
    std::string Bytes;
    raw_string_ostream Out(Bytes);
    if (verifyModule(M, &Out))
      return makeError("the IR is invalid: {0}", StringRef(Bytes).trim());
    if (Format == "ll")
      M.print(Out, nullptr);
    else if (Format == "bc")
      WriteBitcodeToFile(M, Out);
    else
      return Backend.compile(M, Format == "asm" ? core::CodeFormat::Assembly
                                                : core::CodeFormat::Object);
    return Bytes;
  }

  Error writeOne(const cases::Case &Case, const core::Target &T) {
    bool IsBinary = Format == "bc" || Format == "obj";
    if (IsBinary && Output.empty() && outs().is_displayed())
      return makeError("a terminal cannot show the format '{0}'; use -o FILE",
                       Format);
    LLVMContext Context;
    auto M = core::emitProgram(Case.Program, T, Context, emitOptions(Case));
    if (!M)
      return M.takeError();
    Expected<std::string> Bytes = render(Case, T, **M);
    if (!Bytes)
      return Bytes.takeError();
    return writeFile(Output.empty() ? "-" : Output, *Bytes);
  }

  /// Writes nothing until every module has been compiled.
  Error writeEach(const cases::Case &Case, const core::Target &T) {
    if (Case.Gpu)
      return makeError("a case with kernels makes one file");
    std::vector<std::string> Files, Names;
    LLVMContext Context;
    if (Error Failed = core::emitEachModule(
            Case.Program, T, Context, emitOptions(Case),
            [&](const core::ModuleDecl &, std::unique_ptr<Module> M) {
              return render(Case, T, *M).moveInto(Files.emplace_back());
            }))
      return Failed;

    Naming.Extension = Format == "obj"   ? core::objectExtension(T.Triple).str()
                       : Format == "asm" ? "s"
                                         : Format;
    if (Error Failed = core::outputNames(Case.Program, Naming).moveInto(Names))
      return Failed;
    for (auto [Name, Bytes] : zip_equal(Names, Files)) {
      if (Error Failed = writeFile(Name, Bytes))
        return Failed;
      outs() << Name << "\n";
    }
    return Error::success();
  }
};

RegisterCommand<Emit> EmitEntry(
    "emit", "Emit one case for one target",
    "irgate emit corpus/registry/import-chain.json --target x86_64-linux-gnu\n"
    "irgate emit app.json --target arm64-apple-macosx --style section "
    "--format obj -o app.o\n"
    "irgate emit app.json --target x86_64-linux-gnu --format obj "
    "--output-dir out --qualified-names");

} // namespace
} // namespace irgate::cli
