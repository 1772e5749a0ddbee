#include "irgate/core/passes/Clone.h"
#include "irgate/core/util/Message.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace irgate::core {

std::unique_ptr<Module> cloneModule(const Module &M, ValueToValueMapTy &Map) {
  // Left alone, it would number source atoms anew, as for an inlined copy.
  for (const Function &F : M)
    for (const Instruction &Inst : instructions(F))
      if (const DILocation *At = Inst.getDebugLoc(); At && At->getAtomGroup())
        Map.AtomMap[{At->getInlinedAt(), At->getAtomGroup()}] = At->getAtomGroup();
  std::unique_ptr<Module> Copy = CloneModule(M, Map);
  // LLVM-VERSION: CloneModule leaves a declaration's prefix and prologue
  // pointing into the original.
  for (Function &F : *Copy)
    if (F.isDeclaration())
      for (Use &Operand : F.operands())
        Operand = MapValue(Operand, Map);
  return Copy;
}

std::unique_ptr<Module> cloneModule(const Module &M) {
  ValueToValueMapTy Map;
  return cloneModule(M, Map);
}

Expected<std::unique_ptr<Module>> cloneInto(const Module &M,
                                            LLVMContext &Context) {
  // Through text, since the bitcode reader upgrades the data layout and may
  // drop debug information.
  std::string Text;
  raw_string_ostream Out(Text);
  M.print(Out, nullptr);
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  SMDiagnostic Problem;
  auto Copy = std::make_unique<Module>(M.getName(), Context);
  bool Discards = Context.shouldDiscardValueNames();
  Context.setDiscardValueNames(false);
  bool Failed = LLParser(Text, Sources, Problem, Copy.get(), nullptr, Context)
                    .Run(/*UpgradeDebugInfo=*/false);
  Context.setDiscardValueNames(Discards);
  if (Failed)
    return makeError("cannot copy {0}: {1}", M.getName(), Problem.getMessage());
  return Copy;
}

static void clear(Module &M) {
  M.dropAllReferences();
  for (GlobalValue *Symbol : to_vector(make_pointer_range(M.global_values()))) {
    Symbol->removeDeadConstantUsers();
    Symbol->eraseFromParent();
  }
  for (NamedMDNode &Node : make_early_inc_range(M.named_metadata()))
    Node.eraseFromParent();
}

/// Comdats and named metadata cannot leave their module, so they are made anew.
static void moveContents(Module &From, Module &To) {
  for (GlobalObject &Symbol : From.global_objects())
    if (const Comdat *Group = Symbol.getComdat()) {
      Comdat *Moved = To.getOrInsertComdat(Group->getName());
      Moved->setSelectionKind(Group->getSelectionKind());
      Symbol.setComdat(Moved);
    }
  for (GlobalVariable &Variable : make_early_inc_range(From.globals())) {
    Variable.removeFromParent();
    To.insertGlobalVariable(&Variable);
  }
  To.getFunctionList().splice(To.end(), From.getFunctionList());
  for (GlobalAlias &Alias : make_early_inc_range(From.aliases())) {
    Alias.removeFromParent();
    To.insertAlias(&Alias);
  }
  for (GlobalIFunc &IFunc : make_early_inc_range(From.ifuncs())) {
    IFunc.removeFromParent();
    To.insertIFunc(&IFunc);
  }
  for (NamedMDNode &Node : From.named_metadata()) {
    NamedMDNode *Moved = To.getOrInsertNamedMetadata(Node.getName());
    for (MDNode *Operand : Node.operands())
      Moved->addOperand(Operand);
  }
}

PassLog replaceByClone(Module &M) {
  // A pass cannot replace the Module object, which its manager holds.
  std::unique_ptr<Module> Copy = cloneModule(M);
  clear(M);
  moveContents(*Copy, M);
  return {
      {{"clone", "symbols copied", unsigned(range_size(M.global_values()))}}};
}

} // namespace irgate::core
