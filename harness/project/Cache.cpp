#include "irgate/harness/project/Cache.h"
#include "irgate/harness/support/Document.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Endian.h>
#include <llvm/TargetParser/Host.h>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::project {

/// Only what is named so is ever removed. The digit is the format's version.
static constexpr StringRef EntryPrefix = "irgate1-";
static constexpr StringRef ShellVariables[] = {"_", "OLDPWD", "PWD", "SHLVL"};

void settleEnvironment(ProcessOptions &Options, const Path &Scratch) {
  std::error_code Ignored;
  Path Folder = fs::weakly_canonical(
      fs::absolute(Options.Directory / ".", Ignored), Ignored);
  for (StringRef Name : ShellVariables)
    Options.Environment.push_back(Name.str() + "=" +
                                  (Name == "PWD" ? Folder.native() : ""));
  // ccache may stand on PATH under the compiler's name.
  Options.Environment.insert(
      Options.Environment.end(),
      {"TMPDIR=" + Scratch.native(), "CCACHE_DISABLE=1"});
}

template <typename Range> static std::string packStrings(const Range &All) {
  std::string Packed;
  for (StringRef Each : All)
    (Packed += utostr(Each.size()) + ":") += Each;
  return Packed;
}

static Arguments unpackStrings(StringRef Packed) {
  Arguments All;
  for (size_t Size; !Packed.consumeInteger(10, Size);
       Packed = Packed.substr(Size + 1))
    All.push_back(Packed.substr(1, Size).str());
  return All;
}

std::string Cache::keyOf(const Arguments &Words) {
  Arguments Setting;
  for (char **Variable = environ; *Variable; ++Variable)
    if (!is_contained(ShellVariables, StringRef(*Variable).split('=').first))
      Setting.emplace_back(*Variable);
  // For -march=native.
  static const Arguments Processor = [] {
    Arguments All{sys::getHostCPUName().str()};
    for (const auto &[Feature, IsOn] : sys::getHostCPUFeatures())
      if (IsOn)
        All.push_back(Feature.str());
    return All;
  }();
  append_range(Setting, Processor);
  sort(Setting);
  return hashOf(hashOf(packStrings(Setting)) + packStrings(Words));
}

// An entry is a list of strings: the hash of the other three, the inputs, the
// size of the result or nothing if it is not compressed, and the result.

std::optional<Arguments> Cache::find(StringRef Key) {
  Path File = Folder / (EntryPrefix + Key).str();
  Arguments Entry =
      unpackStrings(expectedToOptional(readFile(File)).value_or(""));
  if (Entry.size() != 4 ||
      Entry[0] != hashOf(Key.str() + packStrings(drop_begin(Entry))))
    return std::nullopt;
  Inputs Read = Inputs::unpack(Entry[1]);
  if (!Read.unchanged())
    return std::nullopt;
  StringRef Result = Entry[3];
  SmallVector<uint8_t, 0> Plain;
  if (size_t Size; to_integer(Entry[2], Size, 10)) {
    if (!compression::zstd::isAvailable() ||
        errorToBool(compression::zstd::decompress(arrayRefFromStringRef(Result),
                                                  Plain, Size)))
      return std::nullopt;
    Result = toStringRef(Plain);
  }
  std::error_code Ignored;
  fs::last_write_time(File, fs::file_time_type::clock::now(), Ignored);
  Used.merge(Read);
  return unpackStrings(Result);
}

void Cache::keep(StringRef Key, const Inputs &Read,
                 ArrayRef<StringRef> Strings) {
  if (!Read.complete())
    return;
  Arguments Entry{"", Read.pack(), "", packStrings(Strings)};
  if (compression::zstd::isAvailable()) {
    SmallVector<uint8_t, 0> Small;
    compression::zstd::compress(arrayRefFromStringRef(Entry[3]), Small,
                                compression::zstd::BestSpeedCompression);
    Entry[2] = utostr(Entry[3].size());
    Entry[3] = toStringRef(Small);
  }
  Entry[0] = hashOf(Key.str() + packStrings(drop_begin(Entry)));
  std::string Packed = packStrings(Entry);
  consumeError(writeFile(Folder / (EntryPrefix + Key).str(), Packed));
  if (WrittenSincePruning += Packed.size();
      WrittenSincePruning > MostBytes / 32) {
    WrittenSincePruning = 0;
    prune();
  }
}

/// The strings of a command's entry, which are followed by the name and the
/// content of each file that it left.
enum ResultField : uint8_t { Printed, Complained, CpuTime, FirstFile };

static std::optional<ProcessResult> restoreResult(Arguments Kept,
                                                  const Path &Scratch) {
  ProcessResult Result{.Out = std::move(Kept[Printed]),
                       .Err = std::move(Kept[Complained])};
  to_float(Kept[CpuTime], Result.CpuSeconds);
  for (size_t I = FirstFile; I + 1 < Kept.size(); I += 2)
    if (errorToBool(writeFile(Scratch / Kept[I], Kept[I + 1])))
      return std::nullopt;
  return Result;
}

Expected<ProcessResult> Cache::run(const Arguments &Command,
                                   const ProcessOptions &Options,
                                   const Path &Scratch) {
  Arguments Words{"command", utostr(Command.size())};
  for (StringRef Word : concat<const std::string>(Command, Options.Environment))
    Words.push_back(join(split(Word, Scratch.native()), StringRef("", 1)));
  std::string Key = keyOf(Words);
  if (std::optional<Arguments> Kept = find(Key))
    if (auto Result = restoreResult(std::move(*Kept), Scratch))
      return *Result;

  Inputs Read;
  Expected<ProcessResult> Result =
      runAndRecord(Command, Options, Scratch, Read);
  if (!Result || !Result->ok()) {
    Used.giveUp();
    if (Result && Result->End > ProcessResult::Signalled)
      return Result;
    // Being watched must not be what it failed of, as sudo would.
    consumeError(Result.takeError());
    fs::remove_all(Scratch);
    fs::create_directories(Scratch);
    return runProcess(Command, Options);
  }
  Arguments Left{Result->Out, Result->Err, spellReal(Result->CpuSeconds)};
  Arguments Names;
  if (errorToBool(listFiles(Scratch).moveInto(Names)))
    Read.giveUp();
  for (const std::string &Name : Names) {
    Left.push_back(Name);
    if (errorToBool(readFile(Scratch / Name).moveInto(Left.emplace_back())))
      Read.giveUp();
  }
  keep(Key, Read, to_vector_of<StringRef>(Left));
  Used.merge(Read);
  return Result;
}

Path Cache::folderFor(StringRef Key) const {
  Path Own = Folder / (EntryPrefix + Key + ".d").str();
  std::error_code Ignored;
  fs::create_directories(Own, Ignored);
  fs::last_write_time(Own, fs::file_time_type::clock::now(), Ignored);
  return Own;
}

static uint64_t bytesIn(const fs::directory_entry &Entry) {
  std::error_code Problem;
  if (Entry.is_symlink(Problem))
    return 0;
  if (uint64_t Size = Entry.file_size(Problem); !Problem)
    return Size;
  uint64_t Total = 0;
  for (fs::directory_iterator Inner(Entry, Problem), End; Inner != End;
       Inner.increment(Problem))
    Total += bytesIn(*Inner);
  return Total;
}

// llvm::pruneCache knows no folders, and goes by the time of access, which many
// file systems do not keep.
void Cache::prune() const {
  std::error_code Ignored;
  std::vector<std::tuple<fs::file_time_type, Path, uint64_t>> Entries;
  uint64_t Total = 0;
  for (fs::directory_iterator Entry(Folder, Ignored), End; Entry != End;
       Entry.increment(Ignored))
    if (Entry->path().filename().native().starts_with(EntryPrefix))
      Total += std::get<2>(Entries.emplace_back(Entry->last_write_time(Ignored),
                                                *Entry, bytesIn(*Entry)));
  sort(Entries);
  for (const auto &[Time, File, Bytes] : Entries) {
    if (Total <= MostBytes)
      break;
    int Lock = open((File / "lock").c_str(), O_RDONLY | O_CLOEXEC);
    if (Lock < 0 || !flock(Lock, LOCK_EX | LOCK_NB)) {
      fs::remove_all(File, Ignored);
      Total -= Bytes;
    }
    close(Lock);
  }
}

} // namespace irgate::project
