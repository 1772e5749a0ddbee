// The facts are judged by the tables in the object, as LLVM's dumpers or a
// decoder in this file read them.
#include "irgate/core/backend/Facts.h"
#include "irgate/testing/Modules.h"

#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/DataExtractor.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Regex.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;
using Json = nlohmann::json;
using ::testing::ElementsAre;

namespace {

constexpr StringRef Msvc = "x86_64-pc-windows-msvc";

struct Facts : ModuleTest {
  /// Leaves the object in Object and in the file out.o.
  Json inspect(StringRef Text, StringRef Triple = {},
               const CodeOptions &Options = {}) {
    MachineFacts Found = must(machineFacts(*parse(Text, Triple), Options));
    Box.write("out.o", Object = Found.Code);
    return Json::parse(
        formatv("{0}", json::Value(std::move(Found.Facts))).str());
  }

  static Json function(const Json &All, StringRef Name) {
    for (const Json &F : All["functions"])
      if (StringRef(F["name"].get<std::string>()).contains(Name))
        return F;
    throw std::runtime_error("no function " + Name.str());
  }

  /// The object's bytes from the first symbol whose name has \p Part.
  StringRef bytesAt(StringRef Part) {
    auto File = must(object::ObjectFile::createObjectFile({Object, "out.o"}));
    for (const object::SymbolRef &Symbol : File->symbols())
      if (must(Symbol.getName()).contains(Part)) {
        object::SectionRef Section = *must(Symbol.getSection());
        return must(Section.getContents())
            .substr(must(Symbol.getAddress()) - Section.getAddress());
      }
    throw std::runtime_error("no symbol " + Part.str());
  }

  /// The first group of each match in a tool's output.
  std::vector<std::string> matches(const Arguments &Command,
                                   StringRef Pattern) {
    std::string Output = Box.mustRun(Command);
    std::vector<std::string> Found;
    SmallVector<StringRef> Groups;
    for (StringRef Line : split(Output, '\n'))
      if (Regex(Pattern).match(Line, &Groups))
        Found.push_back(Groups[1].str());
    return Found;
  }

  Backend B;
  std::string Object;
};

/// Begin, end, landing pad and type ids.
using CallSite = std::tuple<uint64_t, uint64_t, uint64_t, std::vector<int64_t>>;

/// The call sites that have a landing pad in an Itanium exception table.
std::vector<CallSite> decodeCallSites(StringRef Table) {
  DataExtractor Data(Table, /*IsLittleEndian=*/true, 8);
  uint64_t At = 1;
  if (Data.getU8(&At) != dwarf::DW_EH_PE_omit)
    Data.getULEB128(&At);
  EXPECT_EQ(Data.getU8(&At), dwarf::DW_EH_PE_uleb128);
  uint64_t Actions = Data.getULEB128(&At);
  Actions += At;
  std::vector<CallSite> Sites;
  while (At < Actions) {
    uint64_t Begin = Data.getULEB128(&At), Length = Data.getULEB128(&At);
    uint64_t Pad = Data.getULEB128(&At), First = Data.getULEB128(&At);
    std::vector<int64_t> Ids;
    for (uint64_t Action = First ? Actions + First - 1 : 0; Action;) {
      Ids.push_back(Data.getSLEB128(&Action));
      uint64_t Link = Action;
      int64_t Next = Data.getSLEB128(&Link);
      Action = Next ? Action + Next : 0;
    }
    if (Pad)
      Sites.emplace_back(Begin, Begin + Length, Pad, Ids);
  }
  return Sites;
}

constexpr StringRef Pads = R"(
  @int = external constant ptr
  @char = external constant ptr
  declare i32 @__gxx_personality_v0(...)
  declare void @work()
  define void @f() uwtable personality ptr @__gxx_personality_v0 {
    invoke void @work() to label %two unwind label %catching
  two:
    invoke void @work() to label %three unwind label %filtering
  three:
    invoke void @work() to label %four unwind label %cleaning
  four:
    invoke void @work() to label %done unwind label %catching
  done:
    ret void
  catching:
    landingpad {ptr, i32} catch ptr @int catch ptr null
    ret void
  filtering:
    landingpad {ptr, i32} cleanup filter [2 x ptr] [ptr @char, ptr @int]
    ret void
  cleaning:
    landingpad {ptr, i32} cleanup
    ret void
  })";

TEST_F(Facts, LandingPadsAreThoseOfTheExceptionTable) {
  for (StringRef Triple : {Linux, StringRef("aarch64-unknown-linux-gnu"),
                           StringRef("arm64-apple-macosx13")})
    for (unsigned Level : {0, 2}) {
      Json F = inspect(Pads, Triple, {.OptLevel = Level})["functions"][0];
      std::vector<CallSite> Said;
      for (const Json &Pad : F["landing_pads"]) {
        std::vector<int64_t> Ids;
        for (const Json &Catch : Pad["catches"])
          Ids.push_back(Catch["type_id"]);
        for (const Json &Filter : Pad["filters"])
          Ids.push_back(Filter["filter_id"]);
        if (Pad["cleanup"] && !Ids.empty())
          Ids.push_back(0);
        auto Offset = [&](const Json &Label) {
          return F["labels"].at(Label.get<std::string>());
        };
        for (const Json &Range : Pad["ranges"])
          Said.emplace_back(Offset(Range["begin"]), Offset(Range["end"]),
                            Offset(Pad["label"]), Ids);
      }
      sort(Said);
      EXPECT_EQ(Said.size(), 4U);
      EXPECT_EQ(Said, decodeCallSites(bytesAt("GCC_except_table")))
          << Triple.str() << Level;
    }
}

TEST_F(Facts, NameTypesFiltersAndThePersonality) {
  Json All = inspect(Pads, Linux), F = All["functions"][0];
  EXPECT_EQ(All["module"]["personalities"], Json({"__gxx_personality_v0"}));
  EXPECT_EQ(F["personality"]["class"], "gnu_cxx");
  std::multiset<std::string> Clauses;
  for (const Json &Pad : F["landing_pads"]) {
    std::string Words = Pad["cleanup"] ? "cleanup" : "";
    for (const Json &Catch : Pad["catches"]) {
      EXPECT_EQ(F["type_infos"][Catch["type_id"].get<int>() - 1],
                Catch["type"]);
      Words += " catch " + Catch["type"].dump();
    }
    for (const Json &Filter : Pad["filters"])
      for (const Json &Type : Filter["types"])
        Words += " allow " + Type["type"].dump();
    Clauses.insert(Words);
  }
  EXPECT_THAT(Clauses, ElementsAre(R"( catch "int" catch null)", "cleanup",
                                   R"(cleanup allow "char" allow "int")"));
}

TEST_F(Facts, NumberCallSitesUnderSetjmp) {
  std::set<int> Numbers;
  Json F = inspect(Pads, "armv7-apple-ios")["functions"][0];
  for (const Json &Pad : F["landing_pads"])
    for (const Json &Range : Pad["ranges"]) {
      EXPECT_THAT(Pad["call_sites"], ::testing::Contains(Range["call_site"]));
      Numbers.insert(Range["call_site"].get<int>());
    }
  EXPECT_THAT(Numbers, ElementsAre(1, 2, 3, 4));
}

TEST_F(Facts, FrameInstructionsAreThoseOfTheFrameTable) {
  REQUIRE_TOOLS("llvm-dwarfdump");
  for (StringRef Triple : {Linux, StringRef("x86_64-apple-macosx10.15")}) {
    Json F = inspect(R"(
      declare void @work()
      define void @f() uwtable "frame-pointer"="all" {
        call void asm "", "~{rbx},~{r12}"()
        call void @work()
        ret void
      })",
                     Triple)["functions"][0];
    const std::map<int, std::string> Names{
        {3, "RBX"}, {6, "RBP"}, {7, "RSP"}, {12, "R12"}};
    std::vector<std::string> Said{"def_cfa: RSP +8",
                                  "offset: RIP -8"}; // The CIE's.
    for (const Json &Step : F["frame_instructions"]) {
      Said.push_back(Step["op"].get<std::string>() + ":");
      if (Step.contains("register"))
        Said.back() += " " + Names.at(Step["register"]);
      if (Step.contains("offset"))
        Said.back() +=
            (Step["offset"] < 0 ? " " : " +") + Step["offset"].dump();
    }
    EXPECT_GE(Said.size(), 7U);
    EXPECT_EQ(Said, matches({"llvm-dwarfdump", "--eh-frame", "out.o"},
                            "DW_CFA_((def|offset).*)"));
  }
}

TEST_F(Facts, WindowsStatesAreThoseOfTheObjectsTables) {
  REQUIRE_TOOLS("clang++", "llvm-readobj");
  Json F = function(inspect(clangIR(MixedSource, Msvc)), "guarded"),
       Tables = F["win_eh"];
  EXPECT_EQ(F["personality"]["class"], "msvc_cxx");
  auto Word = [&](StringRef Table, unsigned Index) {
    return int32_t(
        support::endian::read32le(bytesAt(Table).data() + 4 * Index));
  };
  ASSERT_EQ(Tables["states"].size(), Word("$cppxdata$?guarded", 1));
  for (const Json &State : Tables["states"])
    EXPECT_EQ(State["to_state"],
              Word("$stateUnwindMap$?guarded", 2 * State["state"].get<int>()));
  ASSERT_EQ(Tables["try_blocks"].size(), Word("$cppxdata$?guarded", 3));
  Json Try = Tables["try_blocks"][0];
  EXPECT_EQ(Try["try_low"], Word("$tryMap$?guarded", 0));
  EXPECT_EQ(Try["try_high"], Word("$tryMap$?guarded", 1));
  EXPECT_EQ(Try["catch_high"], Word("$tryMap$?guarded", 2));
  EXPECT_EQ(Try["handlers"].size(), Word("$tryMap$?guarded", 3));
  EXPECT_EQ(Try["handlers"][0]["type"], "??_R0H@8");
  EXPECT_EQ(Try["handlers"][0]["binds_object"], true);
  EXPECT_EQ(Tables["ranges"][0]["state"], Word("$ip2state$?guarded", 3));

  std::vector<std::string> Said;
  for (const Json &Step : F["win_frame_instructions"])
    if (Step["op"] == "StackAlloc" && Step["block"] == 0)
      Said.push_back(Step["operands"][0].dump());
  EXPECT_THAT(Said, ElementsAre(matches({"llvm-readobj", "--unwind", "out.o"},
                                        "ALLOC_SMALL size=([0-9]+)")
                                    .at(0)));
}

TEST_F(Facts, ListStructuredHandlers) {
  REQUIRE_TOOLS("clang++", "llvm-objdump");
  std::string Text = clangIR(R"(
    void work(); int decide();
    void f() { __try { __try { work(); } __finally { work(); } } __except (decide()) {} })",
                             Msvc);
  Json F = function(inspect(Text), "?f@"),
       Handlers = F["win_eh"]["seh_handlers"];
  EXPECT_EQ(F["personality"]["class"], "msvc_table_seh");
  ASSERT_EQ(Handlers.size(), 2U);
  EXPECT_EQ(Handlers[0]["kind"], "except");
  EXPECT_EQ(Handlers[1]["kind"], "finally");
  EXPECT_EQ(Handlers[1]["to_state"], 0);
  EXPECT_THAT(matches({"llvm-objdump", "-r", "-j", ".xdata", "out.o"},
                      " ([^ ]*filt[^ ]*)$"),
              ::testing::Contains(Handlers[0]["filter"].get<std::string>()));
}

TEST_F(Facts, VariableSlotsAreThoseOfTheDebugInformation) {
  REQUIRE_TOOLS("clang++", "llvm-dwarfdump");
  StringRef Source = "int f(int a) { long b = a; char c[9]; return b + c[a]; }";
  Json All = inspect(clangIR(Source, Linux, {"-g", "-O0"}));
  EXPECT_EQ(All["module"]["has_debug_info"], true);
  std::vector<std::string> Names, Offsets;
  for (const Json &Variable : All["functions"][0]["variables"]) {
    Names.push_back(Variable["name"]);
    Offsets.push_back(Variable["offset"].dump());
    EXPECT_EQ(Variable["register"], "rbp");
  }
  EXPECT_THAT(Names, ElementsAre("a", "b", "c"));
  EXPECT_EQ(Offsets,
            matches({"llvm-dwarfdump", "out.o"}, "DW_OP_fbreg (-[0-9]+)"));
  EXPECT_EQ(inspect(clangIR(Source, Linux))["module"]["has_debug_info"], false);
}

TEST_F(Facts, NoteLabelsAndUnwindIntrinsics) {
  Json All = inspect(R"(
    define void @jumps(ptr %to) {
      store ptr blockaddress(@jumps, %there), ptr %to
      indirectbr ptr %to, [label %there]
    there:
      ret void
    }
    define void @returns(ptr %to) {
      call void @llvm.eh.return.i64(i64 0, ptr %to)
      unreachable
    }
    define void @saves() {
      call void @llvm.eh.unwind.init()
      ret void
    })",
                     Linux);
  for (const Json &F : All["functions"]) {
    EXPECT_EQ(F["calls_eh_return"], F["name"] == "returns");
    EXPECT_EQ(F["calls_unwind_init"], F["name"] == "saves");
    EXPECT_EQ(F["address_taken_labels"].size(), F["name"] == "jumps");
  }
  EXPECT_EQ(function(All, "jumps")["address_taken_labels"][0]["ir_block"],
            "there");
}

TEST_F(Facts, NeedsMatchTheObjectsSymbols) {
  REQUIRE_TOOLS("llvm-nm");
  auto Needs = [&](const char *Fact, StringRef Symbol, const std::string &Text,
                   StringRef Triple) {
    bool Said = inspect(Text, Triple)["module"][Fact];
    EXPECT_EQ(Said,
              StringRef(Box.mustRun({"llvm-nm", "out.o"})).contains(Symbol));
    return Said;
  };
  std::string Real = "define double @f(double %x) { ret double %x }";
  EXPECT_TRUE(Needs("needs_fltused", "_fltused", Real, Msvc));
  EXPECT_TRUE(Needs("needs_fltused", "_fltused", Real, "i686-pc-windows-msvc"));
  EXPECT_FALSE(Needs("needs_fltused", "_fltused", Real, Linux));
  EXPECT_FALSE(Needs("needs_fltused", "_fltused",
                     "define void @f() { ret void }", Msvc));
  std::string Split =
      R"(define void @f() "split-stack" { call void @f() ret void })";
  EXPECT_FALSE(Needs("needs_morestack_addr", "__morestack_addr", Split, Linux));
  EXPECT_TRUE(Needs(
      "needs_morestack_addr", "__morestack_addr",
      Split +
          R"(!llvm.module.flags = !{!0} !0 = !{i32 1, !"Code Model", i32 4})",
      Linux));
  EXPECT_EQ(inspect(Split, Linux)["functions"][0]["split_stack"], true);
}

TEST_F(Facts, StubsAreTheObjectsIndirectSymbols) {
  REQUIRE_TOOLS("llvm-objdump");
  StringRef Text = R"(
    @zebra = external global i32
    @ant = external global i32
    define void @f() { store ptr @zebra, ptr @ant  ret void })";
  std::vector<std::string> Said;
  Json Stubs = inspect(Text, "i386-apple-macosx10.13")["module"]["stubs"];
  for (const Json &Stub : Stubs)
    Said.push_back(Stub["target"]);
  EXPECT_THAT(Said, ElementsAre("_ant", "_zebra"));
  EXPECT_EQ(Said,
            matches({"llvm-objdump", "--macho", "--indirect-symbols", "out.o"},
                    "^0x.* (_[a-z]+)$"));
  EXPECT_EQ(
      inspect(Text, "x86_64-w64-windows-gnu")["module"]["stubs"][0]["symbol"],
      ".refptr.ant");
}

TEST_F(Facts, RepeatAndLeaveTheObjectAlone) {
  REQUIRE_TOOLS("clang++");
  for (StringRef Triple : {Linux, Msvc, StringRef("i386-apple-macosx10.13"),
                           StringRef("arm64e-apple-ios14")}) {
    std::string Text = clangIR(MixedSource, Triple, {"-g"});
    for (unsigned Level : {0, 2}) {
      EXPECT_EQ(inspect(Text, {}, {.OptLevel = Level}),
                inspect(Text, {}, {.OptLevel = Level}));
      EXPECT_TRUE(Object ==
                  must(Backend().compile(*parse(Text), CodeFormat::Object,
                                         {.OptLevel = Level})))
          << Triple.str() << Level;
    }
  }
}

TEST_F(Facts, AttachToTheModuleAsItsOnlyChange) {
  auto M = parse(Pads, Linux);
  std::string Before = textOf(*M);
  must(attachMachineFacts(*M));
  std::string After = textOf(*M);
  EXPECT_THAT(
      After,
      HasSubstr(
          R"(!{!"@f.personality", !"class=gnu_cxx name=__gxx_personality_v0"})"));
  EXPECT_THAT(After,
              ::testing::ContainsRegex(
                  R"(landing_pads...\.catches.0.", !"type=int type_id=2")"));
  M->getNamedMetadata("irgate.facts")->eraseFromParent();
  EXPECT_EQ(textOf(*M), Before);
}

} // namespace
