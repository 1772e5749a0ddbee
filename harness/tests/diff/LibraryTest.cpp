// The library as its users see it: records, relaxations, views and the matcher.
#include "Pairs.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/Matcher.h"
#include "irgate/harness/diff/graph/Graph.h"

#include <gtest/gtest-spi.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using testing::ElementsAre;

static std::string adding(StringRef Flags, StringRef Name = "f") {
  return formatv("define i32 @{0}(i32 %n) {{\n"
                 "top:\n"
                 "  %sum = add {1} i32 %n, 1\n"
                 "  ret i32 %sum\n"
                 "}\n",
                 Name, Flags);
}

TEST(Records, SayWhereAndWhat) {
  std::vector<diff::Change> All = compareIR(adding("nsw"), adding("")).Changes;
  ASSERT_EQ(All.size(), 1U);
  EXPECT_EQ(std::exchange(All[0].Fingerprint, "").size(), 16U);
  EXPECT_EQ(All[0], (diff::Change{.Kind = "removed",
                                  .Entity = "instruction",
                                  .Symbol = "f",
                                  .Block = "top",
                                  .Instruction = "sum",
                                  .Property = "flag",
                                  .Item = "nsw",
                                  .Before = "nsw",
                                  .BeforeText = "%sum = add nsw i32 %n, 1",
                                  .AfterText = "%sum = add i32 %n, 1",
                                  .Linkage = "external",
                                  .Opcode = "add"}));
}

TEST(Records, StayTheSameWhileOtherChangesComeAndGo) {
  std::string Other = "@g = global i8 0\n" + adding("", "h");
  diff::Comparison Alone = compareIR(adding("nsw"), adding(""));
  EXPECT_TRUE(covers(compareIR(adding("nsw"), Other + adding("")), Alone));
}

TEST(Records, NameTheComponentAndTheFeatures) {
  auto Only = [](const char *Form, StringRef Before, StringRef After) {
    diff::Comparison Result =
        compareIR(formatv(Form, Before), formatv(Form, After));
    EXPECT_EQ(Result.Changes.size(), 1U);
    const diff::Change &C = Result.Changes.at(0);
    return Arguments{C.Item, C.Before, C.After};
  };
  EXPECT_THAT(Only("target datalayout = \"e-{0}-S128\"", "i128:64", "i128:128"),
              ElementsAre("i128", "i128:64", "i128:128"));
  EXPECT_THAT(Only("declare void @f() \"target-features\"=\"{0}\"", "+a,+b,+c",
                   "+a,+e,+c,+d"),
              ElementsAre("", "+b", "+d,+e"));
}

TEST(Records, AnUnexplainedDifferenceHasTheCanonicalTextAndAFingerprint) {
  // No two modules are known to need this, so the graphs are tampered with.
  auto WithSpare = [](StringRef Label) {
    auto Taken = must(diff::takeSnapshot(*loadIR(adding("")).Module));
    auto &G = const_cast<diff::Graph &>(*Taken);
    G.Rank.push_back(G.Order.size());
    G.Order.push_back(G.Nodes.size());
    G.Shape.push_back(0);
    G.Nodes.push_back({.Label = Label, .Is = diff::Kind::Attributes});
    return Taken;
  };
  diff::Comparison Result = diff::compare(WithSpare("a"), WithSpare("b"));
  EXPECT_EQ(labelOf(Result), "unexplained");
  EXPECT_THAT(viewOf(Result), testing::ContainsRegex("\n-.* = a\n\\+.* = b\n"));
  EXPECT_TRUE(covers(Result, diff::compare(WithSpare("a"), WithSpare("b"))));
  EXPECT_FALSE(covers(Result, diff::compare(WithSpare("a"), WithSpare("c"))));
}

TEST(Comparing, LeavesTheModulesAsTheyWere) {
  std::string Text = "%0 = type { i8 }\n%p = type { i8 }\n"
                     "define void @f(ptr byval(%p) %p) cold !a !{%0 undef} "
                     "{ ret void }";
  ir::OwnedModule Loaded = loadIR(Text);
  std::string Before = bitcodeOf(*Loaded.Module);
  for (const diff::Relaxations &Rules :
       {diff::Relaxations{}, {.IgnoredAttributes = {"cold"}}})
    EXPECT_TRUE(
        must(diff::compare(*Loaded.Module, *Loaded.Module, Rules)).Equal);
  EXPECT_TRUE(Loaded.Module->named_metadata_empty());
  EXPECT_EQ(bitcodeOf(*Loaded.Module), Before);
}

TEST(Comparing, ManyAddressesOfNumberedBlocksKeepTheirNumbers) {
  auto Table = [](StringRef Last) {
    std::string Addresses, Blocks;
    for (int Number : seq(1, 2000)) {
      Addresses += formatv("ptr blockaddress(@f, %{0}), ", Number);
      Blocks += formatv("{0}: ret void\n", Number);
    }
    return "@g = global [2000 x ptr] [" + Addresses + "ptr null]\n" +
           "define void @f() { ret void\n" + Blocks + Last.str() + "}";
  };
  ir::OwnedModule Old = loadIR(Table("ret void")),
                  New = loadIR(Table("unreachable"));
  diff::Comparison Result = must(diff::compare(*Old.Module, *New.Module));
  ASSERT_EQ(labelOf(Result), "opcode");
  EXPECT_EQ(Result.Changes[0].Block, "2000");
  EXPECT_FALSE(New.Module->begin()->back().hasName());
}

TEST(Relaxations, HideWhatTheyNameAndNoMore) {
  const diff::Relaxations Cold{.IgnoredAttributes = {"cold", "noundef", "a"}};
  std::string Plain = "declare void @f(i8)";
  EXPECT_TRUE(
      compareIR(Plain, "declare void @f(i8 noundef) cold \"a\"=\"1\"", Cold)
          .Equal);
  EXPECT_EQ(labelOf(compareIR(Plain, Plain + " cold \"ab\"", Cold)),
            "function-attribute");

  const diff::Relaxations Serial{.SymbolRewrites = {{"\\.[0-9]+$", ""}}};
  std::string Two = adding("nsw", "f.1") + adding("nuw", "f.2");
  EXPECT_TRUE(
      compareIR(Two, adding("nuw", "f.3") + adding("nsw", "f.4"), Serial)
          .Equal);
  EXPECT_EQ(
      labelOf(compareIR(Two, adding("nuw", "f.3") + adding("", "f.4"), Serial)),
      "flag");
  EXPECT_EQ(labelOf(compareIR(adding("", "f.1"), adding("", "g.1"), Serial)),
            "name");
}

TEST(Relaxations, ForStringsAddressesFlagsAndMetadataHideNoMoreThanThose) {
  struct Example {
    diff::Relaxations Rules;
    const char *Form, *Before, *Noise, *Other;
  };
  const diff::Relaxations Counters{.StringRewrites = {{"\\$[0-9]+$", ""}}},
      Locations{.Presets = {"rust-locations"}},
      Hashes{.Presets = {"rustc-hashes"}},
      Suffixes{.Presets = {"unique-suffixes"}};
  const char *Location = R"(@f = private constant [4 x i8] c"{0}"
      @l = constant <{{ ptr, [12 x i8] }> <{{ ptr @f, [12 x i8] c"\04\00\00\00{1}" }>)";
  for (const Example &E : std::initializer_list<Example>{
           {Counters, "@s = constant {0}", R"([4 x i8] c"a$7\00")",
            R"([5 x i8] c"a$12\00")", R"([4 x i8] c"b$7\00")"},
           {Counters, "@s = constant {0}",
            R"({i8, [3 x i8]} {i8 1, [3 x i8] c"a$7"})",
            R"({i8, [4 x i8]} {i8 1, [4 x i8] c"a$12"})",
            R"({i8, [3 x i8]} {i8 2, [3 x i8] c"a$7"})"},
           {{.IgnoreAddresses = true},
            "@p = global ptr inttoptr (i64 {0} to ptr)",
            "140234567890432",
            "139871234560000",
            "8"},
           {{.IgnoredFlags = {"nuw"}},
            "define void @nuw() {{ add {0} i8 1, 1 ret void }",
            "nsw",
            "nuw nsw",
            "nuw"},
           {{.IgnoredFlags = {"afn"}},
            "define void @f() {{ fneg {0} float 1.0 ret void }",
            "fast",
            "reassoc nnan ninf nsz arcp contract",
            "nnan"},
           {{.IgnoredMetadata = {"a"}},
            "define void @f() {{ ret void {0} }",
            ", !a !{}",
            "",
            ", !ab !{}"},
           {Hashes, R"(@"\01__imp__ZN1a1b17h{0}" = global i8 0)",
            "0123456789abcdefE.0", "fedcba9876543210E.0",
            "0123456789abcdefE.1"},
           {Hashes, R"(declare void @f() "alloc-variant-zeroed"="_RNvCs{0}")",
            "1_1a1z", "2_1a1z", "1_1a1y"},
           {Suffixes, "@{0} = global i8 0", "f.__uniq.12.llvm.3",
            "f.__uniq.456.llvm.78", "g.__uniq.12.llvm.3"},
           {Suffixes, "@__hip_{0} = global i8 0", "cuid_9faa335cefd2b9fb",
            "cuid_8136e6af6c9f3ce", "fatbin_9faa335cefd2b9fb"},
           {Suffixes, R"(@s = constant {0}")",
            R"([25 x i8] c"__omp_offloading_f_a_f_l2)",
            R"([26 x i8] c"__omp_offloading_1_bc_f_l2)",
            R"([25 x i8] c"__omp_offloading_f_a_f_l3)"}}) {
    auto Equal = [&](const char *Value, const diff::Relaxations &Rules) {
      return compareIR(formatv(E.Form, E.Before), formatv(E.Form, Value), Rules)
          .Equal;
    };
    EXPECT_FALSE(Equal(E.Noise, {})) << E.Noise;
    EXPECT_TRUE(Equal(E.Noise, E.Rules)) << E.Noise;
    EXPECT_FALSE(Equal(E.Other, E.Rules)) << E.Other;
  }
  for (StringRef File : {"a.rs", "data"})
    EXPECT_EQ(compareIR(formatv(Location, File, "line_col"),
                        formatv(Location, File, "LINE_COL"), Locations)
                  .Equal,
              File == "a.rs");
}

TEST(Relaxations, BadRulesAreErrors) {
  EXPECT_THAT(errorOf(diff::describe({.IgnoredFlags = {"private"}})),
              HasSubstr("the flags are nsw, nuw"));
  EXPECT_THAT(errorOf(diff::describe({.SymbolRewrites = {{"(", ""}}})),
              HasSubstr("bad pattern '('"));
  EXPECT_THAT(errorOf(diff::describe({.PathRewrites = {{"a", "\\1"}}})),
              HasSubstr("names a group"));
  EXPECT_THAT(errorOf(diff::describe({.Presets = {"rust"}})),
              HasSubstr("rustc-hashes"));
}

TEST(Views, Unified) {
  EXPECT_EQ(viewOf(compareIR(adding("nsw", "_Z1fi"), adding("", "_Z1fi"))),
            "@@ @_Z1fi (f(int)) @@\n"
            "* %top %sum: flag removed: nsw\n"
            " define i32 @_Z1fi(i32 %n) {\n"
            " top:\n"
            "-  %sum = add nsw i32 %n, 1\n"
            "+  %sum = add i32 %n, 1\n"
            "   ret i32 %sum\n"
            " }\n");
}

TEST(Views, SideBySideFoldsBetweenWords) {
  EXPECT_EQ(viewOf(compareIR(adding("nsw"), adding("")),
                   {.SideBySide = true, .Width = 51}),
            "@@ @f @@\n"
            "* %top %sum: flag removed: nsw\n"
            " define i32 @f(i32 %n) { |  define i32 @f(i32 %n) {\n"
            " top:                    |  top:\n"
            "-  %sum = add nsw i32    | +  %sum = add i32 %n, 1\n"
            "-      %n, 1             |\n"
            "   ret i32 %sum          |    ret i32 %sum\n"
            " }                       |  }\n");
}

TEST(Views, ColourMarksTheChangedWords) {
  EXPECT_THAT(viewOf(compareIR("@g = global i8 1", "@g = global i8 2"),
                     {.Colour = true}),
              HasSubstr("\33[32m+@g = global i8 \33[7m2\33[0m\n"));
}

TEST(Views, NamesCannotReachTheTerminal) {
  std::string Name = R"("_Z4\1B[2Ji")";
  EXPECT_THAT(viewOf(compareIR(adding("nsw", Name), adding("", Name))),
              Not(HasSubstr("\33")));
}

TEST(Views, ALongLineIsCutAroundItsChange) {
  std::string Half(5000, ' ');
  auto Module = [&](StringRef Middle) {
    return formatv("@g = constant [10001 x i8] c\"{0}{1}{0}\"", Half, Middle)
        .str();
  };
  std::string Text = viewOf(compareIR(Module("a"), Module("b")));
  EXPECT_THAT(Text, HasSubstr(" b "));
  EXPECT_LT(Text.size(), 2000U);
}

TEST(Demangling, KnowsThreeLanguages) {
  for (auto [Symbol, Source] : {
           std::pair{"_ZN1a1bEPKc", "a::b(char const*)"},
           {"?f@@YAHH@Z", "int __cdecl f(int)"},
           {"_ZN4core3ptr23drop_in_place$LT$u8$GT$17h0123456789abcdefE",
            "core::ptr::drop_in_place<u8>"},
           {"_RNvCs1234_5tally3lex", "tally::lex"},
           {"_D3app4main3runFiZv", "app.main.run"},
           {"_D3std4conv__T2toTiZ__TQjTAyaZQqFNaNfQlZi",
            "std.conv.to!(int).to!(immutable(char)[]).to"},
           {"_D1m__T1fVbi1VAyaa2_6869TPFKiZvTHlG3hZ1fFZv",
            "m.f!(true, \"hi\", void function(ref int), ubyte[3][long]).f"},
           {"_ZN1u12_$u5b$T$u5d$3fmt17h0123456789abcdefE.llvm.7",
            "u::[T]::fmt (.llvm.7)"},
           {"_D3app12__ModuleInfoZ", "app.__ModuleInfo"},
           {"_D3foo3barQiQg1xi", "foo.bar.foo.bar.x"},
           {"\1__D1a1fFZv", "a.f"},
           {"_Dmain", "D main"},
           {"_DYNAMIC", ""},
           {"main", ""},
       })
    EXPECT_EQ(diff::demangled(Symbol), Source) << Symbol;
}

TEST(Demangling, GivesUpOnNamesThatWouldTakeForever) {
  EXPECT_EQ(
      diff::demangled("_D" + join(std::vector<StringRef>(100, "1aFS"), "")),
      "a");
}

TEST(Matcher, AcceptsNoiseAndExplainsChanges) {
  ir::OwnedModule Actual = loadIR(adding("nsw")), Other = loadIR(adding(""));
  EXPECT_THAT(*Actual.Module,
              diff::EqualsIR("define i32 @f(i32) { %2 = add nsw i32 %0, 1 "
                             "ret i32 %2 }"));
  EXPECT_THAT(*Actual.Module, Not(diff::EqualsModule(*Other.Module)));
  EXPECT_THAT(*Actual.Module, diff::EqualsIR(adding("nsw", "g"),
                                             {.SymbolRewrites = {{"g", "f"}}}));
  EXPECT_NONFATAL_FAILURE(
      EXPECT_THAT(*Actual.Module, diff::EqualsModule(*Other.Module)),
      "%top %sum: flag added: nsw");
}

TEST(Matcher, BadIRFailsEvenWhenNegated) {
  ir::OwnedModule Actual = loadIR("");
  EXPECT_NONFATAL_FAILURE(
      EXPECT_THAT(*Actual.Module, Not(diff::EqualsIR("declare"))),
      "the expected IR:1:8");
}
