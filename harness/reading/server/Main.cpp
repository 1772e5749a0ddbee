// irgate-reader LIBRARY: parses, prints, verifies and lowers IR with the LLVM
// in that shared library, for as long as questions come on standard input.
//
// Two LLVMs cannot live in one process, so this program is linked with none,
// and with no shared C++ library, of which that LLVM may bring a newer one. It
// uses only LLVM's C interface, which stays the same from major to major.
#include "irgate/harness/reading/server/Protocol.h"

#include <algorithm>
#include <cstdio>
#include <dlfcn.h>
#include <poll.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>
#include <vector>

using namespace irgate::reading;

namespace {

/// Any of LLVM's opaque references.
using Ref = void *;

/// Calls the function \p Name of LLVM's C interface.
template <typename Result = Ref, typename... Values>
Result call(const char *Name, Values... Arguments) {
  void *Function = dlsym(RTLD_DEFAULT, Name);
  if (!Function) {
    std::fprintf(stderr, "it has no function %s\n", Name);
    _exit(2);
  }
  return reinterpret_cast<Result (*)(Values...)>(Function)(Arguments...);
}

std::string takeMessage(char *Message) {
  std::string Text = Message ? Message : "";
  call<void>("LLVMDisposeMessage", Message);
  return Text;
}

/// The members of a module's list, such as "Function" or "Global".
std::vector<Ref> listOf(Ref Owner, const std::string &What) {
  std::vector<Ref> All;
  for (Ref Next = call(("LLVMGetFirst" + What).c_str(), Owner); Next;
       Next = call(("LLVMGetNext" + What).c_str(), Next))
    All.push_back(Next);
  return All;
}

void showAllMetadata(Ref Context, Ref Module) {
  for (const char *Kind : {"Function", "Global"})
    for (Ref Symbol : listOf(Module, Kind)) {
      size_t Count = 0;
      Ref Entries = call("LLVMGlobalCopyAllMetadata", Symbol, &Count);
      for (unsigned At = 0; At < Count; ++At)
        call<void>(
            "LLVMAddNamedMetadataOperand", Module, "irgate.overlooked",
            call("LLVMMetadataAsValue", Context,
                 call("LLVMValueMetadataEntriesGetMetadata", Entries, At)));
      call<void>("LLVMDisposeValueMetadataEntries", Entries);
    }
}

void unmaskIntrinsics(Ref Module, char Mask) {
  for (const char *Kind : {"Function", "Global"})
    for (Ref Symbol : listOf(Module, Kind)) {
      size_t Size = 0;
      const char *Bytes =
          call<const char *>("LLVMGetValueName2", Symbol, &Size);
      if (std::string Name(Bytes, Size);
          Name.starts_with(std::string("llvm") + Mask)) {
        Name[4] = '.';
        call<void>("LLVMSetValueName2", Symbol, Name.data(), Size);
      }
    }
}

void inspect(const Question &Asked, Ref Context, Ref Module, Answer &Result) {
  if (Asked.IntrinsicMask)
    unmaskIntrinsics(Module, Asked.IntrinsicMask);
  if (Asked.ShowsAllMetadata)
    showAllMetadata(Context, Module);
  if (Asked.WantsText)
    Result.Text = takeMessage(call<char *>("LLVMPrintModuleToString", Module));
  if (Asked.WantsBitcode) {
    Ref Buffer = call("LLVMWriteBitcodeToMemoryBuffer", Module);
    Result.Bitcode.assign(call<const char *>("LLVMGetBufferStart", Buffer),
                          call<size_t>("LLVMGetBufferSize", Buffer));
    call<void>("LLVMDisposeMemoryBuffer", Buffer);
  }
  if (!Asked.Verifies)
    return;
  constexpr int ReturnStatus = 2;
  char *Complaints = nullptr;
  if (call<int>("LLVMVerifyModule", Module, ReturnStatus, &Complaints))
    Result.Result = Answer::Outcome::Invalid;
  Result.Message += takeMessage(Complaints);
}

/// A reader warns when it throws something away, such as invalid debug info.
void noteWarning(Ref Diagnostic, void *Into) {
  auto &Result = *static_cast<Answer *>(Into);
  Result.Result = Answer::Outcome::Invalid;
  Result.Message +=
      takeMessage(call<char *>("LLVMGetDiagInfoDescription", Diagnostic));
}

/// Makes that LLVM's back ends known, whichever of them it was built with.
void registerTargets() {
  for (std::string Target :
       {"AArch64",     "AMDGPU",  "ARC",   "ARM",       "AVR",     "BPF",
        "CSKY",        "Hexagon", "Lanai", "LoongArch", "M68k",    "MSP430",
        "Mips",        "PowerPC", "RISCV", "Sparc",     "SystemZ", "VE",
        "WebAssembly", "X86",     "XCore", "Xtensa"})
    for (const char *Part : {"TargetInfo", "Target", "TargetMC"})
      if (std::string Name = "LLVMInitialize" + Target + Part;
          dlsym(RTLD_DEFAULT, Name.c_str()))
        call<void>(Name.c_str());
}

/// A back end also warns, as of a feature that it does not know.
void noteError(Ref Diagnostic, void *Into) {
  if (call<int>("LLVMGetDiagInfoSeverity", Diagnostic) == 0)
    noteWarning(Diagnostic, Into);
}

void lower(const std::string &Triple, Ref Context, Ref Module, Answer &Result) {
  constexpr int OptimiseLess = 1, StaticAddresses = 1, DefaultModel = 0,
                Assembly = 0;
  call<void>("LLVMContextSetDiagnosticHandler", Context, noteError, &Result);
  Ref Target = nullptr, Machine = nullptr, Buffer = nullptr;
  char *Problem = nullptr;
  if (!call<int>("LLVMGetTargetFromTriple", Triple.c_str(), &Target, &Problem))
    Machine = call("LLVMCreateTargetMachine", Target, Triple.c_str(), "", "",
                   OptimiseLess, StaticAddresses, DefaultModel);
  if (!Machine || call<int>("LLVMTargetMachineEmitToMemoryBuffer", Machine,
                            Module, Assembly, &Problem, &Buffer))
    Result = {Answer::Outcome::Invalid, takeMessage(Problem), "", ""};
  else
    Result.Text.assign(call<const char *>("LLVMGetBufferStart", Buffer),
                       call<size_t>("LLVMGetBufferSize", Buffer));
  call<void>("LLVMDisposeMemoryBuffer", Buffer);
  call<void>("LLVMDisposeTargetMachine", Machine);
}

Answer answer(const Question &Asked, const std::string &Name,
              const std::string &Bytes) {
  Answer Result;
  Ref Context = call("LLVMContextCreate");
  call<void>("LLVMContextSetDiagnosticHandler", Context, noteWarning, &Result);
  Ref Buffer = call("LLVMCreateMemoryBufferWithMemoryRange", Bytes.data(),
                    Bytes.size(), Name.c_str(), 1);
  // The older function, which takes the buffer, is deprecated since LLVM 22.
  bool KeepsBuffer = dlsym(RTLD_DEFAULT, "LLVMParseIRInContext2") != nullptr;
  Ref Module = nullptr;
  char *Problem = nullptr;
  if (call<int>(KeepsBuffer ? "LLVMParseIRInContext2" : "LLVMParseIRInContext",
                Context, Buffer, &Module, &Problem))
    Result = {Answer::Outcome::Unparsed, takeMessage(Problem), "", ""};
  else if (Asked.Lowers)
    lower(Name, Context, Module, Result);
  else
    inspect(Asked, Context, Module, Result);
  call<void>("LLVMContextDispose", Context);
  if (KeepsBuffer)
    call<void>("LLVMDisposeMemoryBuffer", Buffer);
  return Result;
}

/// Corrupt bitcode can make LLVM fill all the memory there is.
void limitMemory(size_t InputBytes) {
  constexpr rlim_t Base = rlim_t(3) << 30, PerInputByte = 400;
  rlimit Limit{};
  getrlimit(RLIMIT_DATA, &Limit);
  Limit.rlim_cur = std::min(Limit.rlim_max, Base + PerInputByte * InputBytes);
  setrlimit(RLIMIT_DATA, &Limit);
}

void *serve(void *) {
  Channel Client{STDIN_FILENO};
  Question Asked;
  for (std::string Name, Bytes; Client.receive(&Asked, sizeof Asked) &&
                                Client.receive(Name) &&
                                Client.receive(Bytes);) {
    limitMemory(Bytes.size());
    Answer Result = answer(Asked, Name, Bytes);
    if (!Client.send(&Result.Result, sizeof Result.Result) ||
        !Client.send(Result.Message) || !Client.send(Result.Text) ||
        !Client.send(Result.Bitcode))
      break;
  }
  _exit(0);
}

/// An LLVM built with BUILD_SHARED_LIBS has what we call in several libraries.
bool load(const std::string &Library) {
  auto Open = [](const std::string &File) {
    return dlopen(File.c_str(), RTLD_LAZY | RTLD_GLOBAL) != nullptr;
  };
  size_t At = Library.rfind("libLLVMCore.");
  if (At == std::string::npos)
    return Open(Library);
  return std::ranges::all_of(
      std::initializer_list{"Analysis", "BitWriter", "IRReader"},
      [&](const char *Part) {
        return Open(std::string(Library).replace(At + 7, 4, Part));
      });
}

} // namespace

int main(int Argc, char **Argv) {
  bool Lowers = Argc == 3 && Argv[2] == LowerOption;
  bool IsOurs = Argc == 2 || Lowers;
  if (!IsOurs || !load(Argv[1])) {
    std::fprintf(stderr, "%s\n",
                 IsOurs ? dlerror() : "only irgate starts this program");
    return 2;
  }
  // LLVM 17 and later then keep invalid debug info. Older ones do not know the
  // option, and warn when they drop it.
  const char *Options[] = {Argv[0], Lowers
                                        ? "-stop-after=finalize-isel"
                                        : "-disable-auto-upgrade-debug-info"};
  if (Lowers)
    registerTargets();
  call<void>("LLVMParseCommandLineOptions", 2, Options, "");
  if (ftruncate(STDERR_FILENO, 0) == 0)
    lseek(STDERR_FILENO, 0, SEEK_SET);

  // LLVM recurses over nested IR, so it runs on a large stack. This thread ends
  // the process when irgate has gone, even if LLVM hangs.
  pthread_attr_t Attributes;
  pthread_attr_init(&Attributes);
  pthread_attr_setstacksize(&Attributes, size_t(512) << 20);
  if (pthread_t Thread{}; pthread_create(&Thread, &Attributes, serve, nullptr))
    return 2;
  pollfd Client{STDIN_FILENO, 0, 0};
  while (poll(&Client, 1, -1) < 0) {
  }
  _exit(0);
}
