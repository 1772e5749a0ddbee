// irgate as others get it: installed, packaged or fetched. Each test works in a
// folder with a space in its name, on a copy of project/.
#include "irgate/testing/Testing.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Threading.h>

#include <set>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
namespace fs = std::filesystem;

namespace {

/// A setting of the build under test, as an option for another build.
std::string inherited(StringRef Name) {
  std::string Cache = must(readFile(buildPath("CMakeCache.txt")));
  StringRef Line = StringRef(Cache).split(("\n" + Name + ":").str()).second;
  return ("-D" + Name + "=" + Line.split('\n').first.split('=').second).str();
}

std::set<std::string> filesUnder(const Path &Folder) {
  std::set<std::string> Files;
  for (const auto &Entry : fs::recursive_directory_iterator(Folder))
    if (!Entry.is_directory())
      Files.insert(Entry.path().lexically_relative(Folder));
  return Files;
}

class Install : public testing::Test {
protected:
  Sandbox Box;

  /// Installs this build, and then moves it.
  Path install() const {
    Box.mustRun(
        {"cmake", "--install", buildPath(""), "--prefix", Box.path("first")});
    fs::rename(Box.path("first"), Box.path("moved here"));
    return Box.path("moved here");
  }

  void buildProject(const Arguments &Options) const {
    fs::copy(sourcePath("harness/tests/install/project"), Box.path("project"));
    Arguments Configure{"cmake",
                        "-G",
                        "Ninja",
                        "-S",
                        "project",
                        "-B",
                        "build",
                        inherited("CMAKE_C_COMPILER"),
                        inherited("CMAKE_CXX_COMPILER"),
                        inherited("CMAKE_CXX_FLAGS"),
                        inherited("CMAKE_EXE_LINKER_FLAGS"),
                        inherited("CMAKE_MODULE_LINKER_FLAGS")};
    append_range(Configure, Options);
    Box.mustRun(Configure);
    ASSERT_THAT(
        must(runProcess({*findTool("cmake"), "--build", Box.path("build"), "-j",
                         utostr(hardware_concurrency().compute_thread_count())},
                        {.TimeoutSeconds = 3600})),
        ExitsWith(0));
    EXPECT_THAT(Box.mustRun({Box.path("build/frontend"), "project/app.name",
                             "x86_64-unknown-linux-gnu", "app.ll"}),
                testing::ContainsRegex("added _D3app4main.*setUp"));
    Box.mustRun({"opt", "-passes=verify", "-disable-output", "app.ll"});
  }

  /// The suite that the project registers, with its own program as producer.
  void checkCTest() const {
    Arguments CTest{"ctest", "--test-dir", "build", "--no-tests=error",
                    "--output-on-failure"};
    EXPECT_THAT(Box.run(CTest), ExitsWith(8));
    Box.mustRun({"cmake", "--build", "build", "--target", "irgate-bless-own"});
    EXPECT_THAT(Box.run(CTest), ExitsWith(0));
    Box.write("project/app.name", "app.other");
    EXPECT_THAT(Box.run(CTest), ExitsWith(8));
    EXPECT_EQ(
        Box.readJson("build/irgate/own/report.json")["summary"]["changed"], 2);
  }

  /// From nothing to a passing gate, with the plugin that belongs to \p Tool.
  static void checkFirstGate(const std::string &Tool) {
    SKIP_IF_SANITIZED("opt");
    Sandbox Empty;
    Empty.mustRun({Tool, "init", "opt"});
    EXPECT_THAT(Empty.read("irgate.toml"), HasSubstr("{plugin}"));
    EXPECT_THAT(Empty.run({Tool, "run"}), ExitsWith(1));
    Empty.mustRun({Tool, "bless"});
    Empty.mustRun({Tool, "run"});
    Empty.mustRun({Tool, "report"});
  }
};

TEST_F(Install, AMovedTreeServesAProject) {
  REQUIRE_TOOLS("cmake", "ninja", "opt");
  Path Prefix = install();
  EXPECT_THAT(
      filesUnder(Prefix),
      testing::IsSupersetOf({"bin/irgate", "lib/irgate/irgate-passes.so",
                             "share/irgate/schemas/report.schema.json",
                             "share/irgate/ci/gitlab/irgate.yml"}));
  // Every header finds what it includes.
  std::string Includes;
  for (const std::string &Header : filesUnder(Prefix / "include"))
    Includes += "#include <" + Header + ">\n";
  Box.write("headers.cpp", Includes);
  Box.mustRun(
      {"c++", "-std=c++20", "-M", "-I", Prefix / "include", "-I",
       StringRef(Box.mustRun({"llvm-config", "--includedir"})).trim().str(),
       "headers.cpp"});
  for (const std::string &File : filesUnder(Prefix))
    if (File.ends_with(".cmake"))
      for (const Path &Gone :
           {sourcePath("core"), buildPath("include"), Box.path()})
        EXPECT_THAT(Box.read(Prefix / File), Not(HasSubstr(Gone))) << File;

  buildProject({"-DCMAKE_PREFIX_PATH=" + Prefix.native()});
  checkCTest();
  checkFirstGate(Prefix / "bin/irgate");
}

TEST_F(Install, PackagesHoldTheInstalledTree) {
  REQUIRE_TOOLS("cpack", "dpkg-deb", "dpkg-shlibdeps", "file", "opt");
  Box.mustRun({"cpack", "--config", buildPath("CPackConfig.cmake"), "-B",
               Box.path("packages")});
  std::map<std::string, std::string> ByExtension;
  for (const Path &File : fs::directory_iterator(Box.path("packages")))
    ByExtension[File.extension()] = File;

  std::string Depends =
      Box.mustRun({"dpkg-deb", "--field", ByExtension[".deb"], "Depends"});
  for (const char *Library : {"libc6", "libllvm22", "libpugixml"})
    EXPECT_THAT(Depends, HasSubstr(Library));
  EXPECT_THAT(Depends, Not(HasSubstr("-dev")));

  Box.mustRun({"dpkg-deb", "--extract", ByExtension[".deb"], "deb"});
  Box.mustRun({"tar", "-xf", ByExtension[".gz"], "--one-top-level=tar",
               "--strip-components=1"});
  std::set<std::string> Installed = filesUnder(install());
  EXPECT_EQ(filesUnder(Box.path("deb/usr")), Installed);
  EXPECT_EQ(filesUnder(Box.path("tar")), Installed);
  checkFirstGate(Box.path("deb/usr/bin/irgate"));
}

// Compiling irgate a second time takes minutes, so the project takes most of
// its objects from this build, unless IRGATE_LONG_TESTS is set.
TEST_F(Install, FetchContentServesAProject) {
  REQUIRE_TOOLS("cmake", "git", "ninja", "opt");
  fs::create_directory(Box.path("origin"));
  for (const char *Part :
       {"CMakeLists.txt", "cmake", "core", "harness", "examples", "reports"})
    fs::copy(sourcePath(Part), Box.path("origin") / Part,
             fs::copy_options::recursive);
  Box.write("origin/.gitignore", "/reports/out/\n");
  Box.mustRun({"git", "init", "--initial-branch=main", "origin"});
  Box.mustRun({"git", "-C", "origin", "add", "."});
  Box.mustRun({"git", "-C", "origin", "-c", "user.name=test", "-c",
               "user.email=test@example.invalid", "commit", "--no-gpg-sign",
               "--message=irgate"});

  Arguments Options{"-DIRGATE_URL=file://" + Box.path("origin").native(),
                    inherited("IRGATE_UNITY_BUILD")};
  if (!sys::Process::GetEnv("IRGATE_LONG_TESTS"))
    Options.push_back(
        "-DCMAKE_CXX_COMPILER_LAUNCHER=" +
        sourcePath("harness/tests/install/reuse-objects").native() + ";" +
        buildPath("").native());
  buildProject(Options);
  checkCTest();
  checkFirstGate(Box.path("build/_deps/irgate-build/irgate"));
}

} // namespace
