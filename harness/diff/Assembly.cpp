#include "irgate/harness/diff/Assembly.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Mangler.h>

using namespace llvm;

namespace irgate::diff {

/// Without a '$' in front, which may mark an immediate.
static DenseSet<StringRef> wordsInAssembly(const Module &M) {
  DenseSet<StringRef> Words;
  auto Add = [&](StringRef Text) {
    auto InWord = [](char C) {
      return isAlnum(C) || StringRef("._$").contains(C);
    };
    while (!(Text = Text.drop_until(InWord)).empty()) {
      Words.insert(Text.take_while(InWord).ltrim('$'));
      Text = Text.drop_while(InWord);
    }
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

StringSet<> privatesNamedInAssembly(const Module &M) {
  StringSet<> Named;
  DenseSet<StringRef> Words = wordsInAssembly(M);
  if (Words.empty())
    return Named;
  for (const GlobalValue &Symbol : M.global_values()) {
    if (!Symbol.hasPrivateLinkage() || !Symbol.hasName())
      continue;
    SmallString<64> Label;
    Mangler().getNameWithPrefix(Label, &Symbol, false);
    auto HasPrefix = [&](StringRef Prefix) {
      return Words.contains((Prefix + Label).str());
    };
    // Without a layout of its own, a module gets the prefix of any target.
    if (M.getDataLayoutStr().empty()
            ? any_of(std::array{".L", "L", "L_"}, HasPrefix)
            : Words.contains(Label.str().ltrim('$')))
      Named.insert(Symbol.getName());
  }
  return Named;
}

} // namespace irgate::diff
