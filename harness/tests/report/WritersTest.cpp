// Each format is read back by a program that we did not write: xmllint,
// cmark-gfm and jsonschema.
#include "irgate/harness/report/writers/Writers.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/tests/report/SampleReports.h"
#include "irgate/harness/triage/Triage.h"
#include "irgate/testing/Testing.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::report;
using namespace irgate::test;
using testing::ElementsAre;
using testing::StartsWith;

namespace {

std::string xpath(const Sandbox &Box, StringRef Query) {
  return StringRef(
             Box.mustRun({"xmllint", "--xpath", Query.str(), "junit.xml"}))
      .trim()
      .str();
}

TEST(Writers, ReportFollowsItsSchema) {
  Sandbox Box;
  Report R = smallReport();
  triage::findCauses(R, [](const Cell &) { return ""; });
  Box.write("report.json", written(writeReport, R));
  EXPECT_EQ(Box.schemaErrors("report", "report.json"), "");

  // Whatever is written is also described.
  auto Schema = nlohmann::json::parse(
      must(readFile(sourcePath("reports/report.schema.json"))));
  nlohmann::json Written = Box.readJson("report.json");
  for (const auto &[Key, Value] : Written.items())
    EXPECT_TRUE(Schema["properties"].contains(Key)) << Key;
  for (std::string Part :
       {"cause", "suite", "target", "change", "hunk", "cell"})
    for (const auto &[Key, Value] : Written[Part + "s"].back().items())
      EXPECT_TRUE(Schema["$defs"][Part]["properties"].contains(Key)) << Key;

  Written["cells"][0]["status"] = "fine";
  Box.write("report.json", Written.dump());
  EXPECT_THAT(Box.schemaErrors("report", "report.json"), HasSubstr("fine"));
}

TEST(Writers, JUnit) {
  REQUIRE_TOOLS("xmllint");
  Sandbox Box;
  Box.write("junit.xml", written(writeJUnit, smallReport()));
  const std::pair<StringRef, std::string> Expected[] = {
      {"concat(/*/@tests, /*/@failures, /*/@errors, /*/@skipped)", "5211"},
      {"concat(count(//testcase), count(//failure), count(//error), "
       "count(//skipped), count(//b))",
       "52110"},
      {"string(//testcase/@classname)", "c.a_b"},
      {"string(//testcase/@name)", "c/a.b/aarch64-unknown-linux-gnu"},
      {"string(//testcase/@file)", "a.b.c"},
      {"string(//failure/@message)", "changed: `" + Markup + "` is weak"},
      {"string(//error/../@name)",
       "c/" + Markup + "/x86_64-unknown-linux-gnu"}};
  for (const auto &[Query, Value] : Expected)
    EXPECT_EQ(xpath(Box, Query), Value);
  EXPECT_THAT(xpath(Box, "string(//failure)"),
              AllOf(StartsWith("irgate run --suite c --case a.b --target "),
                    HasSubstr("+@\"" + Markup + "\" = weak global"),
                    HasSubstr("\\1B[31m\\FF")));
}

TEST(Writers, Markdown) {
  REQUIRE_TOOLS("cmark-gfm");
  Sandbox Box;
  Box.write("summary.md", written(writeMarkdown, smallReport()));
  std::string Html =
      Box.mustRun({"cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink",
                   "-e", "strikethrough", "summary.md"});
  for (StringRef Element : {"<b>", "</script>", "<!--", "<em>", "<a ", "\x1b"})
    EXPECT_THAT(Html, Not(HasSubstr(Element.str())));
  EXPECT_EQ(StringRef(Html).count("<pre"), StringRef(Html).count("</pre>"));
  EXPECT_EQ(StringRef(Html).count("</td>"), 10U);
  for (StringRef Text :
       {"<h2>irgate: gate failed</h2>", "<td><strong>abi</strong></td>",
        "<td><code>&lt;/script&gt;&lt;b&gt;</code> is weak</td>",
        "<code>@all</code> <code>#1</code>", "<td>crash-2</td>",
        "irgate bless --cause weak-1", "irgate prune", "Rules relaxed in c"})
    EXPECT_THAT(Html, HasSubstr(Text.str()));
  EXPECT_THAT(Html, Not(HasSubstr("--cause crash-2")));
}

TEST(Writers, Annotations) {
  std::string Text = written(writeAnnotations, smallReport());
  EXPECT_THAT(
      to_vector(
          map_range(split(Text, '\n'), [](StringRef L) { return L.str(); })),
      ElementsAre(
          StartsWith("::error title=1 unused golden::"),
          AllOf(StartsWith("::error file=a.b.c,line=1,title=abi%3A `" + Markup),
                HasSubstr("%0AAccept: irgate bless --cause weak-1")),
          HasSubstr(
              "%250A a%3Ab%2Cc\\0D%0A%3A%3Aerror%3A%3A</pre>\\1B[31m\\FF::"),
          ""));
}

TEST(Writers, APassingGateHasNoComplaints) {
  Report R = passingReport();
  EXPECT_EQ(written(writeAnnotations, R), "");
  EXPECT_THAT(written(writeJUnit, R), HasSubstr("tests=\"1\" failures=\"0\""));
  EXPECT_THAT(written(writeMarkdown, R), StartsWith("## irgate: gate passed"));
  EXPECT_THAT(written(writeHtml, R), HasSubstr("<title>irgate: gate passed"));
}

TEST(Writers, LargeReportsStayWithinEachReadersLimit) {
  REQUIRE_TOOLS("xmllint");
  Sandbox Box;
  Report R = largeReport();

  std::string Summary = written(writeMarkdown, R);
  EXPECT_LT(Summary.size(), 65'536U);
  EXPECT_THAT(Summary, HasSubstr(" more causes."));

  std::string Annotations = written(writeAnnotations, R);
  for (StringRef Level : {"::error ", "::warning ", "::notice "})
    EXPECT_EQ(StringRef(Annotations).count(Level), 10U);
  EXPECT_THAT(Annotations, HasSubstr("title=2%2C971 more causes::"));

  Box.write("junit.xml", written(writeJUnit, R));
  EXPECT_LT(file_size(Box.path("junit.xml")), 30'000'000U);
  EXPECT_EQ(xpath(Box, "count(//failure)"), "30000");
}

} // namespace
