#include "irgate/harness/bench/Tables.h"
#include "irgate/harness/report/writers/TextLines.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <cmath>

using namespace llvm;
using namespace irgate::report::text;

namespace irgate::bench {

using Row = std::vector<std::string>;

/// \p Sides has an 'l' or an 'r' for each column.
static Lines aligned(ArrayRef<Row> Rows, StringRef Sides) {
  std::vector<size_t> Widths(Sides.size());
  for (const Row &R : Rows)
    for (auto [Most, Text] : zip(Widths, R))
      Most = std::max(Most, Text.size());
  Lines All;
  for (const Row &R : Rows) {
    std::string Line;
    for (auto [Text, Most, Side] : zip(R, Widths, Sides)) {
      std::string Padding(Most - Text.size(), ' ');
      Line += (Side == 'l' ? Text + Padding : Padding + Text) + "  ";
    }
    All.push_back(StringRef(Line).rtrim().str());
  }
  return All;
}

static std::string shown(Metric M, std::optional<double> Value) {
  return Value ? formatValue(M, *Value) : "-";
}

static Row ratioRow(const Ratio &R) {
  Metric Unit = R.Unit == "ns" ? Metric::Time : Metric::PeakBytes;
  return {R.Name, formatv("{0:f2}", R.value()),
          formatv("at {0} {1}", R.AtLeast ? "least" : "most",
                  format("%g", R.Target)),
          R.met() ? "met" : "MISSED",
          formatv("{0} {1} / {2} {3}", formatValue(Unit, R.Over.Value),
                  R.Over.What, formatValue(Unit, R.Under.Value), R.Under.What)};
}

void writeResultsText(raw_ostream &Out, const Results &R) {
  std::vector<Row> Rows{
      {"benchmark", "instructions", "allocations", "peak", "output", "time"}};
  for (const Result &B : R.Benchmarks) {
    Rows.push_back({safe(B.Name)});
    for (Metric M : Metrics)
      Rows.back().push_back(shown(M, B.Values[M]));
  }
  if (!R.Benchmarks.empty())
    print(Out, aligned(Rows, "lrrrrr"));
  if (std::string Names = compilersOf(R.Benchmarks); !Names.empty())
    Out << "Compiler: " << safe(Names, 400) << "\n";

  Rows = {{"ratio", "value", "target", "", "sides"}};
  append_range(Rows, map_range(R.Ratios, ratioRow));
  if (!R.Ratios.empty())
    print(Out, aligned(Rows, "lrlll"));
}

namespace {
struct Entry {
  const BenchmarkComparison *Benchmark;
  const MetricComparison
      *OneMetric; ///< Null if only one side has the benchmark.

  Verdict verdict() const {
    return OneMetric ? OneMetric->Judgement : Benchmark->Judgement;
  }
  double size() const {
    return OneMetric ? std::abs(OneMetric->Change.value_or(0)) : 0;
  }
};
} // namespace

static const Row Heads = {"verdict", "benchmark", "metric", "base",
                          "head",    "change",    "limit",  ""};

/// All that is not unchanged, by verdict and then by size.
static std::vector<Entry> entriesOf(const Comparison &C) {
  std::vector<Entry> All;
  for (const BenchmarkComparison &B : C.Benchmarks) {
    if (!B.Reason.empty())
      All.push_back({&B, nullptr});
    for (const MetricComparison &F : B.ByMetric)
      if (F.Judgement != Verdict::Unchanged)
        All.push_back({&B, &F});
  }
  stable_sort(All, [](Entry A, Entry B) {
    return std::pair(A.verdict(), -A.size()) <
           std::pair(B.verdict(), -B.size());
  });
  return All;
}

static Row entryRow(Entry E) {
  Row R{name(E.verdict()).str(), safe(E.Benchmark->Name)};
  const MetricComparison *F = E.OneMetric;
  if (!F) {
    R.resize(Heads.size());
    R.back() = E.Benchmark->Reason;
    return R;
  }
  append_range(R, Row{name(F->Measured).str(), shown(F->Measured, F->Base),
                      shown(F->Measured, F->Head),
                      F->Change && std::isfinite(*F->Change)
                          ? formatv("{0}", format("%+.2f%%", *F->Change)).str()
                          : "-",
                      formatv("{0}", format("%g%%", F->Threshold)), F->Reason});
  return R;
}

/// "of 40 benchmarks, 1 regressed and 39 unchanged".
static std::string tally(const Comparison &C) {
  Row Parts;
  for (auto [Index, Name] : enumerate(VerdictNames))
    if (size_t Count = count_if(
            C.Benchmarks,
            [Judgement = Verdict(Index)](const BenchmarkComparison &B) {
              return B.Judgement == Judgement;
            }))
      Parts.push_back(formatv("{0} {1}", Count, Name));
  return counted(C.Benchmarks.size(), "benchmark") + ": " + join(Parts, ", ");
}

/// What was measured, and the means. These come before the verdict.
static Lines overview(const Comparison &C) {
  Lines All;
  if (C.BaseCompiler != C.HeadCompiler)
    for (auto [Side, Name] : {std::pair("Base: ", StringRef(C.BaseCompiler)),
                              std::pair("Head: ", StringRef(C.HeadCompiler))})
      All.push_back(Side + (Name.empty() ? "not recorded" : safe(Name, 400)));
  Row Parts;
  for (const MeanChange &Mean : C.Means)
    Parts.push_back(formatv("{0} {1}{2}", name(Mean.Measured),
                            format("%+.2f%%", Mean.Change),
                            Mean.Gates ? "" : " (does not gate)"));
  if (!Parts.empty())
    All.push_back("Geometric mean: " + join(Parts, ", "));
  return All;
}

/// The passes of the few benchmarks that regressed most.
static Lines passLines(ArrayRef<Entry> Sorted) {
  constexpr size_t MostBenchmarks = 3;
  SmallVector<const BenchmarkComparison *> Shown;
  for (Entry E : Sorted)
    if (!E.Benchmark->Passes.empty() && !is_contained(Shown, E.Benchmark))
      Shown.push_back(E.Benchmark);
  Lines All;
  for (const BenchmarkComparison *B :
       ArrayRef(Shown).take_front(MostBenchmarks)) {
    All.push_back("By the compiler's timers, the growth of " + safe(B->Name) +
                  " went to:");
    std::vector<Row> Rows;
    for (const SlowerPass &P : B->Passes)
      Rows.push_back(
          {"", formatv("{0}", format("%+.1f%%", P.Added)), safe(P.Name, 80),
           formatv("from {0:f1}% of the time to {1:f1}%", P.Base, P.Head)});
    append_range(All, aligned(Rows, "lrll"));
  }
  return All;
}

void writeComparisonText(raw_ostream &Out, const Comparison &C, bool Colour) {
  constexpr size_t MostRows = 40;
  static constexpr Paint Paints[] = {Paint::Red, Paint::Yellow, Paint::Green,
                                     Paint::Green};
  std::vector<Entry> All = entriesOf(C);
  std::vector<Row> Rows{Heads};
  append_range(Rows, map_range(ArrayRef(All).take_front(MostRows), entryRow));
  if (!All.empty())
    print(Out, aligned(Rows, "lllrrrrl"));
  if (All.size() > MostRows)
    Out << "and " << All.size() - MostRows << " more; --json has them all\n";
  print(Out, passLines(All));
  print(Out, overview(C));
  for (StringRef Note : C.Notes)
    Out << "note: " << safe(Note, 400) << "\n";
  Out << paint({Colour}, Paints[size_t(C.Judgement)],
               "Speed " + name(C.Judgement).str())
      << ". " << tally(C) << "\n";
}

/// As a span of code, in which nothing is markup, a mention or a link.
static std::string code(StringRef Text) {
  return "`" + join(split(join(split(Text, '`'), "'"), '|'), "\\|") + "`";
}

void writeComparisonMarkdown(raw_ostream &Out, const Comparison &C) {
  constexpr size_t MostRows = 150;
  Out << "## Speed " << name(C.Judgement) << "\n\n" << tally(C) << ".\n\n";
  for (StringRef Line : overview(C))
    Out << Line.split(": ").first << ": " << code(Line.split(": ").second)
        << "\n\n";
  for (StringRef Note : C.Notes)
    Out << "> " << code(safe(Note, 400)) << "\n\n";
  std::vector<Entry> All = entriesOf(C);
  if (All.empty())
    return;
  Out << "| " << join(Heads, " | ")
      << " |\n|---|---|---|--:|--:|--:|--:|---|\n";
  for (Entry E : ArrayRef(All).take_front(MostRows)) {
    Row R = entryRow(E);
    R[1] = code(R[1]);
    Out << "| " << join(R, " | ") << " |\n";
  }
  if (All.size() > MostRows)
    Out << "\nAnd " << All.size() - MostRows << " more.\n";
  // An indented block is text, whatever it holds.
  if (Lines Passes = passLines(All); !Passes.empty())
    Out << "\n    " << join(Passes, "\n    ") << "\n";
}

} // namespace irgate::bench
