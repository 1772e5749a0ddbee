#include "irgate/harness/reading/Libraries.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/Process.h>

#include <dlfcn.h>
#include <map>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::reading {

Path ownLibrary() {
  Dl_info Info{};
  dladdr(reinterpret_cast<void *>(&verifyModule), &Info);
  std::error_code Ignored;
  return fs::canonical(Info.dli_fname ? Info.dli_fname : "", Ignored);
}

static std::vector<Path> entriesOf(const Path &Folder) {
  std::error_code Ignored;
  std::vector<Path> Entries(fs::directory_iterator(Folder, Ignored), {});
  sort(Entries);
  return Entries;
}

static std::vector<Path> foldersIn(StringRef Variable) {
  std::vector<Path> Folders;
  std::string List = sys::Process::GetEnv(Variable).value_or("");
  for (StringRef Folder : split(List, ':'))
    if (!Folder.empty())
      Folders.emplace_back(Folder.str());
  return Folders;
}

/// "libLLVM.so.19.1", "libLLVM-14.so.1", or "libLLVMCore.so" from a build with
/// a shared library for each part.
static bool isLlvmLibrary(const Path &File) {
  std::string Name = File.filename();
  StringRef Rest = Name;
  return Rest.consume_front("libLLVM") && Rest.contains(".so") &&
         (Rest.starts_with(".so") || Rest.starts_with("Core.so") ||
          (Rest.consume_front("-") && isDigit(Rest[0])));
}

/// What the name of the file says, or 0. "libLLVM.so.1" says nothing.
static unsigned majorInName(const Path &Library) {
  std::string Name = Library.filename();
  unsigned Major = 0;
  StringRef(Name).drop_until(isDigit).consumeInteger(10, Major);
  return Major > 1 ? Major : 0;
}

/// Starts a process only if the file's name does not give the major.
static Expected<Llvm> identify(const Path &Given) {
  std::error_code Problem;
  Path Library = fs::canonical(Given, Problem);
  if (Problem)
    return makeError("{0}: {1}", Given.native(), Problem.message());
  if (fs::equivalent(Library, ownLibrary(), Problem))
    return Llvm();
  Llvm Found{Library, isLlvmLibrary(Library) ? majorInName(Library) : 0};
  if (Found.Major)
    return Found;
  Expected<Answer> Empty = Found.read({.WantsBitcode = true}, "empty", "");
  if (!Empty)
    return Empty.takeError();
  Found.Major = ir::majorOfBitcode({Empty->Bitcode, ""});
  if (!Found.Major)
    return makeError("{0} does not say which LLVM it is", Library.native());
  return Found;
}

/// Beside its library, rustc keeps a linker script with a similar name.
static bool isSharedObject(const Path &File) {
  auto Head = MemoryBuffer::getFileSlice(File.native(), 4, 0);
  return Head && (*Head)->getBuffer() == "\177ELF";
}

static std::vector<Path> librariesIn(const Path &Folder) {
  std::vector<Path> Found = entriesOf(Folder);
  erase_if(Found, [](const Path &File) {
    return !isLlvmLibrary(File) || !isSharedObject(File);
  });
  return Found;
}

Expected<Llvm> findLlvm(const Path &Given) {
  if (std::error_code Ignored; !fs::is_directory(Given, Ignored))
    return identify(Given);
  for (const Path &Folder : {Given / "lib", Given / "lib64", Given})
    if (std::vector<Path> Found = librariesIn(Folder); !Found.empty())
      return identify(Found.back());
  return makeError("{0} has no libLLVM.so, in lib/ or beside it; build LLVM "
                   "with -DLLVM_BUILD_LLVM_DYLIB=ON",
                   Given.native());
}

Expected<Llvms> namedLlvms(ArrayRef<std::string> Given) {
  std::vector<Path> Paths(Given.begin(), Given.end());
  append_range(Paths, foldersIn("IRGATE_LLVM"));
  Llvms Named;
  for (auto [At, Each] : enumerate(Paths))
    if (Error Bad = findLlvm(Each).moveInto(Named.emplace_back()))
      return inContext(At < Given.size() ? "--llvm" : "IRGATE_LLVM",
                       std::move(Bad));
  return Named;
}

/// In the folders of the loader, and beside the programs on PATH.
static const std::map<unsigned, Llvm> &installedLlvms() {
  static const std::map<unsigned, Llvm> ByMajor = [] {
    std::vector<Path> Folders = foldersIn("LD_LIBRARY_PATH");
    for (const Path &Programs : foldersIn("PATH"))
      Folders.push_back(Programs / "../lib");
    Folders.insert(Folders.end(), {ownLibrary().parent_path(), "/usr/lib64"});
    for (const char *Parent : {"/usr/lib", "/usr/lib64"})
      for (const Path &Prefix : entriesOf(Parent))
        if (Prefix.filename().native().starts_with("llvm"))
          Folders.insert(Folders.end(), {Prefix / "lib", Prefix / "lib64"});
    std::map<unsigned, Llvm> Found{{OwnMajor, {}}};
    for (const Path &Folder : Folders)
      for (const Path &Library : librariesIn(Folder))
        if (std::optional<Llvm> One = expectedToOptional(identify(Library)))
          Found.try_emplace(One->Major, *One);
    return Found;
  }();
  return ByMajor;
}

std::optional<Llvm> llvmOfMajor(unsigned Major, const Llvms &Preferred) {
  for (const Llvm &Each : Preferred)
    if (Each.Major == Major)
      return Each;
  if (Major == OwnMajor)
    return Llvm();
  auto Found = installedLlvms().find(Major);
  if (Found == installedLlvms().end())
    return std::nullopt;
  return Found->second;
}

Llvms availableLlvms(const Llvms &Preferred) {
  std::map<unsigned, Llvm> ByMajor = installedLlvms();
  for (const Llvm &Each : reverse(Preferred))
    ByMajor[Each.Major] = Each;
  Llvms All;
  append_range(All, make_second_range(ByMajor));
  return All;
}

static constexpr StringRef TraceName = "loaded-libraries";

Arguments traceLibraries(const Path &Folder) {
  return {"LD_DEBUG=files",
          "LD_DEBUG_OUTPUT=" + (Folder / TraceName.str()).native()};
}

Llvms tracedLlvms(const Path &Folder) {
  Llvms Found;
  for (const Path &Trace : entriesOf(Folder)) {
    if (Trace.stem() != TraceName.str())
      continue;
    std::string Text = expectedToOptional(readFile(Trace)).value_or("");
    for (StringRef Line : split(Text, '\n'))
      if (Path Library = Line.split("calling init: ").second.str();
          isLlvmLibrary(Library))
        if (std::optional<Llvm> One = expectedToOptional(identify(Library));
            One && !is_contained(Found, *One))
          Found.push_back(*One);
  }
  sort(Found, [](const Llvm &A, const Llvm &B) {
    return std::tie(A.Major, A.Library) > std::tie(B.Major, B.Library);
  });
  return Found;
}

} // namespace irgate::reading
