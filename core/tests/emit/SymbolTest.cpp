#include "irgate/testing/Emitting.h"

using namespace irgate;
using namespace irgate::test;

namespace {

class Symbols : public EmitTest {
protected:
  /// The IR of a module whose variable v has the JSON members \p Members.
  std::string variable(const std::string &Members,
                       llvm::StringRef Triple = Linux) {
    return irOf(withVariable(Members), Triple);
  }
  static std::string withVariable(const std::string &Members) {
    return oneModule(R"("variables": [{"name": "v", "symbol": "v", )" +
                     Members + "}]");
  }
  std::string corpus(llvm::StringRef Name, llvm::StringRef Triple = Linux) {
    return textOf(*emit(corpusProgram(Name), Triple));
  }
};

TEST_F(Symbols, EachRuleGivesItsLine) {
  const std::pair<const char *, const char *> Rules[] = {
      {R"("external": true, "weak": true)", "extern_weak global i32\n"},
      {R"("weak": true)", "weak global i32 0\n"},
      {R"("public": false, "weak": true)", "internal global i32 0\n"},
      {R"("common": true)", "common global i32 0\n"},
      {R"("common": true, "weak": true)", "weak global i32 0\n"},
      {R"("common": true, "section": "s")", "global i32 0, section \"s\"\n"},
      {R"("common": true, "init": 1)", "global i32 1\n"},
      {R"("visibility": "hidden")", "hidden global i32 0\n"},
      {R"("visibility": "protected")", "protected global i32 0\n"},
      {R"("visibility": "hidden", "public": false)", "internal global i32 0\n"},
      {R"("read_only": true, "init": 1)", "constant i32 1\n"},
      {R"("read_only": true, "external": true)", "external constant i32\n"},
      {R"("read_only": true)", "global i32 0\n"},
      {R"("read_only": true, "volatile": true, "init": 1)", "global i32 1\n"},
      {R"("thread_local": true)", "thread_local global i32 0\n"},
      {R"("thread_local": "local_dynamic")", "thread_local(localdynamic) "},
      {R"("thread_local": "initial_exec")", "thread_local(initialexec) "},
      {R"("thread_local": "local_exec")", "thread_local(localexec) "},
      {R"("alignment": 32)", "global i32 0, align 32\n"}};
  for (auto [Members, Line] : Rules)
    EXPECT_THAT(variable(std::string(R"("type": "i32", )") + Members),
                HasSubstr(std::string("@v = ") + Line));
  EXPECT_THAT(variable(R"("type": "void", "external": true)"),
              HasSubstr("@v = external global {}\n"));
  EXPECT_THAT(variable(R"("type": "i32", "common": true)", "wasm32-wasip1"),
              HasSubstr("@v = weak global i32 0\n"));
}

TEST_F(Symbols, MachOSectionsGetASegment) {
  EXPECT_THAT(variable(R"("type": "i8", "section": "s")", "arm64-apple-macosx"),
              HasSubstr("section \"__DATA,s\""));
  EXPECT_THAT(
      refusalOf(programOf(withVariable(
                    R"("type": "i8", "section": "longer_than_16_bytes")")),
                "arm64-apple-macosx"),
      HasSubstr("longer_than_16_bytes"));
}

TEST_F(Symbols, DeclarationsShareOneSymbol) {
  std::string IR = irOf(oneModule(R"("variables": [
    {"name": "a", "symbol": "s", "type": "i32", "external": true, "weak": true},
    {"name": "a", "symbol": "s", "type": "i32", "external": true, "weak": true},
    {"name": "b", "symbol": "s", "type": "i32", "external": true},
    {"name": "both", "type": "ptr[2]", "init": ["&a", "&b"]}])"));
  EXPECT_THAT(IR, HasSubstr("[ptr @s, ptr @s]"));
  EXPECT_THAT(IR, HasSubstr("@s = external global i32\n"));
}

TEST_F(Symbols, DefinitionsRefineAndReplace) {
  std::string IR = corpus("symbol-redeclaration");
  EXPECT_THAT(IR, HasSubstr("@table = global [2 x i32] [i32 1, i32 2]"));
  EXPECT_THAT(IR, HasSubstr("5firstPv = global ptr @table\n"));
  EXPECT_THAT(IR, HasSubstr("@status = global i32 3"));
  EXPECT_THAT(IR, Not(HasSubstr("@status(")));

  IR = irOf(oneModule(R"("variables": [
    {"name": "v", "type": "i8[0]", "external": true, "read_only": true},
    {"name": "v", "type": "i8[2]"}])"));
  EXPECT_THAT(IR, HasSubstr("@_D1m1vG2g = global [2 x i8]"));
  EXPECT_THAT(IR, Not(HasSubstr("G0g")));
}

TEST_F(Symbols, ADefinitionForgetsWhatTheDeclarationSaid) {
  EXPECT_THAT(irOf(oneModule(R"("variables": [
    {"name": "a", "symbol": "s", "type": "i8", "external": true, "weak": true,
     "visibility": "hidden", "read_only": true, "alignment": 8},
    {"name": "b", "symbol": "s", "type": "i32"}])")),
              HasSubstr("@s = global i32 0\n"));
}

TEST_F(Symbols, ByteOneReachesTheObjectUndecorated) {
  REQUIRE_TOOLS("llvm-nm");
  writeObject(corpusProgram("symbol-names"), "a.obj", "i686-pc-windows-msvc");
  std::string Names = Box.mustRun({"llvm-nm", "-j", "a.obj"});
  for (const char *Name : {"\nraw_name\n", "\nraw_entry\n", "\n_plain_name\n",
                           "\n_entry\n", "\n__D3app12__ModuleInfoZ\n"})
    EXPECT_THAT(Names, HasSubstr(Name));
}

TEST_F(Symbols, AVariableMayHaveNoName) {
  EXPECT_THAT(corpus("symbol-names"), HasSubstr("@0 = internal global i32 7"));
}

TEST_F(Symbols, FunctionsAndCallsGetTheirConvention) {
  std::string IR = corpus("calling-conventions", "i686-unknown-linux-gnu");
  for (const char *Line :
       {"define void @plain(i8 signext %0, i32 %1, i1 zeroext %2)",
        "define fastcc void @quick()", "call fastcc void @quick()",
        "call x86_stdcallcc void @system(i32 1)",
        "x86_fastcallcc void @registers(i32 inreg 1, i32 inreg 2, i32 3)",
        "define x86_stdcallcc void @_D3app3allFZv()"})
    EXPECT_THAT(IR, HasSubstr(Line));
  EXPECT_THAT(corpus("calling-conventions", "s390x-unknown-linux-gnu"),
              HasSubstr("call void @system(i32 signext 1)"));
}

TEST_F(Symbols, RegisterVariablesUseIntrinsics) {
  std::string IR = corpus("symbol-register");
  EXPECT_THAT(IR, Not(HasSubstr("5stack")));
  EXPECT_THAT(IR, HasSubstr("call i64 @llvm.read_register.i64(metadata !0)"));
  EXPECT_THAT(IR, HasSubstr("call void @llvm.write_register.i64(metadata !0"));
  EXPECT_THAT(IR, HasSubstr("!0 = !{!\"rsp\"}"));

  core::Program P = corpusProgram("symbol-register");
  P.Modules[0].Variables[0].Register = "gp";
  EXPECT_EQ(refusalOf(P, "riscv64-unknown-linux-gnu"), "");
  EXPECT_THAT(refusalOf(P, Linux), HasSubstr("register 'gp'"));
}

TEST_F(Symbols, TheStackPointerIsTheOneThatClangNames) {
  REQUIRE_TOOLS("clang++");
  for (auto [Triple, Name] : {std::pair{"arm64_32-apple-watchos", "sp"},
                              {"s390x-unknown-linux-gnu", "r15"},
                              {"x86_64-unknown-linux-gnux32", "rsp"}}) {
    std::string Theirs =
        clangIR(std::string("register long long top asm(\"") + Name +
                    "\"); long long f() { return top; }",
                Triple);
    std::string Ours = corpus("symbol-register", Triple);
    for (const std::string &Part :
         Arguments{"call i64 @llvm.read_register.i64(",
                   std::string("!{!\"") + Name + "\"}"}) {
      EXPECT_THAT(Theirs, HasSubstr(Part)) << Triple;
      EXPECT_THAT(Ours, HasSubstr(Part)) << Triple;
    }
    writeObject(corpusProgram("symbol-register"), "m.o", Triple);
  }
}

TEST_F(Symbols, ThreadLocalDataNeedsStorageOrEmulation) {
  core::Program P = corpusProgram("symbol-thread-local");
  for (const char *Triple : {"avr-unknown-unknown", "msp430-none-elf",
                             "lanai-unknown-unknown", "bpfel"})
    EXPECT_THAT(refusalOf(P, Triple), HasSubstr("no thread-local storage"));
  Box.write("case.json", R"({"pipeline": "emutls", "modules": [{"name": "m",
    "variables": [{"name": "v", "type": "i16", "thread_local": true}],
    "functions": [{"name": "f", "result": "i16", "body": [{"return": "v"}]}]}]})");
  EXPECT_THAT(Box.irgate({"emit", "case.json", "--target=msp430-none-elf",
                          "--format=asm"})
                  .Out,
              HasSubstr("__emutls_get_address"));
}

TEST_F(Symbols, StringsArePooledInEachLlvmModule) {
  std::string IR = corpus("string-pool");
  EXPECT_EQ(llvm::StringRef(IR).count("c\"hello\\00\""), 1U);
  EXPECT_THAT(IR, HasSubstr("private unnamed_addr constant [6 x i8] c\"hello"));

  unsigned Copies = 0;
  must(core::emitEachModule(
      corpusProgram("string-pool"), must(core::findTarget(Linux)), Context, {},
      [&](const core::ModuleDecl &, std::unique_ptr<llvm::Module> M) {
        Copies += llvm::StringRef(textOf(*M)).count("c\"hello\\00\"");
        return llvm::Error::success();
      }));
  EXPECT_EQ(Copies, 2U);
}

TEST_F(Symbols, NarrowTargetsRefuseWhatTheyCannotHold) {
  EXPECT_THAT(refusalOf(programOf(withVariable(R"("type": "i32[9000]")")),
                        "msp430-none-elf"),
              HasSubstr("36000 bytes"));
  core::Program Wide =
      programOf(withVariable(R"("type": "word", "init": 70000)"));
  EXPECT_THAT(refusalOf(Wide, "msp430-none-elf"), HasSubstr("70000"));
  EXPECT_EQ(refusalOf(Wide, "i686-unknown-linux-gnu"), "");
}

TEST_F(Symbols, FaultsNameTheModuleAndTheSymbol) {
  const std::pair<const char *, const char *> Faults[] = {
      {R"("type": "i32", "kind": "local")", "a local cannot be a symbol"},
      {R"("type": "i32", "kind": "parameter")", "a parameter cannot be"},
      {R"("type": "i32", "kind": "type")", "a type cannot be"},
      {R"("type": "i32", "kind": "label")", "a label cannot be"},
      {R"("type": "word", "register": "sp")", "only a global register"},
      {R"("type": "word", "in_register": true)", "a global register variable "
                                                 "needs a register name"},
      {R"("type": "word", "in_register": true, "register": "rax")",
       "no target can keep a variable in the register 'rax'"},
      {R"("type": "void")", "only a result or an external variable"},
      {R"("type": "i64[99999999999]")", "the type is larger"},
      {R"("type": "i8", "alignment": 3)", "the alignment must be"},
      {R"("type": "i8", "init": 256)", "256 does not fit in i8"},
      {R"("type": "i8[2]", "init": [1])", "i8[2] takes 2 values, not 1"},
      {R"("type": "i8[9]", "init": "'ab'")", "the string fills i8[2]"},
      {R"("type": "i8", "init": "v + 1")", "an initialiser must be a constant"},
      {R"("type": "fnptr", "init": "&v")", "expected fnptr, not ptr"},
      {R"("type": "ptr", "init": "&v", "thread_local": true)",
       "the address of the thread-local 'v'"},
      {R"("type": "i8", "init": 1, "external": true)",
       "an external variable cannot have an initialiser"}};
  for (auto [Members, Message] : Faults)
    EXPECT_THAT(complaintAbout(withVariable(Members)),
                HasSubstr(std::string("module 'm', symbol 'v': ") + Message));
}

TEST_F(Symbols, TwoDefinitionsAreAnError) {
  EXPECT_THAT(complaintAbout(
                  oneModule(R"("functions": [{"name": "f"}, {"name": "f"}])")),
              HasSubstr("module 'm', symbol 'f': it is defined twice"));
  EXPECT_THAT(complaintAbout(R"({"modules": [
    {"name": "a", "functions": [{"name": "f", "convention": "c"}]},
    {"name": "b", "variables": [{"name": "v", "symbol": "f", "type": "i8"}]}]})"),
              HasSubstr("module 'b', symbol 'v': the assembler name 'f' is "
                        "defined twice"));
}

} // namespace
