#include "irgate/harness/tests/report/SampleReports.h"
#include "irgate/testing/Testing.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;
using namespace irgate::report;

namespace irgate::test {

static const std::string Awkward =
    Markup + "<!-- ]]> &amp; *a* _b_ [c](d) | ``` @all #1 %0A a:b,c\r\n"
             "::error::</pre>\x1b[31m\xff";

std::string written(Writer Write, const Report &R) {
  std::string Text;
  raw_string_ostream Out(Text);
  Write(Out, R);
  return Text;
}

static Report emptyReport() {
  Report R;
  R.Run.Config = "irgate.toml";
  R.Suites = {{"c", "cc", {}}};
  return R;
}

static Cell &addCell(Report &R, StringRef Case, StringRef Target,
                     Status Result) {
  if (!R.Targets.contains(Target))
    R.Targets.emplace(Target, traitsOf(must(core::findTarget(Target))));
  return R.Cells.emplace_back(Cell{.Suite = "c",
                                   .Case = R.keep(Case),
                                   .Input = R.keep((Case + ".c").str()),
                                   .Target = R.keep(Target),
                                   .Result = Result});
}

static void addChange(Report &R, Cell &To, const std::string &Symbol,
                      const std::string &Before, const std::string &After) {
  To.Changes.push_back(R.Changes.size());
  To.Hunks.push_back(R.Hunks.size());
  R.Changes.push_back({.Kind = "changed",
                       .Entity = "variable",
                       .Symbol = Symbol,
                       .Property = "linkage",
                       .Before = "external",
                       .After = "weak",
                       .BeforeText = Before,
                       .AfterText = After,
                       .Cause = {"linkage-changed-0123abcd", "abi", "edit",
                                 "linkage changes"}});
  R.Hunks.push_back({Symbol, "-" + Before + "\n+" + After + "\n"});
}

/// Gives the last cell a cause of its own.
static Cause &addCause(Report &R, StringRef Id, Risk Danger,
                       StringRef Summary) {
  Cell &C = R.Cells.back();
  C.Causes.push_back(R.Causes.size());
  return R.Causes.emplace_back(
      Cause{.Id = Id.str(),
            .Danger = Danger,
            .Kind = C.Changes.empty() ? "failure" : "edit",
            .Summary = Summary.str(),
            .Where = C.Target.str(),
            .Count = 1,
            .Cells = 1,
            .Targets = {C.Target.str()},
            .Changes = C.Changes,
            .ExampleCell = uint32_t(R.Cells.size() - 1),
            .ExampleChange = C.Changes.empty() ? std::nullopt
                                               : std::optional(C.Changes[0])});
}

static const char *const Arm = "aarch64-unknown-linux-gnu";
static const char *const Windows = "x86_64-pc-windows-msvc";
static const char *const Linux = "x86_64-unknown-linux-gnu";

Report passingReport() {
  Report R = emptyReport();
  addCell(R, "a", Linux, Status::Pass);
  return R;
}

Report smallReport() {
  Report R = emptyReport();
  R.Suites[0] = {"c", Awkward, {Awkward}};
  R.From.Commit = Awkward;
  R.UnusedGoldens = {Awkward};
  addChange(R, addCell(R, "a.b", Arm, Status::Changed), Awkward,
            "@\"" + Markup + "\" = global i32 0",
            "@\"" + Markup + "\" = weak global i32 0");
  addCause(R, "weak-1", Risk::Abi, "`" + Markup + "` is weak").Unchanged = {
      Linux};
  addCell(R, "a.b", Windows, Status::Unsupported).Message = R.keep(Awkward);
  addCell(R, "a.b", Linux, Status::Pass);
  addCell(R, Markup, Linux, Status::Crash).Message = R.keep(Awkward);
  addCause(R, "crash-2", Risk::Behaviour, Awkward);
  return R;
}

Report largeReport() {
  Report R = emptyReport();
  for (size_t I = 0; I < 30'000; ++I) {
    ArrayRef<core::Target> Targets = core::catalog().take_front(60);
    std::string Noise;
    while (Noise.size() < 400)
      Noise += utohexstr(xxh3_64bits(utostr(I) + Noise)) + "<";
    addChange(R,
              addCell(R, formatv("case-{0:D3}", I / 60).str(),
                      Targets[I % 60].Name, Status::Changed),
              "g", "@g = global i32 0", Noise);
    if (I % 10 == 0)
      addCause(R, "cause-" + utostr(I), Risk::Hint, "`nuw` is gained");
  }
  return R;
}

} // namespace irgate::test
