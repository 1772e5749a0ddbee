#include "irgate/harness/project/Inputs.h"
#include "irgate/harness/support/Accesses.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::project {

std::string hashOf(StringRef Bytes) {
  XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Bytes));
  return utohexstr(Hash.high64, true, 16) + utohexstr(Hash.low64, true, 16);
}

/// Any write changes this: unlike the time of modification, the time of change
/// cannot be set back.
static std::string stampOf(const struct stat &Status) {
  const int64_t Fields[] = {int64_t(Status.st_dev), int64_t(Status.st_ino),
                            Status.st_size,         Status.st_ctim.tv_sec,
                            Status.st_ctim.tv_nsec, Status.st_mtim.tv_sec,
                            Status.st_mtim.tv_nsec};
  return {reinterpret_cast<const char *>(Fields), sizeof Fields};
}

static std::string stampOf(const std::string &File) {
  struct stat Status;
  return !stat(File.c_str(), &Status) && S_ISREG(Status.st_mode)
             ? stampOf(Status)
             : "";
}

/// A compiler's libraries are large, so a process hashes each file once. The
/// clock of a file system may be too coarse to show a second write to a file
/// that is new, so the hash of such a file is not kept.
static std::string hashFile(const std::string &File,
                            const struct stat &Status) {
  constexpr time_t CoarsestClock = 2;
  static StringMap<std::string> ByStamp;
  std::string Stamp = stampOf(Status);
  if (auto Known = ByStamp.find(Stamp); Known != ByStamp.end())
    return Known->second;
  bool IsSettled = Status.st_ctim.tv_sec + CoarsestClock < time(nullptr);
  int Opened = open(File.c_str(), O_RDONLY | O_CLOEXEC);
  if (Opened < 0)
    return "unreadable";
  std::string Hashes;
  char Block[1 << 16];
  ssize_t Size;
  while ((Size = read(Opened, Block, sizeof Block)) > 0)
    Hashes += hashOf({Block, size_t(Size)});
  close(Opened);
  if (Size < 0)
    return "unreadable";
  return IsSettled ? ByStamp[Stamp] = hashOf(Hashes) : hashOf(Hashes);
}

std::string stateOf(const std::string &File, bool Listed) {
  struct stat Status;
  std::error_code Ignored;
  if (stat(File.c_str(), &Status)) {
    int Why = errno;
    return "missing " + itostr(Why) + fs::read_symlink(File, Ignored).native();
  }
  // A compiler finds its own files from its real path.
  std::string Real = fs::canonical(File, Ignored);
  if (S_ISREG(Status.st_mode))
    return hashFile(File, Status) + (Status.st_mode & 0111 ? " x " : " - ") +
           Real;
  if (!S_ISDIR(Status.st_mode))
    return "";
  Arguments Names;
  if (Listed)
    for (fs::directory_iterator Entry(File, Ignored), End; Entry != End;
         Entry.increment(Ignored))
      Names.push_back(Entry->path().filename());
  sort(Names);
  return hashOf(join(Names, "/")) + " d " + Real;
}

void Inputs::insert(const Name &Of, const std::string &State) {
  if (State.empty() || States.emplace(Of, State).first->second != State)
    giveUp();
}

void Inputs::add(const std::string &File, bool Listed) {
  insert({File, Listed}, stateOf(File, Listed));
}

static bool isUnder(StringRef File, const Path &Folder) {
  return !Folder.empty() && File.consume_front(Folder.native()) &&
         (File.empty() || File.starts_with("/"));
}

void Inputs::merge(const Inputs &Other, const Path &Without) {
  Complete &= Other.Complete;
  for (const auto &[Of, State] : Other.States)
    if (!isUnder(Of.first, Without))
      insert(Of, State);
}

bool Inputs::unchanged() const {
  return Complete && all_of(States, [](const auto &Each) {
           return stateOf(Each.first.first, Each.first.second) == Each.second;
         });
}

std::string Inputs::pack() const {
  std::string Packed;
  for (const auto &[Of, State] : States)
    Packed += (Of.second ? "+" : "-") + Of.first + '\0' + State + '\0';
  return Packed;
}

Inputs Inputs::unpack(StringRef Packed) {
  Inputs All;
  while (!Packed.empty()) {
    auto [File, Rest] = Packed.split('\0');
    StringRef State;
    std::tie(State, Packed) = Rest.split('\0');
    All.insert({File.substr(1).str(), File.starts_with("+")}, State.str());
  }
  return All;
}

/// These describe the process or the machine, and differ from run to run.
static bool isOfTheSystem(StringRef File) {
  return isUnder(File, "/proc") || isUnder(File, "/sys") ||
         (isUnder(File, "/dev") && !isUnder(File, "/dev/shm"));
}

Expected<ProcessResult> runAndRecord(const Arguments &Command,
                                     const ProcessOptions &Options,
                                     const Path &Own, Inputs &Read,
                                     function_ref<bool(StringRef)> Ignores) {
  std::error_code Ignored;
  Path RealOwn = fs::weakly_canonical(Own, Ignored);
  StringSet<> Created, Seen;
  StringMap<std::string> Stamps;
  auto Note = [&](os::Access How, std::string File) {
    if (How == os::Access::Hidden)
      return Read.giveUp();
    // A path that begins in the command's own folder may lead out of it.
    if (isUnder(File, Own) || isUnder(File, RealOwn))
      File = fs::weakly_canonical(File, Ignored);
    if (File.empty() || isUnder(File, RealOwn) || isOfTheSystem(File) ||
        (Ignores && Ignores(File)) || Created.contains(File))
      return;
    // rustc resolves its output's path, through folders that no later run has.
    if (How != os::Access::Read && isUnder(RealOwn.native(), File))
      return;
    if (How == os::Access::Create) {
      Created.insert(File);
    } else if (Seen.insert(char(How) + File).second) {
      Stamps.try_emplace(File, stampOf(File));
      Read.add(File, How == os::Access::Read);
    }
  };
  Expected<ProcessResult> Result = os::runWatched(Command, Options, Note);
  // If a file was edited meanwhile, it is not known which version was read.
  if (!Read.unchanged() || any_of(Stamps, [](const auto &Each) {
        return stampOf(Each.first().str()) != Each.second;
      }))
    Read.giveUp();
  return Result;
}

} // namespace irgate::project
