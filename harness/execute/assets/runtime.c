// A freestanding stand-in for druntime. It finds the registered modules, runs
// them as druntime would, and prints a transcript of what it saw. It judges
// nothing: the harness compares the transcript with what the case implies.
//
// One object serves every style. harness/execute/Probes.cpp defines the
// irgate_ symbols that this file only declares, and calls those it defines.
#include "image.h"
#include "libcalls.h"
#include "system.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if __SIZEOF_POINTER__ == 2
enum { MostModules = 128, ThreadBytes = 1 << 10 };
#else
enum { MostModules = 8192, ThreadBytes = 1 << 17 };
#endif

// Lines are framed because simulators decorate what passes through them.

static char Pending[128];
static size_t PendingSize;

static void flush(void) {
  systemWrite(Pending, PendingSize);
  PendingSize = 0;
}

static void putByte(char Byte) {
  Pending[PendingSize++] = Byte;
  if (PendingSize == sizeof Pending)
    flush();
}

static void put(const char *Text) {
  while (*Text)
    putByte(*Text++);
}

static void putHex(uint32_t Value) {
  for (int Digit = 0; Digit < 8; ++Digit, Value <<= 4)
    putByte("0123456789abcdef"[Value >> 28]);
}

/// Without division, which many processors leave to a library.
static void putDecimal(uint32_t Value) {
  static const uint32_t Powers[] = {1000000000, 100000000, 10000000, 1000000,
                                    100000,     10000,     1000,     100,
                                    10,         1};
  bool Begun = false;
  for (const uint32_t *Power = Powers; Power < Powers + 10; ++Power) {
    volatile char Digit = '0';
    for (; Value >= *Power; Value -= *Power)
      ++Digit;
    Begun = Begun || Digit != '0' || *Power == 1;
    if (Begun)
      putByte(Digit);
  }
}

static void beginLine(const char *Text) {
  put("«");
  put(Text);
}

static void endLine(void) {
  put("»\n");
  flush();
}

void irgate_say(const char *Text) {
  beginLine(Text);
  endLine();
}

void irgate_say_value(const char *Text, uint32_t High, uint32_t Low) {
  beginLine(Text);
  put(" 0x");
  putHex(High);
  putHex(Low);
  endLine();
}

static void giveUp(const char *Why) {
  irgate_say(Why);
  systemExit();
}

// There is one real thread. A second is acted by giving each thread-local
// variable two homes.

struct EmulatedVariable {
  size_t Size, Alignment;
  char *Homes;
  const char *Template;
};

static bool InSecondThread;

void *__emutls_get_address(struct EmulatedVariable *V) {
  static char Arena[ThreadBytes];
  static size_t Used;
  size_t Mask = V->Alignment - 1, Stride = (V->Size + Mask) & ~Mask;
  if (!V->Homes) {
    Used += -(uintptr_t)(Arena + Used) & Mask;
    if (Used > ThreadBytes || Stride > (ThreadBytes - Used) >> 1)
      giveUp("no room for the thread-local variables");
    V->Homes = Arena + Used;
    Used += 2 * Stride;
    for (size_t I = 0; V->Template && I < V->Size; ++I)
      V->Homes[I] = V->Homes[Stride + I] = V->Template[I];
  }
  return V->Homes + (InSecondThread ? Stride : 0);
}

enum Flag {
  Standalone = 0x4,
  ThreadCtor = 0x8,
  ThreadDtor = 0x10,
  SharedCtor = 0x20,
  SharedDtor = 0x40,
  IndependentCtor = 0x100,
  UnitTest = 0x200,
  Imports = 0x400,
  Classes = 0x800,
  Name = 0x1000,
};

union Word {
  Function Code;
  size_t Count;
  struct ModuleInfo *Module;
  const void *Class;
};

struct ModuleInfo {
  uint32_t Flags;
  uint32_t Index; ///< Ours to write: the last search that came here.
  union Word Words[];
};

/// Where the field \p Wanted is, or would be. Fields stand in flag order.
static union Word *field(struct ModuleInfo *M, unsigned Wanted) {
  union Word *At = M->Words;
  for (unsigned Flag = ThreadCtor; Flag < Wanted; Flag <<= 1)
    if (M->Flags & Flag)
      At += Flag < Imports ? 1 : 1 + At->Count;
  return At;
}

static size_t countOf(struct ModuleInfo *M, unsigned List) {
  return M->Flags & List ? field(M, List)->Count : 0;
}

static const char *nameOf(struct ModuleInfo *M) {
  return (const char *)field(M, Name);
}

static void callSlot(struct ModuleInfo *M, unsigned Slot) {
  if (M->Flags & Slot)
    field(M, Slot)->Code();
}

static bool nameBefore(const char *A, const char *B) {
  for (; *A && *A == *B; ++A)
    ++B;
  return (unsigned char)*A < (unsigned char)*B;
}

/// Sorted by name, since the order of a registry is the linker's choice.
static struct ModuleInfo *Modules[MostModules];
static size_t ModuleCount;

static void addModule(struct ModuleInfo *M) {
  if (ModuleCount == MostModules)
    giveUp("no room for the modules");
  size_t At = ModuleCount++;
  for (; At && nameBefore(nameOf(M), nameOf(Modules[At - 1])); --At)
    Modules[At] = Modules[At - 1];
  Modules[At] = M;
  if (At && Modules[At - 1] == M)
    giveUp("a module is registered twice");
}

static void addModules(struct Range Entries) {
  for (void **Entry = Entries.Begin; Entry < Entries.End; ++Entry)
    if (*Entry)
      addModule(*Entry);
}

struct ListNode {
  struct ListNode *Next;
  struct ModuleInfo *Module;
} *_Dmodule_ref;

struct Registration {
  size_t Version;
  void **Slot;
  struct Range Entries;
  char *(*ThreadAnchor)(void); ///< Only on Darwin.
};

static bool RegisteredItself;

void _d_dso_registry(struct Registration *R) {
  RegisteredItself = true;
  beginLine(*R->Slot ? "unregister, version " : "register, version ");
  putDecimal(R->Version);
  endLine();
  if (*R->Slot) {
    *R->Slot = NULL;
    return;
  }
  *R->Slot = &RegisteredItself;
  addModules(R->Entries);
#ifdef MACH_O
  char *First = R->ThreadAnchor();
  InSecondThread = true;
  char *Second = R->ThreadAnchor();
  InSecondThread = false;
  bool Sound = First != Second && *First == 1 &&
               !(((uintptr_t)First | (uintptr_t)Second) & 15);
  irgate_say(Sound ? "thread anchor" : "bad thread anchor");
#endif
}

static void findModules(void) {
  if (RegisteredItself)
    return;
  for (struct ListNode *Node = _Dmodule_ref; Node; Node = Node->Next)
    addModule(Node->Module);
  if (ModuleCount)
    irgate_say("modules in the list");
  size_t Listed = ModuleCount;
  addModules(moduleSection());
  if (ModuleCount > Listed)
    irgate_say("modules in the section");
}

/// Ends with a null Address.
extern const struct ClassName {
  const void *Address;
  const char *Name;
} irgate_classes[];

static const char *className(const void *Address) {
  for (const struct ClassName *C = irgate_classes; C->Address; ++C)
    if (C->Address == Address)
      return C->Name;
  return "(not a class)";
}

static void describe(struct ModuleInfo *M) {
  beginLine("module ");
  put(nameOf(M));
  put(", flags 0x");
  putHex(M->Flags);
  put(", index ");
  putDecimal(M->Index);
  for (size_t I = 1; I <= countOf(M, Imports); ++I) {
    put(", import ");
    put(nameOf(field(M, Imports)[I].Module));
  }
  for (size_t I = 1; I <= countOf(M, Classes); ++I) {
    put(", class ");
    put(className(field(M, Classes)[I].Class));
  }
  endLine();
}

// A module is ranked by how many modules with constructors or destructors it
// reaches, itself included. An importer thus outranks what it imports, unless
// each reaches the other.

static uint32_t Search;

static bool takesPart(struct ModuleInfo *M, unsigned Slots) {
  return M->Flags & Slots && !(M->Flags & Standalone);
}

static size_t reach(struct ModuleInfo *M, unsigned Slots) {
  if (M->Index == Search)
    return 0;
  M->Index = Search;
  size_t Count = takesPart(M, Slots);
  for (size_t I = 1; I <= countOf(M, Imports); ++I)
    Count += reach(field(M, Imports)[I].Module, Slots);
  return Count;
}

struct Order {
  unsigned Ctor, Dtor;
  size_t Ranks[MostModules];
};

static void rank(struct Order *O) {
  unsigned Slots = O->Ctor | O->Dtor;
  for (size_t I = 0; I < ModuleCount; ++I) {
    if (!takesPart(Modules[I], Slots))
      continue;
    ++Search;
    O->Ranks[I] = reach(Modules[I], Slots);
    for (size_t J = 0; J < I; ++J)
      if (Modules[J]->Index == Search && O->Ranks[J] == O->Ranks[I]) {
        beginLine("cycle of ");
        put(nameOf(Modules[J]));
        put(" and ");
        put(nameOf(Modules[I]));
        endLine();
        systemExit();
      }
  }
}

static void construct(const char *Heading, const struct Order *O) {
  irgate_say(Heading);
  for (size_t Rank = 0; Rank <= ModuleCount; ++Rank)
    for (size_t I = 0; I < ModuleCount; ++I)
      if (O->Ranks[I] == Rank)
        callSlot(Modules[I], O->Ctor);
}

static void destruct(const char *Heading, const struct Order *O) {
  irgate_say(Heading);
  for (size_t Rank = ModuleCount + 1; Rank--;)
    for (size_t I = ModuleCount; I--;)
      if (O->Ranks[I] == Rank)
        callSlot(Modules[I], O->Dtor);
}

static void callAll(const char *Heading, unsigned Slot) {
  irgate_say(Heading);
  for (size_t I = 0; I < ModuleCount; ++I)
    callSlot(Modules[I], Slot);
}

struct Slice {
  size_t Length;
  const void *Data;
};

static struct Coverage {
  struct Slice File, Valid, Counts;
  uint8_t Minimum;
} Covered[MostModules];
static size_t CoveredCount;

// LLVM passes a slice as its two parts, where C may pass a struct in memory.
// AVR alone keeps the parts together, as it would the halves of an integer.
#ifdef __AVR__
#define SLICE(Name) uint32_t Name
#define VALUE(Name) ((struct Slice){Name, (void *)(size_t)(Name >> 16)})
#else
#define SLICE(Name) size_t Name##Length, const void *Name##Data
#define VALUE(Name) ((struct Slice){Name##Length, Name##Data})
#endif

void _d_cover_register2(SLICE(File), SLICE(Valid), SLICE(Counts),
                        uint8_t Minimum) {
  if (CoveredCount == MostModules)
    giveUp("no room for the coverage");
  Covered[CoveredCount++] =
      (struct Coverage){VALUE(File), VALUE(Valid), VALUE(Counts), Minimum};
}

static void listCoverage(const struct Coverage *C) {
  beginLine("coverage of ");
  for (size_t I = 0; I < C->File.Length; ++I)
    putByte(((const char *)C->File.Data)[I]);
  put(", ");
  putDecimal(C->Counts.Length);
  put(" lines, ");
  putDecimal(C->Valid.Length);
  put(" bits, minimum ");
  putDecimal(C->Minimum);
  endLine();
  const size_t *Valid = C->Valid.Data;
  size_t Bit = 1;
  const uint32_t *Counts = C->Counts.Data;
  for (size_t I = 0; I < C->Counts.Length; ++I) {
    bool HasCode = *Valid & Bit;
    Bit <<= 1;
    if (!Bit) {
      Bit = 1;
      ++Valid;
    }
    if (!HasCode && !Counts[I])
      continue;
    beginLine(HasCode ? "line " : "line without code ");
    putDecimal(I + 1);
    put(", count ");
    putDecimal(Counts[I]);
    endLine();
  }
}

/// Calls the functions that have no role.
void irgate_main(void);
/// Says the values of the variables, as the running thread sees them.
void irgate_say_variables(void);

static void run(void) {
  static struct Order Shared, Thread;
  Shared.Ctor = SharedCtor;
  Shared.Dtor = SharedDtor;
  Thread.Ctor = ThreadCtor;
  Thread.Dtor = ThreadDtor;

  runInitializers();
  findModules();
  for (size_t I = 0; I < ModuleCount; ++I)
    describe(Modules[I]);
  rank(&Shared);
  rank(&Thread);
  callAll("order-independent constructors", IndependentCtor);
  construct("shared constructors", &Shared);
  construct("thread constructors", &Thread);
  callAll("unit tests", UnitTest);
  irgate_say("main");
  irgate_main();

  InSecondThread = true;
  construct("second thread's constructors", &Thread);
  destruct("second thread's destructors", &Thread);
  irgate_say_variables();
  InSecondThread = false;

  destruct("thread destructors", &Thread);
  destruct("shared destructors", &Shared);
  irgate_say_variables();
  for (size_t I = 0; I < CoveredCount; ++I)
    listCoverage(&Covered[I]);
  runFinalizers();
  irgate_say("end");
}

ENTRY_POINT void irgate_start(void) {
  run();
  systemExit();
}
