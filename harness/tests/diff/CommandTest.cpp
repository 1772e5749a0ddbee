// irgate diff from outside: its options, what compilers write, and bad input.
#include "Pairs.h"
#include "irgate/testing/Modules.h"

#include <random>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using testing::AllOf;

namespace {
struct DiffCommand : testing::Test, Sandbox {
  DiffCommand() {
    write("a.ll", Base);
    write("b.ll", join(split(Base, "i32 1"), "i32 2"));
  }
  ProcessResult diff(StringRef Line, const Arguments &Environment = {}) const {
    return irgate(splitCommand(("diff " + Line).str()), Environment);
  }
  /// In \p Script, $0 is irgate.
  ProcessResult shell(StringRef Script,
                      const Arguments &Environment = {}) const {
    return run({"bash", "-c", Script.str(), buildPath("irgate")}, Environment);
  }
  ProcessResult capped(StringRef Line) const {
    // AddressSanitizer reserves terabytes of address space, and LLVM's bitcode
    // reader leaks when it gives up.
    StringRef Cap = LLVM_ADDRESS_SANITIZER_BUILD ? "" : "ulimit -v 4194304; ";
    return shell((Cap + "exec \"$0\" diff " + Line).str(),
                 {"LSAN_OPTIONS=detect_leaks=0"});
  }
  void compile(StringRef Line) const { mustRun(splitCommand(Line)); }

  static constexpr StringRef Base = R"(target triple = "x86_64-linux-gnu"
    @k = private constant i32 1
    define ptr @_Z3onev() { ret ptr @k }
    define i32 @two() { ret i32 1 }
    define i32 @three() { ret i32 3 }
  )";
};

MATCHER_P2(Says, Code, Text, "") {
  return arg.End == ProcessResult::Exited && arg.Code == Code &&
         StringRef(Code == 2 ? arg.Err : arg.Out).contains(Text);
}
} // namespace

TEST_F(DiffCommand, StatusAndViews) {
  EXPECT_THAT(diff("a.ll a.ll"), ExitsWith(0));
  EXPECT_EQ(diff("a.ll a.ll").Out, "");
  EXPECT_THAT(diff("a.ll b.ll"), AllOf(Says(1, "--- a.ll\n+++ b.ll\n@@ @k @@"),
                                       Says(1, "\n2 changes\n")));
  EXPECT_THAT(diff("a.ll b.ll -q"), ExitsWith(1));
  EXPECT_EQ(diff("a.ll b.ll -q").Out, "");
  EXPECT_THAT(diff("a.ll b.ll --stat"), Says(1, "1  @k\n      1  @two\n"));
  EXPECT_THAT(diff("a.ll b.ll -y -W 60"), Says(1, " | +  ret i32 2\n"));
  EXPECT_THAT(diff("a.ll b.ll -U 0").Out, Not(HasSubstr("define")));
  EXPECT_THAT(diff("a.ll b.ll --json --stat"), Says(2, "choose one"));
  EXPECT_THAT(diff("a.ll"), Says(2, "two files"));
  EXPECT_THAT(diff("a.ll c.ll"), Says(2, "c.ll: No such file"));
}

TEST_F(DiffCommand, ColourOnlyOnATerminalThatWantsIt) {
  REQUIRE_TOOLS("script");
  auto OnTerminal = [&](StringRef NoColour) {
    return shell(R"(IRGATE=$0 script -qec '"$IRGATE" diff a.ll b.ll' log)",
                 {"TERM=xterm", "NO_COLOR=" + NoColour.str()});
  };
  EXPECT_THAT(OnTerminal(""), Says(1, "\33["));
  EXPECT_THAT(OnTerminal("1"), AllOf(ExitsWith(1), Not(Says(1, "\33["))));
  EXPECT_THAT(diff("a.ll b.ll").Out, Not(HasSubstr("\33[")));
  EXPECT_THAT(diff("a.ll b.ll --color always"), Says(1, "\33["));
}

TEST_F(DiffCommand, FiltersBySymbol) {
  EXPECT_THAT(diff("a.ll b.ll --symbol three"), ExitsWith(0));
  EXPECT_THAT(diff("a.ll b.ll --symbol 'tw*'"), Says(1, "\n1 change\n"));
  EXPECT_THAT(diff("a.ll b.ll --symbol one"),
              AllOf(Says(1, "@@ @k @@"), Says(1, "\n1 change\n")));
  EXPECT_THAT(diff("a.ll b.ll --symbol four"), Says(2, "no symbol matches"));
}

TEST_F(DiffCommand, ASymbolChangesWithTheNamesThatItUses) {
  for (const std::string Name : {"sin", "cos"})
    write(Name + ".ll",
          "declare void @" + Name + "()\n@table = global ptr @" + Name +
              "\ndefine void @f() { call void @" + Name +
              "() ret void }\ndefine void @g() { call void @f() ret void }");
  EXPECT_THAT(diff("sin.ll cos.ll --symbol f"), Says(1, "@sin -> @cos"));
  EXPECT_THAT(diff("sin.ll cos.ll --symbol table"), ExitsWith(1));
  EXPECT_THAT(diff("sin.ll cos.ll --symbol g"), ExitsWith(0));
}

TEST_F(DiffCommand, ReadsStandardInput) {
  write("b.bc", bitcodeOf(*loadIR(read("b.ll")).Module));
  EXPECT_THAT(shell(R"(cat b.bc | "$0" diff b.ll -)"), ExitsWith(0));
  EXPECT_THAT(shell(R"("$0" diff - <(cat b.ll) <a.ll)"),
              Says(1, "--- standard input"));
  EXPECT_THAT(diff("- -"), Says(2, "only one side"));
}

TEST_F(DiffCommand, ComparesFoldersAndWritesJson) {
  for (const char *File : {"old/same.ll", "new/same.ll", "old/in side/x.LL"})
    write(File, Base);
  write("new/in side/x.LL", read("b.ll"));
  write("old/gone.ll", "");
  write("new/notes.txt", "not IR");
  EXPECT_THAT(diff("old new/"), AllOf(Says(1, "file removed: gone.ll"),
                                      Says(1, "3 changes in 2 of 3 files")));
  EXPECT_THAT(diff("new old"), Says(1, "file added: gone.ll"));
  EXPECT_THAT(diff("old old"), ExitsWith(0));
  EXPECT_THAT(diff("old a.ll"), Says(2, "old is a folder"));

  for (auto [Files, Changes] :
       {std::pair{"old new", 3U}, {"a.ll b.ll", 2U}, {"a.ll a.ll", 0U}}) {
    write("out.json", diff(std::string(Files) + " --json").Out);
    EXPECT_EQ(schemaErrors("diff", "out.json"), "");
    nlohmann::json Json = readJson("out.json");
    EXPECT_EQ(Json["equal"], Changes == 0);
    EXPECT_EQ(Json["changes"].size(), Changes);
    EXPECT_EQ(Json["causes"].size(), Changes);
  }
  write("new/bad.ll", "nonsense");
  EXPECT_THAT(diff("old new"), Says(2, "new/bad.ll:1:1"));
}

TEST_F(DiffCommand, FindsTheSameCausesInFoldersOfBitcode) {
  REQUIRE_TOOLS("llvm-as");
  auto Write = [&](const std::string &Side, const std::string &Triple,
                   const std::string &Instruction) {
    std::string Name = Side + "/" + Triple;
    write("text-" + Name + ".ll", "target triple = \"" + Triple +
                                      "\" define i8 @f(i8 %x) { %y = " +
                                      Instruction + " i8 %x, 1 ret i8 %y }");
    create_directories(path(Side));
    mustRun({"llvm-as", "text-" + Name + ".ll", "-o", Name + ".bc"});
  };
  for (const std::string Side : {"old", "new"}) {
    Write(Side, "mips", Side == "old" ? "add" : "add nuw");
    Write(Side, "sparc", "add");
    Write(Side, "wasm32", "xor");
  }
  for (const char *Folders : {"old new", "text-old text-new"}) {
    auto Cause = nlohmann::json::parse(
        diff(std::string(Folders) + " --json").Out)["causes"][0];
    EXPECT_THAT(Cause["unchanged"], testing::ElementsAre("sparc"));
  }
}

TEST_F(DiffCommand, IsADiffDriverForGit) {
  REQUIRE_TOOLS("git");
  ProcessResult Shown = shell(R"(set -e
    git init -q . && echo '*.ll diff=llvm' >.gitattributes
    git config diff.llvm.command "'$0' diff --git"
    cp a.ll noise.ll && cp a.ll 'old name.ll' && echo '@gone = global i8 0' >gone.ll
    git add . && git -c user.name=t -c user.email=t@example.org commit -qm t
    cp b.ll a.ll && sed -i s/@k/@other/ noise.ll && rm gone.ll
    git mv 'old name.ll' 'new name.ll' && echo '@more = global i8 0' >>'new name.ll'
    git diff HEAD)",
                              {"GIT_CONFIG_GLOBAL=/dev/null"});
  EXPECT_THAT(Shown, AllOf(Says(0, "--- a/a.ll\n+++ b/a.ll\n@@ @k @@"),
                           Says(0, "@@ @gone @@\n* variable removed\n"),
                           Says(0, "+++ b/new name.ll\n@@ @more @@"),
                           Not(Says(0, "noise.ll"))));
}

TEST_F(DiffCommand, NoFileEndsAGitDiff) {
  REQUIRE_TOOLS("git");
  ProcessResult Shown = shell(R"(set -e
    git init -q . && echo '*.ll diff=llvm' >.gitattributes
    git config diff.llvm.command "'$0' diff --git -U 1"
    for name in -dash invalid z; do cp a.ll "./$name.ll"; done && ln -s a.ll link.ll
    git add . && git -c user.name=t -c user.email=t@example.org commit -qm t
    cp b.ll ./-dash.ll && cp b.ll z.ll && ln -sf b.ll link.ll && echo nonsense >invalid.ll
    git diff
    "$0" diff --git old.ll a.ll 0 100644 b.ll 0 100644 renamed.ll)",
                              {"GIT_CONFIG_GLOBAL=/dev/null"});
  EXPECT_THAT(
      Shown,
      AllOf(Says(0, "+++ b/-dash.ll\n"),
            Says(0, "* not compared: invalid.ll: "),
            Says(0, "link.ll: it was a link to a.ll, and is a link to b.ll\n"),
            Says(0, "+++ b/z.ll\n"), Says(0, "+++ b/renamed.ll\n")));
}

TEST_F(DiffCommand, RelaxationsComeFromFlagsAndFromTheConfiguration) {
  write("a.ll", "declare void @f.1() cold");
  write("b.ll", "declare void @f.2()");
  EXPECT_THAT(diff("a.ll b.ll --ignore-attribute cold"), ExitsWith(1));
  EXPECT_THAT(diff("a.ll b.ll --ignore-attribute cold --rewrite-symbol "
                   "'[.][0-9]+$='"),
              Says(0, "relaxed: ignore attribute cold"));
  write("irgate.toml", R"([relax]
    ignore_attributes = ["cold"]
    rewrite_symbols = [{pattern = "[.][0-9]+$", replacement = ""}])");
  EXPECT_THAT(diff("a.ll b.ll"), ExitsWith(1));
  EXPECT_THAT(diff("a.ll b.ll --config irgate.toml"),
              Says(0, "relaxed: rewrite symbols"));
  EXPECT_THAT(diff("a.ll b.ll --rewrite-symbol x"), Says(2, "PATTERN=TEXT"));
}

TEST_F(DiffCommand, RelaxesDebugInfoAndItsPaths) {
  REQUIRE_TOOLS("clang++");
  std::string Source = MixedSource.str() + "int call() { return [] { "
                                           "struct { int I; } S{}; "
                                           "return S.I; }(); }";
  for (const char *Folder : {"one", "two"})
    mustRun({"clang++", "-std=c++14", "-w", "-O1", "-g", "-S", "-emit-llvm",
             write(Path(Folder) / "s.cpp", Source),
             "-fdebug-compilation-dir=" + path(Folder).string(), "-o",
             Folder + std::string(".ll")});
  EXPECT_THAT(diff("one.ll two.ll"), ExitsWith(1));
  for (StringRef Rule : {"--preset build-paths", "--ignore-debug-info",
                         "--rewrite-path '/(one|two)=/any'"})
    EXPECT_THAT(diff("one.ll two.ll " + Rule.str()), ExitsWith(0));
  compile("clang++ -std=c++14 -w -O1 -S -emit-llvm one/s.cpp -o plain.ll");
  EXPECT_THAT(diff("one.ll plain.ll --preset build-paths"), ExitsWith(1));
  EXPECT_THAT(diff("one.ll plain.ll --ignore-debug-info"), ExitsWith(0));
}

TEST_F(DiffCommand, ReadsWhatClangWrites) {
  REQUIRE_TOOLS("clang++-14", "clang++-19", "clang++-22");
  for (std::string Clang : {"clang++-14", "clang++-19", "clang++-22"}) {
    SCOPED_TRACE(Clang);
    Clang += " s.cpp -std=c++14 -w -O1 -g -emit-llvm ";
    write("s.cpp", MixedSource);
    compile(Clang + "-S -o a.ll");
    compile(Clang + "-c -o a.bc");
    compile(Clang + "-S -fno-discard-value-names -o named.ll");
    compile(Clang + "-c -DmayThrow=mayFail -o b.bc");
    EXPECT_THAT(diff("a.ll a.bc"), ExitsWith(0));
    EXPECT_THAT(diff("a.bc named.ll"), ExitsWith(0));
    EXPECT_THAT(diff("a.ll b.bc"), Says(1, "(mayFail(int))"));
  }
}

TEST_F(DiffCommand, ReadsWrappedBitcodeAndSummaries) {
  REQUIRE_TOOLS("clang++", "llvm-dis");
  write("s.cpp", "struct A { virtual int f(); }; int A::f() { return 1; }");
  std::string Clang = "clang++ s.cpp -c -flto=thin -fwhole-program-vtables "
                      "-fvisibility=hidden ";
  compile(Clang + "--target=arm64-apple-macos -fno-split-lto-unit -o one.bc");
  compile(Clang + "--target=x86_64-linux -o two.bc");
  compile("llvm-dis one.bc");
  ASSERT_THAT(read("one.ll"), HasSubstr("typeidCompatibleVTable"));
  EXPECT_THAT(diff("one.bc one.ll"), ExitsWith(0));
  EXPECT_THAT(diff("one.bc two.bc"), Says(1, "file added: module 2"));
}

TEST_F(DiffCommand, ReadsWhatRustcWrites) {
  REQUIRE_TOOLS("rustc");
  auto Build = [&](StringRef Name, StringRef Flags, int Step) {
    write("s.rs", formatv("pub fn sum(v: &[u32]) -> u32 {{ v.iter().map(|n| n "
                          "^ {0}).sum() }",
                          Step)
                      .str());
    compile(formatv("rustc s.rs --crate-type=lib -g -Ccodegen-units=1 "
                    "--emit=llvm-ir={0}.ll,llvm-bc={0}.bc {1}",
                    Name, Flags)
                .str());
  };
  for (std::string Flags : {"-O", "-Csymbol-mangling-version=v0"}) {
    SCOPED_TRACE(Flags);
    Build("a", Flags, 1);
    Build("hashed", Flags + " -Cmetadata=other", 1);
    Build("b", Flags + " -Cmetadata=other", 2);
    EXPECT_THAT(diff("a.ll a.bc"), ExitsWith(0));
    EXPECT_THAT(diff("a.ll hashed.bc"), Says(1, "s::sum"));
    EXPECT_THAT(diff("a.ll hashed.bc --preset rustc-hashes"), ExitsWith(0));
    EXPECT_THAT(diff("a.ll b.bc --preset rustc-hashes"), ExitsWith(1));
  }
}

TEST_F(DiffCommand, ReadsWhatLdcWrites) {
  REQUIRE_TOOLS("ldc2");
  for (auto [Name, Step] : {std::pair{"a", 1}, {"b", 2}}) {
    write("s.d", formatv("module app; import core.stdc.stdio;\n"
                         "class C {{ int next(int n) {{ "
                         "scope(exit) puts(\"a\"); return n + {0}; } }",
                         Step)
                     .str());
    compile(
        formatv("ldc2 s.d -g -c -output-ll -output-bc -of={0}.ll", Name).str());
  }
  EXPECT_THAT(diff("a.ll a.bc"), ExitsWith(0));
  EXPECT_THAT(diff("a.ll b.bc"),
              AllOf(Says(1, "(app.C.next)"), Says(1, "\n1 change\n")));
}

TEST_F(DiffCommand, TakesTheLayoutOfBitcodeAsWritten) {
  std::string Head = "target triple = \"x86_64-unknown-linux-gnu\"\n"
                     "target datalayout = \"e-m:e-p270:32:32-p271:32:32-"
                     "p272:64:64-i64:64-",
              Tail = "f80:128-n8:16:32:64-S128\"\n"
                     "define void @f() { ret void }";
  write("old.bc", bitcodeOf(*loadIR(Head + Tail).Module));
  write("new.ll", Head + "i128:128-" + Tail);
  EXPECT_THAT(diff("old.bc new.ll"), Says(1, "data layout i128 added"));
}

TEST_F(DiffCommand, InvalidIRIsAnErrorEvenAgainstItself) {
  write("bad.ll", "define void @f() {\n  %a = add i8 %a, 1\n  ret void\n}");
  EXPECT_THAT(diff("bad.ll bad.ll"), Says(2, "bad.ll: invalid IR"));

  std::string Debug =
      "define void @f() !dbg !1 { ret void }\n"
      "!llvm.module.flags = !{!0}\n"
      "!0 = !{i32 2, !\"Debug Info Version\", i32 3}\n"
      "!1 = distinct !DISubprogram(spFlags: DISPFlagDefinition)";
  write("debug.ll", Debug);
  write("debug.bc",
        bitcodeOf(*must(ir::load({Debug, "debug"}, /*Verify=*/false)).Module));
  EXPECT_THAT(diff("a.ll debug.ll"), Says(2, "debug.ll: invalid IR"));
  EXPECT_THAT(diff("a.ll debug.bc"), Says(2, "debug.bc: invalid IR"));

  write("wide.ll", StringRef("\xFF\xFE;\0", 4));
  EXPECT_THAT(diff("a.ll wide.ll"), Says(2, "UTF-16"));
  write("a.o", StringRef("\177ELF\2\1\1\0", 8));
  EXPECT_THAT(diff("a.ll a.o"), Says(2, "a.o: the file is binary"));
}

TEST_F(DiffCommand, SaysWhenIRIsTooNewOrTooOld) {
  write("new.ll", "declare void @f() futuristic\n"
                  "!llvm.ident = !{!0}\n!0 = !{!\"clang version 99.0.0\"}");
  EXPECT_THAT(diff("a.ll new.ll"), Says(1, "not verified: text from LLVM 99"));
  write("old.ll", "@g = global i1 icmp eq (ptr @g, ptr null)");
  EXPECT_THAT(diff("a.ll old.ll"), Says(2, "is too old"));
}

TEST_F(DiffCommand, SurvivesCorruptBitcode) {
  REQUIRE_TOOLS("clang++");
  write("s.cpp", MixedSource);
  compile("clang++ s.cpp -std=c++14 -w -g -c -emit-llvm -o good.bc");
  std::string Good = read("good.bc");
  std::mt19937 Dice(1); // NOLINT(bugprone-random-generator-seed)
  size_t Crashes = 0;
  for (int Round = 0; Round < 100; ++Round) {
    std::string Bad = Good;
    Bad[Dice() % (Bad.size() / 2)] ^= 1 << Dice() % 8;
    write("bad.bc", Round % 10 ? Bad : Good.substr(0, Dice() % Good.size()));
    ProcessResult Result = capped("a.ll bad.bc -q");
    EXPECT_THAT(Result, testing::AnyOf(ExitsWith(1), Says(2, "bad.bc")));
    Crashes += Result.Err.find("while: ") != std::string::npos;
  }
  EXPECT_GT(Crashes, 0U);
}

TEST_F(DiffCommand, ComparesDeepNestingOrRefusesIt) {
  auto Repeated = [](StringRef Text, size_t Count) {
    return join(std::vector(Count, Text), "");
  };
  auto Nested = [&](size_t Depth, StringRef Core) {
    return "@t = external global " + Repeated("[1 x ", Depth) + Core.str() +
           Repeated("]", Depth) + "\n@c = global i64 " +
           Repeated("add (i64 1, i64 ", Depth) + "ptrtoint (ptr @t to i64)" +
           Repeated(")", Depth) +
           "\n!a = !{!0}\n!0 = " + Repeated("!{", Depth) + Core.str() + " 0" +
           Repeated("}", Depth);
  };
  write("a.ll", Nested(50000, "i8"));
  write("b.ll", Nested(50000, "i16"));
  EXPECT_THAT(capped("a.ll b.ll"), Says(1, "\n2 changes\n"));
  write("deep.ll", "@t = external global " + std::string(20000000, '{'));
  EXPECT_THAT(capped("a.ll deep.ll"),
              Says(2, "deep.ll, which may be corrupt or nested too deeply"));
}
