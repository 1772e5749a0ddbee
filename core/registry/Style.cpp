#include "irgate/core/registry/Style.h"

using namespace llvm;

namespace irgate::core {

static Style classicStyle(const Triple &T) {
  if (T.isWindowsMSVCEnvironment() || T.isAndroid() || T.isOSBinFormatWasm())
    return Style::Section;
  if (T.isOSDarwin())
    return Style::Darwin;
  if (T.isOSLinux() || T.isOSFreeBSD() || T.isOSNetBSD() || T.isOSOpenBSD() ||
      T.isOSDragonFly())
    return Style::Elf;
  return Style::List;
}

Style chooseStyle(const Target &T, Policy P) {
  Style Classic = classicStyle(T.Triple);
  if (P == Policy::Modern &&
      (Classic != Style::List || T.Triple.isWindowsGNUEnvironment()))
    return Style::Section;
  return Classic;
}

StringRef whyUnsupported(Style S, const Target &T) {
  const Triple &TT = T.Triple;
  if (S == Style::Elf && !TT.isOSBinFormatELF())
    return "the elf style needs ELF's section bounds and section groups";
  if (S == Style::Darwin && !TT.isOSBinFormatMachO())
    return "the darwin style needs Mach-O's section bounds and initialiser "
           "sections";
  // LLVM calls PTX an ELF target, and drops sections there without a word.
  if (S != Style::List &&
      (TT.isNVPTX() || TT.isSPIRV() || TT.isOSBinFormatDXContainer()))
    return "the object format has no named sections to hold the registry";
  return "";
}

} // namespace irgate::core
