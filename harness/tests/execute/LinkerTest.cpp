// What linkers have done to D programs' registries.
#include "Programs.h"
#include "irgate/core/emit/OutputNames.h"

using namespace llvm;
using namespace irgate::core;

namespace irgate::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

/// Says each call, and the names in records that have no other field.
constexpr StringRef Registry = R"(
#include <stdio.h>
struct Record { int Flags, Index; char Name[]; };
struct Call { size_t Version; void **Slot; struct Record **Begin, **End; };
void _d_dso_registry(struct Call *C) {
  printf(*C->Slot ? "unregister" : "register");
  for (struct Record **R = C->Begin; R < C->End; ++R)
    printf(" %s", (*R)->Name);
  puts("");
  *C->Slot = *C->Slot ? NULL : C->Slot;
}
int main(void) { puts("main"); }
)";

constexpr StringRef SectionReader = R"(
#include <stdio.h>
extern struct { int Flags, Index; char Name[]; }
    *__start___minfo[] __attribute__((weak)),
    *__stop___minfo[] __attribute__((weak));
int main(void) {
  for (int I = 0; __start___minfo + I < __stop___minfo; ++I)
    puts(__start___minfo[I]->Name);
}
)";

struct Linking {
  const char *Name;
  Form As;
  Arguments Flags;
};

void PrintTo(const Linking &L, std::ostream *Out) { *Out << L.Name; }

class Linker : public testing::TestWithParam<Linking> {
protected:
  void SetUp() override {
    REQUIRE_TOOLS("clang", "ld.bfd", "ld.gold", "ld.lld");
  }

  Arguments objects(const Lines &Names, Style Registry) {
    Program P;
    for (const std::string &Name : Names)
      P.Modules.push_back({.Name = Name});
    return writeModules(Box, P, Registry, GetParam().As);
  }

  void link(const Arguments &More) {
    Box.mustRun(Arguments{"clang", "-Wl,--gc-sections"} + GetParam().Flags +
                More);
  }

  Lines run(StringRef Main, const Arguments &Inputs) {
    link(Arguments{Box.write("main.c", Main), "-o", "program"} + Inputs);
    return linesOf(Box.mustRun({Box.path("program")}));
  }

  Sandbox Box;
};

// gold has no -z start-stop-gc.
INSTANTIATE_TEST_SUITE_P(
    , Linker,
    testing::Values(
        Linking{"bfd", Form::Object, {"-fuse-ld=bfd", "-Wl,-z,start-stop-gc"}},
        Linking{"gold", Form::Object, {"-fuse-ld=gold"}},
        Linking{"lld", Form::Object, {"-fuse-ld=lld", "-Wl,-z,start-stop-gc"}},
        Linking{"FullLto",
                Form::FullLto,
                {"-fuse-ld=lld", "-Wl,-z,start-stop-gc", "-flto=full", "-O2"}},
        Linking{"ThinLto",
                Form::ThinLto,
                {"-fuse-ld=lld", "-Wl,-z,start-stop-gc", "-flto=thin", "-O2"}}),
    testing::PrintToStringParamName());

TEST_P(Linker, KeepsModulesThatNothingRefersTo) {
  EXPECT_THAT(run(SectionReader, objects({"a", "b", "c"}, Style::Section)),
              UnorderedElementsAre("a", "b", "c"));
}

TEST_P(Linker, RegistersThreeObjectsOnce) {
  EXPECT_THAT(run(Registry, objects({"a", "b", "c"}, Style::Elf)),
              ElementsAre("register a b c", "main", "unregister a b c"));
}

TEST_P(Linker, LinksAProgramWithoutModules) {
  for (Style Each : {Style::List, Style::Section, Style::Elf}) {
    Program P{{{.Name = "bare", .ModuleInfo = false}}};
    EXPECT_THAT(run(Registry, writeModules(Box, P, Each, GetParam().As)),
                ElementsAre("main"));
  }
}

TEST_P(Linker, ShowsAProgramAndItsLibraryOnlyTheirOwnModules) {
  link(Arguments{"-shared", "-o", "library.so"} +
       objects({"x", "y"}, Style::Elf));
  Arguments Library = {"-Wl,--no-as-needed", Box.path("library.so")};
  EXPECT_THAT(run(Registry, objects({"a", "b"}, Style::Elf) + Library),
              ElementsAre("register x y", "register a b", "main",
                          "unregister a b", "unregister x y"));
}

TEST(Imports, AreNotReferencedUnlessTheyNeedOrdering) {
  REQUIRE_TOOLS("llvm-nm");
  Sandbox Box;
  Program P{{speaker("app", {}, {"tested", "ordered"}),
             speaker("tested", {Role::Unittest}),
             speaker("ordered", {Role::Dtor})},
            {.Coverage = true}};
  P.Modules[1].Classes = {{"C"}};
  writeModules(Box, P, Style::Section);
  EXPECT_THAT(Box.mustRun({"llvm-nm", "app.o"}),
              AllOf(HasSubstr("U _D7ordered12__ModuleInfoZ"),
                    Not(HasSubstr("tested"))));
}

struct Namesakes {
  const char *Names[2], *Files[2];
};

TEST(ModulesOfOneName, CollideOnlyWhenTheirOutputFilesDo) {
  REQUIRE_TOOLS("clang");
  for (auto [Names, Files] :
       {Namesakes{{"a", "b"}, {"a/package.d", "b/package.d"}},
        Namesakes{{"foo", "bar.foo"}, {"foo.d", "bar/foo.d"}}}) {
    Program P{{{Names[0], Files[0]}, {Names[1], Files[1]}}};
    EXPECT_THAT(errorOf(outputNames(P, {})),
                AllOf(HasSubstr(Names[0]), HasSubstr(Names[1])));
    EXPECT_EQ(errorOf(outputNames(P, {.Qualified = true})), "");
    EXPECT_EQ(errorOf(outputNames(P, {.PreservePaths = true})), "");

    Sandbox Box;
    Box.mustRun(Arguments{"clang", Box.write("main.c", SectionReader)} +
                writeModules(Box, P, Style::Section));
    EXPECT_THAT(linesOf(Box.mustRun({Box.path("a.out")})),
                ElementsAre(Names[0], Names[1]));
  }
}

} // namespace
} // namespace irgate::test
