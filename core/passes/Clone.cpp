#include "irgate/core/passes/Clone.h"
#include "irgate/core/util/Message.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace irgate::core {

// LLVM-VERSION: CloneModule's copy is not quite faithful. The next three
// functions each mend one fault.

/// It would number source atoms anew, as it does for an inlined copy.
static void keepAtoms(const Module &M, ValueToValueMapTy &Map) {
  for (const Function &F : M)
    for (const Instruction &Inst : instructions(F))
      if (const DILocation *At = Inst.getDebugLoc(); At && At->getAtomGroup())
        Map.AtomMap[{At->getInlinedAt(), At->getAtomGroup()}] =
            At->getAtomGroup();
}

using StandIns =
    std::vector<std::pair<const BasicBlock *, std::unique_ptr<GlobalVariable>>>;

/// The address of a block that it has not yet copied would stay the original's.
static StandIns standInForLabels(const Module &M, ValueToValueMapTy &Map) {
  StandIns All;
  for (const Function &F : M)
    for (const BasicBlock &Block : F)
      if (BlockAddress *Address = BlockAddress::lookup(&Block)) {
        All.emplace_back(
            &Block, std::make_unique<GlobalVariable>(
                        Type::getInt8Ty(M.getContext()), /*isConstant=*/true,
                        GlobalValue::ExternalLinkage, nullptr, "",
                        GlobalValue::NotThreadLocal, F.getAddressSpace()));
        Map[Address] = All.back().second.get();
      }
  return All;
}

/// A declaration's prefix and prologue would point into the original, and an
/// ifunc would lose its metadata.
static void finishSymbols(const Module &M, ValueToValueMapTy &Map) {
  for (const Function &F : M)
    if (F.isDeclaration())
      for (Use &Operand : cast<Function>(Map[&F])->operands())
        Operand = MapValue(Operand, Map);
  for (const GlobalIFunc &IFunc : M.ifuncs()) {
    SmallVector<std::pair<unsigned, MDNode *>> Attachments;
    IFunc.getAllMetadata(Attachments);
    auto *Copy = cast<GlobalIFunc>(Map[&IFunc]);
    Copy->clearMetadata();
    for (auto [Kind, Node] : Attachments)
      Copy->addMetadata(Kind, *MapMetadata(Node, Map));
  }
}

std::unique_ptr<Module> cloneModule(const Module &M, ValueToValueMapTy &Map) {
  keepAtoms(M, Map);
  StandIns Labels = standInForLabels(M, Map);
  std::unique_ptr<Module> Copy = CloneModule(M, Map);
  finishSymbols(M, Map);
  for (const auto &[Block, StandIn] : Labels)
    StandIn->replaceAllUsesWith(
        BlockAddress::get(cast<BasicBlock>(Map[Block])));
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
