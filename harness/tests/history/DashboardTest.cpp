#include "irgate/harness/bench/Results.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/tests/report/Browser.h"

#include <llvm/Support/SHA1.h>

#include <random>

using namespace irgate;
using namespace irgate::test;
using bench::Metric;
using nlohmann::json;

namespace {

std::string commit(unsigned Number) {
  return llvm::toHex(
      llvm::SHA1::hash(llvm::arrayRefFromStringRef(std::to_string(Number))),
      /*LowerCase=*/true);
}
std::string label(unsigned Number) { return commit(Number).substr(0, 10); }

class Dashboard : public testing::Test {
protected:
  static Provenance origin(unsigned Number, llvm::StringRef CPU = "Xeon") {
    return {.LLVM = "22.1.8",
            .Commit = commit(Number),
            .CommitTime = llvm::formatv("2026-01-{0:d2}T{1:d2}:00:00Z",
                                        1 + Number / 24, Number % 24),
            .Machine = {CPU.str(), "x86_64-pc-linux-gnu", 2}};
  }

  /// Folders are named by hash, so only the files can give the order.
  void addBench(const Provenance &From,
                const std::vector<std::pair<std::string, double>> &Counts) {
    bench::Results R{From, "valgrind"};
    for (const auto &[Name, Count] : Counts) {
      auto [Stage, Target] = llvm::StringRef(Name).split('/');
      R.Benchmarks.push_back({Name, Stage.str(), Target.str()});
      R.Benchmarks.back().Values[Metric::Instructions] = Count;
      R.Benchmarks.back().setTimes({Count / 3 * (1 + 0.08 * Noise(Random))});
    }
    must(writeFile(Box.path("history") / From.Commit / "bench.json",
                   [&](llvm::raw_ostream &Out) { writeResults(Out, R); }));
  }

  void addReport(const Provenance &From, unsigned Passing, unsigned Changed,
                 unsigned Shard = 1, unsigned Shards = 1) {
    report::Report R;
    R.From = From;
    R.Run = {.Shard = Shard, .Shards = Shards};
    R.Cells.resize(Passing);
    R.Cells.resize(Passing + Changed, {.Result = report::Status::Changed});
    must(writeFile(Box.path("history") / From.Commit / std::to_string(Shard) /
                       "report.json",
                   [&](llvm::raw_ostream &Out) { writeReport(Out, R); }));
  }

  /// A step of 3% in emit/x86_64 at 317, and a drift of 4% in print/arm64.
  void addLongHistory() {
    for (unsigned N = 0; N < 500; ++N) {
      auto Noisy = [&](double Level) {
        return Level * (1 + 0.002 * Noise(Random));
      };
      addBench(origin(N), {{"emit/x86_64", Noisy(N < 317 ? 800'000 : 824'000)},
                           {"emit/arm64", Noisy(790'000)},
                           {"print/arm64", Noisy(500'000 + 40.0 * N)}});
      addReport(origin(N), 20 + N / 50, N % 97 == 14 ? 3 : 0);
    }
  }

  ProcessResult draw() {
    return Box.irgate({"report", "--history", "history"});
  }
  std::string open() {
    return "open=" + Box.path("history/history.html").string();
  }

  Sandbox Box;
  unsigned Seed = 1;
  std::mt19937 Random{Seed};
  std::normal_distribution<double> Noise;
};

TEST_F(Dashboard, ShowsAPlantedStepAtItsCommitAndADrift) {
  REQUIRE_TOOLS("chromium", "node");
  addLongHistory();
  ProcessResult Drawn = draw();
  ASSERT_THAT(Drawn, ExitsWith(0));
  EXPECT_THAT(Drawn.Out, HasSubstr("step at " + label(317) +
                                   ": emit/x86_64 instructions +"));
  EXPECT_THAT(Drawn.Out, HasSubstr(": print/arm64 instructions +"));

  std::string Points = "print=Chart.getChart(document.querySelector('#trend "
                       "canvas')).data.datasets[0].data.length";
  json Seen = browse(
      Box, {open(), each("h1"), each(".event.step code"), each(".event a"),
            each("#trend h2"), Points, each("#conformance .badge"),
            "print=document.querySelector('.event.step a').focus()??0",
            "key=Enter", "wait=tr:first-child[aria-current]", each("#trend h2"),
            open() + "#benchmark=emit/arm64&metric=time&last=30", Points,
            each("#trend select", "value"),
            "print=document.querySelector('input').focus()??0", "key=p",
            each("tbody a")});
  EXPECT_EQ(Seen,
            json::array({{"The gate fails. 1 step and 1 drift in 500 runs"},
                         {label(317)},
                         {"print/arm64", "emit/x86_64"},
                         {"print/arm64"},
                         500,
                         {label(499) + " fails in 3 cells"},
                         0,
                         {"emit/x86_64"},
                         30,
                         {"time"},
                         0,
                         {"print/arm64"}}));
}

TEST_F(Dashboard, NamesStayText) {
  REQUIRE_TOOLS("chromium", "node");
  std::string Name = "</script><b id=made>&amp;#\"";
  Provenance From = origin(0, Name);
  addBench(From, {{Name, 100}});
  ASSERT_THAT(draw(), ExitsWith(0));
  EXPECT_EQ(browse(Box, {open(), each("#trend h2"), each("#made")}),
            json::array({{Name}, json::array()}));
}

TEST_F(Dashboard, JoinsShardsAndNeedsNoBenchmarks) {
  REQUIRE_TOOLS("chromium", "node");
  addReport(origin(0), 4, 0, 1, 2);
  addReport(origin(1), 4, 1, 1, 2);
  addReport(origin(1), 3, 1, 2, 2);
  ASSERT_THAT(draw(), ExitsWith(0));
  EXPECT_EQ(browse(Box, {open(), each("#conformance header span")})[0],
            json::array(
                {label(1) + " fails in 2 cells",
                 "0 of 2 commits passed; 1 failed in some run (on red); a "
                 "filter or a missing shard left cells out of 1 (on amber)"}));
}

TEST_F(Dashboard, ComparesEachMachineOnlyWithItself) {
  for (unsigned N = 0; N < 40; ++N) {
    bool Other = N / 5 % 2;
    addBench(origin(N, Other ? "EPYC" : "Xeon"), {{"emit/a", Other    ? 1500
                                                             : N < 17 ? 1000
                                                                      : 1100}});
  }
  std::string Said = draw().Out;
  EXPECT_THAT(Said, HasSubstr("2 different machines"));
  EXPECT_THAT(Said,
              HasSubstr("\n  step after " + label(14) + ", by " + label(20) +
                        ": emit/a instructions +10.0%\nPage"));
  EXPECT_EQ(llvm::StringRef(Said).count("step"), 1U);
}

TEST_F(Dashboard, OrdersByNameFilesThatGiveNoTime) {
  for (unsigned N = 1; N <= 12; ++N)
    Box.write("history/run-" + std::to_string(N) + ".json",
              "\xEF\xBB\xBF" +
                  json{{"format", "irgate-bench"},
                       {"version", 1},
                       {"benchmarks",
                        {{{"name", "a"}, {"instructions", N < 10 ? 100 : 90}}}}}
                      .dump());
  Box.write("history/package.json", "{}");
  std::string Said = draw().Out;
  EXPECT_THAT(Said, HasSubstr("step at run-10.json: a instructions -10.0%"));
  EXPECT_THAT(Said, HasSubstr("skipped 1 .json file"));
}

TEST_F(Dashboard, RefusesADamagedFileAndAnEmptyFolder) {
  Box.write("history/notes.txt", "");
  ProcessResult Empty = draw();
  EXPECT_THAT(Empty, ExitsWith(2));
  EXPECT_THAT(Empty.Err, HasSubstr("holds no results"));

  Box.write("history/a/bench.json", R"({"benchmarks": [{"name": 1}]})");
  ProcessResult Damaged = draw();
  EXPECT_THAT(Damaged, ExitsWith(2));
  EXPECT_THAT(Damaged.Err, HasSubstr("history/a/bench.json:1:"));
  EXPECT_FALSE(exists(Box.path("history/history.html")));
}

} // namespace
