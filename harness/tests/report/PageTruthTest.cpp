// The ways in which a page can mislead: by a mark, a count, a command, a search
// or a link.
#include "irgate/harness/report/writers/Writers.h"
#include "irgate/harness/tests/report/Browser.h"
#include "irgate/harness/tests/report/SampleReports.h"
#include "irgate/harness/triage/Triage.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::report;
using namespace irgate::test;

namespace {

/// Two cases in two variants on four targets. The compiler crashes on wasm32.
/// `nuw` is gained everywhere else except on riscv64, the layout changes on
/// x86_64 at O2, and there is one change in loops.c on riscv64 at O2.
Report upgradeReport() {
  Report R;
  R.Run.Config = "irgate.toml";
  R.Suites = {{"c", "cc", {}}};
  auto Edit = [](StringRef Symbol, StringRef Id, StringRef Danger) {
    return diff::Change{.Kind = "changed",
                        .Entity = "instruction",
                        .Symbol = Symbol.str(),
                        .BeforeText = "old",
                        .AfterText = "new",
                        .Cause = {Id.str(), Danger.str(), "edit", Id.str()}};
  };
  R.Changes = {Edit("saxpy", "nuw", "hint"), Edit("echo2", "nuw", "hint"),
               Edit("", "layout", "abi"), Edit("sum", "unroll", "behaviour")};
  for (StringRef Case : {"calls", "loops"})
    for (StringRef Target :
         {"aarch64-unknown-linux-gnu", "riscv64-unknown-linux-gnu",
          "wasm32-unknown-unknown", "x86_64-unknown-linux-gnu"})
      for (StringRef Variant : {"O0", "O2"}) {
        R.Targets.emplace(Target, traitsOf(must(core::findTarget(Target))));
        Cell C{"c",    Case, R.keep(("src/" + Case + ".c").str()),
               Target, "",   Variant};
        if (Target.starts_with("aarch64") || Target.starts_with("x86"))
          C.Changes = {Case == "loops" ? 0U : 1U};
        if (Target.starts_with("x86") && Variant == "O2")
          C.Changes.push_back(2);
        if (C.id() == "c/loops/riscv64-unknown-linux-gnu/O2")
          C.Changes = {3};
        if (Target.starts_with("wasm")) {
          C.Result = Status::Crash;
          C.Message = "\x1b[1;31merror:\x1b[0m\x1b[K cannot select";
        } else if (C.Changes.empty()) {
          C.Passed = Level::IR;
        } else {
          C.Result = Status::Changed;
        }
        R.Cells.push_back(C);
      }
  triage::findCauses(R, [](const Cell &) { return ""; });
  return R;
}

void expectOnUpgradePage(const std::vector<Scene> &Scenes) {
  Sandbox Box;
  Box.write("page.html", written(writeHtml, upgradeReport()));
  expectScenes(Box, Scenes);
}

TEST(Page, MarksAndCountsSayNoMoreThanIsKnown) {
  REQUIRE_TOOLS("chromium", "node");
  std::string Marks = each(".cause .reach", "className.slice(6)");
  std::string Counts = each(".cause .number");
  expectOnUpgradePage(
      {// A target that crashed is not spared, alone or in a folded column.
       {{"open=page.html#risk=abi", Marks},
        R"(["unchanged", "unchanged", "unchecked", "changed"])"},
       {{"open=page.html#risk=abi&fold=order",
         each(".cause .reach", "ariaLabel")},
        R"(["little-endian: 4 targets; 1 changed, 1 not checked, 2 present and unchanged"])"},
       // A column in which one target of four has the open cause is not solid.
       {{"open=page.html#cause=layout&fold=order&variant=O2",
         each("#grid .square .mark", "classList.contains('partly')")},
        "[true, true]"},
       {{"open=page.html#cause=layout&variant=O2",
         each("#grid .square .mark", "classList.contains('partly')")},
        "[false, false]"},
       // Counts and marks follow the filters.
       {{"open=page.html#risk=hint", Counts}, R"(["8", "8", "8"])"},
       {{"open=page.html#risk=hint&variant=O2", Counts}, R"(["4", "4", "4"])"},
       {{"open=page.html#risk=hint&q=aarch64", Marks},
        R"(["changed", "unchanged", "unchecked", "elsewhere"])"},
       {{"open=page.html", "click=#sort-cells", each(".cause .cells")},
        R"(["8", "4", "2", "1"])"},
       // The command above a cause's changes accepts that cause alone.
       {{"open=page.html#cause=nuw&cell=c/loops/x86_64-unknown-linux-gnu/O2",
         each("dialog .command", "ariaLabel")},
        R"(["Reproduce", "Accept this cause",
            "Accept all 2 causes, 1 of risk abi"])"},
       {{each("dialog .command code", "textContent.split('--cause ')[1]")},
        R"([null, "nuw", "layout,nuw"])"}});
}

TEST(Page, SearchFindsTheNamesThatItShows) {
  REQUIRE_TOOLS("chromium", "node");
  std::string Cells = each("#grid .square a", "title");
  std::string Count = "print=document.querySelectorAll('.square a').length";
  expectOnUpgradePage(
      {{{"open=page.html#q=loops riscv O2", Cells},
        R"(["c/loops/riscv64-unknown-linux-gnu/O2: changed"])"},
       // Neither "except riscv64" nor the end of @echo2 is a match.
       {{"open=page.html#q=nuw riscv", Count}, "0"},
       {{"open=page.html#q=calls aarch64 O2", Count}, "1"},
       {{"open=page.html#q=x86_64-linux-gnu", Count}, "4"},
       {{"open=page.html#q=loops.c", Count}, "8"},
       {{"open=page.html#q=32-bit", Count}, "4"},
       {{"open=page.html", "key=/", "type=@saxpy", Count}, "4"},
       {{each(".cause .summary")}, R"(["nuw"])"}});
}

TEST(Page, BackAndLinksFollowTheView) {
  REQUIRE_TOOLS("chromium", "node");
  std::string Hash = "print=location.hash", Notice = each(".missing");
  std::string Cell = "cell=c/calls/x86_64-unknown-linux-gnu/O0";
  expectOnUpgradePage(
      {{{"open=page.html#risk=hint", "key=/", "type=loops", "back=", Hash},
        R"("#risk=hint")"},
       {{each("[name=q]", "value")}, R"([""])"},
       {{"open=page.html#" + Cell, "key=n", "back=", Hash}, "\"#" + Cell + '"'},
       {{each("dialog[open] h2")},
        R"(["changed c/calls/x86_64-unknown-linux-gnu/O0"])"},
       {{"key=Escape", "wait=dialog:not([open])",
         each("main a[href*=\"cell=\"]:not(.square a)")},
        "[]"},
       {{"open=page.html#suite=d&variant=O3&target=os:plan9&colour=red",
         each(".missing", "textContent.split('. ')")},
        R"([["This report has no suite called d",
             "This report has no variant called O3",
             "This report has no target called os:plan9",
             "This page has no setting called colour."]])"},
       {{"open=page.html#function=main", Notice},
        R"(["This report has no function called main."])"},
       {{"open=page.html#cause=layout&variant=O0", Notice},
        R"(["The filters hide the cause layout."])"}});
}

TEST(Page, KeepsItsThemeAndStaysLegible) {
  REQUIRE_TOOLS("chromium", "node");
  // Whatever is on top above the causes' text must be their own heading.
  std::string AboveText = R"(print=(() => {
    const frame = document.querySelector("#causes .frame");
    frame.scrollIntoView();
    frame.scrollLeft = 1000;
    const text = frame.querySelector(".cause th").getBoundingClientRect();
    const head = frame.querySelector("thead").getBoundingClientRect();
    return [frame.scrollLeft > 0, document.elementFromPoint(
        text.right - 5, head.bottom - 10).closest("th").textContent];
  })())";
  Sandbox Box;
  Report R = upgradeReport();
  for (const core::Target &T : core::catalog().take_front(12))
    R.Cells.push_back({"c", "more", "", T.Name});
  Box.write("page.html", written(writeHtml, R));
  expectScenes(
      Box,
      {{{"scheme=light", "open=page.html", "click=.theme",
         "reload=", "print=document.documentElement.dataset.theme"},
        R"("dark")"},
       {{"open=page.html#cell=c/calls/wasm32-unknown-unknown/O0",
         each("dialog .message")},
        R"(["error: cannot select"])"},
       {{"size=760x900", "open=page.html", "wait=#causes .wide", AboveText},
        R"([true, "Cause"])"}});
}

} // namespace
