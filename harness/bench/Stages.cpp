// A history follows each benchmark by its name, and would show a new input as a
// change in speed. So the inputs are not taken from the corpus, which changes.
#include "irgate/harness/bench/Stages.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/run/Comparer.h"
#include "irgate/harness/support/Embedded.h"

using namespace llvm;
using irgate::core::Style;

namespace irgate::bench {

std::string manyModules(unsigned Count) {
  std::string Text = R"({"modules": [)";
  for (unsigned I = 0; I < Count; ++I)
    Text += formatv(
        R"({0}{{"name": "app.m{1}", "imports": [{2}], "functions": [)"
        R"({{"name": "setUp", "role": "shared_ctor"}]})",
        I ? ",\n" : "", I,
        I < 3 ? "" : formatv(R"("app.m{0}", "app.m{1}")", I - 1, I / 2).str());
  return Text + "]}";
}

Expected<IterationResult> produceAndPrint(const cases::Case &C,
                                          const core::Target &T,
                                          std::optional<Style> Registry,
                                          core::Backend &B,
                                          ArrayRef<StringRef> Pipelines) {
  LLVMContext Context;
  auto M = produceModule(C, T, Registry, Context, &B);
  if (!M)
    return M.takeError();
  for (StringRef Pipeline : Pipelines)
    if (Error Failure = runPipeline(**M, Pipeline, B).takeError())
      return Failure;
  if (Error Invalid = ir::verify(**M))
    return Invalid;
  return IterationResult{run::printModule(**M).size()};
}

namespace {
/// A program, and where it is to be emitted.
struct StageInput {
  std::string Text;
  cases::Case Case;
  core::Target Target;
  Style Registry;
  core::Backend Backend;

  Expected<ir::OwnedModule> emit() const {
    ir::OwnedModule Owned{std::make_unique<LLVMContext>()};
    if (Error Failure =
            emitProgram(Case.Program, Target, *Owned.Context, {Registry})
                .moveInto(Owned.Module))
      return Failure;
    return Owned;
  }
};
using SharedSubject = std::shared_ptr<StageInput>;
} // namespace

static Expected<IterationResult> withoutOutput(Error Failure) {
  if (Failure)
    return Failure;
  return IterationResult{};
}

/// For \p Work that only reads a module.
static Expected<Workload>
reading(const StageInput &S,
        Expected<IterationResult> (*Work)(const Module &)) {
  Expected<ir::OwnedModule> Owned = S.emit();
  if (!Owned)
    return Owned.takeError();
  return repeating(
      [Work, Owned = std::move(*Owned)] { return Work(*Owned.Module); });
}

/// For \p Work that spoils its modules: each iteration gets \p Count new ones.
template <size_t Count, typename Function>
static Workload spoiling(const SharedSubject &S, Function Work) {
  return [S, Work]() -> Expected<Iteration> {
    std::array<ir::OwnedModule, Count> Inputs;
    for (ir::OwnedModule &Input : Inputs)
      if (Error Failure = S->emit().moveInto(Input))
        return Failure;
    return [S, Work, Inputs = std::move(Inputs)] {
      return std::apply(
          [&](auto &...Each) { return Work(*S, *Each.Module...); }, Inputs);
    };
  };
}

static Expected<Workload> describe(const SharedSubject &S) {
  return repeating([S] {
    return withoutOutput(cases::parseCase(S->Text, "case.json").takeError());
  });
}

static Expected<Workload> emit(const SharedSubject &S) {
  return repeating([S] { return withoutOutput(S->emit().takeError()); });
}

static Expected<Workload> verify(const SharedSubject &S) {
  return reading(*S,
                 [](const Module &M) { return withoutOutput(ir::verify(M)); });
}

static Expected<Workload> printing(const SharedSubject &S) {
  return reading(*S, [](const Module &M) -> Expected<IterationResult> {
    return IterationResult{run::printModule(M).size()};
  });
}

static Expected<Workload> optimise(const SharedSubject &S) {
  return spoiling<1>(S, [](StageInput &Input, Module &M) {
    return withoutOutput(runPipeline(M, "O2", Input.Backend).takeError());
  });
}

static Expected<Workload> object(const SharedSubject &S) {
  return spoiling<1>(
      S, [](StageInput &Input, Module &M) -> Expected<IterationResult> {
        auto Bytes = Input.Backend.compile(M, core::CodeFormat::Object);
        if (!Bytes)
          return Bytes.takeError();
        return IterationResult{Bytes->size()};
      });
}

/// The two differ in one attribute, so the differ has to explain a change.
static Expected<Workload> diff(const SharedSubject &S) {
  return spoiling<2>(S,
                     [](StageInput &, Module &Before,
                        Module &After) -> Expected<IterationResult> {
                       After.begin()->addFnAttr("changed");
                       auto Found = diff::compareInPlace(Before, After);
                       if (Found && Found->Equal)
                         return makeError("the differ missed the change");
                       return withoutOutput(Found.takeError());
                     });
}

namespace {
struct CoreStage {
  StringRef Name;
  Expected<Workload> (*Make)(const SharedSubject &);
};
constexpr CoreStage Describe{"describe", describe}, Emit{"emit", emit},
    Verify{"verify", verify}, Print{"print", printing},
    Optimise{"optimise", optimise}, Object{"object", object},
    Diff{"diff", diff};

struct StageRow {
  Style Registry;
  StringRef Target;
  unsigned Modules; ///< Of manyModules; 0 for the program in assets/.
  std::vector<CoreStage> Stages;
};
} // namespace

/// Every style, object format, word size and byte order; then the sizes.
static std::vector<StageRow> rows() {
  constexpr StringRef Linux = "x86_64-unknown-linux-gnu";
  return {
      {Style::Elf,
       Linux,
       0,
       {Describe, Emit, Verify, Print, Optimise, Object, Diff}},
      {Style::List, Linux, 0, {Emit, Verify, Print}},
      {Style::Section,
       "x86_64-pc-windows-msvc",
       0,
       {Emit, Verify, Print, Object}},
      {Style::Darwin, "arm64-apple-macosx", 0, {Emit, Verify, Print, Object}},
      {Style::Elf, "mips-unknown-linux-gnu", 0, {Emit}},
      {Style::Section, "riscv64-unknown-linux-gnu", 0, {Emit}},
      {Style::List, "wasm32-unknown-unknown", 0, {Emit, Object}},
      {Style::List, "msp430-none-elf", 0, {Emit}},
      {Style::Elf, Linux, 1, {Describe, Emit, Verify, Print}},
      {Style::Elf, Linux, 10, {Emit}},
      {Style::Elf, Linux, 100, {Describe, Emit, Verify, Print, Diff}},
      {Style::Elf, Linux, 1000, {Emit}},
      {Style::Elf, Linux, 10000, {Describe, Emit, Verify, Print}}};
}

static Expected<Workload> setUp(const StageRow &R, CoreStage Step) {
  Expected<core::Target> T = core::findTarget(R.Target);
  if (!T)
    return T.takeError();
  SharedSubject S(new StageInput{
      R.Modules ? manyModules(R.Modules)
                : embeddedFile("harness/bench/assets/app.json").str(),
      {},
      *T,
      R.Registry});
  if (Error Bad = cases::parseCase(S->Text, "case.json").moveInto(S->Case))
    return Bad;
  return Step.Make(S);
}

std::vector<Benchmark> stageBenchmarks(const suite::Selector &Wanted) {
  std::vector<Benchmark> All;
  for (const StageRow &R : rows())
    for (CoreStage Step : R.Stages) {
      bool Targeted = Step.Name != Describe.Name;
      StringRef Target = Targeted ? R.Target : "",
                Registry = Targeted ? styleName(R.Registry) : "";
      if (!selects(Wanted[suite::Axis::Target], Target) ||
          !selects(Wanted[suite::Axis::Style], Registry))
        continue;
      std::string Program = R.Modules == 0   ? "app"
                            : R.Modules == 1 ? "1-module"
                                             : utostr(R.Modules) + "-modules";
      All.push_back({Targeted
                         ? join_items('/', Step.Name, Registry, Target, Program)
                         : join_items('/', Step.Name, Program),
                     Step.Name.str(), Target.str(),
                     R.Modules < 1000 ? Benchmark::Short : Benchmark::Long,
                     [R, Step](const Launcher &) { return setUp(R, Step); }});
    }
  return All;
}

} // namespace irgate::bench
