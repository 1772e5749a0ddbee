// The causes of two modules that are written as one text.
#pragma once

#include "irgate/harness/reduce/Pair.h"
#include "irgate/testing/Testing.h"

namespace irgate::test {

/// \p Text with each "<old|new>" as one of its sides.
inline std::string side(llvm::StringRef Text, bool New) {
  std::string Result;
  while (!Text.empty()) {
    auto [Same, Rest] = Text.split('<');
    auto [Choice, Tail] = Rest.split('>');
    (Result += Same) +=
        New ? Choice.split('|').second : Choice.split('|').first;
    Text = Tail;
  }
  return Result;
}

inline report::Report triaged(const std::string &Before,
                              const std::string &After) {
  return reduce::reportOf(
      must(reduce::compareTexts(Before, After, {})).Changes);
}

inline report::Report triaged(llvm::StringRef Text) {
  return triaged(side(Text, false), side(Text, true));
}

/// Each as its risk, and its id less the hash.
inline Arguments causesOf(llvm::StringRef Text) {
  Arguments Causes;
  for (const report::Cause &C : triaged(Text).Causes)
    Causes.push_back(
        (name(C.Danger) + " " + llvm::StringRef(C.Id).drop_back(9)).str());
  return Causes;
}

/// Each as its number of places, and its summary less the list of functions.
inline Arguments summariesOf(const report::Report &R) {
  Arguments Summaries;
  for (const report::Cause &C : R.Causes)
    Summaries.push_back(std::to_string(C.Places) + " " +
                        llvm::StringRef(C.Summary).split(" in `").first.str());
  return Summaries;
}

/// The IR of clang for the C code \p Source.
inline std::string compiled(llvm::StringRef Source, llvm::StringRef Options,
                            llvm::StringRef Compiler = "clang-22") {
  Sandbox Box;
  Box.write("u.c", Source);
  return Box.mustRun(splitCommand((Compiler +
                                   " --target=x86_64-linux-gnu -S -emit-llvm "
                                   "u.c -o - -fdebug-compilation-dir=. " +
                                   Options)
                                      .str()));
}

} // namespace irgate::test
