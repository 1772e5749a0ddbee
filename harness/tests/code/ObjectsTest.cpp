// What irgate diff makes of objects that have no bitcode, in every format.
#include "irgate/harness/tests/reading/Compilers.h"

using namespace llvm;
using testing::Contains;
using testing::ElementsAre;

namespace irgate::test {
namespace {

const std::string Greeter = "int puts(const char *);\nint greet(int n) { "
                            "return puts(\"hello\") + n; }\n";
const std::string Chooser = R"(int a(void), b(void);
int table[3] = {1, 2, 3};
double scale(double x) { return x * 2.5; }
int choose(int n) {
  switch (n) { case 0: return a(); case 1: return b(); case 2: return a() + 7;
               case 3: return b() * 5; case 4: return table[1]; }
  return 0;
}
)";

struct Objects : Compilers, testing::WithParamInterface<const char *> {
  void SetUp() override { REQUIRE_TOOLS("clang-22"); }

  void build(const std::string &Source, const std::string &Output,
             const std::string &Flags = "") const {
    compile("clang-22 -O1 -c --target=" + std::string(GetParam()) + " " + Flags,
            Source, Output);
  }
};

TEST_P(Objects, TheOrderOfFunctionsAndDebugInfoAreNoise) {
  build(Greeter + Chooser, "a.o");
  build(Chooser + Greeter, "b.o");
  build(Greeter + Chooser, "c.o", "-gline-tables-only");
  EXPECT_THAT(diff("a.o b.o"), ExitsWith(0));
  EXPECT_THAT(diff("a.o c.o"), ExitsWith(0));
}

TEST_P(Objects, EveryEditOfCodeOrDataCounts) {
  const std::string Source = Greeter + Chooser;
  build(Source, "a.o");
  for (auto [From, To] : std::initializer_list<std::array<StringRef, 2>>{
           {"hello", "hallo"},
           {"2, 3}", "2, 4}"},
           {"2.5", "2.25"},
           {"+ 7", "+ 6"},
           {"0: return a()", "0: return b()"},
           {"table[1]", "table[2]"},
           {"puts", "putz"},
           {"int greet", "__attribute__((weak)) int greet"},
           {"int table", "int extra = 1, table"}}) {
    build(join(split(Source, From), To), "b.o");
    EXPECT_THAT(diff("a.o b.o"), EndsSaying(1, "ABI ")) << To.str();
    EXPECT_THAT(diff("a.o b.o").Out, Not(HasSubstr("ABI unchanged")));
  }
}

INSTANTIATE_TEST_SUITE_P(
    Formats, Objects,
    testing::Values("x86_64-linux-gnu", "i686-linux-gnu", "aarch64-linux-gnu",
                    "armv7-linux-gnueabihf", "riscv64-linux-gnu",
                    "powerpc64le-linux-gnu", "s390x-linux-gnu",
                    "arm64-apple-macosx", "x86_64-apple-macosx",
                    "x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc",
                    "wasm32-unknown-unknown"));

struct Instructions : Compilers {
  void SetUp() override { REQUIRE_TOOLS("clang-22"); }

  /// The changes between two bodies of the function f.
  Arguments between(const std::string &Old, const std::string &New) const {
    for (const auto &[Body, File] : {std::pair(Old, "a.o"), {New, "b.o"}})
      compile("clang-22 -c --target=x86_64-linux-gnu -x assembler",
              ".globl f\n.type f,@function\nf: " + Body +
                  "; ret\n.size f,.-f\n",
              File);
    return changes("a.o b.o");
  }
};

TEST_F(Instructions, RegistersAndOrderAreToldFromOtherEdits) {
  const std::string Body = "movl (%rdi),%ecx; movl (%rsi),%eax; addl %ecx,%eax";
  EXPECT_THAT(
      between(Body, "movl (%rdi),%edx; movl (%rsi),%eax; addl %edx,%eax"),
      ElementsAre("registers function"));
  EXPECT_THAT(
      between(Body, "movl (%rsi),%eax; movl (%rdi),%ecx; addl %ecx,%eax"),
      ElementsAre("order function"));
  EXPECT_THAT(
      between(Body, "movl (%rdi),%ecx; movl (%rsi),%eax; subl %ecx,%eax"),
      ElementsAre("instructions function"));
  EXPECT_THAT(between("je 1f; incl %eax; 1: incl %eax; 2:",
                      "je 2f; incl %eax; 1: incl %eax; 2:"),
              Contains("instructions function"));
}

TEST_F(Instructions, ADamagedObjectIsAnError) {
  between("nop", "nop; nop");
  write("b.o", read("b.o").substr(0, 100));
  EXPECT_THAT(diff("a.o b.o"), EndsSaying(2, "b.o"));
}

} // namespace
} // namespace irgate::test
