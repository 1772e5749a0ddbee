#include "irgate/core/emit/Profile.h"
#include "irgate/testing/Emitting.h"

using namespace irgate;
using namespace irgate::test;

namespace {

class Profiles : public EmitTest {
protected:
  /// The indexed form of a text profile.
  std::string indexed(llvm::StringRef Text) {
    Box.write("text.proftext", Text);
    Box.mustRun(
        {"llvm-profdata", "merge", "text.proftext", "-o", "text.profdata"});
    return Box.path("text.profdata");
  }
};

const char *const TwoModules = R"json({"options": {"module_info": false},
  "modules": [
    {"name": "lib", "functions": [
      {"name": "judge", "parameters": ["i32 n"], "body": [
        {"try": [], "finally": [{"if": "n < 6", "then": [{"do": 0}]}]},
        {"switch": "n", "cases": [{"values": [0, 1]}, {"values": [9]}]}]},
      {"name": "unused", "public": false}]},
    {"name": "app", "imports": ["lib"], "functions": [
      {"name": "main", "convention": "c", "result": "i32", "body": [
        {"let": "i", "value": 0},
        {"while": "i < 10", "body": [
          {"do": "lib.judge(i)"}, {"set": "i", "value": "i + 1"}]},
        {"return": 0}]}]}]})json";

TEST_F(Profiles, ARoundTripGivesCountsAndWeights) {
  REQUIRE_TOOLS("clang++", "llvm-profdata");
  core::Program P = programOf(TwoModules);
  P.Options.Instrument = true;
  P.Options.InstrumentFile = "counts.profraw";
  writeObject(P, "m.o");
  Box.mustRun({"clang++", "-fprofile-instr-generate", "m.o", "-o", "main"});
  Box.mustRun({Box.path("main")});
  Box.mustRun({"llvm-profdata", "merge", "counts.profraw", "-o", "p.profdata"});

  P = programOf(TwoModules);
  P.Options.Profile = must(core::loadProfile(Box.path("p.profdata").native()));
  // It was read once, for all modules and all emissions.
  std::filesystem::remove(Box.path("p.profdata"));
  for (const char *Triple :
       {"x86_64-unknown-linux-gnu", "i686-pc-windows-msvc"}) {
    std::string IR = textOf(*emit(P, Triple));
    EXPECT_EQ(llvm::StringRef(IR).count("!{i32 1, !\"ProfileSummary\""), 1U);
    for (const char *Part :
         {R"("ProfileFormat", !"InstrProf")",
          R"("function_entry_count", i64 10})",
          R"("function_entry_count", i64 1})",
          R"("function_entry_count", i64 0})",
          R"("branch_weights", i32 7, i32 5})",
          R"("branch_weights", i32 11, i32 2})",
          R"("branch_weights", i32 8, i32 2, i32 2, i32 2})"})
      EXPECT_THAT(IR, HasSubstr(Part));
  }

  P.Modules[0].Functions[0].Body.pop_back();
  EXPECT_THAT(errorOf(core::checkProgram(P)),
              AllOf(HasSubstr("module 'lib', symbol 'judge'"),
                    HasSubstr("p.profdata' is stale")));
}

TEST_F(Profiles, AnotherProgramsProfileIsStale) {
  REQUIRE_TOOLS("llvm-profdata");
  core::Program P = programOf(TwoModules);
  P.Options.Profile = must(core::loadProfile(indexed("other\n0\n1\n5\n")));
  EXPECT_THAT(errorOf(core::checkProgram(P)),
              HasSubstr("none of this program's functions"));
}

TEST_F(Profiles, UnreadableOnesSayWhy) {
  REQUIRE_TOOLS("llvm-profdata");
  auto Why = [](const std::string &File) {
    std::string Message = errorOf(core::loadProfile(File));
    EXPECT_THAT(Message, HasSubstr("could not read profile file '" + File));
    return Message;
  };
  EXPECT_THAT(Why(Box.path("absent")), HasSubstr("No such file"));
  EXPECT_THAT(Why(indexed(":ir\nmain\n0\n1\n5\n")), HasSubstr("IR-level"));
  EXPECT_THAT(Why(Box.path("text.proftext")), HasSubstr("llvm-profdata merge"));

  indexed("main\n0\n1\n5\n");
  std::string Bytes = Box.read("text.profdata"), Newer = Bytes;
  Newer[8] = 99;
  EXPECT_THAT(Why(Box.write("newer", Newer)), HasSubstr("version"));
  // The last word may be padding.
  for (size_t Length = 8; Length + 8 < Bytes.size(); ++Length)
    EXPECT_THAT(Why(Box.write("cut", Bytes.substr(0, Length))),
                HasSubstr("cut short"));
}

TEST_F(Profiles, TargetsWithoutARuntimeRefuseToCount) {
  EXPECT_THAT(
      refusalOf(corpusProgram("profile-instrumented"), "nvptx64-nvidia-cuda"),
      HasSubstr("no runtime"));
}

} // namespace
