#include "irgate/harness/cases/Case.h"
#include "irgate/testing/Emitting.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using ::testing::StartsWith;

namespace {

using Cases = EmitTest;

std::string repeat(StringRef Text, unsigned Times) {
  return join(std::vector(Times, Text), "");
}

TEST_F(Cases, FaultsHaveTheirPositionAndTheNearestName) {
  const std::pair<const char *, const char *> Faults[] = {
      {R"({"modles": []})",
       "1:2: unknown key 'modles'; did you mean 'modules'"},
      {"{}", "1:1: "},
      {"{\"modules\": [\n  {\"name\": \"a\",}]}", "2:16: "},
      {R"({"modules": [], "modules": []})", "1:17: "},
      {R"({"modules": [{"name": 7}]})", "1:15: "},
      {R"({"modules": [{"name": "a..b"}]})", "1:15: 'a..b' cannot name a"},
      {R"({"modules": [{"name": "a"}, {"name": "a"}]})",
       "1:30: there are two modules called 'a'"},
      {"{\"modules\": [{\"name\": \"base\"},\n"
       "{\"name\": \"a\", \"imports\": [\"bsae\"]}]}",
       "2:27: module 'a': the imported module 'bsae' is missing; did you mean "
       "'base'?"},
      {R"({"modules": [], "pipeline": "emutsl"})", "1:17: "},
      {R"({"modules": [], "options": {"profile": "absent"}})",
       "1:29: could not read profile file"}};
  for (auto [Text, Message] : Faults)
    EXPECT_THAT(complaintAbout(Text),
                StartsWith(std::string("case.json:") + Message));
  EXPECT_THAT(complaintAbout(oneModule(
                  R"("functions": [{"name": "f", "role": "shared_ctr"}])")),
              HasSubstr("did you mean 'shared_ctor'?"));
  EXPECT_THAT(complaintAbout(oneModule(R"("functions": [{"name": "a\nb"}])")),
              HasSubstr("symbol 'a\\x0Ab': 'a\\x0Ab' cannot name a function"));
}

TEST_F(Cases, FaultsInStatementsAndStringsSayWhatWasExpected) {
  const std::pair<const char *, const char *> Faults[] = {
      {R"({"whle": true})", "unknown key 'whle'; did you mean 'while'?"},
      {R"({"line": 1})", "a statement needs one of the keys"},
      {R"({"if": true, "body": []})", "unknown key 'body'"},
      {R"({"break": false})", "can only be true"},
      {R"({"let": "x", "type": "i33"})", "unknown type 'i33'; did you mean"},
      {R"({"let": "x", "type": "i8[2"})", "expected ']', at the end"},
      {R"({"do": "1 + * 2"})", "expected a value, at \"* 2\""},
      {R"({"do": "true && true"})", "use '&' or '|'"},
      {R"({"do": "x = 1"})", "compare with '=='"},
      {R"({"do": "'open"})", "the closing quote is missing"},
      {R"({"do": "'\\q'"})", "expected one of the escapes"},
      {R"({"do": "9223372036854775808"})", "a number that fits in i64"},
      {R"({"do": {}})", "an expression is a number"}};
  for (auto [Body, Message] : Faults)
    EXPECT_THAT(complaintAbout(oneBody(Body)), HasSubstr(Message));
}

TEST_F(Cases, OfANewerVersionAreRefusedBeforeTheirKeys) {
  EXPECT_EQ(complaintAbout(R"({"version": 1, "modules": []})"), "");
  EXPECT_THAT(complaintAbout(R"({"novelty": 1, "version": 2})"),
              StartsWith("case.json:1:16: version 2 of the case format is "
                         "newer than this irgate reads"));
  EXPECT_NE(complaintAbout(R"({"version": 0, "modules": []})"), "");
}

TEST_F(Cases, PastALimitAreRefused) {
  auto Do = [](const std::string &Text) {
    return complaintAbout(oneBody(R"({"do": ")" + Text + "\"}"));
  };
  auto Let = [](const std::string &Type) {
    return complaintAbout(oneBody(R"({"let": "x", "type": ")" + Type + "\"}"));
  };
  constexpr unsigned Many = 100'000;
  EXPECT_EQ(Do(repeat("1 + ", 199) + "1"), "");
  for (const std::string &Complaint :
       {Do(repeat("1 + ", Many) + "1"), Do(repeat("(", Many)),
        Do(repeat("!", Many)), Do(repeat("f(", Many)), Let(repeat("{", Many)),
        Let("i8" + repeat("[1]", Many)),
        complaintAbout(oneBody(repeat(R"({"try": [)", Many)))})
    EXPECT_THAT(Complaint, HasSubstr("more than 200"));
  EXPECT_THAT(Let("i8[1073741825]"), HasSubstr("limit of 1 GiB"));
  EXPECT_THAT(complaintAbout(oneBody(R"({"do": 0, "line": 1000001})")),
              HasSubstr("limit of 1000000 lines"));

  std::filesystem::resize_file(Box.write("huge.json", ""), (64 << 20) + 1);
  EXPECT_THAT(errorOf(cases::loadCase(Box.path("huge.json"))),
              HasSubstr("64 MiB"));
}

TEST_F(Cases, MayBeSavedOrTypedInOtherWays) {
  std::string Clean = irOf(R"({"modules": [{"name": "m", "functions": [
    {"name": "f", "role": "shared_ctor", "body": [{"let": "x", "type": "i8"}]}]}]})");
  EXPECT_EQ(irOf("\xEF\xBB\xBF\r\n{\"modules\": [{\"functions\": [\r\n\r\n\t"
                 R"({"role": "Shared_Ctor", "name": "f",
                     "body": [{"type": " I8 ", "let": "x"}]}], "name": "m"}]})"
                 "\r\n"),
            Clean);
}

TEST_F(Cases, OfTheCorpusAreValidToReaderAndSchema) {
  Arguments Validate = {"/usr/bin/jsonschema",
                        sourcePath("reports/case.schema.json")};
  unsigned Count = 0;
  for (const Path &File :
       std::filesystem::recursive_directory_iterator(sourcePath("corpus"))) {
    if (File.extension() != ".json")
      continue;
    EXPECT_NE(must(cases::loadCase(File)).Description, "") << File;
    Validate.insert(Validate.end(), {"--instance", File});
    ++Count;
  }
  EXPECT_GE(Count, 40U);
  EXPECT_THAT(Box.run(Validate), ExitsWith(0));
}

TEST_F(Cases, HaveNoKeyOrNameThatOnlyReaderOrSchemaKnows) {
  auto Schema = nlohmann::json::parse(
      must(readFile(sourcePath("reports/case.schema.json"))));
  auto Parts = Schema["$defs"];
  auto Member = [](const std::string &List) {
    return oneModule("\"" + List + R"(": [{"name": "x", "?": 0}])");
  };
  const std::pair<nlohmann::json, std::string> Objects[] = {
      {Schema, R"({"?": 0})"},
      {Parts["options"], R"({"modules": [], "options": {"?": 0}})"},
      {Parts["kernels"], R"({"modules": [], "kernels": {"?": 0}})"},
      {Parts["module"], oneModule(R"("?": 0)")},
      {Parts["variable"], Member("variables")},
      {Parts["function"], Member("functions")},
      {Parts["class"], Member("classes")}};
  // The reader's complaint about a key lists those that it knows.
  for (const auto &[Object, Text] : Objects) {
    std::string Complaint = complaintAbout(Text);
    Arguments Keys;
    for (const auto &Property : Object["properties"].items())
      Keys.push_back(Property.key());
    EXPECT_THAT(
        to_vector(split(StringRef(Complaint).rsplit(": ").second, ", ")),
        ::testing::UnorderedElementsAreArray(Keys))
        << Complaint;
  }

  auto Names = [&](const char *Part, const char *Key) {
    return Parts[Part]["properties"][Key]["enum"].get<Arguments>();
  };
  using ::testing::ElementsAreArray;
  EXPECT_THAT(Names("function", "role"), ElementsAreArray(core::RoleNames));
  EXPECT_THAT(Names("function", "convention"),
              ElementsAreArray(core::ConventionNames));
  EXPECT_THAT(Names("variable", "visibility"),
              ElementsAreArray(core::VisibilityNames));
  EXPECT_THAT(Names("class", "kind"), ElementsAreArray(core::ClassKindNames));
  EXPECT_THAT(Names("kernels", "device"), ElementsAreArray(core::DeviceNames));

  Box.write("bad.json", oneBody(R"({"if": true, "body": []})"));
  EXPECT_NE(Box.schemaErrors("case", "bad.json"), "");
}

} // namespace
