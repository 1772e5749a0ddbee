// Printing and stopping. Whatever system a triple names, its program runs on
// Linux, so these are Linux's system calls; under wine too.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __x86_64__
#define ENTRY_POINT __attribute__((force_align_arg_pointer))
#else
#define ENTRY_POINT
#endif

#if defined __wasm__

#define WASI(Name)                                                             \
  __attribute__((import_module("wasi_snapshot_preview1"), import_name(Name)))
struct Chunk {
  const char *Data;
  size_t Size;
};
WASI("fd_write") int wasiWrite(int, const struct Chunk *, size_t, size_t *);
WASI("proc_exit") void wasiExit(int);

static void systemWrite(const char *Data, size_t Size) {
  size_t Written;
  wasiWrite(1, &(struct Chunk){Data, Size}, 1, &Written);
}

static void systemExit(void) { wasiExit(0); }

#elif defined __AVR__

/// The first UART of an ATmega1284P.
static void systemWrite(const char *Data, size_t Size) {
  volatile uint8_t *Uart = (volatile uint8_t *)0xC0;
  enum { Status = 0, Control = 1, Output = 6, Ready = 32, Transmit = 8 };
  Uart[Control] = Transmit;
  while (Size--) {
    while (!(Uart[Status] & Ready))
      ;
    Uart[Output] = *Data++;
  }
}

/// A simulator stops at a sleep that nothing can end.
static void systemExit(void) { __asm volatile("cli\n sleep"); }

// At reset: clear the zero register, and copy the data from flash.
__asm(".section .vectors,\"ax\"\n"
      "  clr r1\n"
      "  ldi r26, lo8(DataBegin)\n  ldi r27, hi8(DataBegin)\n"
      "  ldi r30, lo8(DataImage)\n  ldi r31, hi8(DataImage)\n"
      "  ldi r17, hi8(DataEnd)\n"
      "1:lpm r0, Z+\n  st X+, r0\n"
      "  cpi r26, lo8(DataEnd)\n  cpc r27, r17\n  brne 1b\n"
      "  jmp irgate_start\n");

#else

// For each processor: the numbers of write and exit, the registers of the
// number and of three arguments, the instruction, and what else it changes.
#if defined __x86_64__
#define NUMBERS 1, 60
#define REGISTERS "rax", "rdi", "rsi", "rdx"
#define TRAP "syscall"
#define CHANGED , "rcx", "r11"
#elif defined __i386__
#define NUMBERS 4, 1
#define REGISTERS "eax", "ebx", "ecx", "edx"
#define TRAP "int $0x80"
#elif defined __aarch64__
#define NUMBERS 64, 93
#define REGISTERS "x8", "x0", "x1", "x2"
#define TRAP "svc #0"
#elif defined __arm__
// The number belongs in r7, which may be the frame pointer.
#define NUMBERS 4, 1
#define REGISTERS "r3", "r0", "r1", "r2"
#define TRAP "push {r7}\n movs r7, r3\n svc #0\n pop {r7}"
#elif defined __riscv
#define NUMBERS 64, 93
#define REGISTERS "a7", "a0", "a1", "a2"
#define TRAP "ecall"
#elif defined __powerpc__
#define NUMBERS 4, 1
#define REGISTERS "r0", "r3", "r4", "r5"
#define TRAP "sc"
#define CHANGED , "r6", "r7", "r8", "r9", "r10", "r11", "r12", "cr0", "ctr"
#elif defined __mips__
#ifdef __mips64
#define NUMBERS 5001, 5058
#else
#define NUMBERS 4004, 4001
#endif
#define REGISTERS "$2", "$4", "$5", "$6"
#define TRAP "syscall"
#define CHANGED , "$3", "$7"
#elif defined __s390x__
#define NUMBERS 4, 1
#define REGISTERS "r1", "r2", "r3", "r4"
#define TRAP "svc 0"
#elif defined __sparc__
#define NUMBERS 4, 1
#define REGISTERS "g1", "o0", "o1", "o2"
#ifdef __arch64__
#define TRAP "ta 0x6d"
#else
#define TRAP "ta 0x10"
#endif
#elif defined __loongarch__
#define NUMBERS 64, 93
#define REGISTERS "$a7", "$a0", "$a1", "$a2"
#define TRAP "syscall 0"
#elif defined __hexagon__
#define NUMBERS 64, 93
#define REGISTERS "r6", "r0", "r1", "r2"
#define TRAP "trap0(#1)"
#endif

#ifdef TRAP
#ifndef CHANGED
#define CHANGED
#endif
#define SYSTEM_CALL(...) SYSTEM_CALL_WITH(__VA_ARGS__)
#define SYSTEM_CALL_WITH(NumberIn, FirstIn, SecondIn, ThirdIn)                 \
  register uintptr_t N __asm(NumberIn) = Number;                               \
  register uintptr_t A __asm(FirstIn) = First;                                 \
  register uintptr_t B __asm(SecondIn) = Second;                               \
  register uintptr_t C __asm(ThirdIn) = Third;                                 \
  __asm volatile(TRAP : "+r"(N), "+r"(A), "+r"(B), "+r"(C)::"memory" CHANGED)

static const struct {
  uintptr_t Write, Exit;
} Numbers = {NUMBERS};

__attribute__((noinline)) static void systemCall(uintptr_t Number,
                                                 uintptr_t First,
                                                 uintptr_t Second,
                                                 uintptr_t Third) {
  SYSTEM_CALL(REGISTERS);
}

static void systemWrite(const char *Data, size_t Size) {
  systemCall(Numbers.Write, 1, (uintptr_t)Data, Size);
}

static void systemExit(void) { systemCall(Numbers.Exit, 0, 0, 0); }

#else

// A processor whose programs are only linked. A debugger can watch this byte.
volatile char irgate_output;

static void systemWrite(const char *Data, size_t Size) {
  while (Size--)
    irgate_output = *Data++;
}

static void systemExit(void) {
  for (;;)
    irgate_output = 0;
}

#endif
#endif
