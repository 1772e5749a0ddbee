#include "irgate/core/emit/Abi.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CodeGen.h>

using namespace llvm;

namespace irgate::core {

static StringRef personalityOf(const Triple &T) {
  // LLVM writes tables for these, but we know no runtime that reads them.
  if (T.isBPF() || T.isUEFI() || T.getArch() == Triple::lanai ||
      T.getArch() == Triple::msp430)
    return "";
  switch (T.getDefaultExceptionHandling()) {
  case ExceptionHandling::None:
  case ExceptionHandling::Wasm:
    return "";
  case ExceptionHandling::SjLj:
    return "__gxx_personality_sj0";
  case ExceptionHandling::WinEH:
    return T.isWindowsMSVCEnvironment() ? "__CxxFrameHandler3"
                                        : "__gxx_personality_seh0";
  case ExceptionHandling::AIX:
    return "__xlcxx_personality_v1";
  case ExceptionHandling::ZOS:
    return "__zos_cxx_personality_v2";
  default:
    return "__gxx_personality_v0";
  }
}

Abi abiOf(const Triple &T) {
  Abi A;
  bool IsX86 = T.getArch() == Triple::x86;
  if (IsX86) {
    A.DConvention = CallingConv::X86_StdCall;
    A.FunctionPrefix = T.isOSWindows() ? "\1_" : "";
  } else if (T.getArch() == Triple::x86_64 && T.isOSWindows()) {
    A.DConvention = CallingConv::X86_VectorCall;
    A.FunctionPrefix = "\1";
  }
  A.Personality = personalityOf(T);
  bool IsMinGW64 = A.Personality == "__gxx_personality_seh0" && T.isArch64Bit();
  if (A.hasFunclets() || IsMinGW64)
    A.SehPersonality = IsX86 ? "_except_handler3" : "__C_specific_handler";
  return A;
}

CallingConv::ID conventionOn(const Triple &T, const Abi &A, Convention C) {
  bool IsX86 = T.getArch() == Triple::x86;
  switch (C) {
  case Convention::D:
    return A.DConvention;
  case Convention::Fast:
    return CallingConv::Fast;
  case Convention::Cold:
    return CallingConv::Cold;
  case Convention::StdCall:
    return IsX86 ? CallingConv::X86_StdCall : CallingConv::C;
  case Convention::FastCall:
    return IsX86 ? CallingConv::X86_FastCall : CallingConv::C;
  default:
    return CallingConv::C;
  }
}

namespace {
struct RegisterRow {
  Triple::ArchType Arch;
  StringRef Names; ///< The stack pointer first.
};
} // namespace

/// LLVM-VERSION: the back ends accept only registers that they never allocate.
static constexpr RegisterRow Registers[] = {{Triple::x86, "esp"},
                                            {Triple::x86_64, "rsp"},
                                            {Triple::arm, "sp"},
                                            {Triple::armeb, "sp"},
                                            {Triple::thumb, "sp"},
                                            {Triple::thumbeb, "sp"},
                                            {Triple::aarch64, "sp"},
                                            {Triple::aarch64_be, "sp"},
                                            {Triple::riscv32, "sp gp tp"},
                                            {Triple::riscv64, "sp gp tp"},
                                            {Triple::ppc, "r1"},
                                            {Triple::ppcle, "r1"},
                                            {Triple::ppc64, "r1 r13"},
                                            {Triple::ppc64le, "r1 r13"},
                                            {Triple::mips, "$sp $28"},
                                            {Triple::mipsel, "$sp $28"},
                                            {Triple::mips64, "$sp $28"},
                                            {Triple::mips64el, "$sp $28"},
                                            {Triple::sparc, "o6 g7"},
                                            {Triple::sparcv9, "o6 g7"},
                                            {Triple::loongarch32, "$r3 $r2"},
                                            {Triple::loongarch64, "$r3 $r2"},
                                            {Triple::hexagon, "sp"},
                                            {Triple::aarch64_32, "sp"},
                                            {Triple::riscv32be, "sp gp tp"},
                                            {Triple::riscv64be, "sp gp tp"},
                                            {Triple::sparcel, "o6 g7"},
                                            {Triple::systemz, "r15"},
                                            {Triple::avr, "sp"},
                                            {Triple::lanai, "sp"},
                                            {Triple::ve, "sp"}};

StringRef registerOn(const Triple &T, StringRef Name) {
  // z/OS has another stack pointer than the other systems on that processor.
  if (T.isOSzOS())
    return Name == "sp" ? "r4" : "";
  for (const RegisterRow &Row : Registers)
    if (Row.Arch == T.getArch())
      for (StringRef Known : split(Row.Names, ' '))
        if (Name == Known || Name == "sp")
          return Known;
  return "";
}

unsigned registerBits(const Triple &T, unsigned WordBits) {
  return T.isAArch64() || T.isX32() || T.isABIN32() ? 64 : WordBits;
}

bool hasThreadLocalStorage(const Triple &T) {
  // LLVM-VERSION: these back ends crash on an access, emulated or not.
  if (T.isSPIRV())
    return T.getVendor() == Triple::AMD;
  return !T.isBPF() && !T.isNVPTX() &&
         !is_contained(
             {Triple::amdgcn, Triple::avr, Triple::lanai, Triple::msp430},
             T.getArch());
}

std::vector<StringRef> allRegisters() {
  std::vector<StringRef> All;
  for (const RegisterRow &Row : Registers)
    for (StringRef Name : split(Row.Names, ' '))
      if (!is_contained(All, Name))
        All.push_back(Name);
  return All;
}

} // namespace irgate::core
