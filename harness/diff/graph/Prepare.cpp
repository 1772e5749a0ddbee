#include "irgate/harness/diff/graph/Prepare.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>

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
        !Key || !is_contained(DebugFlags, Key->getString()))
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

} // namespace irgate::diff
