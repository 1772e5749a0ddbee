// The size of a stack frame, read from the prologue. An object has it nowhere
// else, and asking the compiler for it would change the object.
//
// The prologue begins with the first instruction that lowers the stack pointer,
// which need not be the function's first, and ends before the next jump, call
// or return.
#include "irgate/harness/code/Machine.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::code {

/// The number that follows one of \p Starts in \p Text.
static std::optional<int64_t> numberAfter(StringRef Text,
                                          ArrayRef<StringRef> Starts) {
  for (StringRef Start : Starts)
    if (int64_t Number = 0;
        Text.starts_with(Start) &&
        !Text.substr(Start.size()).consumeInteger(0, Number))
      return Number;
  return std::nullopt;
}

static bool startsWithAny(StringRef Text, ArrayRef<StringRef> Starts) {
  return any_of(Starts, [&](StringRef S) { return Text.starts_with(S); });
}

std::optional<uint64_t> x86Frame(ArrayRef<Step> Function) {
  uint64_t Bytes = 0;
  // What a probe is asked to allocate, and whether a loop of probes is open.
  std::optional<int64_t> InAccumulator;
  bool InProbeLoop = false, Allocated = false;
  StringRef Last;
  for (auto [Text, Transfers] : Function) {
    StringRef Before = std::exchange(Last, Text);
    std::optional<int64_t> Less = numberAfter(Text, {"subq $", "subl $"});
    bool IsProbe = Text.contains("chkstk") || Text.contains("probestack");
    if (InProbeLoop) {
      InProbeLoop = !Transfers;
    } else if (Less && Before == "movq %rsp, %r11" && Text.ends_with("%r11")) {
      Bytes += *Less;
      InProbeLoop = true;
    } else if (Text.ends_with(", %rsp") || Text.ends_with(", %esp")) {
      if (Less && Allocated && !Before.ends_with("$0, (%rsp)"))
        break;
      if (!Less && Text.starts_with("sub") && !Allocated) {
        if (!Before.contains("chkstk") && !Before.contains("probestack"))
          return std::nullopt;
      } else if (Less || Text.starts_with("addq $-128")) {
        Bytes += Less.value_or(128);
        Allocated = true;
      }
    } else if (Text.starts_with("push") && Text.contains(" %") && !Allocated) {
      Bytes += Text.starts_with("pushq") ? 8 : 4;
    } else if (IsProbe && InAccumulator && !Allocated) {
      return Bytes + *InAccumulator;
    } else if (Transfers && Bytes) {
      break;
    } else if (Text.ends_with(", %eax")) {
      InAccumulator = numberAfter(Text, {"movl $"});
    }
  }
  return Bytes;
}

std::optional<uint64_t> armFrame(ArrayRef<Step> Function) {
  uint64_t Bytes = 0;
  for (auto [Text, Transfers] : Function) {
    auto [Mnemonic, Operands] = Text.split(' ');
    Mnemonic.consume_back(".w");
    if (Text.contains("chkstk") ||
        startsWithAny(Text, {"addvl sp", "cmp sp", "add sp, r"}))
      return std::nullopt;
    if (Transfers && Bytes)
      break;
    if (Mnemonic == "push" || Mnemonic == "vpush") {
      Bytes += (Operands.count(',') + 1) * (Mnemonic == "push" ? 4 : 8);
    } else if (Operands.ends_with("]!")) {
      Bytes += numberAfter(Operands.split('[').second, {"sp, #-"}).value_or(0);
    } else if (Mnemonic == "sub" || Mnemonic == "subw") {
      // A frame that is aligned further is first made in x9.
      std::optional<int64_t> Less =
          numberAfter(Operands, {"sp, sp, #", "sp, #"});
      if (!Less && any_of(Function.take_front(24), [](const Step &S) {
            return S.Text.starts_with("and sp, x9");
          }))
        Less = numberAfter(Operands, {"x9, sp, #", "x9, x9, #"});
      if (!Less && Operands.starts_with("sp, "))
        return std::nullopt;
      Bytes += Less.value_or(0) << (Operands.ends_with("lsl #12") ? 12 : 0);
    }
  }
  return Bytes;
}

std::optional<uint64_t> addedFrame(ArrayRef<Step> Function) {
  static constexpr StringRef ByNumber[] = {
      "addi sp, sp, -",     "addiu $sp, $sp, -",  "daddiu $sp, $sp, -",
      "addi.w $sp, $sp, -", "addi.d $sp, $sp, -", "stwu 1, -",
      "stdu 1, -",          "aghi %r15, -",       "agfi %r15, -",
      "lay %r15, -"};
  static constexpr StringRef Otherwise[] = {
      "sub sp, ",    "subu $sp, ", "dsubu $sp, ", "sub.w $sp, ",
      "sub.d $sp, ", "stwux 1, ",  "stdux 1, ",   "cm.push"};
  uint64_t Bytes = 0;
  for (auto [Text, Transfers] : Function) {
    if (startsWithAny(Text, Otherwise) || Text.contains("__riscv_save"))
      return std::nullopt;
    if (Transfers && Bytes)
      break;
    Bytes += numberAfter(Text, ByNumber).value_or(0);
  }
  return Bytes;
}

std::optional<uint64_t> wasmFrame(ArrayRef<Step> Function) {
  Function = Function.drop_until(
      [](const Step &S) { return S.Text.contains("<__stack_pointer>"); });
  std::optional<int64_t> Constant;
  for (const Step &S : Function.take_front(8)) {
    if (S.Text.ends_with(".sub") && Constant)
      return *Constant;
    if (!Constant)
      Constant = numberAfter(S.Text, {"i32.const ", "i64.const "});
  }
  return 0;
}

} // namespace irgate::code
