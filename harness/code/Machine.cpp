#include "irgate/harness/code/Machine.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::code {

/// "xmm" for "xmm12"; empty unless \p Word ends in a number.
static StringRef stemOf(StringRef Word) {
  StringRef Stem = Word.rtrim("0123456789");
  return Stem.size() == Word.size() ? "" : Stem;
}

static StringRef x86Register(StringRef Word) {
  if (!Word.starts_with("%") ||
      is_contained({"%rsp", "%esp", "%rip", "%cs", "%ds", "%es", "%fs", "%gs",
                    "%ss", "%st"},
                   Word))
    return "";
  return Word.contains("mm") || Word.starts_with("%k") ? stemOf(Word) : "%r";
}

static StringRef armRegister(StringRef Word) {
  StringRef Stem = Word == "lr" ? "r" : stemOf(Word);
  return Stem.size() == 1 && StringRef("rwxvqdshbzp").contains(Stem) ? Stem
                                                                     : "";
}

/// For RISC-V, MIPS, LoongArch and SystemZ, which differ only in their sigils.
static StringRef riscRegister(StringRef Word) {
  StringRef Stem = stemOf(Word);
  if (is_contained({"a", "s", "t", "$", "$a", "$s", "$t", "%r"}, Stem))
    return "r";
  if (is_contained({"fa", "fs", "ft", "$f", "$fa", "$fs", "$ft", "%f"}, Stem))
    return "f";
  return is_contained({"v", "$w", "$vr", "$xr", "%v"}, Stem) ? Stem : "";
}

static bool x86Vector(StringRef Mnemonic, StringRef Operands) {
  if (!Operands.contains("mm"))
    return false;
  Mnemonic.consume_front("v");
  if (Mnemonic.starts_with("p") || Mnemonic.contains("broadcast"))
    return true;
  if (Mnemonic.starts_with("cvt"))
    return Mnemonic.contains('p');
  return Mnemonic != "movd" && Mnemonic != "movq" &&
         !is_contained({"ss", "sd", "sh"}, Mnemonic.take_back(2));
}

static bool armVector(StringRef Mnemonic, StringRef Operands) {
  for (StringRef Operand : split(Operands, ' '))
    if (is_contained({"v", "q", "z"},
                     armRegister(Operand.ltrim('{').take_while(isAlnum))))
      return true;
  // NEON on halves of its registers. Conversions and moves name types too.
  return Mnemonic.starts_with("v") && !Mnemonic.starts_with("vcvt") &&
         Operands.starts_with("d") &&
         (Mnemonic.contains(".i") || Mnemonic.contains(".s") ||
          Mnemonic.contains(".u"));
}

static bool riscVector(StringRef Mnemonic, StringRef Operands) {
  return Mnemonic.starts_with("v") || Mnemonic.starts_with("xv") ||
         Operands.contains("$w");
}

static bool powerVector(StringRef Mnemonic, StringRef) {
  for (StringRef Start : {"v", "xv", "xx", "lxv", "stxv", "lvx", "stvx"})
    if (Mnemonic.starts_with(Start))
      return true;
  return false;
}

static bool wasmVector(StringRef Mnemonic, StringRef) {
  return is_contained(
      {"v128", "i8x16", "i16x8", "i32x4", "i64x2", "f16x8", "f32x4", "f64x2"},
      Mnemonic.split('.').first);
}

const Machine &machineOf(Triple::ArchType Architecture) {
  using T = Triple;
  static const std::pair<std::vector<T::ArchType>, Machine> Known[] = {
      {{T::x86, T::x86_64}, {"", "", x86Register, x86Vector, x86Frame}},
      {{T::aarch64, T::aarch64_be, T::aarch64_32},
       {"", "+all", armRegister, armVector, armFrame}},
      {{T::arm, T::armeb, T::thumb, T::thumbeb},
       {"", "+v7,+thumb2,+neon,+vfp4", armRegister, armVector, armFrame}},
      {{T::riscv32, T::riscv64, T::mips, T::mipsel, T::mips64, T::mips64el,
        T::loongarch32, T::loongarch64},
       {"", "", riscRegister, riscVector, addedFrame}},
      {{T::systemz}, {"z17", "", riscRegister, riscVector, addedFrame}},
      {{T::ppc, T::ppcle, T::ppc64, T::ppc64le},
       {"", "", nullptr, powerVector, addedFrame}},
      {{T::wasm32, T::wasm64}, {"", "", nullptr, wasmVector, wasmFrame}}};
  static const Machine Other;
  for (const auto &[Architectures, Traits] : Known)
    if (is_contained(Architectures, Architecture))
      return Traits;
  return Other;
}

} // namespace irgate::code
