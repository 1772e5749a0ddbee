#include "irgate/core/passes/Clone.h"
#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/testing/Modules.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

using Clone = ModuleTest;

static constexpr StringRef Everything = R"(
  source_filename = "sink.c"
  module asm ".globl marker"
  %pair = type { i32, ptr }
  $group = comdat largest
  $pick = comdat any
  @data = global %pair { i32 1, ptr @alias }, section "mine", partition "p", comdat($group), code_model "large", no_sanitize_address, align 16, !note !0 #0
  @labels = internal constant [2 x ptr] [ptr blockaddress(@jump, %a), ptr blockaddress(@jump, %b)]
  @outside = external thread_local(initialexec) externally_initialized global i32, !note !1
  @0 = private unnamed_addr constant ptr dso_local_equivalent @jump
  @cfi = global ptr no_cfi @jump
  @llvm.used = appending global [1 x ptr] [ptr @data], section "llvm.metadata"
  @alias = weak hidden alias i32, getelementptr (i8, ptr @data, i64 4), partition "q"
  @pick = ifunc void (), ptr @resolve, partition "r", !note !1
  declare !note !1 void @declared(i32 %named) gc "shadow-stack" prefix ptr @data
  declare i32 @personality(...)
  define internal ptr @resolve() prefix ptr @data prologue i8 -112 personality ptr @personality { ret ptr @declared }
  define ptr @early() { ret ptr blockaddress(@jump, %b) }
  define i32 @jump(ptr %to) comdat($group) !note !2 {
    indirectbr ptr %to, [label %a, label %b], !note !2
  a:
    ret i32 1
  b:
    ret i32 2
  }
  define ptr @late() { ret ptr blockaddress(@jump, %a) }
  attributes #0 = { "key"="value" }
  !named = !{!0, !2, !4}
  !llvm.module.flags = !{!3}
  !0 = distinct !{!0, ptr @data}
  !1 = !{ptr @jump}
  !2 = distinct !{!"x"}
  !3 = !{i32 1, !"flag", ptr @data}
  !4 = !{ptr blockaddress(@jump, %a)}
)";

TEST_F(Clone, CopiesEverythingAndOutlivesTheOriginal) {
  auto Original = parse(Everything);
  std::string Text = textOf(*Original);
  LLVMContext Other;
  auto Near = core::cloneModule(*Original);
  auto Far = must(core::cloneInto(*Original, Other));
  EXPECT_EQ(textOf(*Original), Text);
  Original.reset();
  EXPECT_EQ(textOf(*Near), Text);
  EXPECT_EQ(textOf(*Far), Text);
  EXPECT_EQ(&Far->getContext(), &Other);
}

TEST_F(Clone, LeavesTheOriginalAloneWhenTheCopyIsEdited) {
  auto Original = parse(Everything);
  std::string Text = textOf(*Original);
  ValueToValueMapTy Map;
  auto Copy = core::cloneModule(*Original, Map);
  for (GlobalValue &Symbol : Original->global_values()) {
    auto *Twin = cast<GlobalValue>(Map[&Symbol]);
    EXPECT_EQ(Twin->getParent(), Copy.get());
    Twin->setName("edited");
  }
  Instruction &Jump = Original->getFunction("jump")->front().front();
  cast<Instruction>(Map[&Jump])
      ->getMetadata("note")
      ->replaceOperandWith(0, nullptr);
  Copy->getComdatSymbolTable().find("group")->second.setSelectionKind(
      Comdat::Any);
  EXPECT_NE(textOf(*Copy), Text);
  EXPECT_EQ(textOf(*Original), Text);
}

TEST_F(Clone, ReplacesTheModuleInPlace) {
  auto M = parse(Everything);
  std::string Text = textOf(*M);
  WeakVH Old = M->getFunction("jump");
  EXPECT_EQ(core::replaceByClone(*M).Counts[0].Number, 14U);
  EXPECT_FALSE(Old);
  EXPECT_EQ(textOf(*M), Text);
}

TEST_F(Clone, EqualsRealModulesUnderTheDiffer) {
  REQUIRE_TOOLS("clang++", "ldc2");
  Box.write("shapes.d", R"(
    class Shape { int sides; double area() { return sides * 1.5; } }
    T twice(T)(T x) { scope (exit) count++; return x + x; }
    int count;
    static this() { count = twice(2); })");
  Box.mustRun({"ldc2", "-g", "-output-bc", "shapes.d"});
  for (const std::string &Bytes :
       {Box.read("shapes.bc"),
        clangIR(MixedSource, "x86_64-unknown-linux-gnu", {"-g"}),
        clangIR(MixedSource, "x86_64-pc-windows-msvc", {"-g"})}) {
    LLVMContext First, Second, Third;
    auto Original = must(ir::parse({Bytes, "in"}, First));
    auto InPlace = must(ir::parse({Bytes, "in"}, Second));
    auto Far = must(core::cloneInto(*Original, Third));
    core::replaceByClone(*InPlace);
    EXPECT_EQ(textOf(*InPlace), textOf(*Far));
    EXPECT_TRUE(must(diff::compareInPlace(*Original, *InPlace)).Equal);
  }
}
