#include "irgate/harness/diff/graph/Print.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/TypeFinder.h>
#include <llvm/IR/ValueSymbolTable.h>

using namespace llvm;

namespace irgate::diff {

static std::string printAsItIs(const Module &M) {
  // A guess that is too large costs address space only.
  constexpr size_t BytesPerInstruction = 256;
  size_t Instructions = 16;
  for (const Function &F : M)
    Instructions += F.getInstructionCount();
  std::string Text;
  Text.reserve(Instructions * BytesPerInstruction);
  raw_string_ostream Out(Text);
  Out.SetBufferSize(1 << 14);
  M.print(Out, nullptr);
  Out.flush();
  return Text;
}

static auto localNames(const Function &F) {
  static const ValueSymbolTable None;
  const ValueSymbolTable *Table = F.getValueSymbolTable();
  return map_range(Table ? *Table : None,
                   [](const ValueName &Entry) { return Entry.getKey(); });
}

/// LLVM-VERSION: for each address of a block without a name, the printer
/// numbers the whole module again. Where that would take long, this names the
/// values of those functions after their numbers. It returns what it named.
static std::vector<Value *> nameAddressedBlocks(const Module &M) {
  constexpr size_t MostSteps = 1'000'000;
  auto IsSlow = [](const BasicBlock &Block) {
    return Block.hasAddressTaken() && !Block.hasName();
  };
  size_t Slow = 0, Size = M.global_size();
  for (const Function &F : M) {
    Slow += count_if(F, IsSlow);
    Size += F.getInstructionCount();
  }
  std::vector<Value *> Named;
  if (Slow * Size <= MostSteps)
    return Named;
  for (Function &F : const_cast<Module &>(M)) {
    if (none_of(F, IsSlow))
      continue;
    auto Name = [&, First = Named.size()](Value &V) {
      if (V.hasName() || V.getType()->isVoidTy())
        return;
      V.setName(Twine(Named.size() - First));
      Named.push_back(&V);
    };
    for_each(F.args(), Name);
    for (BasicBlock &Block : F) {
      Name(Block);
      for_each(Block, Name);
    }
  }
  return Named;
}

std::string print(const Module &M) {
  llvm::scope_exit Restore([Named = nameAddressedBlocks(M)] {
    for (Value *V : Named)
      V->setName("");
  });
  auto IsType = [&](StringRef Name) {
    return StructType::getTypeByName(M.getContext(), Name) != nullptr;
  };
  if (none_of(M,
              [&](const Function &F) { return any_of(localNames(F), IsType); }))
    if (std::string Text = printAsItIs(M);
        !StringRef(Text).contains("\n%0 = type "))
      return Text;

  // Types and values share the sigil '%', but not their names or numbers.
  StringSet<> Locals;
  for (const Function &F : M)
    Locals.insert_range(localNames(F));
  std::vector<std::pair<StructType *, std::string>> Renamed;
  unsigned Number = 0;
  TypeFinder Types;
  Types.run(M, /*onlyNamed=*/false);
  for (StructType *Type : Types) {
    if (Type->isLiteral() ||
        (Type->hasName() && !Locals.contains(Type->getName())))
      continue;
    Renamed.emplace_back(Type, Type->getName());
    std::string Name =
        Type->hasName() ? Type->getName().str() : std::to_string(Number++);
    do
      Name.insert(0, "type.");
    while (Locals.contains(Name) || IsType(Name));
    Type->setName(Name);
  }
  std::string Text = printAsItIs(M);
  for (const auto &[Type, Name] : Renamed)
    Type->setName(Name);
  return Text;
}

/// LLVM-VERSION: where TypeFinder does not look.
static SetVector<MDNode *> overlookedMetadata(const Module &M) {
  SetVector<MDNode *> Nodes;
  for (const GlobalObject &Symbol : M.global_objects()) {
    SmallVector<std::pair<unsigned, MDNode *>> Attachments;
    Symbol.getAllMetadata(Attachments);
    Nodes.insert_range(make_second_range(Attachments));
  }
  for (const Function &F : M)
    for (const Instruction &I : instructions(F)) {
      Nodes.insert(I.getDebugLoc().getAsMDNode());
      for (const DbgRecord &Record : I.getDbgRecordRange()) {
        Nodes.insert(Record.getDebugLoc().getAsMDNode());
        if (auto *Variable = dyn_cast<DbgVariableRecord>(&Record))
          Nodes.insert(Variable->getRawVariable());
      }
    }
  Nodes.remove(nullptr);
  return Nodes;
}

/// The printer does look in named metadata, and llvm.ident is noise.
std::string printWithAllTypes(const Module &M) {
  bool HadList = M.getNamedMetadata("llvm.ident") != nullptr;
  NamedMDNode *List =
      const_cast<Module &>(M).getOrInsertNamedMetadata("llvm.ident");
  SmallVector<MDNode *> Own(List->operands());
  for (MDNode *Node : overlookedMetadata(M))
    List->addOperand(Node);
  std::string Text = print(M);
  List->clearOperands();
  for (MDNode *Node : Own)
    List->addOperand(Node);
  if (!HadList)
    List->eraseFromParent();
  return Text;
}

} // namespace irgate::diff
