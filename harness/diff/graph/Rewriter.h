// The relaxations that rewrite names and paths.
#pragma once

#include "irgate/harness/diff/Diff.h"

#include <llvm/Support/Regex.h>

namespace irgate::diff {

class Rewriter {
public:
  static llvm::Expected<Rewriter> create(const Relaxations &Rules);

  bool rewritesSymbols() const { return RustHashes || !Symbols.empty(); }
  bool rewritesAnything() const {
    return rewritesSymbols() || BuildPaths || !Paths.empty();
  }

  std::string symbol(std::string Name) const;
  /// The printed metadata node \p Text, with the symbols and paths in it
  /// rewritten.
  std::string metadata(llvm::StringRef Text) const;

private:
  using Rule = std::pair<llvm::Regex, std::string>;
  std::string path(std::string Name, llvm::StringRef Directory) const;
  std::string field(llvm::StringRef Name, std::string Value,
                    llvm::StringRef Directory) const;

  std::vector<Rule> Symbols, Paths;
  bool RustHashes = false, BuildPaths = false;
};

} // namespace irgate::diff
