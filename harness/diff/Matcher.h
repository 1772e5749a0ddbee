// GoogleTest matchers for modules, which explain a mismatch as irgate diff
// does:
//
//   EXPECT_THAT(*Emitted, irgate::diff::EqualsModule(*Golden));
//   EXPECT_THAT(*Emitted, irgate::diff::EqualsIR("declare void @f()"));
//
// Link with irgate::diff and GTest::gmock. Neither module is changed.
#pragma once

#include "irgate/harness/diff/View.h"
#include "irgate/harness/ir/Load.h"

#include <gmock/gmock.h>

namespace llvm {
/// Without this, GoogleTest prints the whole module above the explanation.
inline void PrintTo(const Module &M, std::ostream *Out) {
  *Out << "module '" << M.getModuleIdentifier() << "'";
}
} // namespace llvm

namespace irgate::diff {

class ModuleMatcher {
public:
  using is_gtest_matcher = void;

  ModuleMatcher(const llvm::Module *Golden, std::string Text, Relaxations Rules)
      : Golden(Golden), Text(std::move(Text)), Rules(std::move(Rules)) {}

  /// A module that is not valid fails the test, under Not() too.
  bool MatchAndExplain(const llvm::Module &Actual, std::ostream *Out) const {
    llvm::Expected<Comparison> Result = compareWith(Actual);
    if (!Result) {
      ADD_FAILURE() << llvm::toString(Result.takeError());
      return false;
    }
    if (Out && !Result->Equal) {
      std::string Explanation;
      llvm::raw_string_ostream Stream(Explanation);
      writeHunks(Stream, *Result);
      *Out << "which differs (- expected, + actual):\n" << Explanation;
    }
    return Result->Equal;
  }
  void DescribeTo(std::ostream *Out) const {
    *Out << "equals the expected module";
  }
  void DescribeNegationTo(std::ostream *Out) const {
    *Out << "differs from the expected module";
  }

private:
  llvm::Expected<Comparison> compareWith(const llvm::Module &Actual) const {
    ir::OwnedModule Parsed;
    if (llvm::Error E =
            Golden ? ir::verify(*Golden)
                   : ir::load(llvm::MemoryBufferRef(Text, "the expected IR"))
                         .moveInto(Parsed))
      return E;
    if (llvm::Error E = ir::verify(Actual))
      return E;
    return compare(Golden ? *Golden : *Parsed.Module, Actual, Rules);
  }

  const llvm::Module *Golden;
  std::string Text;
  Relaxations Rules;
};

/// \p Golden must outlive the matcher.
inline ModuleMatcher EqualsModule(const llvm::Module &Golden,
                                  Relaxations Rules = {}) {
  return {&Golden, "", std::move(Rules)};
}

inline ModuleMatcher EqualsIR(std::string Text, Relaxations Rules = {}) {
  return {nullptr, std::move(Text), std::move(Rules)};
}

} // namespace irgate::diff
