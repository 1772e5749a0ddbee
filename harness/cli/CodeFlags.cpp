#include "irgate/harness/cli/CodeFlags.h"
#include "irgate/core/target/Target.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/reading/Read.h"
#include "irgate/harness/support/Encoding.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::cli {

void CodeFlags::declare(CLI::App &App) {
  App.add_option("IN", Input, "A .ll or .bc file, or - for standard input")
      ->required();
  App.add_option("--target", Target,
                 "Replace the module's triple and data layout")
      ->type_name("TRIPLE");
  allowOnly({"0", "1", "2", "3"},
            App.add_option("--codegen-level", Level,
                           "How much code generation optimises (default 0)"));
  App.add_option("--cpu", CPU, "The CPU to generate code for")
      ->type_name("NAME");
  App.add_option("--features", Features,
                 "CPU features for code generation, such as +avx2,-fma")
      ->type_name("LIST");
  allowOnly({"pic", "static", "target"},
            App.add_option("--relocation", Relocation,
                           "The default is pic, where the target allows it"));
  allowOnly(
      {"native", "emulated"},
      App.add_option(
          "--tls", Tls,
          "Thread-local storage in code generation (default: the target's)"));
}

static Expected<ir::OwnedModule> parse(StringRef Bytes, StringRef Name) {
  ir::OwnedModule Parsed{std::make_unique<LLVMContext>()};
  Expected<reading::Llvms> Named = reading::namedLlvms({});
  if (!Named)
    return Named.takeError();
  if (Error E = reading::readAsModule(Bytes, Name, {*Named}, "this command",
                                      *Parsed.Context)
                    .moveInto(Parsed.Module))
    return E;
  return Parsed;
}

Expected<ir::OwnedModule> CodeFlags::load(bool Verify, bool NeedsLayout) {
  std::string Name = Input == "-" ? "standard input" : Input;
  PrettyStackTraceFormat Doing("reading %s", Name.c_str());
  if (!Bytes)
    if (Error E = errorOrToExpected(MemoryBuffer::getFileOrSTDIN(Input))
                      .moveInto(Bytes))
      return inContext(Name, std::move(E));
  Expected<ir::OwnedModule> Loaded = parse(Bytes->getBuffer(), Name);
  if (!Loaded)
    return Loaded;

  std::optional<core::Target> For;
  bool LacksLayout = Loaded->Module->getDataLayoutStr().empty();
  if (!Target.empty()) {
    if (Error E = core::findTarget(Target).moveInto(For))
      return E;
  } else if (NeedsLayout && LacksLayout) {
    For = expectedToOptional(
        core::findTarget(Loaded->Module->getTargetTriple().str()));
  }
  // The parser takes the alignments that text leaves out from the layout.
  if (For && LacksLayout &&
      identify_magic(Bytes->getBuffer()) != file_magic::bitcode) {
    StringRef Text = withoutByteOrderMark(Bytes->getBuffer());
    std::string WithLayout =
        formatv("target datalayout = \"{0}\" {1}",
                For->Layout.getStringRepresentation(), Text);
    Loaded = parse(WithLayout, Name);
    if (!Loaded)
      return Loaded;
  }
  if (For)
    Loaded->Module->setDataLayout(For->Layout);
  if (!Target.empty())
    Loaded->Module->setTargetTriple(For->Triple);
  if (Error E = Verify ? ir::verify(*Loaded->Module) : Error::success())
    return inContext(Name + ": invalid IR", std::move(E));
  return Loaded;
}

core::CodeOptions CodeFlags::options() const {
  core::CodeOptions Made{
      .CPU = CPU, .Features = Features, .OptLevel = unsigned(Level[0] - '0')};
  if (Relocation != "pic")
    Made.Reloc = Relocation == "static" ? core::Relocation::Static
                                        : core::Relocation::TargetDefault;
  if (!Tls.empty())
    Made.EmulatedTLS = Tls == "emulated";
  return Made;
}

} // namespace irgate::cli
