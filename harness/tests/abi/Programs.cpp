#include "irgate/harness/tests/abi/Programs.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <random>

using namespace llvm;

namespace irgate::test {
namespace {

/// Each side has its own, since a flag can change how these are called too.
constexpr StringRef Prelude = R"(
#define OWN static __attribute__((used, noinline))
OWN void *memcpy(void *to, const void *from, __SIZE_TYPE__ n) {
  while (n--) ((volatile char *)to)[n] = ((const char *)from)[n];
  return to;
}
OWN void *memset(void *to, int c, __SIZE_TYPE__ n) {
  while (n--) ((volatile char *)to)[n] = c;
  return to;
}
typedef float v2 __attribute__((vector_size(8)));
typedef float v4 __attribute__((vector_size(16)));
typedef float v8 __attribute__((vector_size(32)));
)";

constexpr StringRef Checks = R"(
#define BYTES(x) _Generic(x, long double: __LDBL_MANT_DIG__ == 64 ? 10 : sizeof x, default: sizeof x)
#define DIRTY(x) ({ volatile unsigned long long d = 0xA5A5A5A5A5A5A5A5 << 8 * sizeof x | \
  x & ~(~0ull << 8 * sizeof x); (__typeof__(x))d; })
#define SAME(got, sent) same(&got, &sent, BYTES(sent))
OWN int same(const void *a, const void *b, long n) {
  while (n--) if (((const char *)a)[n] != ((const char *)b)[n]) return 0;
  return 1;
}
OWN void soil(void) { char stack[2048]; memset(stack, 0xA5, sizeof stack); __asm__("" :: "r"(stack) : "memory"); }
#define CALL(N, A, B, C, CODE, ...) { register long rn __asm__(N) = n, ra __asm__(A) = a, \
  rb __asm__(B) = b, rc __asm__(C) = c; \
  __asm__ volatile(CODE : "+r"(rn), "+r"(ra), "+r"(rb), "+r"(rc) :: "memory", ##__VA_ARGS__); }
OWN void sys(long n, long a, long b, long c) {
#if __x86_64__
  enum { Exit = 60, Write = 1 };
  n = n ? Write : Exit;
  CALL("rax", "rdi", "rsi", "rdx", "syscall", "rcx", "r11")
#elif __aarch64__ || __riscv
  n = n ? 64 : 93;
#if __riscv
  CALL("a7", "a0", "a1", "a2", "ecall")
#else
  CALL("x8", "x0", "x1", "x2", "svc 0")
#endif
#elif __mips__
  n = sizeof n == 4 ? (n ? 4004 : 4001) : (n ? 5001 : 5058);
  CALL("$2", "$4", "$5", "$6", "syscall", "$3", "$7")
#else
  n = n ? 4 : 1;
#if __i386__
  CALL("eax", "ebx", "ecx", "edx", "int $0x80")
#elif __arm__
  CALL("r7", "r0", "r1", "r2", "svc 0")
#elif __powerpc__
  CALL("r0", "r3", "r4", "r5", "sc", "cr0")
#elif __s390x__
  CALL("r1", "r2", "r3", "r4", "svc 0")
#endif
#endif
}
)";

constexpr StringRef Driver = R"(
static const char dot = '.';
static volatile char first[] = "begin with 00000";
#if __x86_64__ || __i386__
__attribute__((force_align_arg_pointer))
#endif
void start(void) {
  unsigned next = 0;
  for (int at = 11; at < 16; at++) next = next * 10 + first[at] - '0';
  for (; next < sizeof all / sizeof *all && (soil(), all[next]()); next++)
    sys(1, 1, (long)&dot, 1);
  sys(0, 0, 0, 0);
}
)";

struct Scalar {
  StringRef C, Rust;
  /// A value of it, around a number that differs from value to value.
  const char *Value;
  bool IsNarrow = false;
};

constexpr Scalar Scalars[] = {
    {"signed char", "i8", "-1 - {0} % 100", true},
    {"unsigned char", "u8", "128 + {0} % 100", true},
    {"short", "i16", "-300 - {0} % 9999", true},
    {"unsigned short", "u16", "40000 + {0} % 9999", true},
    {"int", "i32", "-70000 - {0}", true},
    {"unsigned", "u32", "3000000000u + {0}", true},
    {"long long", "i64", "0x1234567800000000 / {0} + 0x4000000000000000"},
    {"void *", "*mut u8", "(void *)(0x7000000ul + {0})"},
    {"float", "f32", "{0}.3f"},
    {"float", "f32", "-{0}.7f"},
    {"double", "f64", "{0}.1"},
    {"double", "f64", "-{0}.9"},
    {"__int128", "i128", "(__int128){0} << 70 | 0x123456789 * {0}"},
    {"long double", "", "{0}.1L"},
    {"_Complex float", "", "{{{0}.1f, {0}.2f}"},
    {"v2", "", "{{{0}.1f, {0}.2f}"},
    {"v4", "", "{{{0}.1f, {0}.2f, {0}.3f, {0}.4f}"},
    {"v8", "",
     "{{{0}.1f, {0}.2f, {0}.3f, {0}.4f, {0}.5f, {0}.6f, {0}.7f, {0}.8f}"}};

/// A type, with a value of it.
struct Sample {
  std::string C, Rust, Value;
  /// What to write after a variable's name to reach each scalar in it.
  std::vector<std::string> Leaves{""};
  bool IsNarrow = false, IsRecord = false;
};

class Generator {
public:
  Generator(unsigned Seed, Dialect In) : Random(Seed), In(In) {}

  Programs run(unsigned Functions) {
    std::string List;
    for (Function = 0; Function < Functions; ++Function) {
      addFunction();
      List += formatv("check_{0}, ", Function);
    }
    Made.Caller =
        join_items("", Prelude, Checks, Types, Made.Caller,
                   "static int (*const all[])(void) = {", List, "};\n", Driver);
    Made.Callee = Prelude.str() + Types + Made.Callee;
    return Made;
  }

private:
  unsigned below(size_t Bound) { return Random() % Bound; }

  Sample scalar() {
    while (true)
      if (const Scalar &S = Scalars[below(std::size(Scalars))];
          (In.HasInt128 || S.Rust != "i128") &&
          !(In.FitsRust && S.Rust.empty()))
        return {S.C.str(),
                S.Rust.str(),
                formatv(S.Value, ++Serial),
                {""},
                S.IsNarrow};
  }

  Sample record(unsigned Depth) {
    std::string Name = formatv("s{0}_{1}", ++Serial, Function), Fields,
                RustFields;
    Sample Whole{"struct " + Name, Name, "{", {}, false, true};
    for (unsigned Field = 0, Count = 1 + below(4); Field < Count; ++Field) {
      Sample Part = Depth == 0 && below(6) == 0 ? record(1) : scalar();
      if (!In.FitsRust && below(12) == 0)
        Part = {formatv("enum {{ e{0} = 77 }", ++Serial), "", "77"};
      unsigned Length = below(6) == 0 ? 1 + below(3) : 0;
      Fields += formatv("{0} m{1}{2}; ", Part.C, Field,
                        Length ? "[" + utostr(Length) + "]" : "");
      RustFields +=
          formatv(false, Length ? "m{0}: [{1}; {2}], " : "m{0}: {1}, ", Field,
                  Part.Rust, Length);
      Whole.Value +=
          Length ? "{" + join(std::vector(Length, Part.Value), ", ") + "}, "
                 : Part.Value + ", ";
      for (unsigned At = 0; At < std::max(Length, 1U); ++At)
        for (const std::string &Leaf : Part.Leaves)
          Whole.Leaves.push_back(formatv(".m{0}{1}{2}", Field,
                                         Length ? "[" + utostr(At) + "]" : "",
                                         Leaf));
    }
    Whole.Value += "}";
    Types += formatv("struct {0} {{ {1}};\n", Name, Fields);
    Made.RustCallee +=
        formatv("#[repr(C)] pub struct {0} {{ {1}}\nimpl Copy for {0} {{}\n",
                Name, RustFields);
    return Whole;
  }

  Sample sample() { return below(3) == 0 ? record(0) : scalar(); }

  /// Declares a variable that the caller defines and the callee uses. It has
  /// room for what a callee with another layout writes.
  void share(const std::string &Name, const Sample &Of, bool WithValue) {
    Made.Caller += formatv("__attribute__((aligned(64))) {0} {1}{2};\n", Of.C,
                           Name, WithValue ? " = " + Of.Value : "");
    Made.Callee += formatv("extern {0} {1};\n", Of.C, Name);
    Made.RustCallee +=
        formatv("extern \"C\" {{ static mut {0}: {1}; }\n", Name, Of.Rust);
  }

  void addFunction() {
    std::string Body, RustBody, Test;
    SmallVector<std::string> Parameters, RustParameters, Arguments;
    auto CompareLeaves = [&](const Sample &S, StringRef Got, StringRef Sent) {
      for (const std::string &Leaf : S.Leaves)
        Test += formatv(" && SAME({0}{2}, {1}{2})", Got, Sent, Leaf);
    };
    // A field of another size can arrive right by luck, beside padding of
    // zeros.
    auto CompareSizes = [&](const Sample &S) {
      if (In.FitsRust)
        return;
      std::string Name = formatv("size{0}_{1}", ++Serial, Function),
                  Shape = formatv("(sizeof({0}) << 8 | _Alignof({0}))", S.C);
      for (const std::string &Leaf : S.Leaves)
        Shape += formatv(" + (sizeof((*({0} *)0){1}) << 20)", S.C, Leaf);
      share(Name, {"int"}, false);
      Body += formatv("{0} = {1}; ", Name, Shape);
      Test += formatv(" && {0} == {1}", Name, Shape);
    };
    for (unsigned At = 0, Count = 1 + below(12); At < Count; ++At) {
      Sample S = sample();
      std::string Sent = formatv("sent{0}_{1}", At, Function),
                  Got = formatv("got{0}_{1}", At, Function);
      Made.Caller += formatv("{0} {1} = {2};\n", S.C, Sent, S.Value);
      Parameters.push_back(formatv("{0} p{1}", S.C, At));
      RustParameters.push_back(formatv("p{0}: {1}", At, S.Rust));
      // The other bits are dirt, unless the caller extends the value.
      Arguments.push_back(S.IsNarrow ? "DIRTY(" + Sent + ")" : Sent);
      // Widening shows whether the callee counts on an extension.
      share(Got, S.IsNarrow ? Sample{"long long", "i64"} : S, false);
      Body += formatv("{0} = p{1}; ", Got, At);
      RustBody +=
          formatv("{0} = p{1}{2}; ", Got, At, S.IsNarrow ? " as i64" : "");
      if (S.IsNarrow)
        Test += formatv(" && {0} == {1}", Got, Sent);
      else
        CompareLeaves(S, Got, Sent);
      CompareSizes(S);
    }
    Sample Result = sample();
    std::string Kept = formatv("result_{0}", Function);
    share(Kept, Result, true);
    CompareSizes(Result);
    if (Result.IsNarrow)
      Test += " && r == " + Kept;
    else
      CompareLeaves(Result, "r", Kept);
    std::string Head =
        formatv("{0} f_{1}({2})", Result.C, Function, join(Parameters, ", "));
    Made.Callee += formatv("{0} {{ {1}return {2}; }\n", Head, Body, Kept);
    Made.RustCallee += formatv("#[no_mangle] pub unsafe extern \"C\" fn "
                               "f_{0}({1}) -> {2} {{ {3}{4} }\n",
                               Function, join(RustParameters, ", "),
                               Result.Rust, RustBody, Kept);
    Made.Caller += formatv("{0};\nstatic int check_{1}(void) {{ {2} r = "
                           "f_{1}({3}); return 1{4}; }\n",
                           Head, Function,
                           Result.IsNarrow ? "volatile long long" : Result.C,
                           join(Arguments, ", "), Test);
  }

  std::mt19937 Random;
  Dialect In;
  unsigned Function = 0, Serial = 0;
  std::string Types;
  Programs Made;
};

} // namespace

Programs generatePrograms(unsigned Seed, unsigned Functions, Dialect In) {
  return Generator(Seed, In).run(Functions);
}

} // namespace irgate::test
