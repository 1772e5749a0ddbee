// The page of a qualification, with one fault of each kind planted.
#include "irgate/harness/tests/project/Sources.h"
#include "irgate/harness/tests/report/Browser.h"

using namespace irgate::test;

TEST(QualifiedPage, LeadsFromEachAnswerToItsEvidence) {
  REQUIRE_TOOLS("clang-22", "chromium", "node");
  Sources Box;
  Box.write("a.c", R"(#if NEW
#pragma pack(4)
#endif
struct Box { char kind; long width; };
int has(struct Box *b) { return b != 0; }
int is_digit(int c) { return c >= '0' && c <= '9' - NEW; }
int sum(const int *a, int n) { int s = 0; while (n--) s += *a++; return s; }
)");
  Box.describe({"cc -O2 ../a.c"});
  ASSERT_THAT(Box.qualify("clang-22 -DNEW=0 -mllvm -force-vector-width=1",
                          "clang-22 -DNEW=1", {}),
              ExitsWith(1));
  auto Has = [](const char *Selector, const char *Text) {
    return llvm::formatv("print=document.querySelector('{0}').textContent."
                         "includes('{1}')",
                         Selector, Text)
        .str();
  };
  expectScenes(
      Box,
      {{{"open=irgate-out/report.html", each(".answer", "classList[1]")},
        R"(["bad", "bad", "warn", "warn", "warn"])"},
       {{each(".leads .symbol")}, R"(["@is_digit", "@sum"])"},
       {{"click=[data-answer=abi] a", Has("#breaks .diff", "width: 4")},
        "true"},
       {{"click=[data-answer=behaviour] a", Has("#functions .message", "= 57")},
        "true"},
       {{"click=[data-answer=origin] a", Has("#origins", "loop-vectorize")},
        "true"},
       {{"click=[data-answer=cost] a", each(".gains .symbol")}, R"(["@sum"])"},
       {{"click=#sort-vector", each(".costs [aria-sort]")}, R"(["Vector"])"},
       {{"click=.gains .symbol", Has("dialog .facts", "a.c:7")}, "true"},
       {{each("dialog h3", "textContent.split(',')[0]") + ".slice(1)"},
        R"(["IR", "Machine code"])"}});
}
