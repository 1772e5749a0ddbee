#include "irgate/testing/Emitting.h"

using namespace irgate;
using namespace irgate::test;
using testing::ContainsRegex;

namespace {

using Debug = EmitTest;

TEST_F(Debug, DwarfVerifies) {
  REQUIRE_TOOLS("llvm-dwarfdump");
  for (const char *Name : {"debug-info", "program-calculator", "initialisers",
                           "exceptions-finally", "gate-shared"})
    for (llvm::StringRef Triple :
         {Linux, llvm::StringRef("powerpc-unknown-linux-gnu"),
          llvm::StringRef("arm64-apple-macosx")}) {
      core::Program P = corpusProgram(Name);
      P.Options.DebugInfo = true;
      writeObject(P, "m.o", Triple);
      EXPECT_THAT(Box.run({"llvm-dwarfdump", "--verify", "m.o"}), ExitsWith(0))
          << Name << " on " << Triple.str();
    }
}

TEST_F(Debug, DwarfHasEveryPart) {
  REQUIRE_TOOLS("llvm-dwarfdump");
  writeObject(corpusProgram("debug-info"), "m.o");
  std::string Dump =
      Box.mustRun({"llvm-dwarfdump", "--debug-info", "--debug-line", "m.o"});
  for (const char *Part :
       {"DW_LANG_D", "DW_TAG_module\n[^\n]*\"app\"", "DW_TAG_imported_module",
        "DW_TAG_module\n[^\n]*\"library\"", "DW_TAG_variable\n[^\n]*\"pair\"",
        "\"field1\"", "DW_TAG_formal_parameter", "DW_TAG_lexical_block",
        "\"sum\"", "\"_D3app5twiceFiZi\"", "\"_D3app6__ctorZ\"",
        "DW_AT_artificial", "0x[0-9a-f]+ +6 +0 +1 "})
    EXPECT_THAT(Dump, ContainsRegex(Part));
}

TEST_F(Debug, MsvcGetsCodeView) {
  REQUIRE_TOOLS("llvm-readobj");
  writeObject(corpusProgram("debug-info"), "m.obj", "x86_64-pc-windows-msvc");
  std::string Dump =
      Box.mustRun({"llvm-readobj", "--codeview", "--sections", "m.obj"});
  for (const char *Part : {"Language: D", "DisplayName: app::twice",
                           "VarName: sum", "DisplayName: app::pair",
                           "LineNumberStart: 6", "DisplayName: app::__ctor"})
    EXPECT_THAT(Dump, HasSubstr(Part));
  EXPECT_THAT(Dump, Not(HasSubstr(".debug_info")));
}

TEST_F(Debug, EachGeneratedConstructorHasASubprogram) {
  core::Program P = corpusProgram("several-ctors");
  P.Options = {.DebugInfo = true, .Coverage = true};
  std::unique_ptr<llvm::Module> M = emit(P, Linux, core::Style::List);
  for (const llvm::Function &F : *M)
    EXPECT_EQ(F.isDeclaration(), !F.getSubprogram()) << F.getName().str();
}

} // namespace
