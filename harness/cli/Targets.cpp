#include "irgate/core/target/Target.h"
#include "irgate/harness/cli/Command.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

using namespace llvm;

namespace irgate::cli {
namespace {

class Targets : public Command {
  bool Json = false;

  void declare(CLI::App &App) override {
    App.add_flag("--json", Json, "Print an array of objects");
  }

  Expected<Exit> run() override {
    if (Json)
      printJson();
    else
      printTable();
    return Exit::Ok;
  }

  static void printTable() {
    const char *Row = "{0,-36} {1,-12} {2,-12} {3,-11} {4,-11} {5,-4} {6}\n";
    outs() << formatv(Row, "TRIPLE", "ARCH", "OS", "ENVIRONMENT", "FORMAT",
                      "BITS", "ENDIAN");
    for (const core::Target &T : core::catalog()) {
      core::Traits Is = core::traitsOf(T);
      outs() << formatv(Row, T.Name, Is.Architecture, Is.OS, Is.Environment,
                        Is.ObjectFormat, Is.PointerBits,
                        Is.BigEndian ? "big" : "little");
    }
  }

  static void printJson() {
    json::OStream Out(outs(), 2);
    Out.array([&] {
      for (const core::Target &T : core::catalog())
        Out.object([&] {
          core::Traits Is = core::traitsOf(T);
          Out.attribute("triple", T.Name);
          Out.attribute("architecture", Is.Architecture);
          Out.attribute("os", Is.OS);
          Out.attribute("environment", Is.Environment);
          Out.attribute("object_format", Is.ObjectFormat);
          Out.attribute("pointer_bits", Is.PointerBits);
          Out.attribute("big_endian", Is.BigEndian);
          Out.attribute("data_layout", T.Layout.getStringRepresentation());
        });
    });
    outs() << "\n";
  }
};

RegisterCommand<Targets> TargetsEntry("targets",
                                      "List the catalog of target triples",
                                      "irgate targets\n"
                                      "irgate targets --json");

} // namespace
} // namespace irgate::cli
