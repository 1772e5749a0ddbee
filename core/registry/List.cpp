// The list style: an initialiser pushes a node for each module onto a list
// whose head the runtime defines. It asks nothing of the linker.
#include "irgate/core/registry/Registry.h"

#include <llvm/IR/IRBuilder.h>

using namespace llvm;

namespace irgate::core {

Function *Registry::addListNode(StringRef Mangled, Constant *Record) {
  GlobalVariable *Node =
      S.defineVariable(Mangled + "11__moduleRefZ",
                       ConstantStruct::getAnon({ConstantPointerNull::get(S.Ptr),
                                                S.dataPointer(Record)}));
  Node->setLinkage(GlobalValue::InternalLinkage);
  Constant *Head = S.declareVariable("_Dmodule_ref", S.Ptr);

  // The system calls it, so it has a D function's name but C's convention.
  Function *Insert = S.defineFunction(
      S.functionPrefix() + Mangled + "16__moduleinfoCtorZ", S.Action);
  Insert->setLinkage(GlobalValue::InternalLinkage);
  IRBuilder<> B(&Insert->getEntryBlock());
  B.CreateStore(B.CreateLoad(S.Ptr, Head), Node);
  B.CreateStore(S.dataPointer(Node), Head);
  B.CreateRetVoid();

  Ctors.push_back(initialiser(Insert, /*Key=*/nullptr));
  return Insert;
}

} // namespace irgate::core
