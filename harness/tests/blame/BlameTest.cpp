// Who did it, between two real compilers; and a compiler against itself.
#include "irgate/harness/tests/reading/Compilers.h"

using namespace llvm;

namespace irgate::test {
namespace {

constexpr StringRef Loads = "void g(void);\nint f(int *p, int c) { if (c) g(); "
                            "else *p = 3; return *p; }\n",
                    Squares =
                        "int sum(const int *a, int n) { int s = 0; for "
                        "(int i = 0; i < n; i++) s += a[i] * a[i]; return "
                        "s; }\n";

struct Blaming : Compilers {
  void SetUp() override { REQUIRE_TOOLS("clang-19", "clang-22"); }

  ProcessResult blame(StringRef Source, const std::string &Against) const {
    write("cases/a.c", Source);
    suiteOn("clang-22 --target=x86_64-linux-gnu -O2");
    return irgate({"blame", "--against", Against});
  }
};

TEST_F(Blaming, AFlagIsBlamedOnItsPass) {
  for (auto [Source, Flag, Said] :
       std::initializer_list<std::array<StringRef, 3>>{
           {Loads, "-mllvm -enable-load-pre=false",
            "optimiser, from the pass 'gvn'"},
           {Squares, "-mllvm -force-vector-width=2",
            "the pass 'loop-vectorize'"},
           {Squares, "-mllvm -disable-lsr",
            "back end, from the pass 'loop-reduce'"},
           {Squares, "-mllvm -disable-block-placement",
            "the pass 'block-placement'"},
           {"int f(int a) { return a + 1 > a; }", "-fwrapv", "f: front end"}})
    EXPECT_THAT(blame(Source, "clang-22 " + Flag.str()), EndsSaying(1, Said));
  EXPECT_THAT(blame(Squares, "clang-22"), EndsSaying(0, "are the same"));
}

TEST_F(Blaming, RustcAndOptAreFollowedToo) {
  REQUIRE_TOOLS("rustc", "opt");
  write("a.rs", "#[no_mangle] pub fn sum(v: &[u32]) -> u32 { let mut s = 0; "
                "for x in v { s ^= x } s }");
  configure("cases = 'a.rs'\ncommand = 'rustc -O --crate-type=lib "
            "--emit=llvm-ir {input} -o {output}'");
  EXPECT_THAT(irgate({"blame", "--against", "rustc -Cno-vectorize-loops"}),
              EndsSaying(1, "'loop-vectorize'"));
  emit("clang-22 -O2 -Xclang -disable-llvm-passes", Loads, "a.ll");
  configure("cases = 'a.ll'\ncommand = 'opt-22 -O2 -S {input} -o {output}'");
  EXPECT_THAT(irgate({"blame", "--against", "opt-22 -enable-load-pre=false"}),
              EndsSaying(1, "'gvn'"));
}

TEST_F(Blaming, AReducedInputComesWithTwoCommandsThatDisagree) {
  ASSERT_THAT(blame("void f(char *p, int n) { *p = n * 3; }", "clang-19"),
              ExitsWith(1));
  ASSERT_THAT(irgate({"reduce", "--against", "clang-19", "--function", "f",
                      "-o", "small.ll"}),
              ExitsWith(0));
  EXPECT_LT(StringRef(read("small.ll")).count('\n'), 12U);
  write("small.before.ll", "");
  write("small.after.ll", "");
  mustRun({"sh", "small.sh"});
  EXPECT_THAT(changes("small.before.ll small.after.ll"),
              testing::Contains("parameter-attribute initializes"));
}

TEST_F(Blaming, RepeatingSeesWhatTheGateCallsNoise) {
  write("cases/a.c", "int a(void) { return 1; }\nint b(void) { return 2; }\n");
  script("cc", "if [ -e turn ]; then rm turn; tac \"$3\"; else touch turn; cat "
               "\"$3\"; fi | clang-22 -x c -S -emit-llvm - -o \"$5\"");
  suiteOn("./cc");
  bless();
  gate(0);
  EXPECT_THAT(irgate({"run", "--repeat", "2"}),
              EndsSaying(1, "run 2 first differs from run 1"));
  suiteOn("clang-22");
  bless();
  gate(0, {"--repeat", "3"});
}

} // namespace
} // namespace irgate::test
