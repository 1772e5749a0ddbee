// A project in which tests run several compilers, and compare what they write.
#pragma once

#include "irgate/testing/Project.h"

#include <llvm/ADT/StringExtras.h>

namespace irgate::test {

/// The prefix of a clang that is newer than irgate's LLVM, from ci/setup.
inline const std::string NewerPrefix = sourcePath("build/tools/clang");
inline const std::string NewerProgram = NewerPrefix + "/bin/clang";
inline const std::string NewerClang =
    quoteCommand({NewerProgram}) +
    " --no-default-config --target=x86_64-pc-linux-gnu";
inline const std::string WithNewer =
    quoteCommand({"--llvm", NewerPrefix}) + " ";

#define REQUIRE_NEWER_CLANG()                                                  \
  if (!std::filesystem::exists(::irgate::test::NewerProgram)) {                \
    ASSERT_FALSE(::irgate::test::inCI()) << "clang 23 is not installed";       \
    GTEST_SKIP() << "clang 23 is not installed; ci/setup test installs it";    \
  }

/// LLVM 23 spells these floats in a new way, and keeps the static variable in
/// another place of its debug info.
inline constexpr llvm::StringRef Floats =
    "double scale(double x) { return x * 3.14159265358979 + __builtin_inf(); "
    "}\n"
    "int next(void) { static int n; return ++n; }\n";

/// An optimiser marks the life of this array.
inline constexpr llvm::StringRef Escapes =
    "void g(char *); void f(void) { char b[64]; g(b); }\n";

struct Compilers : testing::Test, Project {
  /// Runs \p Command, a compiler with its options, on \p Source.
  void compile(const std::string &Command, llvm::StringRef Source,
               const std::string &Output) const {
    write("u.c", Source);
    create_directories(path(Output).parent_path());
    mustRun(splitCommand(Command + " -w u.c -o " + Output));
  }

  void emit(const std::string &Command, llvm::StringRef Source,
            const std::string &Output) const {
    compile(Command + (Output.ends_with(".ll") ? " -S" : " -c") + " -emit-llvm",
            Source, Output);
  }

  /// Writes b.ll as a.ll with \p To for each \p From.
  void vary(llvm::StringRef From, llvm::StringRef To) const {
    std::string Text = read("a.ll");
    ASSERT_THAT(Text, HasSubstr(From));
    write("b.ll", llvm::join(llvm::split(Text, From), To));
  }

  ProcessResult diff(const std::string &Line = "a.ll b.ll") const {
    return irgate(splitCommand("diff " + Line));
  }

  /// Each change, as its property and item.
  Arguments changes(const std::string &Line = "a.ll b.ll") const {
    ProcessResult Result = diff("--json " + Line);
    if (Result.Code > 1)
      throw std::runtime_error(Result.Err);
    Arguments All;
    nlohmann::json Json = nlohmann::json::parse(Result.Out);
    for (const nlohmann::json &Change : Json["changes"])
      All.push_back(llvm::StringRef(Change["property"].get<std::string>() +
                                    " " + Change["item"].get<std::string>())
                        .rtrim()
                        .str());
    return All;
  }

  void suiteOn(const std::string &Compiler,
               const std::string &More = "") const {
    configure("cases = 'cases/*.c'\ncommand = " +
              nlohmann::json(
                  splitCommand(Compiler + " -S -emit-llvm {input} -o {output}"))
                  .dump() +
              "\n" + More);
  }
};

MATCHER_P2(EndsSaying, Code, Text, "") {
  return arg.End == ProcessResult::Exited && arg.Code == Code &&
         llvm::StringRef(Code == 2 ? arg.Err : arg.Out).contains(Text);
}

} // namespace irgate::test
