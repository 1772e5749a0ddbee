#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Interleave.h"
#include "irgate/harness/bench/Tables.h"
#include "irgate/harness/cli/BenchOptions.h"

using namespace llvm;
using namespace irgate::bench;

namespace irgate::cli {
namespace {

using Sides = std::pair<Results, Results>;

class Compare : public Command {
  BenchOptions Shared;
  InterleaveOptions Job;
  std::string Markdown, Out;
  bool Json = false, Force = false, Interleaved = false;

  void declare(CLI::App &App) override {
    App.add_option("BASE", Job.Base, "A bench.json, or its folder")->required();
    App.add_option("HEAD", Job.Head, "The same, after the change")->required();
    App.add_flag("--json", Json, "Print the comparison as JSON");
    App.add_option("--markdown", Markdown, "Write it as Markdown too")
        ->type_name("FILE");
    App.add_flag("--force", Force,
                 "Compare across machines, counters and LLVM versions");
    App.add_flag(
        "--interleaved", Interleaved,
        "BASE and HEAD are two builds of irgate, or two compilers for a "
        "command suite: measure them in turns, and gate on time too. The "
        "options below, apart from --config, go with this");
    addCount(App, "--rounds", Job.Rounds, "Turns of each build (default: 24)");
    App.add_option("--out", Out, "Keep the results in DIR/base and DIR/head")
        ->type_name("DIR");
    Shared.declare(App);
  }

  Expected<Exit> run() override {
    Expected<suite::Config> Project = Shared.project();
    if (!Project)
      return Project.takeError();
    Expected<Settings> Limits = settingsOf(Project->Root);
    if (!Limits)
      return Limits.takeError();
    Expected<Sides> Both = Interleaved ? measureBoth(*Project) : loadBoth();
    if (!Both)
      return Both.takeError();
    Expected<Comparison> C = compare(Both->first, Both->second, *Limits, Force);
    if (!C)
      return C.takeError();

    if (!Markdown.empty())
      if (Error Failure = writeFile(Markdown, [&](raw_ostream &To) {
            writeComparisonMarkdown(To, *C);
          }))
        return Failure;
    if (Json)
      writeComparison(outs(), *C);
    else if (Markdown != "-")
      writeComparisonText(outs(), *C, wantsColour());
    return C->Judgement == Verdict::Regressed ? Exit::Failed : Exit::Ok;
  }

  Expected<Sides> loadBoth() const {
    if (Shared.Asked.narrows() || !Shared.CounterName.empty() || !Out.empty())
      return makeError("filters, --counter and --out go with --interleaved; "
                       "otherwise give them to irgate bench");
    Sides Both;
    if (Error Bad = loadResults(Job.Base).moveInto(Both.first))
      return Bad;
    if (Error Bad = loadResults(Job.Head).moveInto(Both.second))
      return Bad;
    return Both;
  }

  Expected<Sides> measureBoth(const suite::Config &Project) {
    if (Job.Rounds < FewestRounds || Job.Rounds > 1000)
      return makeError("--rounds must be from {0} to 1000", FewestRounds);
    if (Error Missing = Shared.counter().moveInto(Job.CountWith))
      return Missing;
    Expected<Sides> Both =
        measureInterleaved(Project, Shared.Asked, Job, tellProgress);
    if (!Both || Out.empty())
      return Both;
    for (auto [Name, R] :
         {std::pair("base", &Both->first), std::pair("head", &Both->second)})
      if (Error Failure =
              writeFile(Path(Out) / Name / "bench.json",
                        [&](raw_ostream &To) { writeResults(To, *R); }))
        return Failure;
    return Both;
  }
};

RegisterCommand<Compare> CompareEntry(
    "compare", "The speed gate: compare two sets of benchmark results",
    "irgate compare base/bench.json head/bench.json\n"
    "irgate compare --interleaved old/irgate build/irgate --filter emit\n"
    "irgate compare --interleaved clang-19 clang-22 --suite clang");

} // namespace
} // namespace irgate::cli
