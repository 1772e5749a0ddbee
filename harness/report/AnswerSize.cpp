// What does it cost? The growth of the code, and where most of it is.
#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/Cost.h"
#include "irgate/harness/report/writers/Wording.h"

using namespace llvm;

namespace irgate::report {

static std::string describeGrowth(const FunctionCost &F) {
  return wording::shortName(F.Name) + ", " +
         (F.After ? percentChange(F.base(), F.growth()) : "removed");
}

/// The limits that \p R is over, each after a semicolon.
static std::string limitsExceeded(const Report &R, ArrayRef<SizeTotal> Totals) {
  std::string Text;
  auto Over = to_vector(make_filter_range(
      Totals, [](const SizeTotal &T) { return T.Exceeds.has_value(); }));
  if (!Over.empty()) {
    const SizeTotal &T = Over[0];
    Text =
        formatv("; over the limit of {0}%: {1}/{2}{3}{4}, {5}",
                format("%g", *T.Exceeds), T.Suite, T.Target,
                T.Variant.empty() ? "" : "/", T.Variant,
                percentChange(T.Before.Bytes, T.After.Bytes - T.Before.Bytes));
    if (Over.size() > 1)
      Text += " and " + wording::quantity(Over.size() - 1, "other total");
  }
  size_t Functions = 0;
  for (const Cell &C : R.Cells)
    for (uint32_t Change : C.Changes)
      Functions += R.Changes[Change].Entity == CodeEntity &&
                   R.Changes[Change].Property == SizeProperty;
  if (Functions)
    Text += "; " + wording::quantity(Functions, "function") + " over the limit";
  return Text;
}

std::optional<Answer> sizeAnswer(const Report &R) {
  using wording::quantity;
  StringSet<> Measuring;
  for (const SuiteInfo &S : R.Suites)
    if (S.Compared != SuiteInfo().Compared)
      Measuring.insert(S.Name);
  size_t Compared = 0, Open = 0;
  for (const Cell &C : R.Cells)
    if (C.Cost && C.Cost->Before)
      ++Compared;
    else
      Open += Measuring.contains(C.Suite) && C.Result != Status::Unsupported;
  if (!Compared && !Open)
    return std::nullopt;

  std::vector<SizeTotal> Totals = sizeTotals(R);
  uint64_t Before = 0, After = 0;
  for (const SizeTotal &T : Totals) {
    Before += T.Before.Bytes;
    After += T.After.Bytes;
  }
  std::vector<Growth> Changed = functionsByGrowth(R);
  Answer A{"Size", Answer::Notice, percentChange(Before, After - Before)};
  if (!Compared)
    A.Text = "unknown";
  else if (Changed.empty())
    A = {"Size", Answer::Good,
         "unchanged: " + quantity(After, "byte") + " of code"};
  else if (Changed.front().Function->growth() > 0)
    A.Text += "; grew most: " + describeGrowth(*Changed.front().Function);
  else
    A.Text += "; shrank most: " + describeGrowth(*Changed.back().Function);

  std::string Exceeded = limitsExceeded(R, Totals);
  A.Text += Exceeded;
  if (Open) {
    A.Tone = Answer::NotChecked;
    A.Text += "; " + quantity(Open, R.Run.Config.empty() ? "file" : "cell") +
              " not compared";
  }
  if (!hasWholeTotals(R) && any_of(R.Suites, [](const SuiteInfo &S) {
        return S.TotalGrowthPercent.has_value();
      })) {
    A.Tone = Answer::NotChecked;
    A.Text += "; the limit on the total needs the whole run";
  }
  if (!Exceeded.empty())
    A.Tone = Answer::Bad;
  return A;
}

} // namespace irgate::report
