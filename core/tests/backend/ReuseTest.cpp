// A Backend keeps target machines and passes, and the SPIR-V back end keeps
// tables for the whole process. None of that may change a byte.
#include "irgate/core/backend/Backend.h"
#include "irgate/core/passes/Clone.h"
#include "irgate/testing/Emitting.h"

#include <llvm/ADT/StringExtras.h>

#include <malloc.h>
#include <set>

using namespace llvm;
using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;

namespace {

class Reuse : public EmitTest {
protected:
  // What a back end keeps must not point into a context that is gone. Freed
  // memory is overwritten, so that such a pointer crashes.
  Reuse() { mallopt(M_PERTURB, 0xA5); }
  ~Reuse() override { mallopt(M_PERTURB, 0); }

  static std::string objectOf(const Module &M, Backend &B) {
    LLVMContext Own;
    return must(B.compile(*must(cloneInto(M, Own)), CodeFormat::Object));
  }
  /// Each module follows the one before it and the one after it.
  void expectSameBytes(ArrayRef<std::unique_ptr<Module>> Modules) {
    std::vector<std::string> Fresh;
    for (const auto &M : Modules) {
      Backend New;
      Fresh.push_back(objectOf(*M, New));
    }
    Backend Kept;
    for (size_t I = 0, N = Modules.size(); I + 1 < 2 * N; ++I) {
      size_t At = I < N ? I : 2 * N - 2 - I;
      ASSERT_TRUE(objectOf(*Modules[At], Kept) == Fresh[At])
          << Modules[At]->getName().str() << " on "
          << Modules[At]->getTargetTriple().str();
    }
  }
};

/// Cases of the corpus that the back end of \p T can compile.
std::string sampleFor(const Triple &T) {
  std::string Names = "no-modules no-module-info several-ctors import-chain "
                      "class-list string-pool symbol-linkage";
  if (T.isGPU() || T.isBPF() || T.isOSzOS())
    return Names;
  Names += " initialisers body-arithmetic debug-info body-control-flow "
           "exceptions-catch coverage-lines empty-module";
  if (!is_contained({Triple::avr, Triple::lanai, Triple::msp430}, T.getArch()))
    Names += " symbol-thread-local";
  return Names;
}

TEST_F(Reuse, ChangesNoByteOnAnyBackEnd) {
  // These have no objects for most cases; irgate.toml says why.
  std::set<std::pair<Triple::ArchType, Triple::ObjectFormatType>> Seen = {
      {Triple::aarch64_32, Triple::ELF}, {Triple::spirv, Triple::SPIRV}};
  for (const core::Target &T : catalog()) {
    const Triple &TT = T.Triple;
    if (!capabilityOf(TT).Object ||
        !Seen.emplace(TT.getArch(), TT.getObjectFormat()).second)
      continue;
    Style S = TT.getArch() == Triple::r600 ? Style::Section : chooseStyle(T);
    std::vector<std::unique_ptr<Module>> Modules;
    std::string Names = sampleFor(TT);
    for (StringRef Name : split(Names, ' '))
      if (Program P = corpusProgram(Name);
          refusalOf(P, T.Name).empty() &&
          !(TT.isThumb() && TT.isOSWindows() && Name == "exceptions-catch")) {
        Modules.push_back(emit(P, T.Name, S));
        Modules.back()->setModuleIdentifier(Name);
      }
    expectSameBytes(Modules);
  }
  EXPECT_GE(Seen.size(), 50U);
}

TEST_F(Reuse, ChangesNoByteOfAnotherCompilersCode) {
  REQUIRE_TOOLS("clang++");
  for (StringRef Triple :
       {"x86_64-unknown-linux-gnu", "i686-pc-windows-msvc",
        "x86_64-pc-windows-gnu", "arm64-apple-macosx13", "aarch64-linux-gnu",
        "armv7-unknown-linux-gnueabihf", "powerpc64le-unknown-linux-gnu",
        "riscv64-unknown-linux-gnu", "s390x-unknown-linux-gnu",
        "loongarch64-unknown-linux-gnu", "sparcv9-unknown-linux-gnu"}) {
    std::vector<std::unique_ptr<Module>> Modules;
    Modules.push_back(parse(clangIR(MixedSource, Triple)));
    Modules.push_back(parse(clangIR(
        R"(__attribute__((used, section("a,b"))) int kept = 1;
           float half(float x) { return x * 0.37f; })",
        Triple)));
    Modules.push_back(parse(clangIR(
        R"(void with_a_macro() { asm(".macro once\n.endm"); })", Triple)));
    Modules.push_back(parse(clangIR("void g() {}", Triple, {"-g"})));
    Modules.push_back(parse(clangIR("int f() { return 1; }", Triple)));
    expectSameBytes(Modules);
  }
}

TEST_F(Reuse, KeepsEachBackEndsLimitsOnJumpTables) {
  REQUIRE_TOOLS("llc");
  std::string Text = "define i8 @f(i8 %x) { switch i8 %x, label %b0 [", Blocks;
  for (std::string N : {"0", "1", "2", "3", "4", "5", "6", "7"}) {
    Text += " i8 " + N + ", label %b" + N;
    Blocks += " b" + N + ": ret i8 1" + N;
  }
  Text += "]" + Blocks + " }";
  Backend Kept;
  for (int Round = 0; Round < 2; ++Round)
    for (StringRef Triple :
         {"avr-unknown-unknown", "x86_64-unknown-linux-gnu",
          "powerpc64le-unknown-linux-gnu", "wasm32-unknown-unknown"}) {
      auto M = parse(Text, Triple);
      M->setSourceFileName("in.ll");
      Box.write("in.ll", textOf(*M));
      EXPECT_EQ(must(Kept.compile(*M, CodeFormat::Assembly,
                                  {.Reloc = Relocation::TargetDefault})),
                Box.mustRun({"llc", "-O0", "in.ll", "-o", "-"}));
    }
}

TEST_F(Reuse, LeavesSpirvAsANewProcessMakesIt) {
  REQUIRE_TOOLS("llc");
  std::string Text = textOf(
      *emit(corpusProgram("body-control-flow"), "spirv64-unknown-unknown"));
  Box.write("in.ll", Text);
  std::string Theirs =
      Box.mustRun({"llc", "-O0", "-filetype=obj", "in.ll", "-o", "-"});
  Backend Kept;
  objectOf(*emit(corpusProgram("class-list"), "spirv64-amd-amdhsa"), Kept);
  for (int Round = 0; Round < 20; ++Round)
    ASSERT_TRUE(must(Kept.compile(*parse(Text), CodeFormat::Object)) == Theirs)
        << "round " << Round;
}

} // namespace
