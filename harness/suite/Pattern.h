// Globs over names, and over files.
#pragma once

#include "irgate/harness/support/Files.h"

#include <llvm/Support/GlobPattern.h>

#include <memory>
#include <vector>

namespace irgate::suite {

/// A glob with *, ?, [a-z] and {a,b}.
class Pattern {
public:
  static llvm::Expected<Pattern> create(llvm::StringRef Text);

  bool matches(llvm::StringRef Name) const { return Glob.match(Name); }
  const std::string &text() const { return *Text; }
  /// Whether it has no special character, and so is just a name.
  bool isName() const { return Text->find_first_of("*?[{\\") == Text->npos; }

private:
  Pattern(std::shared_ptr<std::string> Text, llvm::GlobPattern Glob)
      : Text(std::move(Text)), Glob(std::move(Glob)) {}

  std::shared_ptr<std::string> Text; ///< Glob points into it.
  llvm::GlobPattern Glob;
};

/// Whether one of \p Patterns matches, or there is none.
bool selects(llvm::ArrayRef<Pattern> Patterns, llvm::StringRef Name);

/// The files under \p Dir at any depth, as sorted relative paths. Hidden files
/// and folders are left out, as editors and version control put theirs there.
llvm::Expected<std::vector<std::string>> filesUnder(const Path &Dir);

/// The files that a glob names.
struct FoundFiles {
  Path Folder;                    ///< The glob's leading, literal folders.
  std::vector<std::string> Names; ///< Sorted paths under Folder.
};

/// A * stays within one name and ** crosses folders. The name of a folder means
/// all that is under it.
llvm::Expected<FoundFiles> findFiles(const Path &Base, llvm::StringRef Glob);

} // namespace irgate::suite
