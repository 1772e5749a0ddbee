// The darwin style: as the elf style, with a way for the runtime to find the
// binary's thread-local data. Mach-O has no section groups, so the initialiser
// entries are variables that the linker merges.
#include "irgate/core/registry/Registry.h"

#include <llvm/IR/IRBuilder.h>

using namespace llvm;

namespace irgate::core {

void Registry::finishDarwin() {
  GlobalVariable *Anchor = onePerBinary(S.defineVariable(
      "ldc.tls_anchor", ConstantInt::get(Type::getInt8Ty(S.Context), 1)));
  Anchor->setThreadLocal(true);
  Anchor->setAlignment(Align(16));

  Function *GetAnchor = onePerBinary(
      S.defineFunction("ldc.get_tls_anchor", FunctionType::get(S.Ptr, false)));
  IRBuilder<>(&GetAnchor->getEntryBlock()).CreateRet(S.dataPointer(Anchor));

  Function *Register =
      defineRegistration("\1section$start$__DATA$.minfo",
                         "\1section$end$__DATA$.minfo", GetAnchor);
  auto CallFrom = [&](StringRef Name, StringRef Section) {
    GlobalVariable *Entry = onePerBinary(S.defineVariable(Name, Register));
    Entry->setSection(Section);
    Used.push_back(S.dataPointer(Entry));
  };
  CallFrom("ldc.dso_ctor", "__DATA,__mod_init_func,mod_init_funcs");
  CallFrom("ldc.dso_dtor", "__DATA,__mod_term_func,mod_term_funcs");
}

} // namespace irgate::core
