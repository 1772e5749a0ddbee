// Small edits whose marks are known, from rewrites.txt.
#include "irgate/harness/tests/prove/Deciding.h"

#include <regex>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

static std::string sideOfRewrite(const std::string &Text, const char *Kept) {
  static const std::regex Edit("«(.*?)»«(.*?)»");
  std::string Side = std::regex_replace(Text, Edit, Kept);
  replace(Side, ';', '\n');
  return Side + R"(
declare void @use(i32)
declare void @take(ptr)
declare void @byte(i8)
!0 = !{!3, !3, i64 0}
!1 = !{!4, !4, i64 0}
!2 = !{!5, !5, i64 0}
!3 = !{!"char", !{!"root"}, i64 0}
!4 = !{!"int", !3, i64 0}
!5 = !{!"float", !3, i64 0}
)";
}

TEST(Rewrites, GetTheirMarks) {
  REQUIRE_TOOLS("lli");
  std::string File =
      must(readFile(sourcePath("harness/tests/prove/rewrites.txt")));
  for (StringRef Case : drop_begin(split(File, "\n== "))) {
    auto [Title, Text] = Case.split('\n');
    SCOPED_TRACE(Title.str());
    std::optional<prove::Verdict> Found = decideOn(
        sideOfRewrite(Text.str(), "$1"), sideOfRewrite(Text.str(), "$2"));
    if (!Found) {
      ADD_FAILURE() << "the function has not changed";
      continue;
    }
    if (StringRef Wanted = Title.split(':').first; Wanted == "never")
      EXPECT_FALSE(isProved(Found->Is));
    else if (Wanted == "right")
      EXPECT_NE(nameOf(Found->Is).str(), "refuted");
    else
      EXPECT_EQ(nameOf(Found->Is).str(), Wanted.str()) << Found->Reason;
    // What is undefined need not show, and another layout cannot be run here.
    if (Title.starts_with("refuted") && !Text.contains("datalayout") &&
        !StringRef(Found->Reason).contains("undefined"))
      EXPECT_TRUE(programsDiffer(*Found));
  }
}
