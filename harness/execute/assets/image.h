// What a loader and a C library do for a program, in each object format.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The Hurd runs on Mach too, with ELF.
#if defined __MACH__ && !defined __ELF__
#define MACH_O
#endif

typedef void (*Function)(void);

struct Range {
  void **Begin, **End;
};

#define BOUND(Name, Symbol)                                                    \
  extern __attribute__((visibility("hidden"))) void *Name[] __asm(Symbol)

static inline void callForwards(void **Begin, void **End) {
  for (volatile Function *F = (Function *)Begin; F < (Function *)End; ++F)
    if (*F)
      (*F)();
}

static inline void callBackwards(void **Begin, void **End) {
  for (volatile Function *F = (Function *)End; F > (Function *)Begin;)
    (*--F)();
}

#if defined MACH_O
BOUND(InitBegin, "section$start$__DATA$__mod_init_func");
BOUND(InitEnd, "section$end$__DATA$__mod_init_func");
BOUND(FiniBegin, "section$start$__DATA$__mod_term_func");
BOUND(FiniEnd, "section$end$__DATA$__mod_term_func");
BOUND(ModulesBegin, "section$start$__DATA$.minfo");
BOUND(ModulesEnd, "section$end$__DATA$.minfo");
#elif defined __ELF__
BOUND(InitBegin, "__init_array_start");
BOUND(InitEnd, "__init_array_end");
BOUND(FiniBegin, "__fini_array_start");
BOUND(FiniEnd, "__fini_array_end");
#endif

#if defined __ELF__ || defined __wasm__
// Weak: without modules there is no section, and so there are no bounds.
__attribute__((weak)) BOUND(ModulesBegin, "__start___minfo");
__attribute__((weak)) BOUND(ModulesEnd, "__stop___minfo");
#endif

#if defined __ELF__ || defined MACH_O || defined __wasm__
static struct Range moduleSection(void) {
  return (struct Range){ModulesBegin, ModulesEnd};
}
#else
/// COFF has no bounds: the section is found in the image's own headers.
static struct Range moduleSection(void) {
  extern char __ImageBase[];
  const struct FileHeader {
    uint32_t Signature;
    uint16_t Machine, SectionCount;
    uint32_t Unused[3];
    uint16_t OptionalSize, Flags;
  } *File = (void *)(__ImageBase + *(uint32_t *)(__ImageBase + 60));
  const struct SectionHeader {
    uint32_t Name[2], Size, Address, Unused[6];
  } *Section = (void *)((char *)(File + 1) + File->OptionalSize);
  for (unsigned Left = File->SectionCount; Left--; ++Section)
    if (Section->Name[0] == 'nim.' && Section->Name[1] == 'of') {
      char *Begin = __ImageBase + Section->Address;
      return (struct Range){(void **)Begin, (void **)(Begin + Section->Size)};
    }
  return (struct Range){NULL, NULL};
}
#endif

#if defined __ELF__ || defined MACH_O
static void runInitializers(void) { callForwards(InitBegin, InitEnd); }
static void runFinalizers(void) { callBackwards(FiniBegin, FiniEnd); }
#else
static void runFinalizers(void) {}
#endif

#if defined __wasm__
void __wasm_call_ctors(void);
static void runInitializers(void) { __wasm_call_ctors(); }
#elif defined __MINGW32__ || defined __CYGWIN__
static void runInitializers(void) {
  extern Function __CTOR_LIST__[];
  for (Function *F = __CTOR_LIST__ + 1; *F; ++F)
    (*F)();
}
#elif !defined __ELF__ && !defined MACH_O
__attribute__((section(".CRT$XCA"))) void *const InitBegin[1] = {NULL};
__attribute__((section(".CRT$XCZ"))) void *const InitEnd[1] = {NULL};
static void runInitializers(void) {
  void **volatile Begin = (void **)InitBegin;
  callForwards(Begin, (void **)InitEnd);
}
#endif
