// Where the store has the goldens of a cell.
#pragma once

#include "irgate/harness/golden/Store.h"
#include "irgate/harness/suite/Matrix.h"

namespace irgate::run {

/// The place of the IR of \p C in the index of its case. The reason why a cell
/// has no artefact at all is there too.
golden::Key goldenKey(const suite::Cell &C);
/// The place of its code or, if only they are compared, of its sizes.
golden::Key codeKey(const suite::Cell &C);

/// Finds the golden of a cell, quickly if it is of the same case as the last.
class GoldenFinder {
public:
  explicit GoldenFinder(golden::Store *Goldens) : Goldens(Goldens) {}
  struct Found {
    const golden::Entry *Entry = nullptr;
    golden::GoldenFile *File = nullptr; ///< If the entry names one.
  };
  /// That of its IR; that of its code if its IR is not compared.
  Found find(const suite::Cell &C);
  /// Nothing if its suite asks for neither code nor sizes.
  Found findCode(const suite::Cell &C);

private:
  Found lookUp(const suite::Cell &C, const golden::Key &Name);

  golden::Store *Goldens;
  const suite::CaseInput *Case = nullptr;
  golden::CaseGoldens *Folder = nullptr;
};

} // namespace irgate::run
