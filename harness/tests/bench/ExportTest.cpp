#include "irgate/testing/Testing.h"

using namespace irgate;
using namespace irgate::test;
using nlohmann::json;

namespace {

json exported(const std::string &Format, const std::string &CpuTimes = "") {
  Sandbox Box;
  Box.write("out/bench.json", R"({
    "format": "irgate-bench", "version": 1, "tool": "0.1.0", "llvm": "22.1.8",
    "commit": "abc", "time": "2026-01-02T03:04:05Z", "counter": "valgrind",
    "machine": {"cpu": "Xeon", "system": "linux", "cores": 2},
    "benchmarks": [{"name": "emit/\"a\"", "instructions": 7000,
                    "allocations": null, "output_bytes": 90, "time": 2000,
                    "cpu_time": 1900, "iterations": 5, "times": [1000, 3000],
                    "cpu_times": [)" +
                                  CpuTimes + "]}]}");
  return json::parse(
      Box.mustRun({buildPath("irgate"), "report", "--export", Format, "out"}));
}

TEST(Export, GoogleBenchmarkHasARowForEachRepetition) {
  json All = exported("google-benchmark", "900, 2900");
  EXPECT_EQ(All["context"]["num_cpus"], 2);
  ASSERT_EQ(All["benchmarks"].size(), 2U);
  EXPECT_EQ(All["benchmarks"][1], json::parse(R"({
    "name": "emit/\"a\"", "run_name": "emit/\"a\"", "run_type": "iteration",
    "repetitions": 2, "repetition_index": 1, "threads": 1, "iterations": 5,
    "real_time": 3000, "cpu_time": 2900, "time_unit": "ns",
    "instructions": 7000, "output_bytes": 90})"));
}

TEST(Export, GoogleBenchmarkRepeatsNoMedianAsIfItHadNoNoise) {
  json Rows = exported("google-benchmark")["benchmarks"];
  EXPECT_EQ(Rows[0]["cpu_time"], 950);
  EXPECT_EQ(Rows[1]["cpu_time"], 2850);
}

TEST(Export, GitHubActionHasAnEntryForEachMetric) {
  EXPECT_EQ(exported("github-action-benchmark"), json::parse(R"([
    {"name": "emit/\"a\" instructions", "unit": "instructions", "value": 7000},
    {"name": "emit/\"a\" output_bytes", "unit": "bytes", "value": 90},
    {"name": "emit/\"a\" time", "unit": "ns", "value": 2000, "range": "± 1000"}
  ])"));
}

TEST(Export, BencherHasBoundsOnLatency) {
  EXPECT_EQ(exported("bencher"), json::parse(R"({"emit/\"a\"": {
    "instructions": {"value": 7000}, "output-bytes": {"value": 90},
    "latency": {"value": 2000, "lower_value": 1000, "upper_value": 3000}}})"));
}

TEST(Export, LntHasOnlyTheMetricsOfItsDefaultSuite) {
  json All = exported("lnt");
  EXPECT_EQ(All["format_version"], "2");
  EXPECT_EQ(All["machine"]["name"], "Xeon");
  EXPECT_EQ(All["run"]["llvm_project_revision"], "1767323045.0");
  EXPECT_EQ(All["run"]["commit"], "abc");
  EXPECT_EQ(All["tests"], json::parse(R"([
    {"name": "emit/\"a\"", "compile_time": [1e-6, 3e-6], "code_size": 90}])"));
}

TEST(Export, LntOrdersCommitsOfOneTimeByTheirAncestry) {
  REQUIRE_TOOLS("git");
  Sandbox Box;
  Box.mustRun({"git", "init", "-q"});
  for (auto [Second, Revision] : {std::pair("05", "1767323045.0"),
                                  {"05", "1767323045.1"},
                                  {"06", "1767323046.0"}}) {
    std::string Time = std::string("2026-01-02T03:04:") + Second + "Z";
    ASSERT_THAT(Box.run(splitCommand("git -c user.name=a -c user.email=a@b "
                                     "commit -q --allow-empty -m change"),
                        {"GIT_COMMITTER_DATE=" + Time}),
                ExitsWith(0));
    std::string Commit =
        Box.mustRun({"git", "rev-parse", "HEAD"}).substr(0, 40);
    Box.write("bench.json", json{{"commit", Commit},
                                 {"commit_time", Time},
                                 {"benchmarks", json::array()}}
                                .dump());
    EXPECT_EQ(json::parse(Box.irgate({"report", "--export=lnt", "bench.json"})
                              .Out)["run"]["llvm_project_revision"],
              Revision);
  }
}

} // namespace
