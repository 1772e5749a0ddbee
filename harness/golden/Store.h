// The goldens of a project, in memory: golden/<suite>/<case>/.
#pragma once

#include "irgate/harness/golden/Index.h"
#include "irgate/harness/golden/Transaction.h"
#include "irgate/harness/report/Report.h"

namespace irgate::golden {

struct GoldenFile {
  std::string Shown; ///< Its path from the configuration's folder.
  std::string Text;
  IRText Parts;
  /// Why no cell can pass against it, beginning with its name; or empty.
  std::string Damage;
  bool Exists = false;
};

/// The folder of one case.
struct CaseGoldens {
  std::string IndexText;
  Index Entries;
  /// Every .ll file that is there, or that the index names.
  std::map<std::string, GoldenFile, std::less<>> Files;

  CaseGoldens() = default;
  CaseGoldens(const CaseGoldens &) = delete; // It points into itself.

  const Entry *find(const Key &Name) const;
  const GoldenFile &fileOf(const Entry &E) const {
    return Files.find(E.File)->second;
  }
};

/// A suite's name and a case's.
using CaseName = std::pair<std::string, std::string>;

struct Store {
  std::map<CaseName, CaseGoldens> Cases;

  const CaseGoldens *find(llvm::StringRef Suite, llvm::StringRef Case) const;
  /// The body of the golden that a report's cell names, for triage.
  llvm::StringRef baselineOf(const report::Cell &C) const;
};

/// Reads the cases that \p Wanted accepts from the store at \p Base / \p Root,
/// which need not exist. The caller holds a StoreLock. A damaged index is an
/// error; a damaged golden only fails its cells, so that bless can mend it.
llvm::Expected<Store>
loadStore(const Path &Base, const Path &Root,
          llvm::function_ref<bool(const CaseName &)> Wanted = nullptr);

} // namespace irgate::golden
