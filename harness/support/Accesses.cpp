// Before it becomes the command, the child installs a seccomp filter that stops
// it and all its descendants at each system call that names a file. A thread of
// ours reads the name and lets the call go on. Unlike a preloaded library, this
// sees static programs and the loader too; unlike ptrace, it leaves signals and
// debuggers alone.
#include "irgate/harness/support/Accesses.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

#include <climits>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace irgate::os {
namespace {

#if defined(__x86_64__)
constexpr uint32_t OwnArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr uint32_t OwnArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr uint32_t OwnArchitecture = 0;
#endif

struct WatchedCall {
  enum Action : uint8_t { Probes, Reads, Runs, Opens, Connects, Hides };
  int Number;
  Action Does;
  /// Whether the first argument is the folder from which the path starts.
  bool HasFolder = false;
};

constexpr WatchedCall WatchedCalls[] = {
    {SYS_openat, WatchedCall::Opens, true},
    {SYS_newfstatat, WatchedCall::Probes, true},
    {SYS_statx, WatchedCall::Probes, true},
    {SYS_faccessat, WatchedCall::Probes, true},
    {SYS_faccessat2, WatchedCall::Probes, true},
    {SYS_readlinkat, WatchedCall::Probes, true},
    {SYS_chdir, WatchedCall::Probes},
    {SYS_openat2, WatchedCall::Reads, true},
    {SYS_linkat, WatchedCall::Reads, true},
    {SYS_renameat2, WatchedCall::Reads, true},
    {SYS_execve, WatchedCall::Runs},
    {SYS_execveat, WatchedCall::Runs, true},
    {SYS_connect, WatchedCall::Connects},
    {SYS_io_uring_setup, WatchedCall::Hides},
    {SYS_chroot, WatchedCall::Hides},
    {SYS_pivot_root, WatchedCall::Hides},
    {SYS_mount, WatchedCall::Hides},
    {SYS_setns, WatchedCall::Hides},
#ifdef SYS_renameat
    {SYS_renameat, WatchedCall::Reads, true},
#endif
#ifdef SYS_open
    {SYS_open, WatchedCall::Opens},
    {SYS_stat, WatchedCall::Probes},
    {SYS_lstat, WatchedCall::Probes},
    {SYS_access, WatchedCall::Probes},
    {SYS_readlink, WatchedCall::Probes},
    {SYS_link, WatchedCall::Reads},
    {SYS_rename, WatchedCall::Reads},
#endif
};

/// A message that carries one file descriptor.
struct DescriptorMessage {
  char Byte = 0;
  iovec Data{&Byte, 1};
  alignas(cmsghdr) char Control[CMSG_SPACE(sizeof(int))] = {};
  msghdr Header{.msg_iov = &Data,
                .msg_iovlen = 1,
                .msg_control = Control,
                .msg_controllen = sizeof Control};

  void send(int Socket, int Descriptor) {
    cmsghdr *Part = CMSG_FIRSTHDR(&Header);
    Part->cmsg_len = CMSG_LEN(sizeof Descriptor);
    Part->cmsg_level = SOL_SOCKET;
    Part->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(Part), &Descriptor, sizeof Descriptor);
    sendmsg(Socket, &Header, MSG_NOSIGNAL);
  }

  /// Returns -1 if none came.
  int receive(int Socket) {
    int Descriptor = -1;
    if (recvmsg(Socket, &Header, MSG_CMSG_CLOEXEC) > 0)
      if (cmsghdr *Part = CMSG_FIRSTHDR(&Header))
        std::memcpy(&Descriptor, CMSG_DATA(Part), sizeof Descriptor);
    return Descriptor;
  }
};

class Supervisor {
public:
  explicit Supervisor(AccessWatcher Watch) : Watch(Watch) {}

  /// Answers the calls of the command until the other end of \p Socket closes.
  void serve(int Socket) {
    int Listener = DescriptorMessage().receive(Socket);
    if (Listener < 0)
      return Watch(Access::Hidden, "");
    // SECCOMP_IOCTL_NOTIF_SET_FLAGS, of Linux 6.6: hand over on the same core.
    ioctl(Listener, SECCOMP_IOW(4, __u64), 1UL);
    pollfd Both[] = {{Listener, POLLIN, 0}, {Socket, POLLIN, 0}};
    while (poll(Both, 2, -1) < 0 || (Both[0].revents & POLLIN)) {
      seccomp_notif Call{};
      if (!(Both[0].revents & POLLIN) ||
          ioctl(Listener, SECCOMP_IOCTL_NOTIF_RECV, &Call))
        continue;
      observe(Call);
      seccomp_notif_resp GoOn{Call.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
      if (ioctl(Listener, SECCOMP_IOCTL_NOTIF_SEND, &GoOn) && errno != ENOENT) {
        Watch(Access::Hidden, "");
        break;
      }
    }
    close(Listener);
  }

private:
  /// The string at \p Address. It is read a page at a time, since the next page
  /// may not exist.
  static std::optional<std::string> stringIn(pid_t Process, uint64_t Address) {
    constexpr size_t Page = 4096;
    std::string Text;
    while (Text.size() < PATH_MAX) {
      char Buffer[Page];
      size_t Size = Page - Address % Page;
      iovec Here{Buffer, Size}, There{reinterpret_cast<void *>(Address), Size};
      if (process_vm_readv(Process, &Here, 1, &There, 1, 0) <= 0)
        break;
      size_t Length = strnlen(Buffer, Size);
      Text.append(Buffer, Length);
      if (Length < Size)
        return Text;
      Address += Size;
    }
    return std::nullopt;
  }

  static std::string linkOf(pid_t Process, const std::string &Name) {
    std::error_code Ignored;
    return std::filesystem::read_symlink(
        "/proc/" + std::to_string(Process) + "/" + Name, Ignored);
  }

  void observe(const seccomp_notif &Call) {
    pid_t Process = Call.pid;
    // The kernel opens a script's interpreter without a call.
    if (Started.erase(Process))
      report(Access::Read, linkOf(Process, "exe"));
    const WatchedCall *Known = find_if(WatchedCalls, [&](const auto &Each) {
      return Each.Number == Call.data.nr;
    });
    if (Call.data.arch != OwnArchitecture || Known->Does == WatchedCall::Hides)
      return Watch(Access::Hidden, "");
    if (Known->Does == WatchedCall::Connects) {
      // The C library asks this daemon for the names of users.
      auto Socket = stringIn(Process, Call.data.args[1] +
                                          offsetof(sockaddr_un, sun_path));
      if (Socket != "/var/run/nscd/socket")
        Watch(Access::Hidden, "");
      return;
    }
    const __u64 *Rest = Call.data.args + Known->HasFolder;
    std::optional<std::string> Name = Rest[0] ? stringIn(Process, Rest[0]) : "";
    if (!Name)
      return Watch(Access::Hidden, "");
    if (Known->Does == WatchedCall::Runs)
      Started.insert(Process);
    // Without a name, the call is about a file that is open already.
    if (Name->empty())
      return;
    if (!Name->starts_with("/")) {
      int Folder = Known->HasFolder ? int(Call.data.args[0]) : AT_FDCWD;
      std::string From = linkOf(
          Process, Folder == AT_FDCWD ? "cwd" : "fd/" + std::to_string(Folder));
      *Name = From.empty() ? "" : From + "/" + *Name;
    }
    if (Known->Does != WatchedCall::Opens)
      report(Known->Does == WatchedCall::Probes ? Access::Probe : Access::Read,
             *Name);
    else if (std::error_code Ignored;
             (Rest[1] & O_CREAT) &&
             ((Rest[1] & O_TRUNC) ||
              ((Rest[1] & O_EXCL) && !std::filesystem::exists(*Name, Ignored))))
      report(Access::Create, *Name);
    else if ((Rest[1] & O_ACCMODE) != O_WRONLY)
      report(Access::Read, *Name);
  }

  void report(Access How, const std::string &File) {
    Watch(File.starts_with("/") ? How : Access::Hidden, File);
  }

  AccessWatcher Watch;
  /// The processes whose last call was to run a program.
  DenseSet<pid_t> Started;
};

} // namespace

/// In the child. Sends the listener through \p Socket.
static void installFilter(int Socket) {
  constexpr size_t Count = std::size(WatchedCalls);
  sock_filter Steps[Count + 5] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, OwnArchitecture, 0, Count + 2),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
  for (auto [I, Call] : enumerate(WatchedCalls))
    Steps[3 + I] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, uint32_t(Call.Number),
                            uint8_t(Count - I), 0);
  Steps[Count + 3] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  Steps[Count + 4] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF);
  sock_fprog Filter{Count + 5, Steps};
  if (!OwnArchitecture || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    return;
  int Listener =
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
              SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
              &Filter);
  if (Listener < 0)
    return;
  DescriptorMessage().send(Socket, Listener);
  close(Listener);
}

Expected<ProcessResult> runWatched(const Arguments &Command,
                                   ProcessOptions Options,
                                   AccessWatcher Watch) {
  int Ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends)) {
    Watch(Access::Hidden, "");
    return runProcess(Command, Options);
  }
  // Signals are for the main thread.
  sigset_t All, Before;
  sigfillset(&All);
  pthread_sigmask(SIG_SETMASK, &All, &Before);
  std::thread Serving([&] { Supervisor(Watch).serve(Ends[0]); });
  pthread_sigmask(SIG_SETMASK, &Before, nullptr);
  Options.BeforeExec = [&] { installFilter(Ends[1]); };
  Expected<ProcessResult> Result = runProcess(Command, Options);
  close(Ends[1]);
  Serving.join();
  close(Ends[0]);
  return Result;
}

} // namespace irgate::os
