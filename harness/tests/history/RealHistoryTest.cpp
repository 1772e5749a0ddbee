// A history as CI leaves it: two runners, retries, rebases and gaps.
#include "irgate/harness/bench/Results.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/tests/report/Browser.h"

using namespace irgate;
using namespace irgate::test;
using bench::Metric;
using nlohmann::json;

namespace {

class RealHistory : public testing::Test {
protected:
  using Counts = std::vector<std::pair<std::string, double>>;

  /// The commits 60 to 64 were rebased, and have one time. They were measured
  /// in the reverse of their order.
  Provenance at(unsigned N, unsigned Cores = 2) const {
    auto Hour = [](unsigned H) -> std::string {
      return llvm::formatv("2026-01-{0:d2}T{1:d2}:00:00Z", 1 + H / 24, H % 24);
    };
    bool IsRebased = N >= 60 && N <= 64;
    return {.LLVM = "22.1.8",
            .Commit = N < Hashes.size() ? Hashes[N] : "c" + std::to_string(N),
            .CommitTime = Hour(IsRebased ? 64 : N),
            .Time = Hour(IsRebased ? 128 - N : N),
            .Machine = {"Xeon", "linux", Cores}};
  }

  void save(const std::string &Folder, const bench::Results &R) {
    must(writeFile(Box.path("history") / Folder / "bench.json",
                   [&](llvm::raw_ostream &Out) { writeResults(Out, R); }));
  }

  void addBench(const Provenance &From, const Counts &All) {
    bench::Results R{From, "valgrind"};
    for (const auto &[Name, Count] : All) {
      R.Benchmarks.push_back(
          {Name, llvm::StringRef(Name).split('/').first.str()});
      R.Benchmarks.back().Values[Metric::Instructions] = Count;
    }
    save(std::to_string(++Files), R);
  }

  /// Returns its folder.
  std::string addGate(const Provenance &From, report::RunInfo Run,
                      const std::string &Cause = "", Arguments Unused = {}) {
    report::Report R;
    R.From = From;
    R.Run = std::move(Run);
    R.UnusedGoldens = std::move(Unused);
    R.Cells.resize(10);
    if (!Cause.empty()) {
      R.Cells[0].Result = report::Status::Changed;
      R.Causes.push_back({"id-" + Cause, {}, "", Cause + " is added"});
    }
    std::string Folder = "run #" + std::to_string(++Files);
    must(writeFile(Box.path("history") / Folder / "report.json",
                   [&](llvm::raw_ostream &Out) { writeReport(Out, R); }));
    return Folder;
  }

  /// Two runners with one processor take turns, and the second counts more.
  void addBenches() {
    for (unsigned N = 0; N < 100; ++N) {
      double Runner = N % 2 ? 1.2 : 1;
      Counts All{{"emit/slower", Runner * (N < 17 ? 1000 : 1100)},
                 {"emit/rebased", Runner * (N < 62 ? 1000 : 1050)},
                 {"print/spike", Runner * (N == 40 ? 1300 : 1000)},
                 {"print/zero", N < 90 ? 0 : 601}};
      if (N < 20 || N >= 80)
        All.emplace_back("print/absent", Runner * (N < 20 ? 1000 : 1500));
      if (N < 30)
        All.emplace_back("print/removed", Runner * 1000);
      addBench(at(N, N % 2 ? 4 : 2), All);
    }
    addBench(at(98), {{"emit/slower", 1107}});
    Provenance Dirty = at(99, 4);
    Dirty.Dirty = true;
    addBench(Dirty, {{"emit/slower", 2000}});
  }

  void addGates() {
    for (unsigned N = 0; N < 100; ++N) {
      bool Fails = N == 10 || N == 11;
      std::string Folder =
          addGate(at(N), {.Shard = 1, .Shards = 2}, Fails ? "nsw" : "");
      if (N == 10)
        Box.write("history/" + (FirstFailure = Folder) + "/report.html", "");
      if (N != 12)
        addGate(at(N), {.Shard = 2, .Shards = 2});
    }
    addGate(at(11), {.Shard = 1, .Shards = 2});
    addGate(at(99), {}, "", {"golden/old.ll"});
    addGate(at(99), {.Filters = {"--suite=a"}});
  }

  std::string draw() {
    return Box.mustRun({buildPath("irgate"), "report", "--history", "history"});
  }
  std::string open() const {
    return "open=" + Box.path("history/history.html").string();
  }

  Sandbox Box;
  Arguments Hashes;
  unsigned Files = 0;
  std::string FirstFailure;
};

TEST_F(RealHistory, EachChangeIsToldOnceAtTheCommitsThatMayHaveMadeIt) {
  addBenches();
  addGates();
  std::string Said = draw();
  EXPECT_EQ(Said.substr(Said.find("\n  ")), R"(
  the gate failed at c99 and has not recovered: goldens that no cell uses
  the gate failed at c10 and recovered after c11, by c13: nsw is added
  step at c90: print/zero instructions 0 to 601
  step after c19, by c80: print/absent instructions +50.0%
  step at one of c64, c63, c62, c61, c60, whose order is unknown: emit/rebased instructions +5.0%
  spike at c40, gone by the next run: print/spike instructions +30.0%
  step at c17: emit/slower instructions +10.0%
Page: history/history.html
)");
  EXPECT_THAT(Said, HasSubstr("2 different machines"));
  EXPECT_THAT(Said, HasSubstr("1 benchmark run had local changes"));
}

TEST_F(RealHistory, ThePageShowsFailuresGapsAndFiltersAsTheyAre) {
  REQUIRE_TOOLS("chromium", "node");
  addBenches();
  addGates();
  Box.write("history/cut.json", R"({"format": "irgate-be)");
  draw();
  std::string Chart = "Chart.getChart(document.querySelector('#trend canvas'))";
  // The least room between two labels of the x axis.
  std::string TickRoom =
      "print=(({ctx, scales: {x}}) => x.ticks.length > 1 && x.ticks.slice(1)"
      ".every((t, i) => x.getPixelForTick(i + 1) - x.getPixelForTick(i) > "
      "ctx.measureText(t.label).width))(" +
      Chart + ")";
  json Seen = browse(
      Box,
      {open() + "#benchmark=print/absent", each("h1"),
       each("#conformance .badge"), each(".outage a", "getAttribute('href')"),
       each("#damaged p"),
       "print=" + Chart +
           ".data.datasets[0].data.filter(p => isNaN(p.y)).length",
       each("#trend .legend li"), each("tr.stale td:first-child .badge"),
       each("tbody tr:nth-child(4) td.number"),
       "print=document.querySelector('input').focus()??0", "key=s",
       "print=location.hash", "size=380x800", open() + "#stage=print&search=sp",
       each("tbody a"), each("#benchmarks input", "value"), TickRoom,
       "print=document.documentElement.scrollWidth"});
  EXPECT_EQ(
      Seen,
      json::array(
          {{"The gate fails. 4 steps and 1 spike in 102 runs"},
           {"c99 fails on 1 unused golden"},
           {"run%20%23" + std::to_string(Files - 1) + "/report.json",
            "run%20%23" + FirstFailure.substr(5) + "/report.html#cause=id-nsw"},
           {"This page leaves out 1 damaged file, which may hide a failure or "
            "a "
            "regression."},
           1,
           json::array(
               {"Xeon, 2 cores, linux, LLVM 22.1.8, counter: valgrind",
                "Xeon, 4 cores, linux, LLVM 22.1.8, counter: valgrind"}),
           {"last measured 70 commits ago"},
           {"601", "0 to 601", "none"},
           0,
           "#benchmark=print%2Fabsent&search=s",
           {"print/spike"},
           {"sp"},
           true,
           380}));
}

TEST_F(RealHistory, GitOrdersARebaseAndKnowsWhatWasNotMeasured) {
  REQUIRE_TOOLS("git");
  Box.mustRun({"git", "init", "-q"});
  Hashes.resize(59);
  for (unsigned N = 59; N < 68; ++N) {
    ASSERT_THAT(Box.run(splitCommand("git -c user.name=a -c user.email=a@b "
                                     "commit -q --allow-empty -m change"),
                        {"GIT_COMMITTER_DATE=" + at(N).CommitTime}),
                ExitsWith(0));
    Hashes.push_back(Box.mustRun({"git", "rev-parse", "HEAD"}).substr(0, 40));
    if (N != 66)
      addBench(at(N), {{"a", N < 61 ? 1000 : N < 66 ? 1100 : 1210}});
    if (N != 66)
      addGate(at(N), {}, N == 63 ? "nuw" : "");
  }
  auto Short = [&](unsigned N) { return Hashes[N].substr(0, 10); };
  EXPECT_EQ(draw(),
            "8 benchmark runs and 8 gate runs\n  the gate failed at " +
                Short(63) + " and recovered at " + Short(64) +
                ": nuw is added\n  step after " + Short(65) + ", by " +
                Short(67) + ": a instructions +10.0%\n  step at " + Short(61) +
                ": a instructions +10.0%\nPage: history/history.html\n");
}

TEST_F(RealHistory, RerunsThatDisagreeAreNoStep) {
  for (unsigned N : {0, 1, 2})
    addBench(at(N), {{"a", 1000}});
  addBench(at(2), {{"a", 1100}});
  std::string Said = draw();
  EXPECT_THAT(Said, HasSubstr("rerun at c2, whose runs disagree: a "
                              "instructions 1.00 k to 1.10 k"));
  EXPECT_THAT(Said, Not(HasSubstr("step")));
}

TEST_F(RealHistory, DamageIsNamedWhateverTheFileIsCalled) {
  addBench(at(0), {{"a", 1000}});
  for (const char *Name : {"history/x/bench.json", "history/y.json"})
    Box.write(Name, R"({"format": "irgate-bench", "vers)");
  EXPECT_THAT(draw(), testing::ContainsRegex(
                          "left out 2 damaged files:\n  history/x/bench.json:1:"
                          ".*\n  history/y.json:1:"));
}

TEST_F(RealHistory, OneRunIsNoAllClearAndTwoAgreeWithTheSpeedGate) {
  REQUIRE_TOOLS("chromium", "node");
  auto Add = [&](const std::string &Side, double Instructions, double Output) {
    bench::Results R{at(0), "valgrind", "", {}, {{"produce/clang/a"}}};
    R.Benchmarks[0].Compiler = "clang " + Side;
    R.Benchmarks[0].Values[Metric::Instructions] = Instructions;
    R.Benchmarks[0].Values[Metric::OutputBytes] = Output;
    save(Side, R);
  };
  auto Compare = [&] {
    return Box.irgate({"compare", "history/19", "history/22"});
  };
  auto DrawAs = [&](const std::string &Page) {
    Box.mustRun(
        {buildPath("irgate"), "report", "--history=history", "--html", Page});
    return "open=" + Box.path(Page).string();
  };
  Add("19", 1000, 1000);
  EXPECT_THAT(draw(), HasSubstr("nothing to compare yet"));
  std::string Alone = DrawAs("alone.html");
  Add("22", 900, 1030);
  EXPECT_THAT(Compare(), ExitsWith(0));
  EXPECT_THAT(
      Compare().Out,
      HasSubstr("Base: clang 19\nHead: clang 22\nGeometric mean: "
                "instructions -10.00%, output_bytes +3.00% (does not gate)\n"));
  std::string Passes = DrawAs("passes.html");
  Box.write("irgate.toml", "bench.thresholds.output_bytes = 2\n");
  EXPECT_THAT(Compare(), ExitsWith(1));
  std::string Tones = each(".event .badge, .move b", "classList[1]");
  EXPECT_EQ(
      browse(Box, {Alone, each("h1"), Passes, each(".event code"), Tones,
                   DrawAs("fails.html"), Tones}),
      json::array(
          {{"Nothing to compare yet: 1 run, and no benchmark at two commits"},
           {"c0 with clang 22"},
           {"good", "good", "plain"},
           {"bad", "bad", "good"}}));
}

} // namespace
