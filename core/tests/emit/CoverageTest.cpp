#include "irgate/testing/Emitting.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

using namespace irgate;
using namespace irgate::test;

namespace {

using Coverage = EmitTest;

/// The arrays, the constructor and its call, and which counters \p M adds to.
std::string describeCoverage(const llvm::Module &M) {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  Out << *M.getNamedGlobal("_d_cover_valid") << "\n"
      << *M.getNamedGlobal("_d_cover_data") << "\n";
  const llvm::Function &Register = *M.getFunction("_d_cover_register2");
  const auto &Call = *llvm::cast<llvm::CallInst>(Register.user_back());
  const llvm::Function &Ctor = *Call.getFunction();
  Out << Ctor.getName() << " " << Ctor.getLinkage() << " "
      << Ctor.getCallingConv() << " " << Ctor.hasUWTable() << "\n";
  for (const llvm::Use &Argument : Call.args()) {
    Argument->printAsOperand(Out);
    Out << " "
        << Call.paramHasAttr(Argument.getOperandNo(), llvm::Attribute::ZExt)
        << "\n";
  }
  for (const llvm::Function &F : M) {
    for (const llvm::Instruction &I : instructions(F))
      if (auto *Add = llvm::dyn_cast<llvm::AtomicRMWInst>(&I)) {
        llvm::APInt Offset(M.getDataLayout().getIndexSizeInBits(0), 0);
        Add->getPointerOperand()->stripAndAccumulateConstantOffsets(
            M.getDataLayout(), Offset, true);
        Out << llvm::AtomicRMWInst::getOperationName(Add->getOperation()) << " "
            << *Add->getValOperand() << " " << toIRString(Add->getOrdering())
            << " at " << Offset << "\n";
      }
  }
  return Text;
}

TEST_F(Coverage, EqualsLdcsForFilesOfEachLength) {
  REQUIRE_TOOLS("ldc2");
  for (const char *Triple : {"x86_64-unknown-linux-gnu", "i686-pc-windows-msvc",
                             "powerpc64-unknown-linux-gnu"}) {
    Arguments Compile = {"ldc2", "-output-bc", "-cov=37",
                         std::string("-mtriple=") + Triple};
    std::vector<core::Program> Twins;
    for (unsigned Lines : {1, 31, 32, 33, 63, 64, 65}) {
      std::string Name = "m" + std::to_string(Lines), Body;
      std::string Source = "module " + Name + "; __gshared int g; void f() {";
      for (unsigned Line = 1; Line <= Lines; ++Line) {
        if (Line % 5 == 1 || Line == Lines) {
          Source += " g = 1;";
          Body += std::string(Body.empty() ? "" : ",") +
                  R"({"set": "g", "value": 1, "line": )" +
                  std::to_string(Line) + "}";
        }
        Source += Line < Lines ? "\n" : " }";
      }
      Box.write(Name + ".d", Source);
      Compile.push_back(Name + ".d");
      Twins.push_back(programOf(oneModule(
          R"("variables": [{"name": "g", "type": "i32"}],
             "functions": [{"name": "f", "body": [)" +
              Body + "]}]",
          R"("coverage": true, "minimum_coverage": 37)")));
      Twins.back().Modules[0].Name = Name;
    }
    Box.mustRun(Compile);
    for (const core::Program &P : Twins) {
      const std::string &Name = P.Modules[0].Name;
      EXPECT_EQ(describeCoverage(*emit(P, Triple)),
                describeCoverage(*parse(Box.read(Name + ".bc"))))
          << Name << " on " << Triple;
    }
  }
}

TEST_F(Coverage, OtherFilesAndTriesAreNotCounted) {
  // Lines 3 to 7, of the 12 that the case states; not line 40 of mixins.d.
  EXPECT_THAT(textOf(*emit(corpusProgram("coverage-lines"))),
              HasSubstr("constant [12 x i64] [i64 124, i64 0,"));
  EXPECT_THAT(irOf(oneModule(R"("functions": [{"name": "f", "body": [
                {"line": 1, "try": [{"line": 2, "return": []},
                                    {"line": 3, "do": 0}]}]}])",
                             R"("coverage": true)")),
              HasSubstr("[3 x i64] [i64 6, i64 0, i64 0]"));
}

TEST_F(Coverage, WordsOf16BitsHold16Lines) {
  EXPECT_THAT(
      textOf(*emit(corpusProgram("coverage-bitmap-edges"), "msp430-none-elf")),
      HasSubstr("[i16 -32767, i16 -32767, i16 1, i16 -32768, i16 1, i16 0,"));
}

TEST_F(Coverage, PseudoModulesAndModulesWithoutRecordsHaveNone) {
  std::string IR = textOf(*emit(corpusProgram("coverage-without-cycle")));
  EXPECT_EQ(llvm::StringRef(IR).count("call void @_d_cover_register2"), 2U);
  EXPECT_THAT(IR, HasSubstr("@_D3app6__main12__ModuleInfoZ = "));
  EXPECT_THAT(IR, Not(HasSubstr("6__main12_coverage")));
  EXPECT_THAT(irOf(R"({"options": {"coverage": true},
                       "modules": [{"name": "__entrypoint"}]})"),
              Not(HasSubstr("_d_cover")));
  EXPECT_THAT(textOf(*emit(corpusProgram("no-module-info"))),
              Not(HasSubstr("_d_cover")));
}

TEST_F(Coverage, ALineMustBeInItsFile) {
  EXPECT_THAT(complaintAbout(oneModule(R"("lines": 2, "functions": [
                {"name": "f", "body": [{"line": 3, "do": 0}]}])")),
              HasSubstr("line 3 is past the module's last line, 2"));
}

} // namespace
