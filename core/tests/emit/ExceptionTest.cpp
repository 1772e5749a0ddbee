#include "irgate/testing/Emitting.h"

using namespace irgate;
using namespace irgate::test;

namespace {

class Exceptions : public EmitTest {
protected:
  /// Links the object m.obj against wine's C runtime, and runs its main.
  std::string runOnWindows() {
    Box.write("crt.def", "LIBRARY msvcr120.dll\nEXPORTS\nprintf\nexit\n"
                         "_CxxThrowException\n__CxxFrameHandler3\n"
                         "__C_specific_handler\n"
                         "__std_terminate == abort\n__main == _getpid\n");
    Box.mustRun({"llvm-dlltool", "-m", "i386:x86-64", "-d", "crt.def", "-l",
                 "crt.lib"});
    // The runtime never looks into the table of type_info's methods.
    Box.mustRun({"lld-link", "m.obj", "crt.lib", "-entry:start",
                 "-subsystem:console", "-out:m.exe",
                 "-alternatename:??_7type_info@@6B@=start",
                 "-alternatename:_fltused=start"});
    Arguments Wine = {"WINEPREFIX=" + Box.path().string(),
                      "TMPDIR=" + Box.path().string(), "WINEDEBUG=-all",
                      "WINEBOOTSTRAPMODE=1", "WINEDLLOVERRIDES=wineboot.exe=d"};
    ProcessResult Ran = Box.run({"wine", "m.exe"}, Wine);
    EXPECT_THAT(Ran, ExitsWith(0));
    return Ran.Out;
  }
};

/// A program of \p Functions, one of which is called main.
core::Program withRuntime(const std::string &Functions) {
  return programOf(oneModule(R"json("functions": [
    {"name": "printf", "convention": "c", "external": true, "result": "i32",
     "parameters": ["ptr"], "variadic": true},
    {"name": "exit", "convention": "c", "external": true, "parameters": ["i32"]},
    {"name": "start", "convention": "c", "body": [{"do": "exit(main())"}]},
    {"name": "say", "parameters": ["i32 n"],
     "body": [{"do": "printf('%d ', n)"}]},)json" +
                                 Functions + "]",
                             R"("module_info": false, "debug_info": true)"));
}

const char *const Tour = R"json(
  {"name": "raise", "parameters": ["i32 which"], "body": [
    {"switch": "which", "cases": [
      {"values": [1], "body": [{"throw": 11}]},
      {"values": [2], "body": [{"throw": 12.5}]},
      {"values": [3], "body": [{"throw": "'13 '"}]},
      {"values": [4], "body": [{"throw": "cast(i64, 14)"}]},
      {"values": [5], "body": [{"throw": true}]}]}]},
  {"name": "sort", "result": "i32", "parameters": ["i32 which"], "body": [
    {"try": [{"do": "raise(which)"}, {"return": 10}],
     "catch": [
       {"type": "i32", "name": "n", "body": [{"return": "n"}]},
       {"type": "f64", "name": "x", "body": [{"return": "cast(i32, x)"}]},
       {"type": "ptr", "name": "text", "body": [{"do": "printf(text)"}]},
       {"type": "i64", "body": [{"do": "say(40)"}, "throw"]}],
     "finally": [{"do": "say(-which)"}],
     "allow": ["i64", "bool"]},
    {"return": 0}]},
  {"name": "main", "convention": "c", "result": "i32", "body": [
    {"let": "i", "value": -1},
    {"while": true, "body": [
      {"set": "i", "value": "i + 1"},
      {"try": [
        {"try": [{"do": "say(sort(i))"}, "continue"],
         "catch": [{"type": "i64", "name": "n", "body": [
           {"try": [{"throw": "cast(i16, n + 1)"}],
            "catch": [{"type": "i16", "name": "next",
                       "body": [{"do": "say(cast(i32, next))"}]}]}]}]}],
       "catch": [{"body": [{"do": "say(99)"}, "break"]}],
       "finally": [{"do": "printf('| ')"}]}]},
    {"return": 0}]})json";
const char *const TourOutput =
    "0 10 | -1 11 | -2 12 | 13 -3 0 | 40 -4 15 | -5 99 | ";

TEST_F(Exceptions, LandingPadsRunNatively) {
  REQUIRE_TOOLS("clang++");
  writeObject(withRuntime(Tour), "m.o");
  Box.mustRun({"clang++", "m.o", "-o", "main"});
  EXPECT_EQ(Box.mustRun({Box.path("main")}), TourOutput);
}

TEST_F(Exceptions, FuncletsRunUnderWine) {
  REQUIRE_TOOLS("wine", "lld-link", "llvm-dlltool");
  writeObject(withRuntime(Tour), "m.obj", "x86_64-pc-windows-msvc");
  EXPECT_EQ(runOnWindows(), TourOutput);
}

// No finally here is around the handler that takes a fault: wine 8 would run it
// before that handler too, in clang's code as in ours.
TEST_F(Exceptions, StructuredHandlersCatchAFaultUnderWine) {
  REQUIRE_TOOLS("wine", "lld-link", "llvm-dlltool");
  core::Program P = withRuntime(R"json(
    {"name": "fault", "body": [{"store": 1, "at": "cast(ptr, 8)"}]},
    {"name": "decline", "result": "i32", "body": [{"do": "say(1)"}, {"return": 0}]},
    {"name": "accept", "result": "i32", "body": [{"do": "say(2)"}, {"return": 1}]},
    {"name": "main", "convention": "c", "result": "i32", "body": [
      {"seh_try": [
        {"seh_try": [{"do": "fault()"}],
         "except": {"filter": "decline", "body": [{"do": "say(-1)"}]},
         "finally": [{"do": "say(3)"}]}],
       "except": {"filter": "accept", "body": [{"do": "say(4)"}]}},
      {"seh_try": [{"do": "fault()"}], "except": {"body": [{"do": "say(5)"}]}},
      {"seh_try": [{"do": "say(6)"}], "finally": [{"do": "say(7)"}]},
      {"return": 0}]})json");
  for (const char *Triple :
       {"x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu"}) {
    writeObject(P, "m.obj", Triple);
    EXPECT_EQ(runOnWindows(), "1 2 3 4 5 6 7 ") << Triple;
  }
}

TEST_F(Exceptions, MinGWThrowsWithItsOwnRuntimeInAStructuredTry) {
  EXPECT_THAT(irOf(oneBody(R"({"seh_try": [{"throw": 1}], "except": {}})"),
                   "x86_64-pc-windows-gnu"),
              testing::AllOf(HasSubstr("invoke void @__cxa_throw"),
                             HasSubstr("catchswitch")));
}

TEST_F(Exceptions, TheyCrossIntoAndOutOfCpp) {
  REQUIRE_TOOLS("clang++");
  writeObject(programOf(oneModule(R"json("functions": [
    {"name": "theirs", "convention": "c", "external": true},
    {"name": "ours", "convention": "c", "body": [
      {"try": [{"do": "theirs()"}], "catch": [
        {"type": "i32", "name": "n", "body": [{"throw": "cast(f32, n)"}]}]}]},
    {"name": "strict", "convention": "c", "body": [
      {"try": [{"do": "theirs()"}], "allow": ["f32"]}]}])json",
                                  R"("module_info": false)")),
              "m.o");
  Box.write("main.cpp", R"(
    namespace std { void (*set_terminate(void (*)()) noexcept)(); }
    extern "C" {
    int printf(const char *, ...);
    void exit(int), ours(), strict();
    void theirs() { throw 6; }
    }
    int main() {
      std::set_terminate([] { printf("terminated"); exit(0); });
      try { ours(); } catch (float F) { printf("%g ", F); }
      try { strict(); } catch (...) { printf("escaped"); }
    })");
  Box.mustRun({"clang++", "main.cpp", "m.o", "-o", "main"});
  EXPECT_EQ(Box.mustRun({Box.path("main")}), "6 terminated");
}

TEST_F(Exceptions, PersonalitiesAreClangs) {
  REQUIRE_TOOLS("clang++");
  core::Program P = corpusProgram("exceptions-catch");
  for (const char *Triple :
       {"x86_64-pc-windows-gnu", "i686-pc-windows-gnu", "i686-pc-windows-msvc",
        "armv7-apple-ios", "armv7-unknown-linux-gnueabihf",
        "powerpc64-ibm-aix"}) {
    std::unique_ptr<llvm::Module> M = emit(P, Triple);
    for (const llvm::Function &F : *M)
      if (F.hasPersonalityFn())
        EXPECT_THAT(
            clangIR("void g(); void f() { try { g(); } catch (int) {} }",
                    Triple),
            HasSubstr("personality ptr @" +
                      F.getPersonalityFn()->getName().str()));
    EXPECT_THAT(textOf(*M), HasSubstr(" personality ")) << Triple;
  }
}

TEST_F(Exceptions, ARefusalNamesTheCore) {
  for (const char *Triple : {"wasm32-unknown-unknown", "nvptx64-nvidia-cuda",
                             "avr-unknown-unknown", "bpfel"})
    EXPECT_THAT(refusalOf(corpusProgram("exceptions-catch"), Triple),
                HasSubstr("the core cannot unwind"));
  EXPECT_THAT(refusalOf(corpusProgram("exceptions-structured"), Linux),
              HasSubstr("only MSVC"));
}

TEST_F(Exceptions, FaultsAreFound) {
  const std::pair<const char *, const char *> Faults[] = {
      {R"("throw")", "needs a catch around it"},
      {R"j({"throw": "cast(word, 1)"})j", "an exception is a bool"},
      {R"({"try": [], "finally": ["return"]})", "cannot leave a finally"},
      {R"({"try": [], "finally": [{"try": []}]})", "cannot hold a try"},
      {R"({"try": [], "catch": [{}, {"type": "i8"}]})", "an earlier handler"},
      {R"({"try": [], "catch": [{"name": "e"}]})", "needs a type to name"},
      {R"({"try": []}, {"seh_try": []})", "both try and seh_try"},
      {R"({"seh_try": [], "except": {"filter": "f"}})", "a function i32()"}};
  for (auto [Body, Message] : Faults)
    EXPECT_THAT(complaintAbout(oneBody(Body)), HasSubstr(Message));
}

} // namespace
