// The section style: each module puts a pointer to its record into one section,
// which the runtime finds by itself. The elf and darwin styles build on it.
#include "irgate/core/registry/Registry.h"

using namespace llvm;

namespace irgate::core {

static StringRef sectionName(const Triple &T) {
  if (T.isOSBinFormatCOFF())
    return ".minfo";
  if (T.isOSBinFormatMachO())
    return "__DATA,.minfo";
  return "__minfo";
}

void Registry::addSectionEntry(StringRef Mangled, Constant *Record) {
  GlobalVariable *Entry = onePerBinary(
      S.defineVariable(Mangled + "11__moduleRefZ", S.dataPointer(Record)));
  Entry->setSection(sectionName(S.T.Triple));
  Used.push_back(S.dataPointer(Entry));
}

} // namespace irgate::core
