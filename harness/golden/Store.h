// The goldens of a project: golden/<suite>/<case>/. Opening the store reads
// the indexes, and a golden itself is read only if a cell needs it.
#pragma once

#include "irgate/harness/golden/Index.h"
#include "irgate/harness/golden/Transaction.h"

#include <llvm/Support/xxhash.h>

namespace irgate::golden {

struct GoldenFile {
  std::string Shown; ///< Its path from the configuration's folder.
  Path Location;     ///< Where to read it; empty if it is missing.
  /// The headers of the cells that use it. None if the index does not name it.
  std::vector<Header> UsedWith;

  /// Fills in the members below, once. The caller holds the store's lock.
  llvm::Error load();

  bool Loaded = false;
  std::string Text;
  IRText Parts; ///< An artefact that is not IR is all body.
  /// Why no cell can pass against it, beginning with its name; or empty.
  std::string Damage;

  /// The hash of the body, which is part of each accepted change's fingerprint.
  uint64_t hash() const { return llvm::xxh3_64bits(Parts.Body); }
};

/// The folder of one case.
struct CaseGoldens {
  std::string IndexText;
  Index Entries;
  /// Every .ll file that is there, and every file that the index names.
  std::map<std::string, GoldenFile, std::less<>> Files;

  CaseGoldens() = default;
  CaseGoldens(const CaseGoldens &) = delete; // It points into itself.
};

/// A suite's name and a case's.
using CaseName = std::pair<std::string, std::string>;

using Store = std::map<CaseName, CaseGoldens>;

/// Opens the cases that \p Wanted accepts in the store at \p Base / \p Root,
/// which need not exist. The caller holds the store's lock. A damaged index is
/// an error; a damaged golden only fails its cells, so that bless can mend it.
llvm::Expected<Store>
openStore(const Path &Base, const Path &Root,
          llvm::function_ref<bool(const CaseName &)> Wanted);

} // namespace irgate::golden
