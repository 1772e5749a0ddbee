// The labelled pairs, each in every form in which a user could bring it.
#include "Pairs.h"
#include "irgate/harness/reading/AsWritten.h"
#include "irgate/harness/run/CompareReadings.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

namespace {
struct Labelled : testing::TestWithParam<const char *> {
  void forEachPair(function_ref<void(const LabelledPair &)> Check) {
    std::vector<LabelledPair> Pairs = readPairs(
        sourcePath("harness/tests/diff/pairs") / (GetParam() + Extension));
    ASSERT_FALSE(Pairs.empty());
    for (const LabelledPair &P : Pairs) {
      SCOPED_TRACE(P.Name);
      EXPECT_NO_THROW(Check(P));
    }
  }
  const std::string Extension = ".txt";
};
} // namespace

TEST_P(Labelled, PairsHaveTheirChanges) {
  forEachPair([](const LabelledPair &P) {
    diff::Comparison Result = compareIR(P.Modules[0], P.Modules[1]);
    EXPECT_EQ(labelOf(Result), P.Label) << viewOf(Result);
    EXPECT_TRUE(mirrors(Result, compareIR(P.Modules[1], P.Modules[0])));
    for (const diff::Change &C : Result.Changes)
      EXPECT_NE(C.Before, C.After) << viewOf(Result);
    if (P.Modules.size() > 2)
      EXPECT_FALSE(covers(Result, compareIR(P.Modules[0], P.Modules[2])))
          << viewOf(Result);
  });
}

TEST_P(Labelled, LineEndsAndByteOrderMarksAreNoise) {
  forEachPair([](const LabelledPair &P) {
    std::string Saved =
        "\xEF\xBB\xBF" + join(split(P.Modules[1], '\n'), "\r\n");
    EXPECT_EQ(compareIR(P.Modules[0], Saved).Changes,
              compareIR(P.Modules[0], P.Modules[1]).Changes);
  });
}

TEST_P(Labelled, BitcodeGivesTheSameVerdict) {
  forEachPair([](const LabelledPair &P) {
    std::string Bitcode = bitcodeOf(*loadIR(P.Modules[1]).Module);
    EXPECT_EQ(viewOf(compareIR(P.Modules[1], Bitcode)), "");
    EXPECT_EQ(compareIR(P.Modules[0], Bitcode).Equal, P.Label == "same");
  });
}

TEST_P(Labelled, ReadingWithoutAModuleGivesTheSameChanges) {
  auto Read = [](StringRef Bytes) {
    return must(reading::read(Bytes, "test", {}));
  };
  auto Label = [](const reading::Reading &Old, const reading::Reading &New) {
    reading::Notes Notes;
    diff::Comparison Found =
        must(run::compareReadings(Old, New, {}, {}, Notes));
    // The labels are those of the differ, and the ABI check adds its own.
    erase_if(Found.Changes, [](auto &C) { return C.Property == "abi"; });
    return labelOf(Found);
  };
  forEachPair([&](const LabelledPair &P) {
    reading::Reading New = Read(P.Modules[1]), AsWritten = New;
    EXPECT_EQ(Label(Read(P.Modules[0]), New), P.Label);
    EXPECT_EQ(Label(Read(bitcodeOf(*loadIR(P.Modules[1]).Module)), New),
              "same");
    AsWritten.Units[0].Text =
        must(reading::takeAsWritten(New.Units[0].Text, "test"));
    EXPECT_EQ(Label(AsWritten, New), "same");
  });
}

TEST_P(Labelled, RulesThatDoNotApplyHideNothing) {
  const diff::Relaxations Rules{.IgnoredAttributes = {"no-such-attribute"},
                                .SymbolRewrites = {{"no-such-symbol", ""}},
                                .PathRewrites = {{"no-such-path", ""}}};
  forEachPair([&](const LabelledPair &P) {
    diff::Comparison Result = compareIR(P.Modules[0], P.Modules[1], Rules);
    EXPECT_EQ(labelOf(Result), P.Label) << viewOf(Result);
  });
}

INSTANTIATE_TEST_SUITE_P(Diff, Labelled,
                         testing::Values("basic", "language", "debug", "noise",
                                         "edits"),
                         [](const auto &Info) { return Info.param; });
