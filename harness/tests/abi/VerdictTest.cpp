// Pairs of builds that can and cannot be mixed, and what irgate says of each.
#include "irgate/harness/tests/reading/Compilers.h"

using namespace llvm;

namespace irgate::test {
namespace {

struct Builds {
  std::string Name;
  /// Part of the summary of a cause of the risk abi; empty if there is none.
  std::string Break;
  /// "<<a|b>>" stands for a in the old build and for b in the new one. IR needs
  /// no command.
  std::string Source, Command;
};

void PrintTo(const Builds &B, std::ostream *Out) { *Out << B.Name; }

std::string sideOf(StringRef Text, bool IsNew) {
  std::string Result;
  for (size_t Bar = 0; (Bar = Text.find('|')) != StringRef::npos;) {
    size_t Open = Text.take_front(Bar).rfind("<<"),
           Close = Text.find(">>", Bar);
    Result += Text.take_front(Open);
    Result += IsNew ? Text.slice(Bar + 1, Close) : Text.slice(Open + 2, Bar);
    Text = Text.substr(Close + 2);
  }
  return Result + Text.str();
}

const std::string Getter =
    "struct S { char c; long v; }; long get(struct S *s) { return s->v; }";
const std::string X86 = "target triple = \"x86_64-unknown-linux-gnu\"\n";
const std::string Cxx = "clang-22 -x c++ ";

const Builds Breaking[] = {
    {"PackedRecord", "`struct S`: `v` moves from 8 to 4; reached from `get`",
     Getter, "clang-22 -g <<|-fpack-struct=4>>"},
    {"RecordBehindTwoPointers", "`struct In`: `a` grows from 4 to 8 bytes",
     "struct In { <<int|long>> a; int b; }; struct Out { struct In **in; }; "
     "void f(struct Out *o) {}",
     "clang-22 -g"},
    {"RecordOfACallback", "`struct A`: it grows from 4 to 8 bytes",
     "struct <<|__attribute__((aligned(8)))>> A { int a; }; void "
     "(*hook)(struct A *);",
     "clang-22 -g"},
    {"BitField", "`b` moves from bit 3 to bit 4",
     "typedef struct { int : <<3|4>>, b : 2; } T; int f(T *t) { return t->b; }",
     "clang-22 -g"},
    {"Enumerator", "`enum E`: `B` changes from 1 to 2",
     "enum E { A, <<|C,>> B }; void f(enum E e) {}", "clang-22 -g"},
    {"ShortEnums", "`c` moves from 4 to 1",
     "enum E { A }; struct S { enum E e; char c; } s;",
     "clang-22 -g <<|-fshort-enums>>"},
    {"ShortWchar", "wchar_size", "int f(__WCHAR_TYPE__ *s) { return *s; }",
     "clang-22 <<|-fshort-wchar>>"},
    {"FloatsOnThePowerPCStack", "moves from stack+",
     "typedef float v8 __attribute__((vector_size(32))); void f(v8 a, v8 b) {}",
     "<<clang-14|clang-22>> --target=powerpc-linux-gnu"},
    {"BackEndAlone", "`spill`: `x` moves from r9 to stack+0",
     X86 +
         "define void @spill(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i128 %x) "
         "{\n  ret void\n}\n"
         "!llvm.ident = !{!0}\n!0 = !{!\"clang version <<14.0.6|19.1.7>>\"}\n"},
    {"ExtensionOfAnImport", "in stack+0 was not extended and is sign-extended",
     "void g(long, long, long, long, long, long, long, long, short); void "
     "f(short s) { g(0, 1, 2, 3, 4, 5, 6, 7, s); }",
     "clang-<<14|22>> --target=riscv64-linux-gnu"},
    {"VectorRegisters", "to zmm0",
     "typedef float V __attribute__((vector_size(64))); void f(V a) {}",
     "clang-22 <<|-mavx512f>>"},
    {"SoftFloat", "moves from d0 to r0", "double f(double x) { return x; }",
     "clang-22 --target=armv7-linux-gnueabihf <<|-mfloat-abi=softfp>>"},
    {"CalleePops", "took 0 bytes off the stack and takes 4", "void f(int x) {}",
     "clang-22 -m32 <<|-mrtd>>"},
    {"LegalVectorWidth", "byte 32 of `a` moves from zmm0 to ymm1",
     X86 + "define void @f(<16 x float> %a) "
           "\"min-legal-vector-width\"=\"<<512|0>>\" "
           "\"target-cpu\"=\"skylake-avx512\" {\n  ret void\n}\n"},
    {"AlignedCopy", "moves from stack+8 to stack+16",
     X86 + "declare void @f(ptr byval(i64) align 8, ptr byval(i64) align "
           "<<8|16>>)\n"},
    {"VariadicCall", "a call used",
     X86 + "declare void @g(i32, ...)\ndefine internal void @f() "
           "\"target-features\"=\"<<+sse2|+avx>>\" {\n"
           "  call void (i32, ...) @g(i32 0, <8 x float> zeroinitializer, <8 x "
           "float> zeroinitializer)\n  ret void\n}\n"},
    {"WiderScalar", "had 4 bytes and has 8", "void f(<<int|long>> x) {}",
     "clang-22"},
    {"ReferenceWithoutDebugInfo", "had 4 bytes and has 8",
     "struct S { int a[<<1|2>>]; }; void f(S &) {}", Cxx},
    {"VariableGrows", "`table`: it had 8 bytes and has 12",
     "int table[<<2|3>>];", "clang-22"},
    {"TypeIdOfKcfi", "kcfi_type", "void f(<<int|unsigned>> *x) {}",
     "clang-22 -fsanitize=kcfi"},
    {"SlotsSwap", "vtable",
     "struct S { virtual int <<a(), b()|b(), a()>>; }; int S::a() { return 1; "
     "} int S::b() { return 2; }",
     Cxx},
    {"SlotOfAnImportedClass", "moves from slot 0 to slot 1",
     "struct S { virtual int <<a(), b()|b(), a()>>; }; void f(S *) {}",
     Cxx + "-g -fstandalone-debug"},
    {"FunctionGoes", "public functions are removed",
     "void f(void) {} <<void g(void) {}|>>", "clang-22"},
    {"FunctionIsHidden", "visibility", "void f(void) {}",
     "clang-22 <<|-fvisibility=hidden>>"},
    {"WiderAlignmentInLayout", "i128",
     "target datalayout = \"e-i64:64<<|-i128:128>>\"\n"},
    {"NoTargetToAsk", "`void (i32)` becomes `void (i64)`",
     "declare void @f(<<i32|i64>>)\n"}};

const Builds Mixable[] = {
    {"OtherLevel", "",
     "static __attribute__((noinline)) int h(int x) { return x * x; } int "
     "f(int x) { return h(x); }" +
         Getter,
     "clang-22 -g <<-O0|-O2>>"},
    {"FunctionComes", "", "void f(void) {} <<|void g(void) {}>>", "clang-22"},
    {"InstanceGoes", "",
     "template <class T> T two(T x) { return x + x; } int f(int x) { return "
     "two(x); }",
     Cxx + "<<-O0|-O2>>"},
    {"TwoHalvesBecomeOne", "",
     X86 + "declare void @f(<<i64, i64|i128>>, i64)\n"},
    {"ConventionWithTheSamePlaces", "",
     X86 + "declare <<|fastcc>> i32 @f(i32)\n"},
    {"UselessExtension", "", X86 + "declare void @f(i32 <<|signext>>)\n"},
    {"DefaultLeftUnsaid", "",
     X86 + "<<!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"wchar_size\", i32 "
           "4}|>>\n"},
    {"PrivateRecord", "",
     "struct P { int a<<|, b>>; }; int f(int x) { struct P p = {x}; return "
     "p.a; }",
     "clang-22 -g"},
    {"RenamedField", "", "struct S { int <<a|b>>; }; void f(struct S *s) {}",
     "clang-22 -g"},
    {"NewLastEnumerator", "", "enum E { A<<|, B>> }; void f(enum E e) {}",
     "clang-22 -g"},
    {"MoreFeatures", "", Getter, "clang-22 <<|-march=haswell>>"},
    {"OtherImport", "", "void <<a|b>>(void); void f(void) { <<a|b>>(); }",
     "clang-22"},
    {"MoreAddressSpaces", "",
     "target datalayout = \"e-<<n32|p270:32:32-n32:64-Fn32>>\"\n"}};

struct Verdict : Compilers {
  void make(const Builds &B) const {
    for (bool IsNew : {false, true})
      if (std::string File = IsNew ? "b.ll" : "a.ll"; B.Command.empty())
        write(File, sideOf(B.Source, IsNew));
      else
        emit(sideOf(B.Command, IsNew), sideOf(B.Source, IsNew), File);
  }
  std::vector<std::string> breaks() const {
    std::vector<std::string> All;
    nlohmann::json Json = nlohmann::json::parse(diff("--json a.ll b.ll").Out);
    for (const nlohmann::json &Cause : Json["causes"])
      if (Cause["risk"] == "abi")
        All.push_back(Cause["summary"]);
    return All;
  }
};

struct Pairs : Verdict, testing::WithParamInterface<Builds> {};

TEST_P(Pairs, OnlyABreakHasTheRiskAbi) {
  REQUIRE_TOOLS("clang-14", "clang-19", "clang-22");
  make(GetParam());
  if (GetParam().Break.empty()) {
    EXPECT_THAT(breaks(), testing::IsEmpty());
    EXPECT_THAT(diff(), EndsSaying(1, "ABI unchanged"));
    EXPECT_THAT(diff("--fail-on abi a.ll b.ll"), ExitsWith(0));
  } else {
    EXPECT_THAT(breaks(), testing::Contains(HasSubstr(GetParam().Break)));
    EXPECT_THAT(diff("--fail-on abi a.ll b.ll"), EndsSaying(1, "ABI broken"));
  }
}

INSTANTIATE_TEST_SUITE_P(Breaking, Pairs, testing::ValuesIn(Breaking),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Mixable, Pairs, testing::ValuesIn(Mixable),
                         testing::PrintToStringParamName());

TEST_F(Verdict, OneChangeOfConventionIsOneCause) {
  make({"", "",
        "long double a(void) { return 1; } void b(int i, long double x) {} "
        "void c(long double x, long double y) {}",
        "clang-22 --target=powerpc64le-linux-gnu <<|-mabi=ieeelongdouble>>"});
  EXPECT_THAT(breaks(),
              testing::UnorderedElementsAre(HasSubstr("from f1:f2 to v2"),
                                            HasSubstr("float-abi")));
}

TEST_F(Verdict, SaysHowMuchWasChecked) {
  make({"", "", Getter, "clang-22 -g <<-O0|-O2>>"});
  EXPECT_THAT(diff(),
              EndsSaying(1, "ABI unchanged: 1 symbol and 1 record checked\n"));
  make({"", "", Getter, "clang-22 <<-O0|-O2>>"});
  EXPECT_THAT(diff(), EndsSaying(1, "layouts were checked only in part"));
}

TEST_F(Verdict, WhatCouldNotBeCheckedDoesNotPassTheGate) {
  make({"", "",
        "define void @f(<8 x float> %a) \"target-features\"=\"<<+sse|+avx>>\" "
        "{\n  ret void\n}\n"});
  EXPECT_THAT(diff("--fail-on abi a.ll b.ll"),
              testing::AllOf(EndsSaying(1, "the IR names no target"),
                             Not(EndsSaying(1, "ABI unchanged"))));
}

TEST_F(Verdict, ASlotThatDebugInfoLeavesOutIsNoBreak) {
  REQUIRE_TOOLS("clang-19", "clang-22");
  const char *Source =
      "struct B { virtual int f(); }; int B::f() { return 1; } "
      "struct D final : B { int f() override; }; "
      "int call(D *d) { return d->f() + 1; } int D::f() { return 2; }";
  emit("clang-19 -x c++ -O2 -g", Source, "a.ll");
  emit("clang-22 -x c++ -O2 -g", Source, "b.ll");
  EXPECT_THAT(diff("a.ll b.ll --fail-on abi"), EndsSaying(0, "ABI unchanged"));
}

TEST_F(Verdict, ACallThroughAPointerThatChangesIsUnknown) {
  write("a.ll",
        X86 + "define void @f(ptr %p) { call void %p(i32 0) ret void }");
  for (const char *Call : {"call win64cc void %p(i32 0)", "call void %p(i64 0)",
                           "call void %p(i32 inreg 0)"}) {
    write("b.ll", X86 + "define void @f(ptr %p) { " + Call + " ret void }");
    EXPECT_THAT(diff("a.ll b.ll --fail-on abi"),
                EndsSaying(1, "ABI unknown: not checked: calls through"));
  }
}

TEST_F(Verdict, ARunAndItsReportGiveTheSameLine) {
  write("cases/s.c", Getter);
  suiteOn("clang-22 -g");
  bless();
  EXPECT_THAT(irgate({"run"}), ExitsWith(0));
  suiteOn("clang-22 -g -fpack-struct=4");
  EXPECT_THAT(irgate({"run", "--out", "out", "--fail-on", "abi"}),
              EndsSaying(1, "`v` moves from 8 to 4"));
  EXPECT_EQ(schemaErrors("report", "out/report.json"), "");
  EXPECT_EQ(readJson("out/report.json")["abi"]["records"], 1);
  EXPECT_THAT(irgate({"report", "out/report.json", "--markdown", "-"}).Out,
              HasSubstr("broken"));
}

} // namespace
} // namespace irgate::test
