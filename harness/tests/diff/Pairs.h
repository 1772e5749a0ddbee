// Labelled pairs of modules, and what the tests of the differ share.
//
// In a file of pairs/, a pair is a heading and one text:
//
//   == add_nsw: flag
//     %r = add «nsw¦» i32 %x, %y
//
// The heading ends in "same", or in the property of each change. «A¦B» is A in
// the first module and B in the second. With «A¦B¦C» there is a third, whose
// changes must not pass for those of the second. Indented lines at the start
// are the body of a function @f, whose parameters are in Pairs.cpp. Under
// "== NAME < OTHER: ...", each line is a «A¦B» that replaces every A in the
// text of the earlier pair OTHER. Lines that begin with '#' are comments.
#pragma once

#include "irgate/harness/diff/View.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/testing/Testing.h"

namespace irgate::test {

struct LabelledPair {
  std::string Name, Label;
  std::vector<std::string> Modules;
};

std::vector<LabelledPair> readPairs(const Path &File);

/// Ends the test unless \p Bytes are a valid module.
ir::OwnedModule loadIR(const std::string &Bytes);
std::string textOf(const llvm::Module &M);
std::string bitcodeOf(const llvm::Module &M);

/// Each side is text or bitcode.
diff::Comparison compareIR(const std::string &Before, const std::string &After,
                           const diff::Relaxations &Rules = {});

/// "same", or the properties of the changes, with commas.
std::string labelOf(const diff::Comparison &Result);
std::string viewOf(const diff::Comparison &Result,
                   const diff::View &Style = {});

/// Whether \p Backward tells the changes of \p Forward, the other way round.
testing::AssertionResult mirrors(const diff::Comparison &Forward,
                                 const diff::Comparison &Backward);

/// Whether accepting the changes of \p Accepted would let \p Later pass.
bool covers(const diff::Comparison &Accepted, const diff::Comparison &Later);

} // namespace irgate::test
