#include "irgate/harness/project/Database.h"
#include "irgate/harness/tests/project/Sources.h"

using namespace irgate;
using namespace irgate::test;
using testing::ElementsAre;

namespace {
class Commands : public testing::Test {
protected:
  Sources Box;

  project::Database load(const Arguments &Lines) const {
    Box.describe(Lines);
    return must(project::loadDatabase(Box.path("build"), ""));
  }
  std::string flagsOf(const std::string &Line) const {
    return llvm::join(load({Line}).Entries.begin()->second.Flags, "|");
  }
  std::string complaintAbout(llvm::StringRef Text) const {
    Box.write("compile_commands.json", Text);
    return errorOf(project::loadDatabase(Box.path(), ""));
  }
};
} // namespace

TEST_F(Commands, AreSplitAsAShellWould) {
  EXPECT_EQ(flagsOf(R"(cc -DA=\"x\ y\" '-DB="\n"' "-DC=\"\t\"" -DD='' a.cc)"),
            R"(-DA="x y"|-DB="\n"|-DC="\t"|-DD=)");
}

TEST_F(Commands, LoseWhatWritesFiles) {
  EXPECT_EQ(flagsOf("cc -MD -MT a.o -MF a.d -MQa.o -Wp,-MMD,a.d -O2 -oa.o -c "
                    "-save-temps=obj -ftime-trace -gsplit-dwarf -I -c -- a.cc"),
            "-O2|-I|-c");
  EXPECT_THAT(load({"cc -flto=auto --coverage a.cc"}).Notes,
              ElementsAre(HasSubstr("--coverage -flto=auto")));
}

TEST_F(Commands, LoseTheirLaunchers) {
  for (std::string Start : {"ccache", "/usr/bin/sccache", "env A=1 distcc",
                            "cmake -E env A=1", "python3 launch.py"}) {
    project::Compilation C =
        load({Start + " /bin/g++-12 -O1 a.cc"}).Entries.at("a.cc");
    EXPECT_EQ(C.Driver, "/bin/g++-12") << Start;
    EXPECT_THAT(C.Flags, ElementsAre("-O1")) << Start;
    EXPECT_EQ(C.Environment.size(), llvm::StringRef(Start).count("A=1"));
  }
}

TEST_F(Commands, ReadResponseFilesWithinEachOther) {
  Box.write("build/outer.rsp", "\xEF\xBB\xBF-DA\r\n\r\n@inner.rsp -o a.o\r\n");
  Box.write("build/inner.rsp", "\"-Imy dir\"");
  EXPECT_EQ(flagsOf("cc @outer.rsp @lost.rsp @a.modmap a.cc"),
            "-DA|-Imy dir|@lost.rsp");
}

TEST_F(Commands, KeepTheLanguageOfTheBuild) {
  EXPECT_EQ(flagsOf("gcc a.c"), "-x|c");
  EXPECT_EQ(flagsOf("g++ a.c"), "-x|c++");
  EXPECT_EQ(flagsOf("g++ -xc a.inc"), "-x|c");
}

TEST_F(Commands, NameEachCompilationOnce) {
  project::Database D =
      load({"cc -DS -o CMakeFiles/shared.dir/u.o ../a/u.c",
            "cc -o CMakeFiles/static.dir/u.o ../a/u.c", "cc -o b.o ../b/u.c",
            "cc -o b.o ../b/u.c", "cc ../x.S", "cc -x assembler ../y",
            "gfortran z.f", "cc -E ../a/u.c"});
  EXPECT_THAT(llvm::to_vector(llvm::make_first_range(D.Entries)),
              ElementsAre("a/u.c@shared", "a/u.c@static", "b/u.c"));
  EXPECT_THAT(D.Notes,
              ElementsAre("skipped: 2 assembly files, 1 command that compiles "
                          "nothing, 1 file in another language"));
}

TEST_F(Commands, IncludeTheSourcesOfMesonsPrecompiledHeaders) {
  for (const Arguments &Lines :
       {Arguments{"g++ -o t.p/all.hh.gch -c ../pch/all.hh",
                  "g++ -It.p -include all.hh -fpch-preprocess ../a.cc"},
        Arguments{"clang++ -o t.p/all.hh.pch -c ../pch/all.hh",
                  "clang++ -It.p -include-pch t.p/all.hh.pch ../a.cc"}})
    EXPECT_THAT(load(Lines).Entries.at("a.cc").Flags,
                ElementsAre("-It.p", "-Xclang", "-include", "-Xclang",
                            testing::EndsWith("/pch/all.hh")));
}

TEST_F(Commands, ThatAreWrongAreRefusedWithTheirPlace) {
  EXPECT_THAT(errorOf(project::loadDatabase(Box.path(), "")),
              HasSubstr("CMAKE_EXPORT_COMPILE_COMMANDS"));
  EXPECT_THAT(complaintAbout("[]"), HasSubstr("json:1:1: no entry compiles"));
  EXPECT_THAT(complaintAbout("[\n{\"directory\":\".\",\"file\":\"a.c\"}]"),
              HasSubstr("json:2:1: this entry needs 'arguments' or 'command'"));
  EXPECT_THAT(
      complaintAbout(R"([{"directory":".","file":"a.c","command":"cc 'a"}])"),
      HasSubstr("a quote is not closed"));
  EXPECT_THAT(
      complaintAbout(R"([{"directory":".","file":"a.c","arguments":[]}])"),
      HasSubstr("the command is empty"));
  EXPECT_EQ(complaintAbout("\xEF\xBB\xBF[{\"directory\":\".\",\r\n\"file\":"
                           "\"a.c\",\"arguments\":[\"cc\",\"a.c\"]}]\r\n"),
            "");
}
