#include "irgate/harness/run/GoldenFinder.h"

using namespace llvm;
using irgate::suite::Cell;

namespace irgate::run {

golden::Key goldenKey(const Cell &C) {
  // A file whose triple changes must stay the same cell, or it would be new.
  return {C.suite().targetsAreInFiles() ? suite::DefaultTarget
                                        : StringRef(C.Target->Name),
          C.Form->Name};
}

golden::Key codeKey(const Cell &C) {
  golden::Key Name = goldenKey(C);
  Name.Kind = C.suite().Code.ComparesCode ? golden::CodeKind : golden::SizeKind;
  return Name;
}

GoldenFinder::Found GoldenFinder::lookUp(const Cell &C,
                                         const golden::Key &Name) {
  if (Goldens && std::exchange(Case, C.Case) != C.Case) {
    auto Known = Goldens->find({C.suite().Name, Case->Name});
    Folder = Known == Goldens->end() ? nullptr : &Known->second;
  }
  if (!Folder)
    return {};
  auto Listed = Folder->Entries.find(Name);
  if (Listed == Folder->Entries.end())
    return {};
  auto File = Folder->Files.find(Listed->second.File);
  return {&Listed->second,
          File == Folder->Files.end() ? nullptr : &File->second};
}

GoldenFinder::Found GoldenFinder::find(const Cell &C) {
  Found OfIR = lookUp(C, goldenKey(C));
  return C.suite().Code.ComparesIR || (OfIR.Entry && !OfIR.File) ? OfIR
                                                                 : findCode(C);
}

GoldenFinder::Found GoldenFinder::findCode(const Cell &C) {
  return C.suite().Code.needsObject() ? lookUp(C, codeKey(C)) : Found();
}

} // namespace irgate::run
