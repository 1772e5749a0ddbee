// The ABI's rules, spelled out. TwinTest has LDC confirm those that it can.
#include "irgate/core/emit/Mangle.h"
#include "irgate/testing/Emitting.h"

#include <llvm/IR/Constants.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;

namespace {

class Records : public EmitTest {
protected:
  std::string corpus(StringRef Name, StringRef Triple = Linux,
                     std::optional<Style> S = {}) {
    return textOf(*emit(corpusProgram(Name), Triple, S));
  }
};
using Styles = Records;

TEST(Mangling, RefersBackToRepeatedComponents) {
  EXPECT_EQ(mangleSymbol("a.b.a"), "_D1a1bQe");
  EXPECT_EQ(mangleSymbol("a.a.a"), "_D1aQcQe");
  EXPECT_EQ(mangleSymbol("foo.bar.foo.bar"), "_D3foo3barQiQg");
  std::string Long(24, 'n');
  EXPECT_EQ(mangleSymbol(Long + "." + Long), "_D24" + Long + "QBa");
  EXPECT_EQ(mangleSymbol("größe"), "_D7größe");
  EXPECT_EQ(mangleSymbol("x.__ModuleInfo.y", "12__ModuleInfoZ"),
            "_D1x12__ModuleInfo1y12__ModuleInfoZ");
}

TEST_F(Records, HaveAFlagForEachField) {
  auto Flags = [&](StringRef Members, StringRef Options = "") {
    auto M = emit(programOf(oneModule(Members, Options)));
    return cast<ConstantInt>(M->getNamedGlobal("_D1m12__ModuleInfoZ")
                                 ->getInitializer()
                                 ->getOperand(0))
        ->getZExtValue();
  };
  auto WithRole = [&](const std::string &Role) {
    return Flags(R"("functions": [{"name": "f", "role": ")" + Role + "\"}]");
  };
  EXPECT_EQ(WithRole("none"), 0x80000004);
  EXPECT_EQ(WithRole("ctor"), 0x80000008);
  EXPECT_EQ(WithRole("dtor"), 0x80000010);
  EXPECT_EQ(WithRole("shared_ctor"), 0x80000020);
  EXPECT_EQ(WithRole("shared_dtor"), 0x80000040);
  EXPECT_EQ(WithRole("unittest"), 0x80000204);
  EXPECT_EQ(Flags(R"("classes": ["C"])"), 0x80000804);
  EXPECT_EQ(Flags(R"("classes": [])", R"("coverage": true)"), 0x80000104);
}

TEST_F(Records, HaveNarrowWordsAndProgramAddressesOnAvr) {
  std::string IR = corpus("every-field", "avr-unknown-unknown");
  EXPECT_THAT(IR, HasSubstr("ptr addrspace(1) @_D4full5checkFZv, i16 1, "
                            "[1 x ptr] [ptr @_D4base12__ModuleInfoZ], i16 1,"));
  EXPECT_THAT(IR, HasSubstr("{ i32 65535, ptr addrspace(1) "
                            "@_D4full16__moduleinfoCtorZ, ptr null }"));
}

TEST_F(Records, NeedTheRuntimesHeader) {
  auto With = [](const std::string &Bytes) {
    return oneModule(R"("classes": [])", R"("runtime_header_bytes": )" + Bytes);
  };
  EXPECT_THAT(irOf(With("0")), Not(HasSubstr("@")));
  EXPECT_THAT(complaintAbout(With("12")), HasSubstr("header has 12 bytes"));
}

TEST_F(Records, OfOtherObjectsAreDeclared) {
  std::vector<std::string> Texts;
  must(emitEachModule(corpusProgram("import-chain"), must(findTarget(Linux)),
                      Context, {},
                      [&](const ModuleDecl &, std::unique_ptr<Module> M) {
                        Texts.push_back(textOf(*M));
                        return Error::success();
                      }));
  ASSERT_EQ(Texts.size(), 3U);
  EXPECT_THAT(Texts[0],
              HasSubstr("@_D3app6middle12__ModuleInfoZ = external global"));
  EXPECT_THAT(Texts[0], Not(HasSubstr("6bottom")));
  EXPECT_THAT(Texts, Each(HasSubstr("hidden void @ldc.register_dso()")));
}

TEST(Policies, TakeTheFirstRowThatFits) {
  using enum Style;
  const std::tuple<StringRef, Style, Style> Rows[] = {
      {"x86_64-pc-windows-msvc", Section, Section},
      {"aarch64-unknown-linux-android", Section, Section},
      {"wasm32-unknown-linux-musl", Section, Section},
      {"arm64-apple-macosx", Darwin, Section},
      {"arm64_32-apple-watchos", Darwin, Section},
      {"mips-unknown-linux-musl", Elf, Section},
      {"x86_64-unknown-freebsd", Elf, Section},
      {"x86_64-unknown-netbsd", Elf, Section},
      {"x86_64-unknown-openbsd", Elf, Section},
      {"x86_64-unknown-dragonfly", Elf, Section},
      {"x86_64-w64-mingw32", List, Section},
      {"x86_64-pc-cygwin", List, List},
      {"x86_64-pc-solaris", List, List},
      {"thumbv7em-none-eabi", List, List}};
  for (auto [Name, Classic, Modern] : Rows) {
    core::Target T = must(findTarget(Name));
    EXPECT_EQ(chooseStyle(T), Classic) << Name.str();
    EXPECT_EQ(chooseStyle(T, Policy::Modern), Modern) << Name.str();
  }
}

TEST(Policies, NeverChooseWhatATargetCannotHave) {
  for (const core::Target &T : catalog())
    for (Policy P : {Policy::Classic, Policy::Modern})
      EXPECT_EQ(whyUnsupported(chooseStyle(T, P), T).str(), "") << T.Name;
}

TEST_F(Styles, ThatAFormatCannotExpressAreRefused) {
  Program P = corpusProgram("empty-module");
  EXPECT_THAT(refusalOf(P, Linux, Style::Darwin), HasSubstr("needs Mach-O"));
  for (StringRef Triple : {"arm64-apple-macosx", "x86_64-pc-windows-msvc",
                           "wasm32-unknown-unknown"})
    EXPECT_THAT(refusalOf(P, Triple, Style::Elf), HasSubstr("needs ELF"));
  EXPECT_THAT(refusalOf(P, "nvptx64-nvidia-cuda", Style::Section),
              HasSubstr("no named sections"));
}

TEST_F(Styles, ListPushesANodeAndNeedsNoSection) {
  std::string IR = corpus("empty-module", "i686-pc-windows-msvc", Style::List);
  EXPECT_THAT(IR, HasSubstr(R"(
define internal void @"\01__D5empty16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D5empty11__moduleRefZ, align 4
  store ptr @_D5empty11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
})"));
  for (const char *Absent : {"section", "llvm.used", "llvm.global_dtors"})
    EXPECT_THAT(IR, Not(HasSubstr(Absent)));
}

TEST_F(Styles, SectionEmitsOnlyAnEntry) {
  for (auto [Triple, Section] : {std::pair(Linux, "__minfo"),
                                 {"x86_64-pc-windows-gnu", ".minfo"},
                                 {"arm64-apple-ios", "__DATA,.minfo"}}) {
    auto M = emit(corpusProgram("empty-module"), Triple, Style::Section);
    EXPECT_EQ(M->global_size(), 3U);
    EXPECT_EQ(M->size(), 0U);
    EXPECT_THAT(
        textOf(*M),
        HasSubstr("@_D5empty11__moduleRefZ = linkonce_odr hidden global "
                  "ptr @_D5empty12__ModuleInfoZ, section \"" +
                  std::string(Section) +
                  "\"\n@llvm.used = appending global [1 x ptr] [ptr "
                  "@_D5empty11__moduleRefZ]"));
  }
}

TEST_F(Styles, ElfRegistersOnceForAllModules) {
  std::string IR = corpus("import-chain");
  for (std::string Array : {"ctors", "dtors"})
    EXPECT_THAT(IR, HasSubstr("@llvm.global_" + Array +
                              " = appending global [1 x { i32, ptr, ptr }] [{ "
                              "i32, ptr, ptr } { i32 65535, ptr "
                              "@ldc.register_dso, ptr @ldc.register_dso }]"));
  EXPECT_THAT(IR, ::testing::ContainsRegex(
                      "store i64 1,.*store ptr @ldc.dso_slot,.*store ptr "
                      "@__start___minfo,.*store ptr @__stop___minfo,.*call "
                      "void @_d_dso_registry"));
  EXPECT_THAT(IR, HasSubstr("@__start___minfo = external hidden global"));
  EXPECT_THAT(IR, Not(HasSubstr("comdat")));
}

TEST_F(Styles, DarwinAddsAnAnchorAndItsOwnInitialisers) {
  std::string IR = corpus("import-chain", "arm64-apple-macosx");
  for (const char *Part :
       {"tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16",
        R"(store ptr @"\01section$start$__DATA$.minfo")",
        R"(store ptr @"\01section$end$__DATA$.minfo")",
        "store ptr @ldc.get_tls_anchor",
        R"(@ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs")",
        R"(@ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs")",
        "ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section \"llvm.metadata\""})
    EXPECT_THAT(IR, HasSubstr(Part));
  EXPECT_THAT(IR, Not(HasSubstr("llvm.global_")));
}

TEST_F(Styles, EmitNothingWithoutRecords) {
  for (Style S : {Style::List, Style::Section, Style::Elf})
    EXPECT_THAT(corpus("no-modules", Linux, S), Not(HasSubstr("@")));
}

TEST_F(Styles, LetNoSymbolTakeThePlaceOfTheirs) {
  EXPECT_THAT(
      complaintAbout(oneModule(
          R"("variables": [{"symbol": "ldc.dso_slot", "type": "ptr"}])")),
      HasSubstr("'ldc.dso_slot' is defined twice"));
}

} // namespace
