#include "irgate/harness/bench/Settings.h"
#include "irgate/harness/bench/Selection.h"

#include <llvm/ADT/StringExtras.h>

#include <cmath>

using namespace llvm;

namespace irgate::bench {

/// Counts repeat to a few parts in ten thousand. The peak moves in steps, as
/// tables double.
static constexpr PerMetric<double> Defaults = {{1, 1, 10, 1, 5}};

bool Settings::Rule::covers(StringRef Benchmark) const {
  return cantFail(NameFilter::create(Benchmarks)).passes(Benchmark);
}

std::optional<double> Settings::threshold(const Result &Benchmark,
                                          Metric M) const {
  for (const Rule &Each : reverse(Thresholds))
    if (Each.Measured == M && Each.covers(Benchmark.Name))
      return Each.Percent;
  // A compiler whose IR is longer is not slower for that.
  if (M == Metric::OutputBytes && Benchmark.isOfCommand())
    return std::nullopt;
  return Defaults[M];
}

static Settings::Rule readRule(const Node &Value, StringRef Benchmarks) {
  Settings::Rule Read{Benchmarks.str(),
                      Metric(find(MetricNames, Value.key()) - MetricNames)};
  if (Value.kind() == Node::Kind::Bool && !Value.boolean())
    return Read;
  double Percent = -1;
  if (Value.isString()) {
    StringRef Text = Value.string();
    if (Text.consume_back("%"))
      to_float(Text.trim(), Percent);
  } else if (Value.kind() != Node::Kind::Bool) {
    Percent = Value.number();
  }
  if (!std::isfinite(Percent) || Percent < 0)
    Value.fail("a threshold is a percentage of 0 or more, such as 1.5, or "
               "false for a metric that must not gate");
  Read.Percent = Percent;
  return Read;
}

Settings readSettings(const Node &Table) {
  Table.allowKeys({"thresholds"});
  Settings Read;
  const Node *Thresholds = Table.find("thresholds");
  if (!Thresholds)
    return Read;

  SmallVector<StringRef> Keys(std::begin(MetricNames), std::end(MetricNames));
  for (const Node &Member : Thresholds->members())
    if (Member.isObject())
      Keys.push_back(Member.key());
  Thresholds->allowKeys(Keys);

  for (const Node &Member : Thresholds->members())
    if (!Member.isObject())
      Read.Thresholds.push_back(readRule(Member, "*"));
  for (const Node &Group : Thresholds->members()) {
    if (!Group.isObject())
      continue;
    Group.take(NameFilter::create(Group.key()));
    Group.allowKeys(MetricNames);
    for (const Node &Member : Group.members())
      Read.Thresholds.push_back(readRule(Member, Group.key()));
  }
  return Read;
}

Expected<Settings> settingsOf(const Node &Root) {
  return readNode<Settings>(Root, [](const Node &From) {
    return From.find("bench") ? readSettings(From["bench"]) : Settings();
  });
}

} // namespace irgate::bench
