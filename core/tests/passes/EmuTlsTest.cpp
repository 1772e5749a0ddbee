#include "irgate/core/passes/EmuTls.h"
#include "irgate/testing/Modules.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>
#include <llvm/TargetParser/Host.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

namespace {

struct EmuTls : ModuleTest {
  /// The text after the pass, which must have nothing left to do.
  std::string emulate(StringRef Text, StringRef Triple = {}) {
    M = parse(Text, Triple);
    Log = must(core::emulateTls(*M));
    std::string Once = textOf(*M);
    EXPECT_THAT(Once, Not(HasSubstr("thread_local")));
    for (const core::PassLog::Count &Again : must(core::emulateTls(*M)).Counts)
      EXPECT_EQ(Again.Number, 0U);
    EXPECT_EQ(textOf(*M), Once);
    return Once;
  }

  std::unique_ptr<Module> M;
  core::PassLog Log;
};

std::set<std::string> emulationLines(StringRef Text) {
  std::set<std::string> Lines;
  for (StringRef Line : split(Text, '\n'))
    if (Line.substr(1).starts_with("__emutls_"))
      Lines.insert(Line.str());
  return Lines;
}

TEST_F(EmuTls, MakesTheVariablesThatLlvmMakes) {
  REQUIRE_TOOLS("opt");
  StringRef Variables = R"(
    $shared = comdat largest
    @plain = thread_local global i32 7
    @zero = internal thread_local global i64 0
    @zeros = thread_local(localexec) global [9 x i16] zeroinitializer, align 64
    @null = hidden thread_local global ptr null
    @real = protected thread_local global double 0.0
    @odd = weak thread_local global i24 1, section "mine"
    @shared = linkonce_odr thread_local global {i8, i64} {i8 1, i64 2}, comdat
    @outside = external thread_local global i32
    @maybe = extern_weak thread_local global i32)";
  for (const char *Triple : {"x86_64-unknown-linux-gnu",
                             "i686-unknown-linux-gnu", "msp430-none-elf"}) {
    Box.write("in.ll", textOf(*parse(Variables, Triple)));
    // LLVM gives each control variable a nameless type of its own.
    auto Theirs =
        parse(Box.mustRun({"opt", "-S", "-passes=lower-emutls", "in.ll"}));
    emulate(Variables, Triple);
    EXPECT_EQ(Log.Counts[0].Number, 9U);
    auto Lines = [](const Module &Of) {
      std::string Text = textOf(Of);
      static const Regex TypeName(
          "(global) (%[0-9]+|\\{ i[0-9]+, i[0-9]+, ptr, ptr \\})");
      while (TypeName.match(Text))
        Text = TypeName.sub("\\1 CONTROL", Text);
      return emulationLines(Text);
    };
    EXPECT_EQ(Lines(*M).size(), 16U);
    EXPECT_EQ(Lines(*M), Lines(*Theirs)) << Triple;
  }
}

TEST_F(EmuTls, GivesEachThreadItsOwnCopyOnLibgcc) {
  REQUIRE_TOOLS("clang", "clang++", "llvm-nm");
  std::string Text = clangIR(R"(
    extern "C" int printf(const char *, ...);
    extern "C" int pthread_create(unsigned long *, void *, void *(*)(void *), void *);
    extern "C" int pthread_join(unsigned long, void **);
    __thread int Count = 40;
    __thread long Zeros[4];
    alignas(64) __thread struct { char Tag; double Scale; } Pair = {'p', 1.5};
    void *work(void *Name) {
      ++Count, ++Zeros[2], Pair.Scale *= 2;
      printf("%s %d %ld %c %g %d\n", Name, Count, Zeros[2], Pair.Tag, Pair.Scale,
             int(long(&Pair) % 64));
      return nullptr;
    }
    int main() {
      work((void *) "main");
      unsigned long Thread;
      pthread_create(&Thread, nullptr, work, (void *) "other");
      pthread_join(Thread, nullptr);
      work((void *) "main");
    })",
                             sys::getProcessTriple());
  // One of them becomes common, on which LLVM's pass aborts.
  StringRef Defined = "@Zeros = dso_local thread_local";
  Text.replace(Text.find(Defined), Defined.size(),
               "@Zeros = common thread_local");
  Box.mustRun({"clang", Box.write("main.ll", emulate(Text)), "-pthread",
               "--rtlib=libgcc", "-o", "main"});
  EXPECT_THAT(Box.mustRun({"llvm-nm", "main"}),
              HasSubstr("__emutls_get_address"));
  EXPECT_EQ(Box.mustRun({Box.path("main")}),
            "main 41 1 p 3 0\nother 41 1 p 3 0\nmain 42 2 p 6 0\n");
}

TEST_F(EmuTls, RewritesEveryKindOfAccess) {
  std::string Text = emulate(R"(
    @x = thread_local global [2 x i32] [i32 1, i32 2]
    @llvm.used = appending global [1 x ptr] [ptr @x], section "llvm.metadata"
    define ptr @f(i32 %n) {
    entry:
      %a = call ptr @llvm.threadlocal.address.p0(ptr @x)
      store i32 1, ptr getelementptr (i32, ptr @x, i32 1)
      switch i32 %n, label %other [i32 0, label %join  i32 1, label %join]
    other:
      store {ptr, i64} {ptr @x, i64 ptrtoint (ptr @x to i64)}, ptr %a
      br label %join
    join:
      %p = phi ptr [@x, %entry], [@x, %entry], [%a, %other]
      ret ptr %p
    })");
  EXPECT_EQ(M->getNamedValue("x"), nullptr);
  EXPECT_EQ(M->getFunction("__emutls_get_address")->getNumUses(), 5U);
  EXPECT_EQ(Log.Counts[1].Number, 5U);
  EXPECT_THAT(Text, HasSubstr("[1 x ptr] [ptr @__emutls_v.x]"));
  EXPECT_THAT(Text, Not(HasSubstr("llvm.threadlocal.address")));
}

TEST_F(EmuTls, FollowsAliasesAndNamelessVariables) {
  std::string Text = emulate(R"(
    @0 = private thread_local global i32 1
    @1 = private thread_local global i32 2
    @x = thread_local global i32 3
    @y = weak thread_local alias i32, ptr @x
    define void @f() {
      store i32 0, ptr @0
      store i32 0, ptr @1
      store i32 0, ptr @y
      ret void
    })");
  EXPECT_THAT(Text, HasSubstr("@__emutls_v.y = weak alias { i64, i64, ptr, ptr "
                              "}, ptr @__emutls_v.x"));
  std::set<Value *> Controls;
  for (User *Call : M->getFunction("__emutls_get_address")->users())
    Controls.insert(Call->getOperand(0));
  EXPECT_EQ(Controls.size(), 3U);
}

TEST_F(EmuTls, KeepsCallsInFuncletsAlive) {
  REQUIRE_TOOLS("clang++");
  EXPECT_THAT(emulate(clangIR(MixedSource, "x86_64-pc-windows-msvc", {"-g"})),
              ::testing::ContainsRegex("__emutls_get_address.*\"funclet\""));
}

TEST_F(EmuTls, RefusesAnAddressInAnInitialiser) {
  M = parse(
      "@x = thread_local global i32 1\n@table = global [1 x ptr] [ptr @x]");
  std::string Before = textOf(*M);
  EXPECT_THAT(
      errorOf(core::emulateTls(*M)),
      HasSubstr(
          "'table' is initialised with the address of the thread-local 'x'"));
  EXPECT_EQ(textOf(*M), Before);
}

TEST_F(EmuTls, RefusesANameThatIsTaken) {
  for (const char *Other :
       {"@__emutls_v.x = global i8 0", "@__emutls_t.x = constant i8 0",
        "@__emutls_get_address = global i8 0"}) {
    M = parse(std::string("@x = thread_local global i32 1\n") + Other);
    EXPECT_THAT(errorOf(core::emulateTls(*M)), HasSubstr("already")) << Other;
  }
}

TEST_F(EmuTls, FinishesWhatLlvmBegan) {
  REQUIRE_TOOLS("opt");
  Box.write("in.ll",
            "@x = thread_local global i32 1\ndefine ptr @f() { ret ptr @x }");
  emulate(Box.mustRun({"opt", "-S", "-passes=lower-emutls", "in.ll"}));
  EXPECT_EQ(M->global_size(), 2U);
}

} // namespace
