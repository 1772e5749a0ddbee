// The functions that LLVM's back ends most often leave to a library. A cell
// that needs another one is not linked, and its message names the function.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Weak, since a case may define a function of the same name. Volatile, or the
// compiler would turn a loop into a call of the very function.
#define LIBCALL __attribute__((weak))

LIBCALL void *memset(void *To, int Byte, size_t Size) {
  for (volatile char *At = To; Size--;)
    *At++ = Byte;
  return To;
}

LIBCALL void *memcpy(void *To, const void *From, size_t Size) {
  for (size_t I = 0; I < Size; ++I)
    ((volatile char *)To)[I] = ((const char *)From)[I];
  return To;
}

static inline uint32_t fetchAndAdd(volatile uint32_t *At, uint32_t Value) {
  uint32_t Old = *At;
  *At = Old + Value;
  return Old;
}

// clang keeps these names for its built-in functions.
#define STRING(Text) #Text
#define PREFIXED(Prefix, Name) STRING(Prefix) Name
#define NAMED(Name) __asm(PREFIXED(__USER_LABEL_PREFIX__, Name))

uint32_t syncAdd(uint32_t *At, uint32_t Value) NAMED("__sync_fetch_and_add_4");
LIBCALL uint32_t syncAdd(uint32_t *At, uint32_t Value) {
  return fetchAndAdd(At, Value);
}

uint32_t atomicAdd(uint32_t *At, uint32_t Value, int Order)
    NAMED("__atomic_fetch_add_4");
LIBCALL uint32_t atomicAdd(uint32_t *At, uint32_t Value, int Order) {
  (void)Order;
  return fetchAndAdd(At, Value);
}

#define MULTIPLY(Name, Type)                                                   \
  LIBCALL Type Name(Type A, Type B) {                                          \
    volatile Type Product = 0;                                                 \
    for (; B; A <<= 1, B >>= 1)                                                \
      if (B & 1)                                                               \
        Product += A;                                                          \
    return Product;                                                            \
  }

MULTIPLY(__mulsi3, uint32_t)
MULTIPLY(__muldi3, uint64_t)
#ifdef __MSP430__
MULTIPLY(__mspabi_mpyi, uint16_t)
MULTIPLY(__mspabi_mpyl, uint32_t)
#endif

#if __SIZEOF_POINTER__ < 8
static uint64_t divide(uint64_t A, uint64_t B, uint64_t *Rest) {
  *Rest = 0;
  for (int Left = 64; Left--;) {
    *Rest = *Rest << 1 | ((int64_t)A < 0);
    A <<= 1;
    if (*Rest >= B) {
      *Rest -= B;
      A |= 1;
    }
  }
  return A;
}

static uint64_t negated(uint64_t A, bool If) { return If ? -A : A; }

uint64_t irgate_udiv(uint64_t A, uint64_t B) {
  uint64_t Rest;
  return divide(A, B, &Rest);
}

uint64_t irgate_urem(uint64_t A, uint64_t B) {
  uint64_t Rest;
  divide(A, B, &Rest);
  return Rest;
}

int64_t irgate_sdiv(int64_t A, int64_t B) {
  return negated(irgate_udiv(negated(A, A < 0), negated(B, B < 0)),
                 (A < 0) != (B < 0));
}

int64_t irgate_srem(int64_t A, int64_t B) {
  return negated(irgate_urem(negated(A, A < 0), negated(B, B < 0)), A < 0);
}
#endif

// Named by landing pads and unwind tables, and never called: nothing unwinds.
LIBCALL void _Unwind_Resume(void) {}
#ifdef __arm__
LIBCALL void __cxa_end_cleanup(void) {}
LIBCALL void __aeabi_unwind_cpp_pr0(void) {}
LIBCALL void __aeabi_unwind_cpp_pr1(void) {}
#endif

#ifdef _WIN32
LIBCALL int _fltused;
#endif
