#include "irgate/core/target/Target.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::core {

static constexpr StringRef CatalogNames[] = {
#include "irgate/core/target/Catalog.inc"
};

/// LLVM-VERSION: computeDataLayout has undefined behaviour for these.
static bool hasDataLayout(Triple::ArchType Arch) {
  return !is_contained({Triple::UnknownArch, Triple::amdil, Triple::amdil64,
                        Triple::hsail, Triple::hsail64, Triple::kalimba,
                        Triple::renderscript32, Triple::renderscript64,
                        Triple::shave},
                       Arch);
}

static Target makeTarget(StringRef Name, const Triple &Normal) {
  return {Name.str(), Normal, DataLayout(Normal.computeDataLayout())};
}

static bool saysNothing(StringRef Part) {
  return Part.empty() || Part == "unknown" || Part == "none";
}

/// LLVM matches a system or an environment by prefix, so "linuxx" is Linux to
/// it. Only a version, or a suffix that real triples have, may follow here.
static bool isSpelledAs(StringRef Part, StringRef Known) {
  if (!Part.consume_front(Known))
    return false;
  for (StringRef Suffix : {"eabi", "elf", "abiv2", "spe"})
    Part.consume_front(Suffix);
  return Part.find_first_not_of("0123456789.") == StringRef::npos;
}

static bool hasKnownOS(const Triple &T) {
  StringRef Part = T.getOSName();
  if (T.getOS() == Triple::UnknownOS)
    return saysNothing(Part);
  return isSpelledAs(Part, Triple::getOSTypeName(T.getOS())) ||
         isSpelledAs(Part, "macos") || isSpelledAs(Part, "visionos");
}

static bool hasKnownEnvironment(const Triple &T) {
  StringRef Part = T.getEnvironmentName();
  if (Part.consume_back(Triple::getObjectFormatTypeName(T.getObjectFormat())))
    Part.consume_back("-");
  if (T.getEnvironment() == Triple::UnknownEnvironment || Part.empty())
    return saysNothing(Part) || (T.isWasm() && Part == "threads");
  return isSpelledAs(Part, Triple::getEnvironmentTypeName(T.getEnvironment()));
}

/// Distributions put any name in the vendor's place. Without a system beside
/// it, though, a strange vendor is where normalising left a misspelt system.
static bool hasPlausibleVendor(const Triple &T) {
  StringRef Part = T.getVendorName();
  if (T.getVendor() != Triple::UnknownVendor || saysNothing(Part))
    return true;
  bool NamesSystem = !T.getOSName().empty() && T.getOSName() != "unknown";
  return (NamesSystem || T.getEnvironmentName() == "elf") &&
         Part.edit_distance_insensitive("unknown") > 2 &&
         Part.edit_distance_insensitive("apple") > 2;
}

/// The part of \p T that is wrong, in words; empty if none is.
static std::string findFault(const Triple &T) {
  auto Unknown = [](StringRef What, StringRef Part) {
    return formatv("LLVM has no {0} '{1}'", What, Part).str();
  };
  if (T.getArch() == Triple::UnknownArch)
    return Unknown("architecture", T.getArchName());
  if (!hasDataLayout(T.getArch()))
    return Unknown("data layout for", T.getArchName());
  if (!hasKnownOS(T))
    return Unknown("operating system", T.getOSName());
  if (!hasPlausibleVendor(T))
    return Unknown("vendor or operating system", T.getVendorName());
  if (!hasKnownEnvironment(T))
    return Unknown("environment", T.getEnvironmentName());
  return "";
}

Traits traitsOf(const Target &T) {
  const Triple &TT = T.Triple;
  auto OrNone = [](StringRef Name) {
    return Name == "unknown" ? "none" : Name.str();
  };
  return {Triple::getArchTypeName(TT.getArch()).str(),
          OrNone(Triple::getOSTypeName(TT.getOS())),
          OrNone(Triple::getEnvironmentTypeName(TT.getEnvironment())),
          Triple::getObjectFormatTypeName(TT.getObjectFormat()).str(),
          T.pointerBits(),
          T.Layout.isBigEndian()};
}

ArrayRef<Target> catalog() {
  static const std::vector<Target> Targets = [] {
    std::vector<Target> All;
    All.reserve(std::size(CatalogNames));
    for (StringRef Name : CatalogNames)
      All.push_back(makeTarget(Name, Triple(Triple::normalize(Name))));
    return All;
  }();
  return Targets;
}

Expected<Target> findTarget(StringRef Name) {
  Triple Normal(Triple::normalize(Name));
  if (!binary_search(CatalogNames, Name))
    if (std::string Fault = findFault(Normal); !Fault.empty())
      return makeError("unknown triple '{0}': {1}{2}", Name, Fault,
                       suggestion(Name, CatalogNames));
  return makeTarget(Name, Normal);
}

} // namespace irgate::core
