#include "irgate/core/passes/Subprograms.h"

#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

using namespace llvm;

namespace irgate::core {

using Roots = SmallSetVector<DISubprogram *, 2>;

/// The subprograms that \p F claims to be: its own, and the outermost of each
/// location.
static Roots rootsOf(const Function &F) {
  Roots Found;
  if (DISubprogram *Own = F.getSubprogram())
    Found.insert(Own);
  for (const Instruction &Inst : instructions(F))
    if (const DILocation *Location = Inst.getDebugLoc())
      Found.insert(Location->getInlinedAtScope()->getSubprogram());
  return Found;
}

bool hasOrAdoptsSubprogram(const Function &F) { return !rootsOf(F).empty(); }

/// Whether \p Node may lead to one of \p Old and is the function's to copy.
static bool belongsTo(const Metadata *Node, const Roots &Old) {
  const DIScope *Scope = dyn_cast<DILocalScope>(Node);
  if (auto *Variable = dyn_cast<DILocalVariable>(Node))
    Scope = Variable->getScope();
  else if (auto *Label = dyn_cast<DILabel>(Node))
    Scope = Label->getScope();
  else if (auto *Import = dyn_cast<DIImportedEntity>(Node))
    Scope = Import->getScope();
  if (auto *Local = dyn_cast_or_null<DILocalScope>(Scope))
    return Old.contains(Local->getSubprogram());
  auto *Tuple = dyn_cast<MDTuple>(Node);
  return isa<DILocation>(Node) || !isa<MDNode>(Node) ||
         (Tuple && Tuple->isUniqued());
}

static void giveCopy(Function &F, const Roots &Old) {
  DISubprogram *Copy = MDNode::replaceWithDistinct(Old.front()->clone());
  ValueToValueMapTy Map;
  for (DISubprogram *Root : Old)
    Map.MD()[Root].reset(Copy);
  MetadataPredicate IsShared = [&](const Metadata *Node) {
    return !belongsTo(Node, Old);
  };
  ValueMapper Mapper(Map, RF_IgnoreMissingLocals, nullptr, nullptr, &IsShared);
  if (auto *Retained = cast_or_null<MDNode>(Copy->getRawRetainedNodes()))
    Copy->replaceRetainedNodes(cast<MDTuple>(Mapper.mapMDNode(*Retained)));
  F.setSubprogram(Copy);
  for (Instruction &Inst : instructions(F)) {
    if (const DILocation *Location = Inst.getDebugLoc())
      Inst.setDebugLoc(cast<DILocation>(Mapper.mapMDNode(*Location)));
    Mapper.remapDbgRecordRange(F.getParent(), Inst.getDbgRecordRange());
    updateLoopMetadataDebugLocations(Inst, [&](Metadata *Part) {
      return isa<DILocation>(Part) ? Mapper.mapMetadata(*Part) : Part;
    });
  }
}

unsigned adoptSubprograms(Module &M) {
  unsigned Copies = 0;
  SmallPtrSet<DISubprogram *, 32> Taken;
  for (Function &F : M) {
    Roots Old = rootsOf(F);
    if (F.isDeclaration() || Old.empty())
      continue;
    if (F.getSubprogram() && Old.size() == 1 && Taken.insert(Old[0]).second)
      continue;
    giveCopy(F, Old);
    ++Copies;
  }
  return Copies;
}

static DISubprogram *makeSubprogram(Function &F, StringRef LinkageName) {
  Module &M = *F.getParent();
  DICompileUnit *Unit = M.debug_compile_units().empty()
                            ? nullptr
                            : *M.debug_compile_units_begin();
  DIBuilder Builder(M, /*AllowUnresolved=*/true, Unit);
  if (!Unit)
    Unit = Builder.createCompileUnit(
        dwarf::DW_LANG_C, Builder.createFile(M.getSourceFileName(), ""),
        "irgate", /*isOptimized=*/false, "", 0);
  DISubprogram *Made = Builder.createFunction(
      Unit->getFile(), F.getName(), LinkageName, Unit->getFile(), 0,
      Builder.createSubroutineType(Builder.getOrCreateTypeArray({})), 0,
      DINode::FlagArtificial,
      F.isDeclaration() ? DISubprogram::SPFlagZero
                        : DISubprogram::SPFlagDefinition);
  Builder.finalizeSubprogram(Made);
  return Made;
}

void setLinkageName(Function &F, StringRef Name) {
  DISubprogram *Own = F.getSubprogram();
  MDString *Text = MDString::get(F.getContext(), Name);
  if (!Own) {
    F.setSubprogram(makeSubprogram(F, Name));
  } else if (Own->isDistinct()) {
    Own->replaceRawLinkageName(Text);
  } else {
    // Other declarations may have the same node.
    TempDISubprogram Copy = Own->clone();
    Copy->replaceRawLinkageName(Text);
    F.setSubprogram(MDNode::replaceWithUniqued(std::move(Copy)));
  }
}

unsigned locateCalls(Function &F) {
  DISubprogram *Scope = F.getSubprogram();
  unsigned Located = 0;
  for (Instruction &Inst : instructions(F))
    if (Scope && isa<CallBase>(Inst) && !Inst.getDebugLoc()) {
      Inst.setDebugLoc(DILocation::get(F.getContext(), 0, 0, Scope));
      ++Located;
    }
  return Located;
}

} // namespace irgate::core
