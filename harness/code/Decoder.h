// The instructions of a stretch of code, with no address left in their text.
#pragma once

#include "irgate/harness/code/Image.h"

namespace irgate::code {

struct Instruction {
  uint64_t Offset = 0, Size = 0;
  /// It has operandMark(N) where the operand is References[N]. A reference
  /// whose operand is not known has no mark.
  std::string Text;
  /// Its relocations, and without a type the addresses that the assembler
  /// filled in. Their addends count from the target, not from the field.
  std::vector<Reference> References;
  bool IsData = false; ///< It has no text: it is data, or LLVM cannot read it.
  bool IsCall = false, IsJump = false, IsReturn = false;
};

std::string operandMark(size_t Number);

class Decoder {
public:
  /// An error if LLVM has no disassembler for the machine of \p Of.
  static llvm::Expected<std::unique_ptr<Decoder>> create(const Image &Of);
  ~Decoder();

  /// They cover each byte from \p Begin up to \p End.
  std::vector<Instruction> decode(uint32_t Section, uint64_t Begin,
                                  uint64_t End);

private:
  class Disassembler;
  explicit Decoder(const Image &Of);

  const Image &Of;
  std::unique_ptr<Disassembler> Usual, ForThumb;
};

} // namespace irgate::code
