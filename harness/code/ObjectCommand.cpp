#include "irgate/harness/code/ObjectCommand.h"

using namespace llvm;

namespace irgate::code {

static Arguments clangObjectCommand(const Arguments &ForIR) {
  bool IsFrontEnd = is_contained(ForIR, "-cc1") || is_contained(ForIR, "-fc1");
  Arguments Command;
  for (const std::string &Word : ForIR) {
    bool AsksForIR = Word == "-emit-llvm" || Word == "-emit-llvm-bc";
    if (AsksForIR && !Command.empty() && Command.back() == "-Xclang")
      Command.pop_back();
    else if (AsksForIR && IsFrontEnd)
      Command.emplace_back("-emit-obj");
    else if (Word == "-S" && !IsFrontEnd)
      Command.emplace_back("-c");
    // With link-time optimisation the object would hold no code.
    else if (!AsksForIR && Word != "-S" && Word != "-flto" &&
             !Word.starts_with("-flto="))
      Command.push_back(Word);
  }
  return Command;
}

/// "obj=PATH,dep-info" for "llvm-ir=PATH,dep-info".
static std::string rustcKinds(StringRef List) {
  Arguments Kinds;
  for (StringRef Kind : split(List, ','))
    Kinds.push_back(Kind.consume_front("llvm-ir") ||
                            Kind.consume_front("llvm-bc")
                        ? "obj" + Kind.str()
                        : Kind.str());
  return join(Kinds, ",");
}

Arguments objectCommand(const Arguments &ForIR) {
  if (is_contained(ForIR, "-emit-llvm") || is_contained(ForIR, "-emit-llvm-bc"))
    return clangObjectCommand(ForIR);
  Arguments Command;
  for (StringRef Word : ForIR)
    if (!Command.empty() && Command.back() == "--emit")
      Command.push_back(rustcKinds(Word));
    else if (Word.consume_front("--emit="))
      Command.push_back("--emit=" + rustcKinds(Word));
    else if (is_contained(
                 {"-output-ll", "--output-ll", "-output-bc", "--output-bc"},
                 Word))
      Command.insert(Command.end(), {"-output-o", "-c"});
    else
      Command.push_back(Word.str());
  return Command;
}

} // namespace irgate::code
