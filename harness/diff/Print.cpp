#include "irgate/harness/diff/Print.h"
#include "irgate/harness/diff/Syntax.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/TypeFinder.h>
#include <llvm/IR/ValueSymbolTable.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace irgate::diff {

// LLVM-VERSION: the printer leaves the triple, the name of a garbage collector
// and the keys of attributes unescaped.
static bool needsEscapes(StringRef Text) {
  return any_of(Text,
                [](char C) { return !isPrint(C) || C == '"' || C == '\\'; });
}

static bool hasOddKey(AttributeSet Set) {
  return any_of(Set, [](Attribute A) {
    return A.isStringAttribute() && needsEscapes(A.getKindAsString());
  });
}

bool needsPreparing(const Module &M, const Relaxations &Rules) {
  if (Rules.IgnoreDebugInfo || !Rules.IgnoredAttributes.empty() ||
      needsEscapes(M.getTargetTriple().str()))
    return true;
  DenseSet<AttributeList> Seen;
  auto IsOdd = [&](AttributeList List) {
    return !List.isEmpty() && Seen.insert(List).second &&
           any_of(List, hasOddKey);
  };
  for (const Function &F : M) {
    if (IsOdd(F.getAttributes()) || (F.hasGC() && needsEscapes(F.getGC())))
      return true;
    for (const Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && IsOdd(Call->getAttributes()))
        return true;
  }
  return any_of(M.globals(), [](const GlobalVariable &Variable) {
    return hasOddKey(Variable.getAttributes());
  });
}

static void prepareAttributes(Module &M, ArrayRef<std::string> Ignored) {
  LLVMContext &Context = M.getContext();
  auto PrepareSet = [&](AttributeSet Set) {
    AttrBuilder Kept(Context);
    for (Attribute A : Set) {
      StringRef Name = A.isStringAttribute()
                           ? A.getKindAsString()
                           : Attribute::getNameFromAttrKind(A.getKindAsEnum());
      if (is_contained(Ignored, Name))
        continue;
      if (A.isStringAttribute())
        Kept.addAttribute(escaped(Name), A.getValueAsString());
      else
        Kept.addAttribute(A);
    }
    return AttributeSet::get(Context, Kept);
  };
  DenseMap<AttributeList, AttributeList> Done;
  auto Prepare = [&](auto &Holder) {
    AttributeList List = Holder.getAttributes();
    auto [Entry, IsNew] = Done.try_emplace(List);
    if (IsNew) {
      SmallVector<AttributeSet> Parameters;
      for (unsigned I = 0; I + 2 < List.getNumAttrSets(); ++I)
        Parameters.push_back(PrepareSet(List.getParamAttrs(I)));
      Entry->second =
          AttributeList::get(Context, PrepareSet(List.getFnAttrs()),
                             PrepareSet(List.getRetAttrs()), Parameters);
    }
    Holder.setAttributes(Entry->second);
  };
  for (GlobalVariable &Variable : M.globals())
    Variable.setAttributes(PrepareSet(Variable.getAttributes()));
  for (Function &F : M) {
    Prepare(F);
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I))
        Prepare(*Call);
  }
}

static void removeDebugInfo(Module &M) {
  StripDebugInfo(M);
  NamedMDNode *Flags = M.getModuleFlagsMetadata();
  if (!Flags)
    return;
  SmallVector<MDNode *> Kept;
  for (MDNode *Flag : Flags->operands())
    if (auto *Key = dyn_cast<MDString>(Flag->getOperand(1));
        !Key ||
        !is_contained<StringRef>({"Debug Info Version", "Dwarf Version",
                                  "DWARF64", "CodeView", "CodeViewGHash",
                                  "debug-info-assignment-tracking"},
                                 Key->getString()))
      Kept.push_back(Flag);
  Flags->clearOperands();
  for (MDNode *Flag : Kept)
    Flags->addOperand(Flag);
  if (Kept.empty())
    M.eraseNamedMetadata(Flags);
}

void prepare(Module &M, const Relaxations &Rules) {
  if (Rules.IgnoreDebugInfo)
    removeDebugInfo(M);
  prepareAttributes(M, Rules.IgnoredAttributes);
  M.setTargetTriple(Triple(escaped(M.getTargetTriple().str())));
  for (Function &F : M)
    if (F.hasGC())
      F.setGC(escaped(F.getGC()));
}

std::unique_ptr<Module> copyOf(const Module &M) {
  ValueToValueMapTy Copies;
  std::unique_ptr<Module> Copy = CloneModule(M, Copies);
  // LLVM-VERSION: CloneModule leaves these out.
  for (auto [From, To] : zip_equal(M.ifuncs(), Copy->ifuncs())) {
    SmallVector<std::pair<unsigned, MDNode *>> Attachments;
    From.getAllMetadata(Attachments);
    for (auto [Kind, Node] : Attachments)
      To.addMetadata(Kind, *MapMetadata(Node, Copies));
  }
  return Copy;
}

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
