#include "irgate/harness/run/CellChecker.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/emit/Emit.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/object/Check.h"
#include "irgate/harness/suite/FileCells.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;
using irgate::report::Level;
using irgate::report::Status;
using irgate::suite::Cell;

namespace irgate::run {

golden::Key goldenKey(const Cell &C, std::string &Form) {
  suite::CellName Name = C.name();
  Form = golden::formName(Name.Style, Name.Variant);
  // A file whose triple changes must stay the same cell, or it would be new.
  return {targetsAreInFiles(C.suite()) ? suite::DefaultTarget : Name.Target,
          Form};
}

GoldenFinder::Found GoldenFinder::find(const Cell &C) {
  if (Goldens && std::exchange(Case, C.Case) != C.Case)
    OfCase = Goldens->find(C.suite().Name, Case->Name);
  std::string Form;
  const golden::Entry *E = OfCase ? OfCase->find(goldenKey(C, Form)) : nullptr;
  return {E, E && E->Is == golden::Entry::Kind::IR ? &OfCase->fileOf(*E)
                                                   : nullptr};
}

/// One cell's way through the stages. Each step returns whether to go on.
class CellChecker::Attempt {
public:
  Attempt(CellChecker &Checker, const Cell &C, JobContext &Job)
      : Checker(Checker), Options(Checker.Options), C(C), Suite(C.suite()),
        Job(Job) {
    auto &Kept = Checker.Producers[&Suite];
    if (!Kept)
      Kept = makeProducer(Checker.Project, Suite, Checker.Scratch / "produce",
                          Checker.Backend);
    Source = Kept.get();
  }

  void run() {
    if (produce() && verify() && optimise() && compare() && compile() && link())
      execute();
    if (!Options.KeepBodies || O.Result == Status::Pass || O.failed())
      O.Text.Body = "";
    O.Message = Message;
    std::array<char, 3> Codes{};
    Job.send(toStrings(O, Codes));
  }

private:
  void enter(Stage Next) {
    // A stage that runs processes times them itself, and says more when it
    // does.
    bool RunsProcesses =
        Next >= Stage::Link || Next == Stage::Against ||
        (Next == Stage::Produce && Suite.By == suite::Suite::Producer::Command);
    Job.enter(unsigned(O.At = Next),
              RunsProcesses ? 3 * Suite.TimeoutSeconds + 5
                            : Suite.TimeoutSeconds,
              Suite.MemoryBytes);
  }

  bool stop(Status Result, const Twine &Why) {
    constexpr size_t MostShown = 8000;
    O.Result = Result;
    Message = StringRef(Why.str()).take_front(MostShown).rtrim();
    return false;
  }

  bool passes(Error Failure) {
    if (!Failure)
      return true;
    handleAllErrors(
        std::move(Failure),
        [&](const core::UnsupportedError &E) {
          stop(Status::Unsupported, E.message());
        },
        [&](const suite::CommandError &E) {
          stop(E.TimedOut ? Status::Timeout : Status::Crash, E.Message);
        },
        [&](const ErrorInfoBase &E) { stop(Status::Invalid, E.message()); });
    return false;
  }

  bool produce() {
    enter(Stage::Produce);
    if (passes(Source->produce(C, Context).moveInto(M)))
      return true;
    if (O.Result == Status::Unsupported && !Options.Against.empty()) {
      if (expectedToOptional(produceBaseline()))
        return stop(Status::Changed,
                    "the other compiler makes it, but now: " + Message);
      O.At = Stage::Produce;
    }
    return false;
  }

  bool verify() {
    enter(Stage::Verify);
    return passes(ir::verify(*M));
  }

  Error runPipelines(Module &On, const core::PassWatch &Watch = {}) {
    for (StringRef Pipeline : C.pipelines()) {
      if (O.At != Stage::Against)
        enter(Stage::Pipeline);
      if (Error Failure =
              core::runPipeline(On, Pipeline, Checker.Backend, Watch)
                  .takeError())
        return Failure;
      if (Error Invalid = ir::verify(On))
        return Invalid;
    }
    return Error::success();
  }

  bool optimise() {
    if (passes(runPipelines(*M)))
      return true;
    // Again, and slowly, to name the first pass after which the IR is invalid.
    if (auto Again = expectedToOptional(Source->produce(C, Context)))
      passes(runPipelines(**Again, {.VerifyEach = true}));
    return false;
  }

  Expected<std::string> produceBaseline() {
    enter(Stage::Against);
    auto &Other = Checker.Baselines[&Suite];
    if (!Other)
      Other = makeCommandProducer(Checker.Project, Options.Against.at(&Suite),
                                  Checker.Scratch / "produce");
    LLVMContext OtherContext;
    auto Made = Other->produce(C, OtherContext);
    if (!Made)
      return Made.takeError();
    if (Error Invalid = ir::verify(**Made))
      return Invalid;
    if (Error Failure = runPipelines(**Made))
      return Failure;
    return printModule(**Made);
  }

  bool compare() {
    enter(Stage::Compare);
    Printed = printModule(*M);
    O.Text = golden::splitIR(Printed);
    if (Suite.By == suite::Suite::Producer::Generator)
      return repeats() && survivesRoundTrips();
    if (!Options.Against.empty())
      return equalsBaseline();
    return !Options.Goldens || equalsGolden();
  }

  bool equals(const golden::IRText &Expected, StringRef Name) {
    const Verdict &V =
        Checker.Compare.compare(Expected, Name, O.Text, Suite.Relax);
    O.Difference = V.Difference;
    return V.Equal || stop(Status::Changed, V.Problem);
  }

  bool equalsGolden() {
    auto [Entry, File] = Checker.Goldens.find(C);
    if (!Entry)
      return stop(Status::New, "");
    if (!File)
      return stop(Status::Changed,
                  Entry->Is == golden::Entry::Kind::Unsupported
                      ? "it was unsupported, and now gives IR"
                      : "it was an expected failure, and now gives IR");
    if (!File->Damage.empty())
      return stop(Status::Changed, File->Damage);
    return equals({Entry->Head, File->Parts.Body}, File->Shown);
  }

  bool equalsBaseline() {
    if (Error Failure = produceBaseline().moveInto(BaselineText)) {
      passes(inContext("the compiler to compare with", std::move(Failure)));
      return stop(Status::New, Message);
    }
    enter(Stage::Compare);
    golden::IRText Expected = golden::splitIR(BaselineText);
    O.Baseline = Expected.Body;
    return equals(Expected, "the other compiler's IR");
  }

  bool repeats() {
    enter(Stage::Repeat);
    LLVMContext Other;
    std::unique_ptr<Module> Again;
    return passes(Source->produce(C, Other).moveInto(Again)) &&
           (printModule(*Again) == Printed ||
            stop(Status::Invalid, "a second emission differs from the first"));
  }

  bool survivesRoundTrips() {
    enter(Stage::RoundTrip);
    std::string Bitcode;
    raw_string_ostream Out(Bitcode);
    WriteBitcodeToFile(*M, Out);
    for (MemoryBufferRef Form : {MemoryBufferRef(Printed, "text"),
                                 MemoryBufferRef(Bitcode, "bitcode")}) {
      LLVMContext Other;
      std::unique_ptr<Module> Read;
      if (!passes(ir::parse(Form, Other).moveInto(Read)))
        return false;
      // Not the checker's comparer: no generated case comes twice.
      Comparer Once;
      const Verdict &V =
          Once.compare(O.Text, "the emitted module",
                       golden::splitIR(printModule(*Read)), Suite.Relax);
      if (!V.Equal) {
        O.Difference = RoundTripDifference = V.Difference;
        return stop(Status::Invalid, "a trip through " +
                                         Form.getBufferIdentifier() +
                                         " changes the module\n" + V.Problem);
      }
    }
    return true;
  }

  bool compile() {
    if (Options.UpTo < Level::Object)
      return false;
    if (M->getTargetTriple().empty())
      return stop(Status::Pass, "the module names no triple");
    if (core::Capability Can = core::capabilityOf(M->getTargetTriple());
        !Can.Object)
      return stop(Status::Pass, Can.Reason);
    enter(Stage::Object);
    std::unique_ptr<Module> Copy =
        Options.UpTo > Level::Object ? CloneModule(*M) : nullptr;
    if (passes(object::compileAndCheck(Copy ? *Copy : *M, Checker.Backend)
                   .takeError()))
      return true;
    Job.retire();
    return false;
  }

  bool follow(const execute::Outcome &Step, Stage Before) {
    using execute::Outcome;
    O.Loader = Loader = Step.Loader;
    O.ToolMissing = Step.Is == Outcome::MissingTool;
    if (Step.Is == Outcome::Passed)
      return true;
    if (Step.Is == Outcome::Failed || Step.Is == Outcome::TimedOut)
      return stop(Step.Is == Outcome::Failed ? Status::Invalid
                                             : Status::Timeout,
                  Step.Message);
    O.At = Before;
    return stop(Status::Pass, Step.Message);
  }

  bool link() {
    if (Options.UpTo < Level::Link)
      return false;
    const cases::Case *Case = Source->describe(C);
    if (!Case)
      return stop(Status::Pass,
                  "only the core's cells have a runtime to link with");
    enter(Stage::Link);
    Path Folder = Checker.Scratch / "link";
    create_directories(Folder);
    return follow(Options.Runner->link({*Case, *C.Target->Known, *C.Style, *M,
                                        !C.pipelines().empty()},
                                       Folder, Suite.TimeoutSeconds),
                  Stage::Object);
  }

  void execute() {
    if (Options.UpTo < Level::Execute)
      return;
    enter(Stage::Execute);
    follow(Options.Runner->execute(Suite.TimeoutSeconds), Stage::Link);
  }

  CellChecker &Checker;
  const CheckOptions &Options;
  const Cell &C;
  const suite::Suite &Suite;
  JobContext &Job;
  suite::Producer *Source;
  LLVMContext Context;
  std::unique_ptr<Module> M;
  Outcome O;
  // What O points at.
  std::string Message, Loader, Printed, BaselineText, RoundTripDifference;
};

void CellChecker::check(const Cell &C, JobContext &Job) {
  Attempt(*this, C, Job).run();
}

} // namespace irgate::run
