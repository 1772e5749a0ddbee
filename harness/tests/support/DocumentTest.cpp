#include "irgate/harness/support/Document.h"
#include "irgate/testing/Testing.h"

using namespace irgate;
using namespace irgate::test;
using ::testing::StartsWith;

template <typename Reader>
static std::string complaint(llvm::Expected<Node> Root, Reader Read) {
  return errorOf(readNode<int>(std::move(Root), [&](const Node &N) {
    Read(N);
    return 0;
  }));
}

TEST(Document, SyntaxErrorsHaveAPosition) {
  EXPECT_THAT(errorOf(parseJson("{\n  \"a\": [1,, 2]}", "x.json")),
              StartsWith("x.json:2:11: "));
  EXPECT_THAT(errorOf(parseJson("", "x.json")), StartsWith("x.json:1:1: "));
  EXPECT_THAT(errorOf(parseToml("a = 1\nb = = 2\n", "x.toml")),
              StartsWith("x.toml:2:5: "));
}

TEST(Document, ByteOrderMarkAndCRLFMoveNothing) {
  auto Position = [](llvm::Expected<Node> Root) {
    return must(std::move(Root))["b"].position();
  };
  EXPECT_EQ(
      Position(parseJson("\xEF\xBB\xBF{\"a\": 1,\r\n\r\n  \"b\": 2}\r\n", "f")),
      "f:3:3");
  EXPECT_EQ(Position(parseToml("\xEF\xBB\xBF"
                               "a = 1\r\n\r\n  b = 2\r\n",
                               "f")),
            "f:3:3");
}

TEST(Document, RepeatedKeysAreRefused) {
  EXPECT_THAT(errorOf(parseJson(R"({"a": 1, "a": 2})", "f")),
              StartsWith("f:1:10: "));
  EXPECT_THAT(errorOf(parseToml("a = 1\na = 2", "f")), StartsWith("f:2:"));
}

TEST(Document, UnknownKeyGetsTheNearestName) {
  EXPECT_EQ(complaint(parseJson(R"({"tiemout": 1})", "f"),
                      [](const Node &N) { N.allowKeys({"name", "timeout"}); }),
            "f:1:2: unknown key 'tiemout'; did you mean 'timeout'?");
}

TEST(Document, KindsAndRangesAreChecked) {
  auto Of = [](llvm::StringRef Value, auto Read) {
    return complaint(parseJson(("{\"a\": " + Value + "}").str(), "f"),
                     [&](const Node &N) { Read(N["a"]); });
  };
  auto AsByte = [](const Node &N) { N.as<uint8_t>(); };
  EXPECT_EQ(Of("255", AsByte), "");
  for (llvm::StringRef Bad :
       {"256", "-1", "1.5", "\"1\"", "null", "18446744073709551616"})
    EXPECT_THAT(Of(Bad, AsByte), StartsWith("f:1:")) << Bad.str();
}

TEST(Document, DeepNestingIsRefused) {
  EXPECT_THAT(errorOf(parseJson(std::string(1'000'000, '['), "f")),
              HasSubstr("nest"));
  EXPECT_THAT(errorOf(parseToml("a = " + std::string(1'000'000, '['), "f")),
              HasSubstr("nest"));
  std::string Dotted = "a";
  for (int I = 0; I < 500'000; ++I)
    Dotted += ".a";
  EXPECT_THAT(errorOf(parseToml(Dotted + " = 1", "f")), StartsWith("f:1:"));
  EXPECT_THAT(errorOf(parseToml("[" + Dotted + "]", "f")), StartsWith("f:1:"));
}

TEST(Document, LongFilesAreRefused) {
  Sandbox Box;
  std::string File = Box.write("big.json", "[1, 2, 3, 4]");
  EXPECT_THAT(errorOf(readDocumentText(File, 8)), StartsWith(File));
  EXPECT_THAT(errorOf(readDocumentText("/dev/zero", 8)),
              StartsWith("/dev/zero"));
}

TEST(Document, UTF16IsNamed) {
  Sandbox Box;
  std::string File =
      Box.write("wide.json", llvm::StringRef("\xFF\xFE{\0}\0", 6));
  EXPECT_THAT(errorOf(readJsonFile<int>(File, [](const Node &) { return 0; })),
              HasSubstr("UTF-16"));
}

TEST(Document, JsonIsWrittenBackWithItsOrderAndItsKindsOfNumber) {
  std::string Text = R"({"z":[2,2.0,0.1,1e+300,null,true],"a":{},"s":"\"\n"})";
  EXPECT_EQ(toJson(must(parseJson(Text, "f"))), Text);
}
