#include "irgate/harness/report/writers/Writers.h"
#include "irgate/harness/tests/report/Browser.h"
#include "irgate/harness/tests/report/SampleReports.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::report;
using namespace irgate::test;
using nlohmann::literals::operator""_json;

namespace {

TEST(Page, ShowsAReportAndFollowsTheKeyboard) {
  REQUIRE_TOOLS("chromium", "node");
  Sandbox Box;
  Box.write("page.html", written(writeHtml, smallReport()));
  std::string Focus = "print=document.activeElement.title";
  std::string Paper = "print=getComputedStyle(document.body).backgroundColor";
  std::string Strays = "print=[...document.querySelectorAll('b')].filter(e => "
                       "!e.closest('.brand, .legend, small')).length";
  const std::vector<Scene> Script = {
      // The verdict, and changed, absent and unchanged apart.
      {{"scheme=light", "open=page.html", each(".verdict p:first-of-type")},
       R"(["2 of 4 cells fail, from 2 causes (1 abi, 1 behaviour); 1 unused golden."])"},
      {{each("[data-cause=\"0\"] .reach", "ariaLabel")},
       R"(["aarch64-unknown-linux-gnu: changed", "x86_64-pc-windows-msvc: absent",
           "x86_64-unknown-linux-gnu: present and unchanged"])"},
      {{each("#grid .square")}, R"(["≠", "–", "✓", "", "", "✕"])"},
      {{Paper}, "\"rgb(245, 246, 248)\""},
      // By keyboard: past the filters and headings to the first cause, and open
      // it.
      {{"key=/", "key=Tab", "key=Tab", "key=Tab", "key=Tab", "key=Tab",
        "key=Tab", "key=Tab", "key=Tab", "key=Tab", "key=Enter",
        "wait=.detail .diff", "print=location.hash"},
       R"("#cause=weak-1")"},
      {{each(".detail .removed:not(.sign), .detail ins")},
       R"(["@\"</script><b>\" = global i32 0", "weak"])"},
      {{each(".detail .command code")},
       R"(["irgate run --suite c --case a.b --target aarch64-unknown-linux-gnu",
           "irgate bless --cause weak-1"])"},
      {{each("#grid .square a")}, R"(["≠"])"},
      // Close it, cross the grid, open a cell, step back, and return.
      {{"key=Enter", "key=Tab", "key=End", "key=ArrowDown", Focus},
       R"("c/</script><b>/x86_64-unknown-linux-gnu: crash")"},
      {{"key=Enter", "wait=dialog[open] .message",
        each("dialog .message", "textContent.slice(0, 16)")},
       R"(["</script><b><!--"])"},
      {{Strays}, "0"},
      {{"key=p", "wait=dialog .diff", each("dialog h2")},
       R"(["changed c/a.b/aarch64-unknown-linux-gnu"])"},
      {{Strays}, "0"},
      {{"key=Escape", "wait=dialog:not([open])", Focus},
       R"("c/</script><b>/x86_64-unknown-linux-gnu: crash")"},
      // Filters, folding and links.
      {{"key=/", "key=w", "key=e", each(".cause .risk, #grid .square a")},
       R"(["abi", "≠"])"},
      {{"open=page.html#risk=behaviour", each(".cause .risk, #grid .square a")},
       R"(["behaviour", "✕"])"},
      {{"open=page.html#target=os:windows", each(".cause, #grid .square a")},
       R"(["–"])"},
      {{"open=page.html#fold=os", each("#grid .target, #grid .square")},
       R"j(["linux (2)", "windows", "≠", "–", "✕", ""])j"},
      {{each("[data-cause=\"0\"] .reach", "className")},
       R"(["reach some", "reach absent"])"},
      {{"open=page.html#cell=nothing", each(".missing:not([hidden])")},
       R"(["This report has no cell called nothing."])"},
      {{"scheme=dark", "open=page.html", Paper}, "\"rgb(14, 17, 23)\""}};
  expectScenes(Box, Script);
}

TEST(Page, StaysSmallWith30000FailingCells) {
  REQUIRE_TOOLS("chromium", "node");
  Sandbox Box;
  Report R = largeReport();
  Box.write("page.html", written(writeHtml, R));
  EXPECT_LT(file_size(Box.path("page.html")), 10'000'000U);
  nlohmann::json Seen = browse(
      Box, {"open=page.html", each("h1"),
            "print=document.querySelectorAll('*').length < 20000",
            "open=page.html#cause=cause-29990", "wait=.detail .diff",
            "open=page.html#cell=" + R.Cells.back().id(), "wait=dialog dl",
            each("dialog p"), each("dialog .command span")});
  EXPECT_EQ(Seen, R"([["Gate failed"], true,
    ["This page had no room for the details of this cell; report.json has them."],
    ["Reproduce", "Accept"]])"_json);
}

} // namespace
