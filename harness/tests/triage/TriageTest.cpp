// Gathering causes, and saying where they strike.
#include "irgate/harness/tests/triage/Reports.h"
#include "irgate/harness/triage/Names.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;
using ::testing::SizeIs;

static constexpr StringRef Mac = "arm64-apple-macosx",
                           Wasm = "wasm32-unknown-unknown";

static std::string whereInCatalog(function_ref<bool(const core::Traits &)> Is) {
  ReportBuilder B;
  for (const core::Target &T : core::catalog())
    B.add("c", T.Name, std::vector(size_t(Is(traitsOf(T))), flagGained("nuw")));
  return B.triaged().Causes.at(0).Where;
}

TEST(Where, NamesTheFewestTraits) {
  using T = const core::Traits &;
  EXPECT_EQ(whereInCatalog([](T) { return true; }), "all targets");
  EXPECT_EQ(
      whereInCatalog([](T X) { return X.PointerBits == 32 && X.BigEndian; }),
      "all 32-bit big-endian targets");
  EXPECT_EQ(whereInCatalog([](T X) { return X.ObjectFormat == "macho"; }),
            "all Mach-O targets");
  EXPECT_EQ(whereInCatalog([](T X) { return X.ObjectFormat != "coff"; }),
            "all targets except COFF targets");
  EXPECT_EQ(whereInCatalog([](T X) {
              return X.ObjectFormat == "coff" || X.PointerBits == 16;
            }),
            "all COFF and 16-bit targets");
}

TEST(Where, ATraitOfOneTargetIsNotAGroup) {
  ReportBuilder B;
  B.add("c", Linux);
  B.add("c", "x86_64-unknown-freebsd");
  B.add("c", "i686-unknown-linux-gnu");
  B.add("c", "s390x-unknown-linux-gnu", flagGained("nuw"));
  B.add("c", "x86_64-pc-windows-msvc", flagGained("nuw"));
  EXPECT_EQ(B.triaged().Causes.at(0).Where, "s390x and x86_64-pc-windows-msvc");
}

TEST(Where, NamesTheStyle) {
  ReportBuilder B;
  for (StringRef Target : {Linux, Mac, StringRef("x86_64-apple-macosx")}) {
    B.add("c", Target).Style = "list";
    if (Target != Linux)
      B.add("c", Target, flagGained("nuw")).Style = "darwin";
  }
  EXPECT_EQ(B.triaged().Causes.at(0).Where,
            "all Mach-O targets, `darwin` style only");
}

TEST(Where, TellsUnchangedFromAbsent) {
  ReportBuilder B;
  B.add("c", Linux, flagGained("nuw"));
  B.add("c", Mac).Golden = "%x = add i32 %a, 1";
  B.add("c", Wasm).Golden = "%add = sub i32 %a, 1 ; add";
  const report::Cause &C = B.triaged().Causes.at(0);
  EXPECT_THAT(C.Targets, ElementsAre(Linux));
  EXPECT_THAT(C.Unchanged, ElementsAre(Mac));
}

TEST(Where, ATargetThatWasNotComparedIsNotSpared) {
  constexpr StringRef Bsd = "x86_64-unknown-freebsd",
                      Windows = "x86_64-pc-windows-msvc";
  ReportBuilder B;
  B.add("a", Linux, flagGained("nuw"));
  B.add("a", Bsd).Golden = "%x = add i32 %a, 1";
  for (auto [Target, Result] : {std::pair(Wasm, report::Status::Crash),
                                {Windows, report::Status::Unsupported}}) {
    report::Cell &C = B.add("a", Target);
    C.Result = Result;
    C.Passed = Level::None;
  }
  // These have the construct in another case. One of them never ran the first.
  for (StringRef Target : {Mac, Wasm})
    B.add("b", Target).Golden = "%x = add i32 %a, 1";
  const report::Cause &C = B.triaged().Causes.back();
  EXPECT_THAT(C.Targets, ElementsAre(Linux));
  EXPECT_THAT(C.Unchanged, ElementsAre(Bsd));
  EXPECT_THAT(C.Unchecked, ElementsAre(Mac, Wasm, Windows));
  EXPECT_THAT(C.Where, testing::EndsWith("; not checked on " + Wasm.str()));
}

TEST(Causes, AnIdDependsOnTheEditAlone) {
  ReportBuilder Few, Many;
  Few.add("a", Mac, flagGained("nuw", "g"));
  Many.add("b", Linux, {flagGained("nsw"), flagGained("nuw")});
  Many.add("c", Wasm, flagGained("nuw", "h"));
  std::string Id = Few.triaged().Causes.at(0).Id;
  EXPECT_EQ(Id, Many.triaged().Causes.at(0).Id);
  EXPECT_EQ(Id, "nuw-gained-c7506399") << "users keep ids";
}

TEST(Causes, EachChangeIsInOneAndTheExampleIsTheSmallest) {
  ReportBuilder B;
  diff::Change Long = flagGained("nuw", "g"),
               Unheard{.Cause = {"novelty-0123abcd", "behaviour", "edit"}};
  Long.AfterText += ", !dbg !1";
  B.add("a", Linux, {Long, flagGained("nsw"), Unheard});
  B.add("b", Linux, {Long, flagGained("nuw")});
  const report::Report &R = B.triaged();
  std::vector<uint32_t> All;
  for (const report::Cause &C : R.Causes)
    append_range(All, C.Changes);
  sort(All);
  EXPECT_THAT(All, ElementsAre(0, 1, 2, 3));
  const report::Cause &Nuw = R.Causes.at(1);
  EXPECT_EQ(Nuw.Count, 3U);
  EXPECT_EQ(Nuw.Cells, 2U);
  EXPECT_EQ(R.Changes[*Nuw.ExampleChange].Symbol, "f");
  EXPECT_EQ(Nuw.ExampleCell, 1U);
}

TEST(Causes, ThoseOfTheFirstVersionAreFoundAgainAfterAMerge) {
  ReportBuilder B;
  diff::Change OnMul = flagGained("nuw", "g");
  OnMul.Cause.Detail = "on mul";
  B.add("c", Linux, {flagGained("nuw"), OnMul});
  B.add("c", Mac).Golden = "%x = add i32 %a, 1";
  report::Report R = B.triaged();
  report::Cause Stored = R.Causes.at(0);
  for (diff::Change &C : R.Changes)
    C.Cause = {};
  triage::adoptStoredCauses(R);
  triage::findCauses(R, [](const report::Cell &C) { return C.Golden; });
  ASSERT_THAT(R.Causes, SizeIs(1));
  EXPECT_EQ(R.Causes[0].Id, Stored.Id);
  EXPECT_EQ(R.Causes[0].Summary, "flag `nuw` is gained on add, mul");
  EXPECT_THAT(R.Causes[0].Unchanged, ElementsAre(Mac));
}

TEST(Failures, GroupWithoutNamesNumbersAndAddresses) {
  ReportBuilder B;
  B.addCrash("a", "Cannot select: 0x55d0c8: i32 = GlobalTLSAddress<ptr @x> 0");
  B.addCrash("b",
             "Cannot select: 0x7f10: i64 = GlobalTLSAddress<ptr @\"y z\"> 8");
  B.addCrash("c", "cc exited with status 1\n/a/b.c:3:1: warning: unused\n"
                  "/a/b.c:9:2: error: unknown type name 'u8'");
  B.addCrash("d",
             "cc exited with status 1\nd.c:1:1: error: unknown type name 'T'");
  const report::Report &R = B.triaged();
  EXPECT_THAT(R.Causes, SizeIs(2));
  EXPECT_EQ(R.Cells[0].Causes, R.Cells[1].Causes);
}

TEST(Failures, StageMessageAndPassTellThemApart) {
  ReportBuilder B;
  B.addCrash("a",
             "signal 11\nwhile running the pass 'gvn' on the function 'f'");
  B.addCrash("b",
             "signal 11\nwhile running the pass 'sroa' on the function 'f'");
  B.addCrash("c", "signal 11");
  B.addCrash("d", "signal 11", "produce");
  B.addCrash("e", "out of memory");
  EXPECT_THAT(B.triaged().Causes, SizeIs(5));
}

TEST(Names, AFamilyIsTheSameInEveryMangling) {
  using triage::familyOf;
  EXPECT_EQ(familyOf("_ZNK6Square4areaEv"), "Square::area");
  EXPECT_EQ(familyOf("?area@Square@@UEBANXZ"), "Square::area");
  EXPECT_EQ(familyOf("_Z6largerIlET_S0_S0_"), "larger");
  EXPECT_EQ(familyOf("??$larger@J@@YAJJJ@Z"), "larger");
  EXPECT_EQ(familyOf("_ZN3app3run17h0123456789abcdefE"), "app::run");
  EXPECT_EQ(familyOf("_D3app4main12__ModuleInfoZ"), "*.__ModuleInfo");
  EXPECT_EQ(familyOf("_D1m__T2mxTiZQgFNaNbNiNfiiZi"), "m.mx");
  EXPECT_EQ(familyOf("_RINvCs1234_3app3runlE"), "app::run");
  EXPECT_EQ(familyOf("??_GShape@@UEAAPEAXI@Z"), "*::scalar deleting dtor");
  EXPECT_EQ(familyOf("_ZTV6Square"), "vtable for *");
  EXPECT_EQ(familyOf(".str.12"), ".str");
  for (StringRef Broken : {"", "?", "_Z", "_D", "_D99x", "_DQ", "_R", "\1"})
    EXPECT_LE(familyOf(Broken).size(), Broken.size());
}
