#include "Trial.h"
#include "irgate/harness/execute/Predict.h"

using namespace llvm;
using irgate::core::Style;
using irgate::execute::Outcome;

namespace irgate::test {
namespace {

constexpr const char *Linux = "x86_64-unknown-linux-gnu",
                     *Mac = "x86_64-apple-macosx",
                     *Windows = "i686-pc-windows-msvc";

struct Platform {
  const char *Target, *Runner, *Loader;
};

void PrintTo(const Platform &P, std::ostream *Out) {
  for (char C : StringRef(P.Target))
    *Out << (isAlnum(C) ? C : '_');
}

class Runs : public testing::TestWithParam<Platform> {};

// Each runner, and each way to link.
INSTANTIATE_TEST_SUITE_P(
    , Runs,
    testing::ValuesIn<std::vector<Platform>>(
        {{Linux, "lld", "native"},
         {"x86_64-pc-solaris", "lld", "foreign"},
         {"x86_64-unknown-hurd-gnu", "lld", "foreign"},
         {"x86_64-unknown-uefi", "lld", "repacked"},
         {"loongarch64-unknown-linux-ohos", "qemu-loongarch64", "emulated"},
         {"i686-unknown-linux-gnu", "qemu-i386", "emulated"},
         {"aarch64-linux-android", "qemu-aarch64", "emulated"},
         {"aarch64_be-unknown-netbsd", "qemu-aarch64_be", "foreign"},
         {"thumbv6m-none-eabi", "qemu-arm", "foreign"},
         {"armeb-unknown-linux-gnueabi", "qemu-armeb", "emulated"},
         {"riscv32-unknown-linux-gnu", "qemu-riscv32", "emulated"},
         {"riscv64-unknown-linux-gnu", "qemu-riscv64", "emulated"},
         {"powerpc-unknown-linux-gnu", "qemu-ppc", "emulated"},
         {"powerpc64-unknown-linux-gnu", "qemu-ppc64", "emulated"},
         {"powerpc64le-unknown-linux-gnu", "qemu-ppc64le", "emulated"},
         {"mips-unknown-linux-gnu", "qemu-mips", "emulated"},
         {"mipsel-unknown-linux-gnu", "qemu-mipsel", "emulated"},
         {"mips64-unknown-linux-gnuabi64", "qemu-mips64", "emulated"},
         {"mips64el-unknown-linux-gnuabi64", "qemu-mips64el", "emulated"},
         {"s390x-unknown-linux-gnu", "qemu-s390x", "emulated"},
         {"sparc64-unknown-linux-gnu", "qemu-sparc64", "emulated"},
         {"loongarch64-unknown-linux-gnu", "qemu-loongarch64", "emulated"},
         {"hexagon-unknown-linux-musl", "qemu-hexagon", "emulated"},
         {"avr-unknown-unknown", "simavr", "emulated"},
         {Mac, "lld", "repacked"},
         {"arm64-apple-ios", "qemu-aarch64", "repacked"},
         {"x86_64-pc-windows-msvc", "wine", "emulated"},
         {"x86_64-pc-windows-gnu", "wine", "emulated"},
         {Windows, "qemu-i386", "repacked"},
         {"i686-pc-windows-gnu", "qemu-i386", "repacked"},
         {"aarch64-pc-windows-msvc", "qemu-aarch64", "repacked"},
         {"wasm32-unknown-unknown", "node", "emulated"}}),
    testing::PrintToStringParamName());

TEST_P(Runs, InEveryStyle) {
  REQUIRE_TOOLS("clang", "lld", GetParam().Runner);
  core::Target T = must(core::findTarget(GetParam().Target));
  Trial Cell;
  for (Style Each : core::AllStyles) {
    if (!core::whyUnsupported(Each, T).empty())
      continue;
    SCOPED_TRACE(core::styleName(Each).str());
    Outcome Result = Cell.run(sampleCase(), T.Name, Each);
    EXPECT_THAT(Result, Is(Outcome::Passed, ""));
    EXPECT_EQ(Result.Loader, GetParam().Loader);
  }
}

// Without wine's preloader, a heap this large covers an address that Windows
// programs need in about one start in twenty.
TEST(Wine, StartsWhereverItsHeapLands) {
  REQUIRE_TOOLS("clang", "lld", "wine");
  for (int Start = 0; Start < 60; ++Start) {
    Trial Cell(R"([[toolchain]]
                  run = "env MALLOC_TOP_PAD_=200000000 wine {program}")");
    ASSERT_THAT(
        Cell.run(sampleCase(), "x86_64-pc-windows-msvc", Style::Section),
        Is(Outcome::Passed, ""));
  }
}

/// An edit that leaves the IR valid, and what the gate must then say.
struct Damage {
  const char *Name, *Target;
  Style Registry;
  const char *Pattern, *Replacement, *Message;
};

void PrintTo(const Damage &D, std::ostream *Out) { *Out << D.Name; }

class Catches : public testing::TestWithParam<Damage> {};

INSTANTIATE_TEST_SUITE_P(
    , Catches,
    testing::ValuesIn<std::vector<Damage>>(
        {{"EntriesStrippedFromElf", Linux, Style::Section, "^@llvm.used.*", "",
          "implies 'modules in the section'"},
         {"EntriesStrippedFromMachO", Mac, Style::Section, "^@llvm.used.*", "",
          "implies 'modules in the section'"},
         {"BoundsLostWithTheEntries", Linux, Style::Elf, "^@llvm.used.*", "",
          "register"},
         {"WrongSectionInCoff", Windows, Style::Section, "\"\\.minfo\"",
          "\"__minfo\"", "implies 'module app, "},
         {"NoUnregistration", Linux, Style::Elf, "^@llvm.global_dtors.*", "",
          "implies 'unregister, version 1'"},
         {"MisspeltRuntimeSymbol", Linux, Style::List,
          "^@_Dmodule_ref = external global ptr",
          "@_Dmodule_ref = alias ptr, ptr @head\n@head = global ptr null",
          "duplicate symbol"},
         {"AnchorThatThreadsShare", Mac, Style::Darwin,
          "(tls_anchor = .*)thread_local ", "\\1", "'bad thread anchor'"},
         {"WrongFlags", Linux, Style::List, "i32 -2147483388",
          "i32 -2147483392", "module plain, flags 0x80000100"},
         {"GateNeverOpened", Linux, Style::Elf, "(add i32 %.*), -1", "\\1, -2",
          "implies 'lib.base.own holds 0x0000000000000010'"},
         {"UnsignedDivision", Windows, Style::Section, "sdiv", "udiv",
          "app.halves returns"},
         {"LineNotCounted", Linux, Style::Elf, "(atomicrmw add .*) i32 1 mono",
          "\\1 i32 0 mono", "line 2, count 0"},
         {"Crash", Linux, Style::Elf, "ret i64 ",
          "call void inttoptr (i64 8 to ptr)()\nret i64 ",
          "the program died of signal 11"}}),
    testing::PrintToStringParamName());

TEST_P(Catches, ValidIrThatDoesNotWork) {
  REQUIRE_TOOLS("clang", "lld", "qemu-i386");
  Trial Cell;
  Cell.Pattern = GetParam().Pattern;
  Cell.Replacement = GetParam().Replacement;
  EXPECT_THAT(Cell.run(sampleCase(), GetParam().Target, GetParam().Registry),
              Is(Outcome::Failed, GetParam().Message));
}

class Execute : public testing::Test {
  void SetUp() override { REQUIRE_TOOLS("clang", "lld"); }

protected:
  static Outcome runWith(const std::string &Row) {
    return Trial("[[toolchain]]\n" + Row).run(sampleCase(), Linux, Style::Elf);
  }
};

TEST_F(Execute, DoesNotPassACellOnTheProgramBeforeIt) {
  Trial Cell;
  ASSERT_THAT(Cell.run(sampleCase(), Linux, Style::Elf),
              Is(Outcome::Passed, ""));
  Cell.Pattern = "sdiv";
  Cell.Replacement = "mul";
  EXPECT_THAT(Cell.run(sampleCase(), Linux, Style::Elf),
              Is(Outcome::Failed, "app.halves returns"));
}

TEST_F(Execute, ConvertsWideIntegersOnANarrowTarget) {
  REQUIRE_TOOLS("qemu-arm");
  cases::Case C =
      must(cases::parseCase(R"json({"modules": [{"name": "m", "functions": [
    {"name": "f", "result": "i64", "parameters": ["i64 n"], "body": [
      {"return": "cast(i64, cast(f64, n * -1000000000001) / 2.0) + cast(i64, cast(f32, n << 40))"}]}]}]})json",
                            "case.json"));
  Trial Cell;
  core::Target Arm = must(core::findTarget("armv7-unknown-linux-gnueabihf"));
  ASSERT_THAT(execute::predict(C, Style::List, Arm).Transcript,
              testing::Contains(HasSubstr("m.f returns")));
  EXPECT_THAT(Cell.run(C, Arm.Name, Style::List), Is(Outcome::Passed, ""));
}

TEST_F(Execute, LeavesTheImageBaseToTheLinker) {
  REQUIRE_TOOLS("qemu-aarch64");
  cases::Case Throws = must(
      cases::loadCase(sourcePath("corpus/registry/exceptions-catch.json")));
  EXPECT_THAT(Trial().run(Throws, "aarch64-pc-windows-msvc", Style::Section),
              Is(Outcome::Passed, ""));
}

TEST_F(Execute, EndsAProgramThatHangs) {
  Trial Cell;
  ASSERT_THAT(Cell.run(sampleCase(), Linux, Style::Elf),
              Is(Outcome::Passed, ""));
  Cell.Pattern = "icmp sgt i32 .*";
  Cell.Replacement = "icmp eq i32 0, 0";
  Cell.TimeoutSeconds = 2;
  EXPECT_THAT(Cell.run(sampleCase(), Linux, Style::Elf),
              Is(Outcome::TimedOut, "the program ran past its time limit"));
}

TEST_F(Execute, SaysWhyACellGoesNoFurther) {
  Trial Cell;
  EXPECT_THAT(Cell.run(sampleCase(), "m68k", Style::List),
              Is(Outcome::Stopped, "LLD does not link"));
  EXPECT_THAT(Cell.run(sampleCase(), "wasm64-unknown-unknown", Style::List),
              Is(Outcome::Stopped, "64-bit memories"));
  EXPECT_TRUE(Cell.Linked);

  auto WithMember = [](const std::string &Member) {
    return must(cases::parseCase(
        R"({"modules": [{"name": "m", )" + Member + "}]}", "case.json"));
  };
  cases::Case Remainder = WithMember(R"json("functions": [
    {"name": "f", "result": "f64", "parameters": ["i8 n"],
     "body": [{"return": "cast(f64, n) % 3"}]}])json");
  EXPECT_THAT(Cell.run(Remainder, Linux, Style::List),
              Is(Outcome::Stopped, "calls fmod, which the runtime lacks"));
  cases::Case Large = WithMember(R"json(
    "variables": [{"name": "v", "type": "i8[20000]"}],
    "functions": [{"name": "f", "body": [{"store": 1, "type": "i8", "at": "&v"}]}])json");
  EXPECT_THAT(Cell.run(Large, "avr-unknown-unknown", Style::List),
              Is(Outcome::Stopped, "no room for the data"));
}

TEST_F(Execute, TakesTheUsersRows) {
  REQUIRE_TOOLS("ld.bfd", "qemu-x86_64");
  Outcome Result = runWith(R"(targets = "x86_64-*"
    link = "ld.bfd -e irgate_start --gc-sections {object} {runtime} -o {program}"
    run = ["qemu-x86_64", "{program}"]
    loader = "emulated")");
  EXPECT_THAT(Result, Is(Outcome::Passed, ""));
  EXPECT_EQ(Result.Loader, "emulated");
  EXPECT_THAT(runWith("os = 'freebsd'\nlink = []"), Is(Outcome::Passed, ""));
  EXPECT_THAT(runWith("os = 'linux'\nrun = []\nreason = 'not today'"),
              Is(Outcome::Stopped, "not today"));
}

TEST_F(Execute, TrustsNoToolThatDoesNothing) {
  EXPECT_THAT(runWith("run = 'true {program}'"),
              Is(Outcome::Failed, "the program printed nothing"));
  EXPECT_THAT(runWith("link = 'true {object} {runtime} {program}'"),
              Is(Outcome::Failed, "program"));
  EXPECT_THAT(runWith("compile = 'true {source} {runtime}'"),
              Is(Outcome::Failed, "runtime"));
  EXPECT_THAT(runWith("run = 'no-such-emulator {program}'"),
              Is(Outcome::MissingTool, "no-such-emulator is not installed"));
}

TEST(Toolchain, RefusesABadRowWithItsPosition) {
  auto Complaint = [](const std::string &Row) -> std::string {
    try {
      Trial Cell("[[toolchain]]\n" + Row);
      return "";
    } catch (const std::runtime_error &E) {
      return E.what();
    }
  };
  EXPECT_THAT(Complaint("linker = 'ld'"),
              AllOf(HasSubstr("irgate.toml:2:"), HasSubstr("'link'")));
  EXPECT_THAT(Complaint("run = 'qemu'"), HasSubstr("must use {program}"));
  EXPECT_THAT(Complaint("run = 'qemu {program} {objcet}'"),
              HasSubstr("did you mean"));
  EXPECT_THAT(Complaint("variables = ['HOME']"), HasSubstr("NAME=VALUE"));
  EXPECT_THAT(Complaint("loader = 'nativ'"), HasSubstr("'native'"));
  EXPECT_THAT(Complaint("architecture = 'arm65'"), HasSubstr("no target"));
}

} // namespace
} // namespace irgate::test
