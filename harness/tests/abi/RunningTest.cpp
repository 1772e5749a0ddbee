// The ABI verdict, held against what happens when a caller from one compiler
// runs with a callee from another.
#include "irgate/harness/tests/abi/Programs.h"
#include "irgate/harness/tests/reading/Compilers.h"

#include <llvm/ADT/SetOperations.h>
#include <llvm/Support/FormatVariadic.h>

#include <set>

using namespace llvm;

namespace irgate::test {
namespace {

struct Mixture {
  std::string Name, Triple, Runner;
  /// Flags for every clang, and the two compilers. "rustc" builds only callees.
  std::string Flags, Old, New;
  /// Whether it runs in every test run, and must show a break there.
  bool IsQuick = false;
};

void PrintTo(const Mixture &M, std::ostream *Out) { *Out << M.Name; }

/// If set, all the mixtures run, with this many signatures each.
const char *const LongRun = std::getenv("IRGATE_ABI_SIGNATURES");

std::vector<Mixture> mixtures() {
  struct Machine {
    std::string Name, Triple, Runner, Flags, RustTarget;
    std::vector<std::string> Conventions;
  };
  const Machine Machines[] = {{"x86_64",
                               "x86_64-unknown-linux-gnu",
                               "qemu-x86_64",
                               "",
                               "x86_64-unknown-linux-gnu",
                               {"-mavx", "-mlong-double-64", "-fshort-enums"}},
                              {"i686",
                               "i686-unknown-linux-gnu",
                               "qemu-i386",
                               "-msse2",
                               "i686-unknown-linux-gnu",
                               {"-mregparm=3", "-freg-struct-return"}},
                              {"aarch64",
                               "aarch64-unknown-linux-gnu",
                               "qemu-aarch64",
                               "",
                               "aarch64-unknown-linux-gnu",
                               {"-fpack-struct=4"}},
                              {"arm",
                               "armv7-unknown-linux-gnueabihf",
                               "qemu-arm",
                               "",
                               "armv7-unknown-linux-gnueabihf",
                               {"-fshort-enums"}},
                              {"riscv64",
                               "riscv64-unknown-linux-gnu",
                               "qemu-riscv64",
                               "-mno-relax",
                               "riscv64gc-unknown-linux-gnu",
                               {}},
                              {"riscv32",
                               "riscv32-unknown-linux-gnu",
                               "qemu-riscv32",
                               "-mno-relax -march=rv32gc -mabi=ilp32d",
                               "riscv32gc-unknown-linux-gnu",
                               {}},
                              {"ppc64le",
                               "powerpc64le-unknown-linux-gnu",
                               "qemu-ppc64le",
                               "",
                               "powerpc64le-unknown-linux-gnu",
                               {"-mlong-double-64"}},
                              {"ppc",
                               "powerpc-unknown-linux-gnu",
                               "qemu-ppc",
                               "",
                               "powerpc-unknown-linux-gnu",
                               {"-msvr4-struct-return"}},
                              {"s390x",
                               "s390x-unknown-linux-gnu",
                               "qemu-s390x",
                               "",
                               "s390x-unknown-linux-gnu",
                               {"-march=z13"}},
                              {"mips",
                               "mips-unknown-linux-gnu",
                               "qemu-mips",
                               "-mno-abicalls -G0",
                               "",
                               {}},
                              {"mips64el",
                               "mips64el-unknown-linux-gnuabi64",
                               "qemu-mips64el",
                               "-mno-abicalls -G0",
                               "",
                               {}}};
  std::vector<Mixture> All;
  for (const Machine &M : Machines) {
    auto Add = [&](StringRef What, const std::string &Old,
                   const std::string &New) {
      std::string Name = M.Name + "_" + What.ltrim('-').str();
      std::ranges::replace_if(Name, [](char C) { return !isAlnum(C); }, '_');
      bool IsQuick = is_contained({"riscv64_upgrade", "i686_mregparm_3",
                                   "s390x_march_z13", "aarch64_fpack_struct_4"},
                                  Name);
      if (IsQuick || LongRun)
        All.push_back({Name, M.Triple, M.Runner, M.Flags, Old, New, IsQuick});
    };
    Add("upgrade", "clang-14", "clang-22");
    for (const std::string &Flag : M.Conventions)
      Add(Flag, "clang-22", "clang-22 " + Flag);
    if (!M.RustTarget.empty())
      Add("rustc", "clang-22", "rustc --target=" + M.RustTarget);
  }
  return All;
}

/// Without its core library, rustc 1.89 or later compiles for any target.
constexpr StringRef BareRust = R"(
#![feature(no_core, lang_items)]
#![no_core]
#[lang = "pointee_sized"] pub trait PointeeSized {}
#[lang = "meta_sized"] pub trait MetaSized: PointeeSized {}
#[lang = "sized"] pub trait Sized: MetaSized {}
#[lang = "copy"] pub trait Copy {}
impl<T: Copy, const N: usize> Copy for [T; N] {}
macro_rules! copy { ($($t:ty),*) => { $(impl Copy for $t {})* } }
copy!(i8, u8, i16, u16, i32, u32, i64, i128, f32, f64, *mut u8);
)";

struct Running : Compilers, testing::WithParamInterface<Mixture> {
  static bool isRust(StringRef Compiler) {
    return Compiler.starts_with("rustc");
  }

  /// Compiles NAME.c or NAME.rs to SIDE-NAME.o, and a callee to SIDE.ll too.
  void build(const std::string &Compiler, const std::string &Name,
             const std::string &Side) const {
    std::string Object = Side + "-" + Name + ".o";
    if (isRust(Compiler)) {
      mustRun(splitCommand(
          formatv("env RUSTC_BOOTSTRAP=1 {0} -O -g -Awarnings -Cpanic=abort "
                  "-Crelocation-model=static "
                  "--crate-type=lib --emit=llvm-ir={1}.ll,obj={2} {3}.rs",
                  Compiler, Side, Object, Name)
              .str()));
      return;
    }
    std::string Command =
        formatv("{0} --target={1} {2} -O1 -w -ffreestanding -fno-pic "
                "-fno-stack-protector "
                "-fno-asynchronous-unwind-tables {3}.c ",
                Compiler, GetParam().Triple, GetParam().Flags, Name);
    mustRun(splitCommand(Command + "-c -o " + Object));
    if (Name == "callee")
      mustRun(splitCommand(Command + "-g -S -emit-llvm -o " + Side + ".ll"));
  }

  /// The functions whose values arrive wrong.
  std::set<unsigned> wrongIn(const std::string &Caller,
                             const std::string &Callee,
                             unsigned Functions) const {
    mustRun({"ld.lld-22", "-static", "-e", "start", Caller + "-caller.o",
             Callee + "-callee.o", "old-copy.o", "-o", "program"});
    std::string Image = read("program");
    size_t Digits = Image.find(FirstFunction) + FirstFunction.size();
    std::set<unsigned> Wrong;
    for (unsigned Next = 0; Next < Functions; ++Next) {
      write("program", Image.replace(Digits, 5, formatv("{0,0+5}", Next)));
      permissions(path("program"), std::filesystem::perms::owner_all);
      Next += run({GetParam().Runner, "program"}).Out.size();
      if (Next < Functions)
        Wrong.insert(Next);
    }
    return Wrong;
  }

  std::set<unsigned> reported() const {
    ProcessResult Result = diff("--json --ignore-debug-info old.ll new.ll");
    std::set<unsigned> All;
    nlohmann::json Json = nlohmann::json::parse(Result.Out);
    for (const nlohmann::json &Cause : Json["causes"])
      for (size_t Index : Cause["changes"]) {
        std::string Symbol = Json["changes"][Index]["symbol"];
        if (unsigned Number = 0;
            Cause["risk"] == "abi" &&
            to_integer(StringRef(Symbol).rsplit('_').second, Number))
          All.insert(Number);
      }
    return All;
  }
};

TEST_P(Running, WhatArrivesWrongIsCalledABreak) {
  const Mixture &M = GetParam();
  REQUIRE_TOOLS("clang-14", "clang-22", "ld.lld-22", M.Runner);
  unsigned Functions = 20;
  ASSERT_TRUE(!LongRun || to_integer(LongRun, Functions));
  Programs P = generatePrograms(
      M.Name.size(), Functions,
      {StringRef(M.Triple).contains("64") || M.Runner == "qemu-s390x",
       isRust(M.New)});
  write("caller.c", P.Caller);
  write("callee.c", P.Callee);
  write("callee.rs", BareRust.str() + P.RustCallee);
  // For rustc, which has no copy of its own.
  write("copy.c", "void *memcpy(void *to, const void *from, __SIZE_TYPE__ n) { "
                  "while (n--) ((volatile char *)to)[n] = ((char *)from)[n]; "
                  "return to; }");
  build(M.Old, "copy", "old");
  build(M.Old, "caller", "old");
  build(M.Old, "callee", "old");
  build(M.New, "callee", "new");
  // A compiler that disagrees with itself shows nothing about another.
  std::set<unsigned> Unfit = wrongIn("old", "old", Functions),
                     Shown = wrongIn("old", "new", Functions);
  if (!isRust(M.New)) {
    build(M.New, "caller", "new");
    Unfit.merge(wrongIn("new", "new", Functions));
    Shown.merge(wrongIn("new", "old", Functions));
  }
  std::set<unsigned> Reported = set_difference(reported(), Unfit);
  set_subtract(Shown, Unfit);
  std::set<unsigned> Unshown = set_difference(Reported, Shown);
  outs() << formatv("{0}: {1} signatures, {2} shown, {3} reported, {4} of them "
                    "not shown: {5}\n",
                    M.Name, Functions - Unfit.size(), Shown.size(),
                    Reported.size(), Unshown.size(), iterator_range(Unshown));
  EXPECT_LE(Unfit.size(), Functions / 4);
  EXPECT_THAT(set_difference(Shown, Reported), testing::IsEmpty())
      << "these breaks are missed";
  if (M.IsQuick) {
    EXPECT_THAT(Shown, Not(testing::IsEmpty()));
    EXPECT_LE(Unshown.size(), Functions / 20);
  }
}

INSTANTIATE_TEST_SUITE_P(Mixtures, Running, testing::ValuesIn(mixtures()),
                         testing::PrintToStringParamName());

} // namespace
} // namespace irgate::test
