// The relaxations that rewrite names, paths and constants.
#pragma once

#include "irgate/harness/diff/Diff.h"

#include <llvm/Support/Regex.h>

namespace irgate::diff {

enum class Preset : uint8_t {
  RustcHashes,
  RustLocations,
  BuildPaths,
  UniqueSuffixes
};
inline constexpr llvm::StringRef PresetNames[] = {
    "rustc-hashes", "rust-locations", "build-paths", "unique-suffixes"};
inline llvm::StringRef name(Preset P) { return PresetNames[size_t(P)]; }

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
  /// The whole module \p Printed, with the rules applied that go by its lines:
  /// those for strings, addresses and panic locations.
  std::string text(std::string Printed) const;

private:
  using Rule = std::pair<llvm::Regex, std::string>;
  std::string path(std::string Name, llvm::StringRef Directory) const;
  std::string field(llvm::StringRef Name, std::string Value,
                    llvm::StringRef Directory) const;

  std::string string(std::string Text) const;
  std::string withStringsRewritten(llvm::StringRef Line) const;

  std::vector<Rule> Symbols, Paths, Strings;
  bool RustHashes = false, BuildPaths = false, RustLocations = false,
       UniqueSuffixes = false, Addresses = false;
};

} // namespace irgate::diff
