#include "irgate/harness/support/Linux.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace llvm;

namespace irgate::os {

static std::string readProc(const Twine &File) {
  auto Text = MemoryBuffer::getFileAsStream("/proc/" + File);
  return Text ? (*Text)->getBuffer().str() : "";
}

static uint64_t numberAfter(StringRef Label, StringRef Text) {
  uint64_t Number = 0;
  Text.split(Label).second.ltrim().consumeInteger(10, Number);
  return Number;
}

ProcessIds childrenOf(pid_t Parent) {
  SmallString<64> Name;
  raw_svector_ostream(Name)
      << "/proc/" << Parent << "/task/" << Parent << "/children";
  char Text[16384];
  int File = open(Name.c_str(), O_RDONLY | O_CLOEXEC);
  StringRef Numbers(Text, std::max<ssize_t>(0, read(File, Text, sizeof Text)));
  close(File);
  ProcessIds Children;
  for (StringRef Number : split(Numbers, ' '))
    if (pid_t Child = 0; to_integer(Number, Child))
      Children.push_back(Child);
  return Children;
}

void adoptOrphans(bool On) { prctl(PR_SET_CHILD_SUBREAPER, long(On)); }

void signalWhenParentDies(int Signal) { prctl(PR_SET_PDEATHSIG, long(Signal)); }

const char *signalName(int Signal) {
  const char *Name = sigabbrev_np(Signal);
  return Name ? Name : "RT";
}

uint64_t residentBytes(pid_t Process) {
  return numberAfter(" ", readProc(Twine(Process) + "/statm")) * getpagesize();
}

uint64_t residentBytesUnder(pid_t Parent) {
  uint64_t Bytes = 0;
  for (pid_t Child : childrenOf(Parent))
    Bytes +=
        1024 * numberAfter("\nPss:", readProc(Twine(Child) + "/smaps_rollup")) +
        residentBytesUnder(Child);
  return Bytes;
}

int openAnonymousFile() { return memfd_create("irgate", MFD_CLOEXEC); }

bool exchange(const Path &First, const Path &Second) {
  return !renameat2(AT_FDCWD, First.c_str(), AT_FDCWD, Second.c_str(),
                    RENAME_EXCHANGE);
}

void flushToDisk(const Path &Folder) {
  int Descriptor = open(Folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  syncfs(Descriptor);
  close(Descriptor);
}

int openInstructionCounter(bool OfCommands) {
  perf_event_attr Event{};
  Event.size = sizeof Event;
  Event.type = PERF_TYPE_HARDWARE;
  Event.config = PERF_COUNT_HW_INSTRUCTIONS;
  Event.read_format =
      PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
  Event.exclude_kernel = Event.exclude_hv = true;
  Event.disabled = Event.inherit = Event.enable_on_exec = OfCommands;
  return syscall(SYS_perf_event_open, &Event, /*pid=*/0, /*cpu=*/-1,
                 /*group_fd=*/-1, PERF_FLAG_FD_CLOEXEC);
}

uint64_t readInstructionCounter(int Counter) {
  struct {
    uint64_t Count, Enabled, Running;
  } Read{};
  bool Whole = read(Counter, &Read, sizeof Read) == sizeof Read;
  return Whole && Read.Running == Read.Enabled ? Read.Count : 0;
}

std::string processorModel() {
  std::string Info = readProc("cpuinfo");
  StringRef Line =
      StringRef(Info).split("\nmodel name").second.split('\n').first;
  return Line.split(':').second.trim().str();
}

} // namespace irgate::os
