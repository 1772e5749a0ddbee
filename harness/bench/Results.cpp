#include "irgate/harness/bench/Results.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>

#include <cmath>
#include <set>

using namespace llvm;

namespace irgate::bench {

static constexpr unsigned Version = 1;

double median(std::vector<double> Values) {
  if (Values.empty())
    return 0;
  auto Middle = Values.begin() + Values.size() / 2;
  std::nth_element(Values.begin(), Middle, Values.end());
  return Values.size() % 2
             ? *Middle
             : (*Middle + *std::max_element(Values.begin(), Middle)) / 2;
}

void Result::setTimes(std::vector<double> Samples) {
  Values[Metric::Time] = median(Samples);
  Times = std::move(Samples);
}

void Result::setCpuTimes(std::vector<double> Samples) {
  CpuTime = median(Samples);
  CpuTimes = std::move(Samples);
}

std::string compilersOf(ArrayRef<Result> Benchmarks) {
  std::set<StringRef> Names;
  for (const Result &B : Benchmarks)
    if (!B.Compiler.empty())
      Names.insert(B.Compiler);
  return join(Names, ", ");
}

std::string formatValue(Metric M, double Value) {
  static constexpr StringRef Counts[] = {"", " k", " M", " G"},
                             Bytes[] = {" B", " KiB", " MiB", " GiB"},
                             Times[] = {" ns", " us", " ms", " s"};
  bool IsSize = M == Metric::PeakBytes || M == Metric::OutputBytes;
  size_t Scale = 0;
  for (; Value >= 1000 && Scale < 3; ++Scale)
    Value /= IsSize ? 1024 : 1000;
  int Decimals = Scale == 0 || Value >= 100 ? 0 : Value >= 10 ? 1 : 2;
  return formatv("{0}{1}", format("%.*f", Decimals, Value),
                 (IsSize              ? Bytes
                  : M == Metric::Time ? Times
                                      : Counts)[Scale]);
}

/// Nothing is measured more finely than one instruction, byte or nanosecond.
static json::Value whole(std::optional<double> Value) {
  return Value ? json::Value(int64_t(std::llround(*Value))) : nullptr;
}

static void writeResult(json::OStream &Out, const Result &B) {
  auto WriteTimes = [&](StringRef Key, ArrayRef<double> Times) {
    if (!Times.empty())
      Out.attribute(Key, json::Array(map_range(Times, whole)));
  };
  Out.attribute("name", jsonText(B.Name));
  Out.attribute("stage", B.Stage);
  Out.attribute("target", jsonText(B.Target));
  for (Metric M : Metrics)
    Out.attribute(name(M), whole(B.Values[M]));
  Out.attribute("cpu_time", whole(B.CpuTime));
  Out.attribute("iterations", B.Iterations);
  WriteTimes("times", B.Times);
  WriteTimes("control_times", B.ControlTimes);
  WriteTimes("cpu_times", B.CpuTimes);
  if (!B.Compiler.empty())
    Out.attribute("compiler", jsonText(B.Compiler));
  if (!B.Passes.empty())
    Out.attributeObject("passes", [&] {
      for (const auto &[Pass, Time] : B.Passes)
        Out.attribute(*jsonText(Pass).getAsString(), whole(Time));
    });
}

static void writeRatio(json::OStream &Out, const Ratio &R) {
  auto WriteSide = [&](StringRef Key, const Ratio::Side &Side) {
    Out.attributeObject(Key, [&] {
      Out.attribute("what", jsonText(Side.What));
      Out.attribute("value", whole(Side.Value));
    });
  };
  Out.attribute("name", R.Name);
  Out.attribute("value", R.value());
  Out.attribute(R.AtLeast ? "at_least" : "at_most", R.Target);
  Out.attribute("met", R.met());
  Out.attribute("unit", R.Unit);
  WriteSide("numerator", R.Over);
  WriteSide("denominator", R.Under);
}

void writeResults(raw_ostream &Stream, const Results &R) {
  json::OStream Out(Stream, 1);
  Out.object([&] {
    writeHeader(Out, ResultsFormat, Version, R.From);
    Out.attribute("counter", R.Counter);
    Out.attribute("filters", json::Array(map_range(R.Filters, jsonText)));
    if (!R.Job.empty())
      Out.attribute("interleaved_job", R.Job);
    Out.attributeArray("benchmarks", [&] {
      for (const Result &B : R.Benchmarks)
        Out.object([&] { writeResult(Out, B); });
    });
    Out.attributeArray("ratios", [&] {
      for (const Ratio &Each : R.Ratios)
        Out.object([&] { writeRatio(Out, Each); });
    });
  });
  Stream << '\n';
}

static double readAmount(const Node &Value) {
  if (!(Value.number() >= 0 && Value.number() < 0x1p63))
    Value.fail("a measurement is a number from 0 to 2^63");
  return Value.number();
}

static Result readResult(const Node &From) {
  auto Optional = [&](StringRef Key) -> std::optional<double> {
    const Node *Value = From.find(Key);
    if (!Value || Value->kind() == Node::Kind::Null)
      return std::nullopt;
    return readAmount(*Value);
  };
  Result B{From["name"].string(), From.get<std::string>("stage"),
           From.get<std::string>("target")};
  for (Metric M : Metrics)
    B.Values[M] = Optional(name(M));
  B.CpuTime = Optional("cpu_time");
  B.Iterations = From.get<uint64_t>("iterations", 1);
  for (const Node &Time : From.list("times"))
    B.Times.push_back(readAmount(Time));
  for (const Node &Time : From.list("control_times"))
    B.ControlTimes.push_back(readAmount(Time));
  for (const Node &Time : From.list("cpu_times"))
    B.CpuTimes.push_back(readAmount(Time));
  B.Compiler = From.get<std::string>("compiler");
  if (const Node *Passes = From.find("passes"))
    for (const Node &Pass : Passes->members())
      B.Passes[Pass.key()] = readAmount(Pass);
  return B;
}

Results readResults(const Node &Root) {
  Results R;
  if (Root.find("format"))
    checkFormat(Root, ResultsFormat, Version);
  if (Root.find("machine"))
    R.From = readProvenance(Root);
  else
    R.From = {.LLVM = Root.get<std::string>("llvm"),
              .Commit = Root.get<std::string>("commit"),
              .CommitTime = Root.get<std::string>("commit_time"),
              .Time = Root.get<std::string>("time")};
  R.Counter = Root.get<std::string>("counter");
  R.Job = Root.get<std::string>("interleaved_job");
  R.Filters = Root.get<std::vector<std::string>>("filters");
  StringSet<> Seen;
  for (const Node &B : Root["benchmarks"].array()) {
    R.Benchmarks.push_back(readResult(B));
    if (!Seen.insert(R.Benchmarks.back().Name).second)
      B["name"].fail("an earlier benchmark has this name too");
  }
  return R;
}

Expected<Results> loadResults(const Path &File) {
  std::error_code Ignored;
  return readJsonFile<Results>(
      is_directory(File, Ignored) ? File / "bench.json" : File, readResults);
}

} // namespace irgate::bench
