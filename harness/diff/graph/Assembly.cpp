#include "irgate/harness/diff/graph/Assembly.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Mangler.h>

using namespace llvm;

namespace irgate::diff {

/// Calls \p Visit with each run of the characters that every assembler allows
/// in a label.
static void forEachWord(StringRef Text, function_ref<void(StringRef)> Visit) {
  auto InWord = [](char C) {
    return isAlnum(C) || StringRef("._$").contains(C);
  };
  while (!(Text = Text.drop_until(InWord)).empty()) {
    Visit(Text.take_while(InWord));
    Text = Text.drop_while(InWord);
  }
}

static DenseSet<StringRef> wordsInAssembly(const Module &M) {
  DenseSet<StringRef> Words;
  auto Add = [&](StringRef Text) {
    forEachWord(Text, [&](StringRef Word) {
      // A '$' in front marks an immediate, or is part of the label.
      size_t Bare = Word.ltrim('$').size();
      Words.insert(Word.take_back(Bare));
      Words.insert(Word.take_back(Bare + 1));
    });
  };
  Add(M.getModuleInlineAsm());
  DenseSet<const InlineAsm *> Seen;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I))
        if (auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand());
            Asm && Seen.insert(Asm).second)
          Add(Asm->getAsmString());
  return Words;
}

/// The labels that \p Symbol may get in an object file.
static SmallVector<std::string> labelsOf(const GlobalValue &Symbol) {
  SmallVector<std::string> Labels;
  for (bool ForLinker : {false, true}) {
    raw_string_ostream Out(Labels.emplace_back());
    Mangler().getNameWithPrefix(Out, &Symbol, ForLinker);
  }
  if (!Symbol.getParent()->getDataLayoutStr().empty() ||
      Symbol.getName().starts_with("\1"))
    return Labels;
  // Without a layout of its own, a module gets the prefix of any target.
  Labels.clear();
  for (StringRef Prefix : {".L", "L", "L_", "l_", "L..", "L#", "$"})
    Labels.push_back((Prefix + Symbol.getName()).str());
  return Labels;
}

StringSet<> privatesNamedInAssembly(const Module &M) {
  StringSet<> Named;
  DenseSet<StringRef> Words = wordsInAssembly(M);
  if (Words.empty())
    return Named;
  // A label in quotes may have any character, and so several words.
  auto IsMentioned = [&](StringRef Label) {
    bool All = true;
    forEachWord(Label, [&](StringRef Word) {
      All &= Words.contains(Word.take_back(Word.ltrim('$').size() + 1));
    });
    return All;
  };
  for (const GlobalValue &Symbol : M.global_values())
    if (Symbol.hasPrivateLinkage() && Symbol.hasName() &&
        any_of(labelsOf(Symbol), IsMentioned))
      Named.insert(Symbol.getName());
  return Named;
}

} // namespace irgate::diff
