// A stale hit would pass a real change. Most of these tests run a script as the
// compiler, change one thing that it depends on, and expect it to run again.
#include "irgate/harness/project/Cache.h"
#include "irgate/harness/tests/project/Sources.h"

#include <llvm/ADT/ScopeExit.h>

using namespace irgate;
using namespace irgate::test;
namespace fs = std::filesystem;

namespace {
class Caching : public testing::Test {
protected:
  Sources Box;
  uint64_t Limit = 1 << 20;

  void compilerIs(const std::string &Lines) const {
    Box.script("cc", "echo >> runs\n" + Lines);
  }
  size_t runs() const { return Box.read("runs").size(); }

  /// What the compiler writes to its first argument. Each call has another
  /// folder for that.
  std::string compile(const Arguments &Flags = {}, const Path &In = {},
                      const Arguments &Environment = {}) const {
    ScratchDir Scratch = must(ScratchDir::create());
    Arguments Command{Box.path("cc"), Scratch.path() / "out"};
    llvm::append_range(Command, Flags);
    ProcessOptions Options{.Directory = Box.path(In),
                           .Environment = Environment};
    project::settleEnvironment(Options, Scratch.path());
    must(project::Cache(Box.path("cache"), Limit)
             .run(Command, Options, Scratch.path()));
    return llvm::expectedToOptional(readFile(Command[1])).value_or("nothing");
  }

  /// The result, of which a second call must come from the cache.
  std::string compileAndKeep() const {
    std::string First = compile();
    size_t Before = runs();
    EXPECT_EQ(compile(), First);
    EXPECT_EQ(runs(), Before) << "the result was not kept";
    return First;
  }

  std::vector<Path> entries() const {
    return {fs::directory_iterator(Box.path("cache")), {}};
  }
};
} // namespace

TEST_F(Caching, GoesByContentAndNotByTime) {
  compilerIs("cat h > \"$1\"");
  Box.write("h", "1");
  EXPECT_EQ(compileAndKeep(), "1");
  Box.write("h", "1");
  EXPECT_EQ(compile(), "1");
  EXPECT_EQ(runs(), 1U);
  auto Time = fs::last_write_time(Box.path("h"));
  Box.mustRun({"sh", "-c", "printf 2 > h"});
  fs::last_write_time(Box.path("h"), Time);
  EXPECT_EQ(compile(), "2");
}

TEST_F(Caching, SeesFilesComeAndGo) {
  compilerIs("for f in new/sub/h old/h; do [ -f $f ] && break; done\n"
             "cat $f > \"$1\"; ls list >> \"$1\"");
  Box.write("old/h", "old ");
  Box.write("list/a", "");
  EXPECT_EQ(compileAndKeep(), "old a\n");
  Box.write("new/sub/h", "new ");
  EXPECT_EQ(compileAndKeep(), "new a\n");
  Box.write("list/b", "");
  EXPECT_EQ(compileAndKeep(), "new a\nb\n");
  fs::remove(Box.path("new/sub/h"));
  EXPECT_EQ(compile(), "old a\nb\n");
}

TEST_F(Caching, SeesWhereALinkLeads) {
  compilerIs("ln -s \"$PWD/tool\" \"$TMPDIR/l\"; cat \"$TMPDIR/l\" > \"$1\"\n"
             "basename \"$(readlink tool)\" >> \"$1\"; rm \"$TMPDIR/l\"");
  Box.write("a", "1");
  Box.write("b", "1");
  fs::create_symlink("a", Box.path("tool"));
  EXPECT_EQ(compileAndKeep(), "1a\n");
  fs::remove(Box.path("tool"));
  fs::create_symlink("b", Box.path("tool"));
  EXPECT_EQ(compileAndKeep(), "1b\n");
  Box.write("b", "2");
  EXPECT_EQ(compile(), "2b\n");
}

TEST_F(Caching, SeesTheArgumentsTheFolderAndTheEnvironment) {
  compilerIs("echo \"$2,$3,$IRGATE_TEST_A,$(cat h)\" > \"$1\"");
  Box.write("h", "top");
  Box.write("sub/h", "sub");
  EXPECT_EQ(compileAndKeep(), ",,,top\n");
  EXPECT_EQ(compile({"a b"}), "a b,,,top\n");
  EXPECT_EQ(compile({"a", "b"}), "a,b,,top\n");
  EXPECT_EQ(compile({}, "sub"), ",,,sub\n");
  EXPECT_EQ(compile({}, {}, {"IRGATE_TEST_A=1"}), ",,1,top\n");
  setenv("IRGATE_TEST_A", "2", 1);
  llvm::scope_exit Unset([] { unsetenv("IRGATE_TEST_A"); });
  EXPECT_EQ(compile(), ",,2,top\n");
}

TEST_F(Caching, SeesARebuiltCompilerItsLibraryAndItsInterpreter) {
  REQUIRE_TOOLS("cc");
  auto Build = [&](const std::string &Text, Arguments Command) {
    Command.insert(Command.begin(), {"cc", Box.write("made.c", Text)});
    Box.mustRun(Command);
  };
  auto Library = [&](const std::string &Name, char Digit) {
    Build(std::string("int v(void) { return '") + Digit + "'; }",
          {"-shared", "-fPIC", "-o", Name});
  };
  auto Program = [&](char Digit) {
    Build(std::string("int v(void), putchar(int);\n"
                      "int main(void) { putchar('") +
              Digit + "'); putchar(v()); }",
          {"-L.", "-lv", "-o", "real"});
  };
  Library("libv.so", '1');
  Program('1');
  Box.write("script", "#!./real\n");
  fs::permissions(Box.path("script"), fs::perms::owner_all);
  compilerIs("LD_LIBRARY_PATH=first:. ./script > \"$1\"");
  EXPECT_EQ(compileAndKeep(), "11");
  Library("libv.so", '2');
  EXPECT_EQ(compileAndKeep(), "12");
  Program('2');
  EXPECT_EQ(compileAndKeep(), "22");
  fs::create_directory(Box.path("first"));
  Library("first/libv.so", '3');
  EXPECT_EQ(compileAndKeep(), "23");
  compilerIs("printf 4 > \"$1\"");
  EXPECT_EQ(compile(), "4");
}

TEST_F(Caching, KeepsNothingOfAFileThatChangedMeanwhile) {
  // It ends as it began, but what was read was neither.
  compilerIs("cat h > /dev/null; [ ! -e seen ] || exit 0\n"
             "printf 2 >> h; cat h > \"$1\"; truncate -s 1 h");
  Box.write("h", "1");
  compile();
  compile();
  EXPECT_EQ(runs(), 2U);
}

TEST_F(Caching, KeepsNothingThatCameFromAPipeOrAServer) {
  REQUIRE_TOOLS("python3");
  Box.mustRun({"mkfifo", "pipe"});
  for (const char *Asks :
       {"exec 3<> pipe",
        "python3 -ISc 'import _socket as s; s.socket(s.AF_UNIX)"
        ".connect_ex(\"socket-of-this-test\")'"}) {
    compilerIs(std::string(Asks) + "\nprintf 1 > \"$1\"");
    EXPECT_EQ(compile(), "1");
    size_t Before = runs();
    compile();
    EXPECT_EQ(runs(), Before + 1) << Asks;
  }
}

TEST_F(Caching, KeepsNoFailure) {
  compilerIs("printf 1 > \"$1\"; exit 1");
  compile();
  size_t Before = runs();
  compile();
  EXPECT_GT(runs(), Before);
}

TEST_F(Caching, DistrustsADamagedEntry) {
  compilerIs("printf 1 > \"$1\"");
  compileAndKeep();
  Path Entry = entries().at(0);
  std::string Whole = must(readFile(Entry)), Flipped = Whole;
  Flipped.back() ^= 1;
  for (const std::string &Damaged :
       {Flipped, Whole.substr(0, Whole.size() / 2), std::string("99999:")}) {
    must(writeFile(Entry, Damaged));
    size_t Before = runs();
    EXPECT_EQ(compile(), "1");
    EXPECT_EQ(runs(), Before + 1);
  }
}

TEST_F(Caching, RemovesOnlyItsOwnOldestEntriesDownToTheLimit) {
  Limit = 250'000;
  Box.write("cache/mine.txt", "");
  compilerIs("head -c 100000 /dev/urandom > \"$1\"");
  for (const char *Flag : {"a", "b", "a", "c", "a", "c"})
    compile({Flag});
  EXPECT_EQ(runs(), 3U);
  EXPECT_EQ(entries().size(), 3U);
  EXPECT_TRUE(fs::exists(Box.path("cache/mine.txt")));
}

TEST_F(Caching, LetsQualifyCompileOnlyWhatChanged) {
  REQUIRE_TOOLS("clang-22");
  Box.script("cc", "echo \"$*\" >> ../runs\nexec clang-22 \"$@\"");
  Box.write("a.c", "#include <h.h>\nint a(void) { return H; }\n");
  Box.write("b.c", "int b;\n");
  Box.write("late/h.h", "#define H 1\n");
  Box.describe({"clang -I../early -I../late ../a.c", "clang ../b.c"});
  auto Compiled = [&](int Status, const Arguments &Options = {"--no-prove"},
                      const Arguments &Environment = {}) {
    Box.write("runs", "");
    EXPECT_THAT(Box.qualify("./cc -DN=1", "./cc -DN=2", Options, Environment),
                ExitsWith(Status));
    std::string Log = Box.read("runs"), Files;
    for (const char *File : {"a.c", "b.c"})
      Files += Log.find(File) == std::string::npos ? "" : File;
    return Files;
  };
  // As if the first run had been interrupted.
  EXPECT_EQ(Compiled(0, {"--no-prove", "--case", "a.c"}), "a.c");
  EXPECT_EQ(Compiled(0), "b.c");
  EXPECT_EQ(Compiled(0), "");
  Box.write("early/h.h", "#define H N\n");
  EXPECT_EQ(Compiled(1), "a.c");
  nlohmann::json Cold = Box.report();
  EXPECT_EQ(Compiled(1), "");
  for (const char *Key : {"cells", "causes", "changes", "functions", "answers"})
    EXPECT_EQ(Box.report()[Key], Cold[Key]) << Key;
  // Another comparison of the same compilations, whose origins are traced anew.
  EXPECT_EQ(Compiled(1, {}), "a.c");
  EXPECT_EQ(Box.report()["functions"][0]["proof"], "refuted");
  EXPECT_EQ(Compiled(0, {"--no-prove"}, {"CCC_OVERRIDE_OPTIONS=#s/N=2/N=1/"}),
            "a.cb.c");
  EXPECT_EQ(Compiled(1, {"--no-prove", "--no-cache"}), "a.cb.c");
}
