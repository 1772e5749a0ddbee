#include "irgate/core/passes/PrepareMlir.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/testing/Modules.h"

#include <llvm/IR/DebugInfoMetadata.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;

namespace {

/// As a lifter leaves it: two functions whose instructions are inlined at one
/// subprogram that neither owns, a call with no location, a malformed !noalias.
constexpr StringRef Lifted = R"(
  %0 = type { i32, ptr }
  %1 = type { i32, ptr }
  %2 = type { [4 x i8], %0 }
  @a = global %0 zeroinitializer
  @b = global %1 zeroinitializer
  @c = global %2 zeroinitializer
  define i32 @first(ptr %p) !revng.tags !10 !revng.function.entry !11 {
    %v = load i32, ptr %p, !noalias !20, !dbg !7
    %w = load i32, ptr %p, !noalias !21, !dbg !7
    call void @second()
    ret i32 %v, !dbg !7
  }
  define void @second() !revng.tags !12 !revng.function.entry !13 {
    ret void, !dbg !7
  }
  define void @bare() !revng.function.entry !14 { ret void }
  define void @lost() { ret void }
  declare !revng.tags !15 void @puts()
  !llvm.dbg.cu = !{!0}
  !llvm.module.flags = !{!2}
  !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
  !1 = !DIFile(filename: "binary", directory: "/")
  !2 = !{i32 2, !"Debug Info Version", i32 3}
  !3 = !DISubroutineType(types: !{})
  !4 = distinct !DISubprogram(name: "root", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
  !5 = distinct !DISubprogram(name: "instruction", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
  !6 = !DILocation(line: 1, scope: !4)
  !7 = !DILocation(line: 42, scope: !5, inlinedAt: !6)
  !10 = !{!"isolated", !"abi"}
  !11 = !{!"0x401000:Code_x86_64"}
  !12 = !{!"isolated"}
  !13 = !{!"0x402000:Code_x86_64"}
  !14 = !{!"0x403000:Code_x86_64"}
  !15 = !{!"imported", !"isolated"}
  !20 = !{!{!"no domain"}}
  !21 = !{!22}
  !22 = distinct !{!22, !23}
  !23 = distinct !{!23})";

struct PrepareMlir : ModuleTest {
  /// The text after the pass, which must have nothing left to do.
  std::string prepare(StringRef Options = "", StringRef Text = Lifted) {
    M = parse(Text);
    core::MlirOptions Set = must(core::parseMlirOptions(Options));
    Log = must(core::prepareForMlir(*M, Set));
    std::string Once = textOf(*M);
    for (const core::PassLog::Count &Again :
         must(core::prepareForMlir(*M, Set)).Counts)
      EXPECT_EQ(Again.Number, 0U) << Again.What;
    EXPECT_EQ(textOf(*M), Once);
    return Once;
  }

  std::string refusal(StringRef Options, StringRef Text) {
    M = parse(Text);
    return errorOf(
        core::prepareForMlir(*M, must(core::parseMlirOptions(Options))));
  }

  std::vector<std::string> functions() const {
    std::vector<std::string> Names;
    for (const Function &F : *M)
      Names.push_back(F.getName().str());
    return Names;
  }

  ProcessResult import(StringRef Text) {
    return Box.run({"mlir-translate", "--import-llvm", "--mlir-print-debuginfo",
                    Box.write("in.ll", Text)});
  }

  std::unique_ptr<Module> M;
  core::PassLog Log;
};

TEST_F(PrepareMlir, NamesStructsByTheirFields) {
  std::string Text = prepare();
  EXPECT_THAT(Text, HasSubstr("@a = global %struct_i32_ptr_0 "));
  EXPECT_THAT(Text, HasSubstr("@b = global %struct_i32_ptr_1 "));
  EXPECT_THAT(Text, HasSubstr("@c = global %struct_4xi8_struct_0 "));
  for (StructType *Struct : M->getIdentifiedStructTypes())
    EXPECT_TRUE(Struct->hasName());
}

TEST_F(PrepareMlir, NamesStructsThatOnlyAnAttributeOrAnIntrinsicUses) {
  std::string Text = prepare("", R"(
    %0 = type { i8 }
    %1 = type { i16 }
    declare void @f(ptr byval(%0))
    declare %1 @llvm.arithmetic.fence.s_s.0(%1))");
  EXPECT_THAT(Text, Not(::testing::ContainsRegex("%[0-9]+ = type")));
}

TEST_F(PrepareMlir, KeepsTagsAsSuffixes) {
  EXPECT_THAT(prepare(), Not(HasSubstr("revng.")));
  EXPECT_THAT(functions(),
              ElementsAre("first_isolated_abi", "second_isolated", "bare",
                          "lost", "puts_imported_isolated"));
}

TEST_F(PrepareMlir, KeepsTagsAsAnAttribute) {
  prepare("tags=attribute");
  EXPECT_EQ(
      M->getFunction("first")->getFnAttribute("revng.tags").getValueAsString(),
      "isolated,abi");
  EXPECT_FALSE(M->getFunction("first")->hasMetadata("revng.tags"));
}

TEST_F(PrepareMlir, SortsTagsByThePolicy) {
  // Nothing implies the tag of a function that has no debug information.
  prepare("keep=imported;ignore=abi;implied=isolated");
  EXPECT_THAT(functions(), ElementsAre("first", "second", "bare", "lost",
                                       "puts_imported_isolated"));
  EXPECT_THAT(refusal("keep=isolated|abi", Lifted),
              HasSubstr("function 'puts': unexpected tag 'imported'"));
  EXPECT_TRUE(M->getFunction("first")->hasMetadata("revng.tags"));
}

TEST_F(PrepareMlir, GivesEachFunctionItsOwnSubprogramAndAddress) {
  prepare("tags=attribute");
  auto Of = [&](StringRef Name) {
    return M->getFunction(Name)->getSubprogram();
  };
  EXPECT_EQ(Of("first")->getLinkageName(), "/function/0x401000:Code_x86_64");
  EXPECT_EQ(Of("second")->getLinkageName(), "/function/0x402000:Code_x86_64");
  EXPECT_EQ(Of("bare")->getLinkageName(), "/function/0x403000:Code_x86_64");
  EXPECT_EQ(Of("first")->getName(), "root");
  EXPECT_EQ(Of("second")->getName(), "root");
  EXPECT_EQ(M->getFunction("second")->front().front().getDebugLoc().getLine(),
            42U);
  EXPECT_THAT(Log.Warnings,
              ElementsAre("function 'lost' has no entry address"));
}

TEST_F(PrepareMlir, RepairsWhatFailsTheImport) {
  EXPECT_NE(errorOf(ir::verify(*parse(Lifted))), "");
  prepare("tags=attribute");
  auto Inst = M->getFunction("first")->front().begin();
  EXPECT_FALSE((Inst++)->hasMetadata(LLVMContext::MD_noalias));
  EXPECT_TRUE((Inst++)->hasMetadata(LLVMContext::MD_noalias));
  ASSERT_TRUE(Inst->getDebugLoc());
  EXPECT_EQ(Inst->getDebugLoc().getLine(), 0U);
}

TEST_F(PrepareMlir, CountsWhatItChanged) {
  prepare();
  std::vector<unsigned> Numbers;
  for (const core::PassLog::Count &Count : Log.Counts)
    Numbers.push_back(Count.Number);
  EXPECT_THAT(Numbers, ElementsAre(3, 3, 3, 2, 1, 1, 0));
}

TEST_F(PrepareMlir, TakesOtherKindsOfMetadata) {
  EXPECT_THAT(
      prepare(
          "tag-kind=lift.tags;entry-kind=lift.at",
          R"(define void @f() !lift.tags !{!"t"} !lift.at !{!"0x10"} { ret void })"),
      HasSubstr("linkageName: \"/function/0x10\""));
  EXPECT_THAT(functions(), ElementsAre("f_t"));
}

TEST_F(PrepareMlir, RefusesBadInput) {
  EXPECT_THAT(
      refusal("", "declare !revng.tags !{i32 1} void @f()"),
      HasSubstr("function 'f': !revng.tags must be a tuple of strings"));
  EXPECT_THAT(refusal("", "declare !revng.function.entry !{} void @f()"),
              HasSubstr("must hold one address"));
  EXPECT_THAT(
      refusal("",
              "declare !revng.tags !{!\"t\"} void @f()\n declare void @f_t()"),
      HasSubstr("'f_t', which is taken"));
  EXPECT_THAT(errorOf(core::parseMlirOptions("kepe=a")),
              HasSubstr("did you mean 'keep'?"));
  EXPECT_THAT(errorOf(core::parseMlirOptions("tags=name")),
              HasSubstr("'suffix' or 'attribute'"));
}

TEST_F(PrepareMlir, BringsTagsAddressesAndLinesIntoMlir) {
  REQUIRE_TOOLS("mlir-translate");
  EXPECT_THAT(import(Lifted).Out, Not(HasSubstr("0x401000")));
  for (auto [Options, Tags] :
       {std::pair("", "@first_isolated_abi"),
        std::pair("tags=attribute", R"(["revng.tags", "isolated,abi"])")}) {
    ProcessResult Imported = import(prepare(Options));
    ASSERT_THAT(Imported, ExitsWith(0));
    EXPECT_EQ(Imported.Err, "");
    for (const char *Kept :
         {Tags, "/function/0x401000:Code_x86_64",
          "/function/0x402000:Code_x86_64", "/function/0x403000:Code_x86_64",
          "\"binary\":42:0", "noalias_scopes"})
      EXPECT_THAT(Imported.Out, HasSubstr(Kept));
  }
}

} // namespace
