#include "irgate/core/target/Target.h"
#include "irgate/testing/Testing.h"

#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

namespace {

TEST(Catalog, IsLargeSortedAndFoundByName) {
  ArrayRef<core::Target> All = core::catalog();
  EXPECT_GE(All.size(), 250U);
  for (auto [Before, After] : zip(All, All.drop_front()))
    EXPECT_LT(Before.Name, After.Name);
  for (const core::Target &T : All)
    EXPECT_EQ(must(core::findTarget(T.Name)).Triple, T.Triple);
}

/// Asked in a child process, since LLVM may crash where it has no layout.
bool llvmHasLayout(Triple::ArchType Arch) {
  pid_t Child = fork();
  if (Child == 0) {
    Triple T;
    T.setArch(Arch);
    _exit(T.computeDataLayout().empty());
  }
  int Status = 0;
  waitpid(Child, &Status, 0);
  return Status == 0;
}

TEST(Catalog, CoversEveryArchitectureThatHasADataLayout) {
  std::set<Triple::ArchType> Covered;
  for (const core::Target &T : core::catalog())
    Covered.insert(T.Triple.getArch());
  for (int I = Triple::UnknownArch + 1; I <= Triple::LastArchType; ++I) {
    auto Arch = Triple::ArchType(I);
    std::string Name = Triple::getArchTypeName(Arch).str();
    EXPECT_EQ(Covered.contains(Arch), llvmHasLayout(Arch)) << Name;
    EXPECT_EQ(errorOf(core::findTarget(Name)).empty(), Covered.contains(Arch))
        << Name;
  }
}

TEST(Target, AcceptsValidTriplesOutsideTheCatalog) {
  for (StringRef Name :
       {"x86_64-linux-gnu", "x86_64-w64-mingw32", "x86_64-w64-windows-gnu",
        "x86_64-alpine-linux-musl", "arm64-apple-macos11",
        "x86_64-apple-darwin23.1.0", "armv7a-linux-androideabi21",
        "aarch64-linux-android29", "x86_64-pc-solaris2.11",
        "riscv32-unknown-none-elf", "thumbv7em-none-eabi",
        "x86_64-pc-windows-msvc19.33.0", "i686-pc-windows-msvc-elf",
        "wasm32-unknown-wasi", "wasm32-wasip1-threads", "riscv32-esp-elf",
        "x86_64-redhat-linux"})
    EXPECT_EQ(errorOf(core::findTarget(Name)), "") << Name.str();
}

TEST(Target, SuggestsTheNearestTripleForAMisspelling) {
  for (StringRef Name :
       {"x86_46-unknown-linux-gnu", "x86_64-unknown-linx-gnu",
        "x86_64-unknown-linuxx-gnu", "x86_64-unknwon-linux-gnu",
        "x86_64-unknown-linux-gnuu", "x86_64-unknown-linux-gun"})
    EXPECT_THAT(errorOf(core::findTarget(Name)),
                HasSubstr("did you mean 'x86_64-unknown-linux-gnu'"))
        << Name.str();
  for (StringRef Name : {"", "x86_64-linx-gnu", "riscv32gc-unknown-linux-gnu"})
    EXPECT_THAT(errorOf(core::findTarget(Name)), HasSubstr("unknown triple"));
}

TEST(Target, KnowsWordsByteOrderAndAddressSpaces) {
  core::Target Avr = must(core::findTarget("avr-unknown-unknown"));
  EXPECT_EQ(Avr.pointerBits(), 16U);
  EXPECT_EQ(Avr.programAddressSpace(), 1U);
  EXPECT_EQ(core::traitsOf(must(core::findTarget("powerpc64-ibm-aix"))),
            (core::Traits{"powerpc64", "aix", "none", "xcoff", 64, true}));
  EXPECT_EQ(must(core::findTarget("x86_64-unknown-linux-gnux32")).pointerBits(),
            32U);
}

} // namespace
