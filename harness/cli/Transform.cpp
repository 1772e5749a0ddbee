#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/CodeFlags.h"
#include "irgate/harness/support/Files.h"
#include "irgate/harness/support/Guard.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::cli {
namespace {

class Transform : public Command {
  CodeFlags Code;
  std::vector<std::string> Passes, Reports;
  std::string Output = "-", Format;
  bool VerifyEach = false, Quiet = false;

  core::Backend Backend;
  core::PassReport Report;

  void declare(CLI::App &App) override {
    Code.declare(App);
    addList(App, "-p,--passes", Passes,
            "emutls, writable-strings, clone, prepare-mlir, O0 to O3, what opt "
            "-passes takes, and legacy(A,B)")
        ->type_name("P,Q");
    App.add_option("-o,--output", Output,
                   "Where to write (default: standard output)")
        ->type_name("FILE");
    allowOnly({"ll", "bc", "asm", "obj"},
              App.add_option("--format", Format,
                             "By default from the output's extension, or ll"));
    allowOnly(core::ReportPartNames,
              addList(App, "--report", Reports, "Print these on standard error")
                  ->delimiter(','));
    App.add_flag("--verify-each", VerifyEach, "Verify after each pass");
    App.add_flag("-q,--quiet", Quiet,
                 "Do not say what irgate's passes changed");
  }

  Expected<Exit> run() override {
    if (Format.empty())
      Format = StringSwitch<StringRef>(
                   StringRef(Path(Output).extension().native()).lower())
                   .Case(".bc", "bc")
                   .Cases({".s", ".asm", ".ptx"}, "asm")
                   .Cases({".o", ".obj", ".spv"}, "obj")
                   .Default("ll");
    if (Passes.empty() && !generatesCode())
      return makeError("name the passes to run with --passes");
    std::optional<Error> Failure;
    {
      DeepThread Worker([&] { Failure = transform(); });
    }
    printReports();
    if (*Failure)
      return std::move(*Failure);
    return Exit::Ok;
  }

  bool generatesCode() const { return Format == "asm" || Format == "obj"; }
  bool needsLayout(StringRef Pipeline) const {
    return generatesCode() || !core::hasOnlyOwnPasses(Pipeline);
  }
  core::PassWatch watch() {
    return {.VerifyEach = VerifyEach,
            .Report = Reports.empty() ? nullptr : &Report};
  }

  Error transform() {
    std::string Pipeline = join(Passes, ",");
    bool Repairs = core::acceptsBrokenInput(Pipeline);
    Expected<ir::OwnedModule> Loaded =
        Code.load(/*Verify=*/!Repairs, needsLayout(Pipeline));
    if (!Loaded)
      return Loaded.takeError();
    Module &M = *Loaded->Module;
    PrettyStackTraceFormat Doing("transforming %s",
                                 M.getModuleIdentifier().c_str());
    if (!Passes.empty())
      if (Error E = runPasses(M, Pipeline, Repairs))
        return E;
    return write(M);
  }

  Error runPasses(Module &M, StringRef Pipeline, bool Repairs) {
    core::PassWatch Watch = watch();
    Watch.VerifyEach |= Repairs && verifyModule(M);
    Expected<core::PassLog> Log =
        core::runPipeline(M, Pipeline, Backend, Watch);
    if (!Log)
      return Log.takeError();
    for (const std::string &Warning : Log->Warnings)
      errs() << "irgate: warning: " << Warning << "\n";
    if (Error Broken = ir::verify(M))
      return blame(Pipeline, std::move(Broken));
    if (!Quiet)
      printCounts(*Log);
    return Error::success();
  }

  /// Verifying after each pass is slow, so it waits until there is a fault.
  Error blame(StringRef Pipeline, Error Broken) {
    auto Again =
        expectedToOptional(Code.load(/*Verify=*/false, needsLayout(Pipeline)));
    Error Named = core::runPipeline(*Again->Module, Pipeline, Backend,
                                    {.VerifyEach = true})
                      .takeError();
    if (!Named)
      return inContext("the passes broke the module", std::move(Broken));
    consumeError(std::move(Broken));
    return Named;
  }

  Error write(Module &M) {
    if (!generatesCode())
      return writeFile(Output, [&](raw_ostream &Out) {
        if (Format == "bc")
          WriteBitcodeToFile(M, Out, /*ShouldPreserveUseListOrder=*/true);
        else
          M.print(Out, nullptr);
      });
    core::PassWatch Watch = watch();
    Expected<std::string> Bytes = Backend.compile(
        M,
        Format == "asm" ? core::CodeFormat::Assembly : core::CodeFormat::Object,
        Code.options(), Watch.VerifyEach || Watch.Report ? &Watch : nullptr);
    if (!Bytes)
      return inContext(M.getName(), Bytes.takeError());
    return writeFile(Output, *Bytes);
  }

  /// Prints a line for each run of a pass. The counts of one run are adjacent.
  static void printCounts(const core::PassLog &Log) {
    for (ArrayRef<core::PassLog::Count> Left = Log.Counts; !Left.empty();) {
      const core::PassLog::Count &First = Left.front();
      std::vector<std::string> Changes;
      do {
        if (const core::PassLog::Count &Next = Left.consume_front();
            Next.Number)
          Changes.push_back(formatv("{0}: {1}", Next.What, Next.Number));
      } while (!Left.empty() && Left[0].Pass == First.Pass &&
               Left[0].What != First.What);
      errs() << First.Pass << ": "
             << (Changes.empty() ? "nothing changed" : join(Changes, ", "))
             << "\n";
    }
  }

  void printReports() const {
    std::string Text;
    raw_string_ostream Out(Text);
    for (auto [Index, Name] : enumerate(core::ReportPartNames))
      if (is_contained(Reports, Name) && !Report.Structure.empty()) {
        Out << "== " << Name << "\n";
        core::print(Report, core::ReportPart(Index), Out);
      }
    errs() << Text;
  }
};

RegisterCommand<Transform> TransformEntry(
    "transform", "Run passes on any IR file",
    "irgate transform in.ll --passes emutls,writable-strings -o out.ll\n"
    "irgate transform in.bc --passes 'prepare-mlir<tags=attribute>' -o out.ll\n"
    "irgate transform in.ll --passes O2 --report times,sizes -o out.o");

} // namespace
} // namespace irgate::cli
