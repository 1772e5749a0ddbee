// The elf style: one function hands the section's bounds to the runtime when a
// binary is loaded, and again when it is unloaded.
#include "irgate/core/registry/Registry.h"

using namespace llvm;

namespace irgate::core {

void Registry::finishElf() {
  Function *Register =
      defineRegistration("__start___minfo", "__stop___minfo", nullptr);
  // Each call toggles the registration. The key puts the entries in a section
  // group, so that the linker keeps one pair however many objects it joins.
  Constant *Entry = initialiser(Register, /*Key=*/Register);
  Ctors.push_back(Entry);
  Dtors.push_back(Entry);
}

} // namespace irgate::core
