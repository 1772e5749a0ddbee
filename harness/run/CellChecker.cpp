#include "irgate/harness/run/CellChecker.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/emit/Emit.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/blame/Repeat.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/object/Check.h"
#include "irgate/harness/report/Abi.h"
#include "irgate/harness/report/Compiling.h"
#include "irgate/harness/run/CellCode.h"
#include "irgate/harness/run/CompilerIR.h"
#include "irgate/harness/run/Recall.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Support/StringSaver.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;
using irgate::suite::Cell;

namespace irgate::run {

/// One cell's way through the stages. Each step returns whether to go on.
class CellChecker::Attempt {
public:
  Attempt(CellChecker &Checker, const Cell &C, JobContext &Job)
      : Checker(Checker), Options(Checker.Options), Work(Checker.Work), C(C),
        Suite(C.suite()), Job(Job) {}

  void run() {
    if (produce() && verify() && optimise() && compare() && repeats() &&
        survivesRoundTrips() && compareCode() && compile() && link())
      execute();
    if (O.differingStage() && !O.Difference)
      O.BodyHash = Saver.save(
          utohexstr(xxh3_64bits(O.Text.Body), /*LowerCase=*/true) +
          (O.Listing.empty() ? "" : " " + utohexstr(xxh3_64bits(O.Listing))));
    if (!Options.KeepBodies)
      O.Listing = "";
    if (!Options.KeepBodies || (!O.differingStage() && O.WhyRenew.empty()))
      O.Text.Body = "";
    reading::Notes Notes = Code.notes();
    if (Written)
      Notes.insert(Written->notes().begin(), Written->notes().end());
    if (!Notes.empty())
      O.Notes = Saver.save(join(Notes, "\n"));
    Strings Result = stringsOf(O);
    if (O.Difference)
      appendStrings(*O.Difference, Result);
    Job.send(Result);
  }

private:
  /// Begins a stage, which has passed unless end() says otherwise.
  void enter(Stage Next) {
    // A stage that runs processes gives each the suite's time limit, and a
    // process that overruns it makes a better message than a killed worker.
    bool RunsProcesses =
        Next >= Stage::Link || Next == Stage::Against ||
        (is_contained({Stage::Produce, Stage::Repeat, Stage::Code}, Next) &&
         !Suite.Command.empty());
    O.set(Current = Next, StageResult::Passed);
    Job.enter(unsigned(Next),
              RunsProcesses ? 3 * Suite.TimeoutSeconds + 5
                            : Suite.TimeoutSeconds,
              Suite.MemoryBytes);
  }

  /// Gives the current stage its result. Only a difference lets the cell go on.
  bool end(StageResult Result, const Twine &Why) {
    constexpr size_t MostShown = 8000;
    O.set(Current, Result, Saver.save(Why).take_front(MostShown).rtrim());
    return Result == StageResult::Differs || Result == StageResult::NoBaseline;
  }

  bool skip(Stage Next, const Twine &Why) {
    Current = Next;
    return end(StageResult::NotAttempted, Why);
  }

  bool passes(Error Failure) {
    if (!Failure)
      return true;
    handleAllErrors(
        std::move(Failure),
        [&](const core::UnsupportedError &E) {
          end(StageResult::Unsupported, E.message());
        },
        [&](const suite::CommandError &E) {
          end(E.TimedOut ? StageResult::TimedOut : StageResult::Crashed,
              E.Message);
        },
        [&](const reading::TooNew &E) {
          end(StageResult::Invalid, O.Fatal = Saver.save(E.message()));
        },
        [&](const reading::InvalidIR &E) {
          enter(Stage::Verify);
          end(StageResult::Invalid, E.Complaints);
        },
        [&](const ErrorInfoBase &E) {
          end(StageResult::Invalid, E.message());
        });
    return false;
  }

  Expected<std::unique_ptr<Module>> produceAndRead(LLVMContext &Into) {
    return readModule(Suite.Source->produce(C, Work, Into), "a pipeline", Into);
  }

  bool produce() {
    enter(Stage::Produce);
    Expected<suite::Artefact> Made =
        Options.Repeat > 1 ? blame::produceStrictly(C, Work, Context)
                           : Suite.Source->produce(C, Work, Context);
    if (Made && Options.Repeat > 1)
      FirstBytes = Made->Bytes;
    if (Made && Made->Module) {
      M = std::move(Made->Module);
      return true;
    }
    if (passes(CompilerIR::read(std::move(Made)).moveInto(Written)))
      return C.pipelines().empty() ||
             passes(Written->wholeModule(Context).moveInto(M));
    if (O.result(Stage::Produce) == StageResult::Unsupported &&
        !Options.Against.empty() && expectedToOptional(printBaseline()))
      end(StageResult::Differs,
          "the other compiler makes it, but now: " + O.reason(Stage::Produce));
    return false;
  }

  bool verify() {
    enter(Stage::Verify);
    return !M || passes(ir::verify(*M));
  }

  Error runPipelines(Module &On, const core::PassWatch &Watch = {}) {
    for (StringRef Pipeline : C.pipelines()) {
      if (Current < Stage::Against)
        enter(Stage::Pipeline);
      if (Error Failure =
              core::runPipeline(On, Pipeline, Work.Backend, Watch).takeError())
        return Failure;
      if (Error Invalid = ir::verify(On))
        return Invalid;
    }
    return Error::success();
  }

  bool optimise() {
    if (!M || passes(runPipelines(*M)))
      return true;
    // Again, and slowly, to name the first pass after which the IR is invalid.
    Outcome First = O;
    if (auto Again = expectedToOptional(produceAndRead(Context));
        !Again || passes(runPipelines(**Again, {.VerifyEach = true})))
      O = First;
    return false;
  }

  Expected<suite::Artefact> produceBaseline() {
    enter(Stage::Against);
    return produceByCommand(Work.Project, Options.Against.at(&Suite), C,
                            Work.Scratch / "produce");
  }

  /// The other compiler's IR, after the same passes as the cell's own.
  Expected<std::string> printBaseline() {
    LLVMContext OtherContext;
    auto Other = readModule(produceBaseline(), "a pipeline", OtherContext);
    if (!Other)
      return Other.takeError();
    if (Error Invalid = ir::verify(**Other))
      return Invalid;
    if (Error Failure = runPipelines(**Other))
      return Failure;
    return printModule(**Other);
  }

  bool compare() {
    enter(Stage::Compare);
    Printed = M ? printModule(*M) : Written->text();
    O.Text = golden::splitIR(Printed);
    if (Suite.Generate.Count)
      return true;
    if (!Suite.Code.ComparesIR) {
      O.Abi = AbiCovered =
          report::packed({.Unchecked = {"the suites that do not compare IR"}});
      return true;
    }
    if (!Options.Against.empty())
      return compareWithBaseline();
    return !Options.Goldens || compareWithGolden();
  }

  bool weigh(const Verdict &V) {
    O.Abi = AbiCovered = report::packed(V.Difference.Abi);
    if (!V.Difference.Changes.empty())
      O.Difference = &V.Difference;
    return V.Equal || end(StageResult::Differs, V.Problem);
  }

  bool compareWithGolden() {
    auto [Entry, File] = Checker.Goldens.find(C);
    if (!Entry)
      return end(StageResult::NoBaseline, "");
    if (!File)
      return end(StageResult::Differs,
                 Entry->Recorded == golden::Record::Unsupported
                     ? "it was unsupported, and now gives IR"
                     : "it was an expected failure, and now gives IR");
    if (!File->Damage.empty())
      return end(StageResult::Differs, File->Damage);
    golden::IRText Golden{Entry->Head, File->Parts.Body};
    if (M)
      return weigh(
          Checker.Compare.compare(Golden, File->Shown, O.Text, Suite.Relax));
    if (Golden == O.Text)
      return true;
    OwnVerdict = Written->compareWithGolden(
        Golden, File->Shown, Checker.Compare, Suite.Relax, Options.Wanted);
    if (OwnVerdict.Equal)
      O.WhyRenew = Written->whyRenew(Golden);
    return weigh(OwnVerdict);
  }

  bool compareWithBaseline() {
    std::optional<CompilerIR> Other;
    if (Error Failure = M ? printBaseline().moveInto(BaselineText)
                          : CompilerIR::read(produceBaseline()).moveInto(Other))
      return end(StageResult::NoBaseline, "the compiler to compare with: " +
                                              toString(std::move(Failure)));
    enter(Stage::Compare);
    if (Other) {
      O.Baseline = BaselineText = Other->text();
      return weigh(OwnVerdict = Written->compareWith(
                       std::move(*Other), Suite.Relax, Options.Wanted));
    }
    // The core's cells share few bodies, and each string is sent once.
    golden::IRText Before = golden::splitIR(BaselineText);
    O.Baseline = Before.Body;
    return weigh(Checker.Compare.compare(Before, "the other compiler's IR",
                                         O.Text, Suite.Relax));
  }

  bool repeats() {
    unsigned Runs = std::max(Options.Repeat, Suite.Generate.Count ? 2U : 1U);
    std::string FirstModule = M && Runs > 1 ? blame::printStrictly(*M) : "";
    for (unsigned Run = 2; Run <= Runs; ++Run) {
      enter(Stage::Repeat);
      LLVMContext Other;
      suite::Artefact Made;
      if (!passes(blame::produceStrictly(C, Work, Other).moveInto(Made)))
        return false;
      auto Same = [&](StringRef First, StringRef Later) {
        return First == Later ||
               end(StageResult::Invalid,
                   blame::firstDifference(First, Later, Run, Made.From));
      };
      std::unique_ptr<Module> Again;
      if (!Same(FirstBytes, Made.Bytes) ||
          (M && !(passes(readModule(std::move(Made), "a pipeline", Other)
                             .moveInto(Again)) &&
                  passes(runPipelines(*Again)) &&
                  Same(FirstModule, blame::printStrictly(*Again)))))
        return false;
    }
    return true;
  }

  bool survivesRoundTrips() {
    if (!Suite.Generate.Count)
      return true;
    enter(Stage::RoundTrip);
    std::string Bitcode;
    raw_string_ostream Out(Bitcode);
    WriteBitcodeToFile(*M, Out);
    for (MemoryBufferRef Form : {MemoryBufferRef(Printed, "text"),
                                 MemoryBufferRef(Bitcode, "bitcode")}) {
      LLVMContext Other;
      std::unique_ptr<Module> Parsed;
      if (!passes(ir::parse(Form, Other).moveInto(Parsed)))
        return false;
      // The checker's comparer would keep a verdict that is never needed again.
      Comparer Once;
      const Verdict &V =
          Once.compare(O.Text, "the emitted module",
                       golden::splitIR(printModule(*Parsed)), Suite.Relax);
      if (!V.Equal) {
        if (!V.Difference.Changes.empty())
          O.Difference = &(OwnVerdict = V).Difference;
        return end(StageResult::Invalid,
                   "a trip through " + Form.getBufferIdentifier() +
                       " changes the module\n" + V.Problem);
      }
    }
    return true;
  }

  Expected<CellCode::Modules> ownModules() {
    if (!M)
      return Written->modulesToCompile(Context);
    CellCode::Modules One;
    One.push_back(CloneModule(*M));
    return One;
  }

  Expected<CellCode::Modules> baselineModules() {
    Expected<std::string> Text = printBaseline();
    enter(Stage::Code);
    if (!Text)
      return Text.takeError();
    CellCode::Modules One;
    if (Error Bad = ir::parse({*Text, "the other compiler's IR"}, Context)
                        .moveInto(One.emplace_back()))
      return Bad;
    return One;
  }

  bool compareCode() {
    if (!Suite.Code.needsObject())
      return true;
    enter(Stage::Code);
    if (!passes(Code.produce([&] { return ownModules(); })))
      return false;
    if (Options.Goldens)
      Code.useGolden(Checker.Goldens.findCode(C).File);
    else if (!Options.Against.empty() &&
             O.result(Stage::Against) != StageResult::NoBaseline)
      Code.produceBaseline(Options.Against.at(&Suite),
                           [&] { return baselineModules(); });
    Code.compare(O);
    if (auto [Before, After] = Code.cpuSeconds(); Options.Times && Before > 0)
      O.Took = Saver.save(report::packEffort(
          {StringRef(Printed).count("\ndefine "), Before, After}));
    return true;
  }

  bool compile() {
    if (Options.UpTo < Level::Object)
      return false;
    if (M)
      return compileModule();
    Job.enter(unsigned(Stage::Object), Suite.TimeoutSeconds, Suite.MemoryBytes);
    auto Modules = Written->modulesToCompile(Context);
    if (!Modules)
      return skip(Stage::Object, toString(Modules.takeError()));
    return all_of(*Modules, [&](std::unique_ptr<Module> &Each) {
      M = std::move(Each);
      return compileModule();
    });
  }

  bool compileModule() {
    if (M->getTargetTriple().empty())
      return skip(Stage::Object, "the module names no triple");
    if (core::Capability Can = core::capabilityOf(M->getTargetTriple());
        !Can.Object)
      return skip(Stage::Object, Can.Reason);
    enter(Stage::Object);
    std::unique_ptr<Module> Copy =
        Options.UpTo > Level::Object ? CloneModule(*M) : nullptr;
    if (passes(object::compileAndCheck(Copy ? *Copy : *M, Work.Backend)
                   .takeError()))
      return true;
    Job.retire();
    return false;
  }

  bool follow(const execute::Outcome &Step) {
    using Ended = execute::Outcome;
    O.Loader = Saver.save(Step.Loader);
    return Step.Ending == Ended::Passed ||
           end(Step.Ending == Ended::Failed        ? StageResult::Invalid
               : Step.Ending == Ended::TimedOut    ? StageResult::TimedOut
               : Step.Ending == Ended::MissingTool ? StageResult::ToolMissing
                                                   : StageResult::NotAttempted,
               Step.Message);
  }

  bool link() {
    if (Options.UpTo < Level::Link)
      return false;
    const cases::Case *Case = Suite.Source->caseOf(C, Work);
    if (!Case)
      return skip(Stage::Link,
                  "only the core's cells have a runtime to link with");
    enter(Stage::Link);
    Path Folder = Work.Scratch / "link";
    create_directories(Folder);
    return follow(Options.Runner->link(
        {*Case, *C.Target->Known, *styleOf(C), *M, !C.pipelines().empty()},
        Folder, Suite.TimeoutSeconds));
  }

  void execute() {
    if (Options.UpTo < Level::Execute)
      return;
    enter(Stage::Execute);
    follow(Options.Runner->execute(Suite.TimeoutSeconds));
  }

  CellChecker &Checker;
  const CheckOptions &Options;
  suite::Workspace &Work;
  const Cell &C;
  const suite::Suite &Suite;
  JobContext &Job;
  LLVMContext Context;
  /// What a command or a file gave.
  std::optional<CompilerIR> Written;
  /// What the core made, or what passes and the back end work on.
  std::unique_ptr<Module> M;
  CellCode Code{C, Work};
  Stage Current = Stage::Produce;
  Outcome O;
  // What O points at.
  BumpPtrAllocator Memory;
  StringSaver Saver{Memory};
  std::string Printed, BaselineText, FirstBytes;
  Verdict OwnVerdict;
  std::string AbiCovered;
};

/// A failure may be the machine's, such as a full disk, and is tried again.
static bool wentWell(ArrayRef<StringRef> Result) {
  Outcome O = takeOutcome(Result);
  return !O.failedStage() && O.Fatal.empty() &&
         all_of(O.Reasons, [](StringRef Why) { return Why.empty(); });
}

void CellChecker::check(const Cell &C, JobContext &Job) {
  doOrRecall(
      C, Options, Work, Job,
      {{}, [&](JobContext &Own) { Attempt(*this, C, Own).run(); }, wentWell});
}

} // namespace irgate::run
