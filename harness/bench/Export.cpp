#include "irgate/harness/bench/Export.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Results.h"
#include "irgate/harness/support/Process.h"

#include <llvm/ADT/StringExtras.h>

#include <ctime>

using namespace llvm;

namespace irgate::bench {

static constexpr PerMetric<StringRef> Units = {
    {"instructions", "allocations", "bytes", "bytes", "ns"}};

/// Version 0.1.0 kept only the median. In every row it would look like a time
/// without noise, so it is given the spread of the elapsed times.
static double cpuTimeOf(const Result &B, size_t Index, double Elapsed) {
  if (Index < B.CpuTimes.size())
    return B.CpuTimes[Index];
  double Usual = median(B.Times);
  return B.CpuTime && Usual > 0 ? *B.CpuTime * Elapsed / Usual
                                : B.CpuTime.value_or(Elapsed);
}

/// One row for each repetition, as Google Benchmark's own tools expect.
static void writeGoogleBenchmark(json::OStream &Out, const Results &R) {
  auto WriteRow = [&](const Result &B, size_t Index, double Time) {
    Out.attribute("name", jsonText(B.Name));
    Out.attribute("run_name", jsonText(B.Name));
    Out.attribute("run_type", "iteration");
    Out.attribute("repetitions", std::max<size_t>(B.Times.size(), 1));
    Out.attribute("repetition_index", Index);
    Out.attribute("threads", 1);
    Out.attribute("iterations", B.Iterations);
    Out.attribute("real_time", Time);
    Out.attribute("cpu_time", cpuTimeOf(B, Index, Time));
    Out.attribute("time_unit", "ns");
    for (Metric M : Metrics)
      if (M != Metric::Time && B.Values[M])
        Out.attribute(name(M), *B.Values[M]);
  };
  Out.object([&] {
    Out.attributeObject("context", [&] {
      Out.attribute("date", R.From.Time);
      Out.attribute("host_name", jsonText(R.From.Machine.CPU));
      Out.attribute("executable", "irgate");
      Out.attribute("num_cpus", R.From.Machine.Cores);
      Out.attribute("commit", jsonText(R.From.Commit));
      Out.attribute("llvm", R.From.LLVM);
      Out.attribute("counter", R.Counter);
      if (std::string Names = compilersOf(R.Benchmarks); !Names.empty())
        Out.attribute("compiler", jsonText(Names));
    });
    Out.attributeArray("benchmarks", [&] {
      for (const Result &B : R.Benchmarks) {
        std::vector<double> Times = B.Times;
        if (Times.empty())
          Times = {B.Values[Metric::Time].value_or(0)};
        for (size_t I = 0; I < Times.size(); ++I)
          Out.object([&] { WriteRow(B, I, Times[I]); });
      }
    });
  });
}

/// For the tool "customSmallerIsBetter".
static void writeGitHubAction(json::OStream &Out, const Results &R) {
  Out.array([&] {
    for (const Result &B : R.Benchmarks)
      for (Metric M : Metrics) {
        if (!B.Values[M])
          continue;
        Out.object([&] {
          Out.attribute("name", jsonText(B.Name + " " + name(M).str()));
          Out.attribute("unit", Units[M]);
          Out.attribute("value", *B.Values[M]);
          if (M == Metric::Time && B.Times.size() > 1)
            Out.attribute("range", formatv("± {0:f0}", (*max_element(B.Times) -
                                                        *min_element(B.Times)) /
                                                           2)
                                       .str());
        });
      }
  });
}

/// "latency" is Bencher's own measure of time, in nanoseconds.
static void writeBencher(json::OStream &Out, const Results &R) {
  static constexpr PerMetric<StringRef> Measures = {
      {"instructions", "allocations", "peak-bytes", "output-bytes", "latency"}};
  Out.object([&] {
    for (const Result &B : R.Benchmarks)
      Out.attributeObject(B.Name, [&] {
        for (Metric M : Metrics) {
          if (!B.Values[M])
            continue;
          Out.attributeObject(Measures[M], [&] {
            Out.attribute("value", *B.Values[M]);
            if (M == Metric::Time && B.Times.size() > 1) {
              Out.attribute("lower_value", *min_element(B.Times));
              Out.attribute("upper_value", *max_element(B.Times));
            }
          });
        }
      });
  });
}

/// LNT orders runs by the numbers in their revision, which in a hash mean
/// nothing. This is the commit's time in seconds and, because a rebase gives
/// many commits one time, how many of its ancestors are not older.
static std::string lntRevision(const Provenance &From) {
  const std::string &When =
      From.CommitTime.empty() ? From.Time : From.CommitTime;
  std::tm Parts{};
  if (!strptime(When.c_str(), "%Y-%m-%dT%H:%M:%S", &Parts))
    return "0.0";
  std::time_t Seconds = timegm(&Parts);
  unsigned NotOlder = 0;
  if (!From.CommitTime.empty() && !From.Commit.empty() &&
      all_of(From.Commit, isHexDigit))
    if (auto Git = expectedToOptional(
            runProcess({"git", "rev-list", "--count",
                        formatv("--max-age={0}", Seconds), From.Commit, "--"})))
      to_integer(StringRef(Git->Out).trim(), NotOlder);
  return formatv("{0}.{1}", Seconds, NotOlder ? NotOlder - 1 : 0);
}

/// LNT refuses a metric that its suite does not know, and its default suite has
/// none for instructions or allocations.
static void writeLnt(json::OStream &Out, const Results &R) {
  auto WriteTest = [&](const Result &B) {
    Out.attribute("name", jsonText(B.Name));
    if (!B.Times.empty())
      Out.attribute("compile_time",
                    json::Array(map_range(
                        B.Times, [](double Time) { return Time / 1e9; })));
    if (std::optional<double> Size = B.Values[Metric::OutputBytes])
      Out.attribute("code_size", *Size);
    if (std::optional<double> Peak = B.Values[Metric::PeakBytes])
      Out.attribute("mem_bytes", *Peak);
  };
  Out.object([&] {
    Out.attribute("format_version", "2");
    Out.attributeObject("machine", [&] {
      Out.attribute("name",
                    jsonText(R.From.Machine.CPU.empty() ? "unknown"
                                                        : R.From.Machine.CPU));
    });
    Out.attributeObject("run", [&] {
      Out.attribute("llvm_project_revision", lntRevision(R.From));
      Out.attribute("commit", jsonText(R.From.Commit));
      if (std::string Names = compilersOf(R.Benchmarks); !Names.empty())
        Out.attribute("cc_version", jsonText(Names));
      if (!R.From.Time.empty())
        for (StringRef Key : {"start_time", "end_time"})
          Out.attribute(Key, StringRef(R.From.Time).rtrim('Z'));
    });
    Out.attributeArray("tests", [&] {
      for (const Result &B : R.Benchmarks)
        Out.object([&] { WriteTest(B); });
    });
  });
}

Error exportResults(const Path &Input, StringRef Format, const Path &Output) {
  static constexpr void (*Writers[])(json::OStream &, const Results &) = {
      writeGoogleBenchmark, writeGitHubAction, writeBencher, writeLnt};
  static_assert(std::size(Writers) == std::size(ExportNames));
  size_t Index = find(ExportNames, Format) - ExportNames;
  if (Index == std::size(ExportNames))
    return makeError("unknown format '{0}'{1}", Format,
                     suggestion(Format, ExportNames));
  Expected<Results> R = loadResults(Input);
  if (!R)
    return R.takeError();
  return writeFile(Output, [&](raw_ostream &Stream) {
    json::OStream Out(Stream, 1);
    Writers[Index](Out, *R);
    Stream << '\n';
  });
}

} // namespace irgate::bench
