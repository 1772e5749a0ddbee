// Our objects in a D program, under the runtime that D users have.
#include "Programs.h"

using namespace llvm;
using namespace irgate::core;

namespace irgate::test {
namespace {

using enum Role;
using testing::ElementsAre;

/// A style, and a druntime that goes with it.
struct Pairing {
  const char *Name;
  Style Registry;
  bool SharedRuntime;
};

void PrintTo(const Pairing &P, std::ostream *Out) { *Out << P.Name; }

constexpr Pairing Pairings[] = {{"SectionShared", Style::Section, true},
                                {"ElfShared", Style::Elf, true},
                                {"SectionStatic", Style::Section, false}};

class Druntime : public testing::TestWithParam<Pairing> {
protected:
  void SetUp() override { REQUIRE_TOOLS("ldc2", "cc"); }

  Arguments objects(const Program &P, const CodeOptions &Options = {}) {
    return writeModules(Box, P, GetParam().Registry, Form::Object, Options);
  }

  Arguments compileD(const std::string &Name, StringRef Source,
                     const Arguments &Flags = {}) {
    Box.write(Name + ".d", Source);
    Box.mustRun(Arguments{"ldc2", "-c", Name + ".d", "-of=" + Name + "-d.o"} +
                Flags);
    return {Name + "-d.o"};
  }

  Arguments mainThat(const std::string &Does = "") {
    return compileD("main", "import core.stdc.stdio, core.sys.posix.dlfcn;"
                            "void main() { puts(`main`); " +
                                Does + " }");
  }

  /// In the elf style our objects register the binary, so it must not get the
  /// object with which ldc2 would do that.
  void link(const std::string &Output, const Arguments &Objects) {
    bool IsLibrary = StringRef(Output).ends_with(".so");
    Arguments Command =
        GetParam().Registry == Style::Elf
            ? Arguments{"cc", "-o", Output, "-Wl,--gc-sections"} + Objects +
                  Arguments{"-ldruntime-ldc-shared"}
            : Arguments{"ldc2", "-of=" + Output, "-defaultlib=druntime-ldc",
                        GetParam().SharedRuntime
                            ? "-link-defaultlib-shared=true"
                            : "-link-defaultlib-shared=false"} +
                  Objects;
    if (IsLibrary)
      Command.push_back("-shared");
    Box.mustRun(Command);
  }

  ProcessResult attempt(const Arguments &Objects, const Arguments &Flags = {}) {
    link("program", Objects);
    return Box.run(Arguments{Box.path("program")} + Flags);
  }

  Lines run(const Arguments &Objects, const Arguments &Flags = {}) {
    ProcessResult Result = attempt(Objects, Flags);
    EXPECT_THAT(Result, ExitsWith(0));
    return linesOf(Result.Out);
  }

  Sandbox Box;
};

/// Only a shared druntime serves more than one binary.
class DruntimeLibrary : public Druntime {};

INSTANTIATE_TEST_SUITE_P(, Druntime, testing::ValuesIn(Pairings),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(, DruntimeLibrary,
                         testing::Values(Pairings[0], Pairings[1]),
                         testing::PrintToStringParamName());

TEST_P(Druntime, RunsConstructorsInImportOrderAndDestructorsInReverse) {
  // Neither the order of the names nor that of the files is the right one.
  std::vector<Role> All = {Ctor, Dtor, SharedCtor, SharedDtor};
  Program P{{speaker("b", All, {"plain"}), speaker("a", All, {"b"}),
             speaker("plain", {}, {"c"}), speaker("c", All)}};
  EXPECT_THAT(run(objects(P) + mainThat()),
              ElementsAre("c shared_ctor", "b shared_ctor", "a shared_ctor",
                          "c ctor", "b ctor", "a ctor", "main", "a dtor",
                          "b dtor", "c dtor", "a shared_dtor", "b shared_dtor",
                          "c shared_dtor"));
}

TEST_P(Druntime, OrdersOurModulesAmongThoseOfLdc) {
  Program P{
      {speaker("ours", {SharedCtor}, {"low"}), speaker("low", {SharedCtor})}};
  P.Modules[1].External = true;
  P.Modules[1].Functions[1].Body.clear();
  Box.write("ours.di", "module ours; shared static this();");
  Arguments Low = compileD("low", "import core.stdc.stdio;"
                                  "shared static this() { puts(`low`); }");
  Arguments High = compileD("high", "import core.stdc.stdio, ours;"
                                    "shared static this() { puts(`high`); }"
                                    "void main() {}");
  EXPECT_THAT(run(High + objects(P) + Low),
              ElementsAre("low", "ours shared_ctor", "high"));
}

TEST_P(Druntime, ReportsACycle) {
  Program P{{speaker("egg", {SharedCtor}, {"hen"}),
             speaker("hen", {SharedCtor}, {"egg"})}};
  ProcessResult Result = attempt(objects(P) + mainThat());
  EXPECT_FALSE(Result.ok());
  EXPECT_THAT(Result.Err + Result.Out,
              AllOf(HasSubstr("Cyclic dependency"), HasSubstr("egg"),
                    HasSubstr("hen"), Not(HasSubstr("shared_ctor"))));
}

TEST_P(Druntime, RunsUnitTestsBetweenConstructorsAndMain) {
  Program P{{speaker("m", {Unittest, Ctor, Unittest})}};
  EXPECT_THAT(run(objects(P) + mainThat(), {"--DRT-testmode=run-main"}),
              ElementsAre("m ctor", "m unittest", "m unittest", "main"));
}

TEST_P(Druntime, ReadsOurRecords) {
  Program P{{speaker("a.b.a", {Unittest}, {"plain", "base"}),
             speaker("plain", {}), speaker("base", {Dtor})}};
  P.Modules[0].Classes = {{"Listed"}, {"Unlisted", ClassKind::Interface}};
  EXPECT_THAT(run(objects(P) + mainThat(R"(
    foreach (m; ModuleInfo)
      if (m.name == "a.b.a")
        printf("%zu %s %zu %d %d\n", m.importedModules.length,
               m.importedModules[0].name.ptr, m.localClasses.length,
               m.unitTest !is null, m.ctor !is null);)"),
                  {"--DRT-testmode=run-main"}),
              testing::Contains("1 base 1 1 0"));
}

TEST_P(Druntime, FindsNoCycleInCoverage) {
  Program P{{speaker("egg", {None}, {"hen"}), speaker("hen", {None}, {"egg"})},
            {.Coverage = true}};
  Box.write("egg.d", "\n\n");
  Box.write("hen.d", "\n\n");
  EXPECT_THAT(run(objects(P) + mainThat()), ElementsAre("main"));
  EXPECT_THAT(Box.read("egg.lst"), HasSubstr("egg.d is 0% covered"));
  EXPECT_THAT(Box.read("hen.lst"), HasSubstr("hen.d is 0% covered"));
}

TEST_P(Druntime, KeepsAGateForEachThreadUnderEmulatedTls) {
  Program P{{speaker("m", {Dtor})}};
  P.Modules[0].Functions[1].Template = true;
  Arguments Ours = objects(P, {.EmulatedTLS = true});
  EXPECT_THAT(Box.mustRun({"llvm-nm", "m.o"}),
              HasSubstr("U __emutls_get_address"));
  // A gate shared by the threads would stand at 2 when the first of them ends.
  EXPECT_THAT(run(Ours + mainThat("import core.thread;"
                                  "new Thread({ puts(`thread`); }).start.join;"
                                  "puts(`joined`);")),
              ElementsAre("main", "thread", "m dtor", "joined", "m dtor"));
}

TEST_P(Druntime, ListsCoverageAsForTheTwinInD) {
  Path Twins = sourcePath("harness/tests/execute/twin");
  Arguments Main = compileD("main", "extern(C) int collatz(int);"
                                    "void main() { collatz(27); collatz(1); }");
  // In the elf style it takes a module of ours to register the program.
  run(Main + objects({{speaker("host", {})}}) +
      compileD("collatz", must(readFile(Twins / "collatz.d")), {"-cov"}));
  std::string Expected = Box.read("collatz.lst");
  ASSERT_THAT(Expected, AllOf(HasSubstr("    111|"), HasSubstr("0000000|")));
  remove(Box.path("collatz.lst"));

  run(Main + objects(must(cases::loadCase(Twins / "collatz.json")).Program));
  EXPECT_EQ(Box.read("collatz.lst"), Expected);
}

TEST_P(Druntime, FailsAProgramBelowItsMinimumCoverage) {
  Program P{{speaker("m", {Ctor, None})},
            {.Coverage = true, .MinimumCoverage = 51}};
  Box.write("m.d", "\n\n\n");
  ProcessResult Result = attempt(objects(P) + mainThat());
  EXPECT_THAT(Result, ExitsWith(1));
  EXPECT_THAT(Result.Err, HasSubstr("50% covered, less than required 51%"));
}

TEST_P(DruntimeLibrary, RegistersOnOpenAndUnregistersOnClose) {
  link("plugin.so", objects({{speaker("plugin", {SharedCtor, SharedDtor})}}));
  Arguments Main = mainThat(R"(
    void look() {
      foreach (m; ModuleInfo)
        if (m.name == "plugin")
          puts("seen");
    }
    foreach (_; 0 .. 2) {
      auto library = dlopen("./plugin.so", RTLD_NOW);
      look();
      dlclose(library);
      look();
      puts("closed");
    })");
  EXPECT_THAT(run(objects({{speaker("host", {})}}) + Main),
              ElementsAre("main", "plugin shared_ctor", "seen",
                          "plugin shared_dtor", "closed", "plugin shared_ctor",
                          "seen", "plugin shared_dtor", "closed"));
}

TEST_P(DruntimeLibrary, RunsDestructorsOnceAtAnExitWithoutClose) {
  std::vector<Role> Both = {SharedCtor, SharedDtor};
  link("plugin.so", objects({{speaker("plugin", Both)}}));
  Lines Said = run(objects({{speaker("host", Both)}}) +
                   mainThat("dlopen(`./plugin.so`, RTLD_NOW);"));
  EXPECT_THAT(Said, testing::UnorderedElementsAre(
                        "host shared_ctor", "main", "plugin shared_ctor",
                        "plugin shared_dtor", "host shared_dtor"));
}

} // namespace
} // namespace irgate::test
