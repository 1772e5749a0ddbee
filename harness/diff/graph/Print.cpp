#include "irgate/harness/diff/graph/Print.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/TypeFinder.h>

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

static std::string printQuickly(const Module &M) {
  llvm::scope_exit Restore([Named = nameAddressedBlocks(M)] {
    for (Value *V : Named)
      V->setName("");
  });
  std::string Text = printAsItIs(M);
  if (!StringRef(Text).contains("%\"type 0x"))
    return Text;

  // LLVM-VERSION: in an attribute group, the printer spells a struct type that
  // has no name by its address.
  TypeFinder Types;
  Types.run(M, /*onlyNamed=*/false);
  std::vector<StructType *> Unnamed;
  copy_if(Types, std::back_inserter(Unnamed), [](StructType *Type) {
    return !Type->isLiteral() && !Type->hasName();
  });
  for (auto [Number, Type] : enumerate(Unnamed))
    Type->setName("type." + std::to_string(Number));
  Text = printAsItIs(M);
  for (StructType *Type : Unnamed)
    Type->setName("");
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

std::string printWithAllTypes(const Module &M) {
  NamedMDNode *List =
      const_cast<Module &>(M).getOrInsertNamedMetadata(OverlookedMetadata);
  for (MDNode *Node : overlookedMetadata(M))
    List->addOperand(Node);
  std::string Text = printQuickly(M);
  List->eraseFromParent();
  return withoutOverlookedMetadata(std::move(Text));
}

std::string withoutOverlookedMetadata(std::string Text) {
  size_t At = Text.rfind("\n!" + OverlookedMetadata.str() + " = ");
  if (At != std::string::npos)
    Text.erase(At, Text.find('\n', At + 1) - At);
  return Text;
}

bool mayLackTypes(StringRef Printed) {
  StringRef Metadata = Printed.substr(Printed.find("\n!0 = "));
  return Metadata.contains('%') &&
         findOutsideStrings(Metadata, "%") != StringRef::npos;
}

std::string print(const Module &M) {
  std::string Text = printQuickly(M);
  return mayLackTypes(Text) ? printWithAllTypes(M) : Text;
}

} // namespace irgate::diff
