#include "irgate/core/backend/Facts.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/CodeFlags.h"
#include "irgate/harness/support/Guard.h"
#include "irgate/harness/support/Provenance.h"

#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::cli {
namespace {

class Inspect : public Command {
  CodeFlags Code;
  std::string Output = "-", Object;
  bool Json = false;

  void declare(CLI::App &App) override {
    Code.declare(App);
    App.add_option("-o,--output", Output,
                   "Where to write (default: standard output)")
        ->type_name("FILE");
    App.add_option("--object", Object,
                   "Also write the code that the facts describe")
        ->type_name("FILE");
    // The output is always JSON, but scripts pass --json as they do to other
    // commands.
    App.add_flag("--json", Json, "")->group("");
  }

  Expected<Exit> run() override {
    if (Object == Output)
      return makeError("the facts and the object cannot both go to '{0}'",
                       Output);
    std::optional<Error> Failure;
    {
      DeepThread Worker([&] { Failure = inspect(); });
    }
    if (*Failure)
      return std::move(*Failure);
    return Exit::Ok;
  }

  Error inspect() {
    Expected<ir::OwnedModule> Loaded =
        Code.load(/*Verify=*/true, /*NeedsLayout=*/true);
    if (!Loaded)
      return Loaded.takeError();
    Module &M = *Loaded->Module;
    PrettyStackTraceFormat Doing("inspecting %s",
                                 M.getModuleIdentifier().c_str());
    Expected<core::MachineFacts> Found = core::machineFacts(M, Code.options());
    if (!Found)
      return inContext(M.getName(), Found.takeError());
    if (!Object.empty())
      if (Error E = writeFile(Object, Found->Code))
        return E;
    return writeFile(Output,
                     [&](raw_ostream &Out) { print(Found->Facts, Out); });
  }

  /// Unlike other files this one has no time, so that two runs give the same
  /// bytes.
  static void print(json::Object &Facts, raw_ostream &Stream) {
    Provenance From = currentProvenance(".");
    json::OStream Out(Stream, 2);
    Out.object([&] {
      Out.attribute("format", "irgate-facts");
      Out.attribute("version", 1);
      Out.attribute("tool", From.Tool);
      Out.attribute("llvm", From.LLVM);
      Out.attribute("commit", jsonText(From.Commit));
      Out.attributeObject("machine", [&] {
        Out.attribute("cpu", jsonText(From.Machine.CPU));
        Out.attribute("system", From.Machine.System);
        Out.attribute("cores", From.Machine.Cores);
      });
      Out.attribute("module", Facts["module"]);
      Out.attribute("functions", Facts["functions"]);
    });
    Stream << "\n";
  }
};

RegisterCommand<Inspect> InspectEntry(
    "inspect", "Print the machine facts of any IR file, as JSON",
    "irgate inspect in.ll\n"
    "irgate inspect in.bc --codegen-level 2 --object in.o -o facts.json");

} // namespace
} // namespace irgate::cli
