// Each test compiles a module with one thing taken away, as a faulty back end
// would take it, and checks that object against the whole module.
#include "irgate/harness/object/Check.h"
#include "irgate/testing/Modules.h"

#include <llvm/Support/FormatVariadic.h>

using llvm::formatv;
using llvm::StringRef;
using llvm::Triple;
using namespace irgate;
using namespace irgate::test;

namespace {

struct ObjectCheck : ModuleTest, ::testing::WithParamInterface<const char *> {
  std::string registry() const {
    StringRef Section =
        Triple(GetParam()).isOSBinFormatMachO() ? "__DATA,.minfo" : "minfo";
    return formatv(R"(
      @outside = external global i32
      @local = internal global i32 1
      @other = internal global i32 2
      @record = global {{i32, ptr, ptr, ptr} {{i32 4, ptr @start, ptr @local, ptr @outside}
      @entry = linkonce_odr hidden global ptr @record, section "{0}"
      @llvm.global_ctors = appending global [1 x {{i32, ptr, ptr}] [{{i32, ptr, ptr} {{i32 65535, ptr @start, ptr null}]
      @llvm.global_dtors = appending global [1 x {{i32, ptr, ptr}] [{{i32, ptr, ptr} {{i32 65535, ptr @stop, ptr null}]
      define internal void @idle() {{ ret void }
      define internal void @start() {{ ret void }
      define internal void @stop() {{ ret void }
      define weak void @api() {{ ret void })",
                   Section);
  }

  /// The complaint about an object made with \p From replaced by \p To.
  std::string complaint(StringRef From, StringRef To) {
    std::string Text = registry();
    auto Whole = parse(Text, GetParam());
    object::Contents Wanted =
        object::contentsOf(*Whole, *must(B.machineFor(*Whole, {})));
    Text.replace(Text.find(From), From.size(), To);
    return errorOf(object::check(
        must(B.compile(*parse(Text, GetParam()), core::CodeFormat::Object)),
        Wanted));
  }

  core::Backend B;
};

TEST_P(ObjectCheck, PassesAWholeObjectAndFindsEachLoss) {
  EXPECT_EQ(complaint("", ""), "");
  using ::testing::ContainsRegex;
  EXPECT_THAT(complaint("@api", "@renamed"), HasSubstr("api' is not defined"));
  EXPECT_THAT(complaint("@record = global", "@record = internal global"),
              HasSubstr("record' is not external"));
  EXPECT_THAT(complaint(", section", "; section"),
              HasSubstr("entry' is in the section"));
  EXPECT_THAT(
      complaint("ptr @record,", "ptr null,"),
      ContainsRegex("byte 0 of '_?entry' does not point at '_?record'"));
  EXPECT_THAT(complaint("ptr @local,", "ptr @other,"),
              ContainsRegex("does not point at '_?local'"));
  EXPECT_THAT(complaint("4, ptr @start,", "4, ptr @idle,"),
              ContainsRegex("does not point at '_?start'"));
  EXPECT_THAT(complaint("ptr @outside}", "ptr @local}"),
              ContainsRegex("does not point at '_?outside'"));
  EXPECT_THAT(complaint("@llvm.global_ctors", "; "),
              HasSubstr("start' is not among the initialisers"));
  EXPECT_THAT(complaint("65535, ptr @start", "65535, ptr @idle"),
              HasSubstr("start' is not among the initialisers"));
  EXPECT_THAT(complaint("@llvm.global_dtors", "; "),
              HasSubstr("stop' is not among the finalisers"));
}

INSTANTIATE_TEST_SUITE_P(
    Formats, ObjectCheck,
    ::testing::Values("x86_64-unknown-linux-gnu",
                      "thumbv7-unknown-linux-gnueabihf",
                      "mips-unknown-linux-gnu", "powerpc64-unknown-linux-gnu",
                      "i686-pc-windows-msvc", "x86_64-pc-windows-gnu",
                      "arm64-apple-macosx", "armv7-apple-ios",
                      "wasm32-unknown-unknown", "powerpc64-ibm-aix",
                      "arm64ec-pc-windows-msvc"));

struct ObjectKind : ModuleTest {
  std::string complaint(StringRef MadeFor, StringRef WantedFor,
                        StringRef Made = "", StringRef Wanted = "") {
    auto Whole = parse(Wanted, WantedFor);
    object::Contents Contents =
        object::contentsOf(*Whole, *must(B.machineFor(*Whole, {})));
    return errorOf(object::check(
        must(B.compile(*parse(Made, MadeFor), core::CodeFormat::Object)),
        Contents));
  }
  core::Backend B;
};

TEST_F(ObjectKind, MustBeTheTargets) {
  StringRef Linux = "x86_64-unknown-linux-gnu";
  EXPECT_THAT(complaint(Linux, "x86_64-pc-windows-msvc"),
              HasSubstr("format is elf, not coff"));
  EXPECT_THAT(complaint(Linux, "aarch64-unknown-linux-gnu"),
              HasSubstr("is for x86_64, not for aarch64"));
  EXPECT_THAT(complaint("i686-unknown-linux-gnu", Linux),
              HasSubstr("is for i386"));
  EXPECT_THAT(complaint("mips-unknown-linux-gnu", "mipsel-unknown-linux-gnu"),
              HasSubstr("big-endian"));
  EXPECT_THAT(errorOf(object::check("text", {Triple(Linux)})),
              HasSubstr("format is unknown"));
  std::string Bytes = must(object::compileAndCheck(*parse("", Linux), B));
  EXPECT_THAT(
      errorOf(object::check(StringRef(Bytes).drop_back(9), {Triple(Linux)})),
      HasSubstr("malformed"));
}

TEST_F(ObjectKind, KeepsSizesAndThreadLocals) {
  StringRef Linux = "x86_64-unknown-linux-gnu",
            Wanted = "@x = thread_local global i64 1";
  EXPECT_THAT(complaint(Linux, Linux, "@x = global i64 1", Wanted),
              HasSubstr("'x' is not thread-local"));
  EXPECT_THAT(complaint(Linux, Linux, "@x = thread_local global i8 1", Wanted),
              HasSubstr("'x' has 1 bytes, not 8"));
  StringRef Emulating = "x86_64-unknown-openbsd";
  EXPECT_EQ(complaint(Emulating, Emulating, Wanted, Wanted), "");
  EXPECT_THAT(complaint(Linux, Emulating, Wanted, Wanted),
              HasSubstr("'__emutls_v.x' is not defined"));
}

TEST_F(ObjectKind, FindsNamesInFormatsThatLlvmCannotRead) {
  std::string Function =
      "define void @a_name_that_is_longer_than_a_record() { ret void }\n";
  std::string Registered =
      Function + R"(@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}]
      [{i32, ptr, ptr} {i32 65535, ptr @a_name_that_is_longer_than_a_record, ptr null}])";
  for (const char *Triple : {"s390x-ibm-zos", "spirv64-unknown-unknown"}) {
    EXPECT_EQ(complaint(Triple, Triple, Registered, Registered), "");
    EXPECT_THAT(
        complaint(Triple, Triple, "define void @g() { ret void }", Function),
        HasSubstr("is not defined"));
    EXPECT_THAT(complaint(Triple, Triple, Function, Registered),
                HasSubstr("no initialisers"));
  }
}

TEST_F(ObjectKind, PassesWhatClangMakes) {
  REQUIRE_TOOLS("clang++");
  std::string Source = MixedSource.str() + R"(
    struct Base { virtual int f() { return 1; } virtual ~Base() {} } Object;
    Guard Global;
    const char *Words[] = {"one", "two" + 1};)";
  for (const char *Triple : {"x86_64-unknown-linux-gnu", "i686-pc-windows-msvc",
                             "x86_64-w64-windows-gnu", "x86_64-apple-macosx13",
                             "wasm32-unknown-wasip1", "powerpc-ibm-aix"}) {
    std::string Text = clangIR(Source, Triple, {"-g"});
    for (unsigned Level : {0, 2})
      EXPECT_EQ(errorOf(object::compileAndCheck(*parse(Text), B,
                                                {.OptLevel = Level})),
                "")
          << Triple << Level;
  }
}

} // namespace
