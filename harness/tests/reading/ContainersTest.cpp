// IR inside objects and archives.
#include "Compilers.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using testing::AllOf;
using testing::ElementsAre;

namespace {
struct Containers : Compilers {
  static std::string returning(int Value, StringRef Name = "f") {
    return formatv("int {0}(void) {{ return {1}; }", Name, Value);
  }
};
} // namespace

TEST_F(Containers, ObjectsOfEveryFormatGiveTheirBitcode) {
  REQUIRE_TOOLS("clang-22");
  for (std::string Flags :
       {"-flto=thin", "-flto -ffat-lto-objects", "-fembed-bitcode",
        "-fembed-bitcode --target=arm64-apple-macos",
        "-fembed-bitcode --target=x86_64-windows-msvc"}) {
    SCOPED_TRACE(Flags);
    compile("clang-22 -O2 -c " + Flags, returning(1), "a/u.o");
    compile("clang-22 -O2 -c " + Flags, returning(2), "b/u.o");
    EXPECT_THAT(changes("a/u.o b/u.o"), ElementsAre("operand"));
    EXPECT_THAT(changes("a b"), ElementsAre("operand"));
  }
  compile("clang-22 -c", returning(1), "a/plain.o");
  EXPECT_THAT(diff("a/plain.o b/u.o"), EndsSaying(1, "@@ code of @f @@"));
  EXPECT_THAT(changes("a b"), ElementsAre("file plain.o", "operand"));
}

TEST_F(Containers, ALinkedObjectGivesTheBitcodeOfEachPart) {
  REQUIRE_TOOLS("clang-22", "ld");
  for (std::string Side : {"a", "b"}) {
    compile("clang-22 -c -fembed-bitcode", returning(1), "f.o");
    compile("clang-22 -c -fembed-bitcode", returning(Side[0], "g"), "g.o");
    mustRun({"ld", "-r", "f.o", "g.o", "-o", Side + ".o"});
  }
  EXPECT_THAT(changes("a.o b.o"), ElementsAre("operand"));
}

TEST_F(Containers, ArchivesAreComparedByMember) {
  REQUIRE_TOOLS("clang-22", "llvm-ar");
  for (std::string Side : {"a", "b"}) {
    compile("clang-22 -c -flto", returning(1), Side + "/same.o");
    compile("clang-22 -c -flto", returning(Side[0], "g"), Side + "/edited.o");
    compile("clang-22 -c", returning(1, "h"), Side + "/plain.o");
    for (std::string Kind : {"rc", "rcT"})
      mustRun({"llvm-ar", Kind, Side + "/" + Kind + ".a", Side + "/same.o",
               Side + "/edited.o", Side + "/plain.o"});
  }
  for (const char *Files : {"a/rc.a b/rc.a", "a/rcT.a b/rcT.a"})
    EXPECT_THAT(diff(Files), AllOf(EndsSaying(1, ".a(edited.o)\n@@ @g"),
                                   EndsSaying(1, "1 change in 1 of 2 files"),
                                   EndsSaying(1, "not compared: the members")));
  mustRun({"llvm-ar", "d", "b/rc.a", "same.o"});
  EXPECT_THAT(changes("a/rc.a b/rc.a"), ElementsAre("operand", "file same.o"));
}

TEST_F(Containers, ARustLibraryIsComparedWhateverItsHashes) {
  REQUIRE_TOOLS("rustc");
  for (auto [Name, Value] : {std::pair{"a", 1}, {"b", 1}, {"c", 2}}) {
    write("s.rs",
          formatv("#[no_mangle] pub fn f() -> u8 {{ {0} }", Value).str());
    mustRun(splitCommand(formatv("rustc s.rs --crate-type=rlib -Cmetadata={0} "
                                 "-Cembed-bitcode=yes -o {0}.rlib",
                                 Name)
                             .str()));
  }
  EXPECT_THAT(diff("a.rlib b.rlib"), ExitsWith(0));
  EXPECT_THAT(changes("a.rlib c.rlib"), ElementsAre("operand"));
}

TEST_F(Containers, EachModuleOfAFileIsGated) {
  REQUIRE_TOOLS("clang-22", "llvm-cat");
  auto Join = [&](int Second) {
    emit("clang-22", returning(1), "first.bc");
    emit("clang-22", returning(Second, "g"), "second.bc");
    create_directories(path("ir"));
    mustRun({"llvm-cat", "-b", "first.bc", "second.bc", "-o", "ir/both.o"});
  };
  Join(1);
  configure("files = 'ir'");
  bless();
  gate(0, {"--level", "object"});
  Join(2);
  nlohmann::json Report = gate(1);
  ASSERT_EQ(Report["changes"].size(), 1U);
  EXPECT_EQ(Report["hunks"][0]["title"], "@g in module 2");
}
