#include "irgate/core/emit/OutputNames.h"
#include "irgate/testing/Testing.h"

using namespace irgate::core;
using namespace irgate::test;
using testing::ElementsAre;

namespace {

Program modules(std::initializer_list<std::pair<const char *, const char *>>
                    NamesAndFiles) {
  Program P;
  for (auto [Name, File] : NamesAndFiles)
    P.Modules.push_back({.Name = Name, .File = File});
  return P;
}

TEST(OutputNames, AreThoseThatLdcWrites) {
  REQUIRE_TOOLS("ldc2");
  struct Row {
    NamingOptions Options;
    irgate::Arguments Flags;
    const char *Name;
  };
  const Row Rows[] = {
      {{}, {}, "u.o"},
      {{.Qualified = true}, {"-oq"}, "x.u.o"},
      {{.PreservePaths = true}, {"-op"}, "x/u.o"},
      {{.Qualified = true, .PreservePaths = true}, {"-oq", "-op"}, "x/x.u.o"},
      {{.PreservePaths = true, .Folder = "o"}, {"-od=o", "-op"}, "o/x/u.o"},
      {{.Folder = "o"}, {"-od=o"}, "o/u.o"}};
  for (const Row &R : Rows) {
    EXPECT_THAT(must(outputNames(modules({{"x.u", ""}}), R.Options)),
                ElementsAre(R.Name));
    Sandbox Box;
    Box.write("x/u.d", "module x.u;");
    irgate::Arguments Compile = {"ldc2", "-c", "x/u.d"};
    llvm::append_range(Compile, R.Flags);
    Box.mustRun(Compile);
    EXPECT_TRUE(exists(Box.path(R.Name))) << R.Name;
  }
}

TEST(OutputNames, OnlyMsvcHasObj) {
  EXPECT_EQ(objectExtension(llvm::Triple("i686-pc-windows-msvc")), "obj");
  EXPECT_EQ(objectExtension(llvm::Triple("i686-pc-windows-gnu")), "o");
}

TEST(OutputNames, ModulesCollideOnlyWhenTheirFilesDo) {
  for (const Program &P :
       {modules({{"a", "a/package.d"}, {"b", "b/package.d"}}),
        modules({{"foo", ""}, {"bar.foo", ""}})}) {
    EXPECT_THAT(errorOf(outputNames(P, {})),
                AllOf(HasSubstr("'" + P.Modules[0].Name + "' and '" +
                                P.Modules[1].Name + "'"),
                      HasSubstr(".o'; use qualified names")));
    EXPECT_EQ(errorOf(outputNames(P, {.Qualified = true})), "");
    EXPECT_EQ(errorOf(outputNames(P, {.PreservePaths = true})), "");
  }
}

TEST(OutputNames, TwoSpellingsOfOnePathCollide) {
  std::string Absolute = std::filesystem::absolute("x/u.d");
  for (const char *Other : {"./y/../x/u.di", Absolute.c_str()})
    EXPECT_THAT(errorOf(outputNames(modules({{"a", "x/u.d"}, {"b", Other}}),
                                    {.PreservePaths = true})),
                HasSubstr("would both be written"));
}

TEST(OutputNames, TemporaryOnesAreNewAndReserved) {
  Sandbox Box;
  std::vector<std::string> Names =
      must(outputNames(modules({{"foo", ""}, {"bar.foo", ""}}),
                       {.Folder = Box.path("100%"), .Temporary = true}));
  EXPECT_NE(Names[0], Names[1]);
  for (const std::string &Name : Names) {
    EXPECT_THAT(Name, testing::MatchesRegex(".*/100%/foo-[0-9a-f]{7}\\.o"));
    EXPECT_TRUE(std::filesystem::exists(Name));
  }
  EXPECT_THAT(errorOf(outputNames(
                  modules({{"foo", ""}}),
                  {.Folder = Box.write("file", ""), .Temporary = true})),
              HasSubstr("file"));
}

} // namespace
