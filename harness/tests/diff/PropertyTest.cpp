// What holds for any module, tried on what compilers write. --gtest_random_seed
// gives other edits.
#include "Edits.h"
#include "Pairs.h"
#include "irgate/testing/Modules.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

namespace {
struct Source {
  const char *Name, *Command;
};

struct Compiled : testing::TestWithParam<Source> {
  void SetUp() override {
    Arguments Command = splitCommand(GetParam().Command);
    REQUIRE_TOOLS(Command[0]);
    Sandbox Box;
    Box.write("source.cpp", MixedSource);
    if (Command[0] == "clang++")
      append_range(
          Command,
          splitCommand("source.cpp -std=c++14 -w -S -fno-strict-aliasing "
                       "-emit-llvm -o -"));
    Text = Box.mustRun(Command);
    Original = loadIR(Text);
  }
  diff::Comparison changesTo(const Module &M) const {
    return must(diff::compare(*Original.Module, M));
  }

  std::string Text;
  ir::OwnedModule Original;
  Random Dice{unsigned(GTEST_FLAG_GET(random_seed))};
};
} // namespace

TEST_P(Compiled, NoiseLeavesItEqual) {
  ir::OwnedModule Noisy = loadIR(Text);
  for (int Round = 0; Round < 5; ++Round) {
    addNoise(*Noisy.Module, Dice);
    ASSERT_NE(textOf(*Noisy.Module), textOf(*Original.Module));
    EXPECT_EQ(viewOf(changesTo(*Noisy.Module)), "");
    EXPECT_EQ(viewOf(compareIR(Text, textOf(*Noisy.Module))), "");
    EXPECT_EQ(viewOf(compareIR(Text, bitcodeOf(*Noisy.Module))), "");
  }
}

TEST_P(Compiled, AMutationShowsThroughNoiseAndMirrors) {
  size_t Tried = 0, Single = 0;
  for (const Mutation &How : Mutations)
    for (int Round = 0; Round < 3; ++Round) {
      SCOPED_TRACE(How.Name);
      ir::OwnedModule Mutant = loadIR(Text);
      if (!mutate(*Mutant.Module, How, Dice) ||
          errorToBool(ir::verify(*Mutant.Module)))
        continue;
      addNoise(*Mutant.Module, Dice);
      diff::Comparison Result = changesTo(*Mutant.Module);
      EXPECT_THAT(labelOf(Result),
                  testing::AllOf(Not("same"), Not("unexplained")));
      EXPECT_TRUE(mirrors(
          Result, must(diff::compare(*Mutant.Module, *Original.Module))));
      ++Tried;
      Single += Result.Changes.size() == 1;
    }
  EXPECT_GE(Tried, 25U);
  EXPECT_GE(Single, Tried * 9 / 10);
}

// Any word of the text may be a property that the graph has lost.
TEST_P(Compiled, NoWordThatThePrinterKeepsIsLost) {
  std::string Printed = textOf(*Original.Module);
  std::vector<StringRef> Words;
  for (StringRef Line : split(Printed, '\n'))
    if (!Line.contains("clang version") && !Line.starts_with("source_") &&
        !Line.starts_with(";"))
      append_range(Words, split(Line.split(" ;").first.trim(), ' '));
  size_t Tried = 0;
  for (int Round = 0; Round < 2000 && Tried < 40; ++Round) {
    StringRef Word = Words[Dice() % Words.size()];
    // The parser mends the name of an intrinsic, and moves its declaration.
    // On a type with an identifier, "distinct" is noise.
    if (Word.contains("@llvm.") ||
        StringRef(Word.begin(), Printed.data() + Printed.size() - Word.begin())
            .starts_with("distinct !DICompositeType"))
      continue;
    size_t At = Word.data() - Printed.data(), Digit = Word.find_if(isDigit);
    std::string Edited = Printed;
    if (Digit == StringRef::npos || Word.contains('%'))
      Edited.erase(At, Word.size());
    else
      Edited[At + Digit] ^= 1;
    auto Mutant = expectedToOptional(ir::load(MemoryBufferRef(Edited, "test")));
    if (!Mutant || textOf(*Mutant->Module) == Printed)
      continue;
    ++Tried;
    diff::Comparison Result = changesTo(*Mutant->Module);
    EXPECT_THAT(labelOf(Result),
                testing::AllOf(Not("same"), Not("unexplained")))
        << Word.str() << " in " << Printed.substr(At, 100);
  }
  EXPECT_EQ(Tried, 40U);
}

TEST_P(Compiled, AcceptingOneMutationCoversNoOther) {
  for (const Mutation &How : Mutations) {
    ir::OwnedModule First = loadIR(Text), Second = loadIR(Text);
    Random Again = Dice;
    if (!mutate(*First.Module, How, Dice))
      continue;
    // The second has the same edit, and another on top.
    mutate(*Second.Module, How, Again);
    EXPECT_EQ(changesTo(*First.Module).Changes,
              changesTo(*Second.Module).Changes);
    mutate(*Second.Module, Mutations[Dice() % Mutations.size()], Dice);
    if (errorToBool(ir::verify(*Second.Module)) ||
        must(diff::compare(*First.Module, *Second.Module)).Equal ||
        changesTo(*Second.Module).Equal)
      continue;
    EXPECT_FALSE(covers(changesTo(*First.Module), changesTo(*Second.Module)))
        << How.Name;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Diff, Compiled,
    testing::Values(
        Source{"plain", "clang++ --target=x86_64-linux-gnu"},
        Source{"optimised", "clang++ --target=aarch64-linux-gnu -O2 -g"},
        Source{"windows", "clang++ --target=x86_64-windows-msvc -O1 -g "
                          "-fexceptions -fcxx-exceptions"},
        Source{"random", "llvm-stress -seed=3 -size=200"}),
    [](const auto &Info) { return Info.param.Name; });
