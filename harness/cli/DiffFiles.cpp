#include "irgate/harness/cli/DiffFiles.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/support/Files.h"
#include "irgate/harness/support/Guard.h"
#include "irgate/harness/triage/Compare.h"

#include <llvm/Support/BuryPointer.h>
#include <llvm/Support/PrettyStackTrace.h>

#include <filesystem>
#include <map>
#include <sys/resource.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::cli {

bool DiffOutcome::equal() const {
  return all_of(Files, [](const FilePair &F) { return F.Result.Equal; });
}

Expected<std::vector<FilePair>> pairFiles(const std::string &Before,
                                          const std::string &After) {
  std::array<std::string, 2> Given{Before, After}, Names = Given;
  std::array<bool, 2> IsFolder{};
  std::error_code Problem;
  for (size_t S : {0, 1}) {
    if (Given[S] == "-") {
      Names[S] = "standard input";
      continue;
    }
    IsFolder[S] = fs::is_directory(Given[S], Problem);
    if (Problem)
      return makeError("{0}: {1}", Given[S], Problem.message());
  }
  if (Before == "-" && After == "-")
    return makeError("only one side can be standard input");
  if (IsFolder[0] != IsFolder[1])
    return makeError("{0} is a folder and {1} is not; name two files or two "
                     "folders",
                     Names[IsFolder[1]], Names[IsFolder[0]]);
  if (!IsFolder[0])
    return std::vector<FilePair>{{"", Given, Names}};

  std::map<std::string, FilePair> ByPath;
  for (size_t S : {0, 1}) {
    Expected<std::vector<std::string>> Files = listFiles(Given[S]);
    if (!Files)
      return Files.takeError();
    for (const std::string &Relative : *Files) {
      if (!StringRef(Relative).ends_with_insensitive(".ll") &&
          !StringRef(Relative).ends_with_insensitive(".bc"))
        continue;
      FilePair &Pair = ByPath[Relative];
      Pair.Relative = Relative;
      Pair.Names[S] = Pair.Paths[S] = Path(Given[S]) / Relative;
    }
  }
  if (ByPath.empty())
    return makeError("neither {0} nor {1} holds a .ll or .bc file", Before,
                     After);
  std::vector<FilePair> Pairs;
  append_range(Pairs, make_second_range(ByPath));
  return Pairs;
}

/// Corrupt bitcode can make LLVM fill all the memory there is, and the system
/// would then end the process with a signal.
static void limitMemory([[maybe_unused]] uint64_t InputBytes) {
#if !LLVM_ADDRESS_SANITIZER_BUILD
  constexpr uint64_t Base = uint64_t(2) << 30, PerInputByte = 400;
  static const rlimit Given = [] {
    rlimit Limit{};
    getrlimit(RLIMIT_DATA, &Limit);
    return Limit;
  }();
  static uint64_t AllInput = 0;
  AllInput += InputBytes;
  rlimit Limit = Given;
  Limit.rlim_cur = std::min<uint64_t>(
      Given.rlim_cur, 2 * DeepStackBytes + Base + PerInputByte * AllInput);
  setrlimit(RLIMIT_DATA, &Limit);
#endif
}

namespace {

/// The work on one side, which has a thread to itself.
struct SideOfPair {
  std::unique_ptr<MemoryBuffer> Bytes;
  std::string Triple, Problem;
  diff::Snapshot Taken;

  Error load(const std::string &Name, const diff::Relaxations &Rules,
             bool Compares, bool IsLast) {
    PrettyStackTraceFormat Doing("comparing %s", Name.c_str());
    ir::OwnedModule Loaded;
    if (Error E = ir::load(MemoryBufferRef(Bytes->getBuffer(), Name))
                      .moveInto(Loaded))
      return E;
    Bytes.reset();
    Triple = Loaded.Module->getTargetTriple().str();
    if (Compares)
      if (Error E = diff::takeSnapshot(*Loaded.Module, Rules).moveInto(Taken))
        return E;
    if (IsLast)
      BuryPointer(std::make_unique<ir::OwnedModule>(std::move(Loaded)));
    return Error::success();
  }
};

} // namespace

Error compareFiles(FilePair &Pair, const diff::Relaxations &Rules,
                   const diff::Focus &On, bool IsLast) {
  std::array<SideOfPair, 2> Sides;
  for (auto [Side, File] : zip_equal(Sides, Pair.Paths))
    if (!File.empty()) {
      if (Error E = ir::read(File).moveInto(Side.Bytes))
        return E;
      limitMemory(Side.Bytes->getBufferSize());
    }
  bool HasBoth = Sides[0].Bytes && Sides[1].Bytes;
  // Equal bytes are equal modules, if they are a module.
  bool IsCopy =
      HasBoth && Sides[0].Bytes->getBuffer() == Sides[1].Bytes->getBuffer();
  bool Compares = (HasBoth && !IsCopy) || On.Selects;
  {
    std::array<std::optional<DeepThread>, 2> Threads;
    for (size_t S : {0, 1})
      if (Sides[S].Bytes && !(S == 1 && IsCopy))
        Threads[S].emplace([&, S] {
          Sides[S].Problem =
              toString(Sides[S].load(Pair.Names[S], Rules, Compares, IsLast));
        });
  }

  for (auto [Side, Triple] : zip_equal(Sides, Pair.Triples)) {
    if (!Side.Problem.empty())
      return createStringError(Twine(Side.Problem));
    Triple = IsCopy ? Sides[0].Triple : Side.Triple;
    if (On.Selects && Side.Taken)
      append_range(Pair.Symbols, diff::symbolsOf(Side.Taken));
  }
  if (HasBoth && !IsCopy)
    Pair.Result = triage::compareAndTriage(Sides[0].Taken, Sides[1].Taken, On);
  else if (!HasBoth && (!On.Selects || any_of(Pair.Symbols, On.Selects)))
    Pair.Result = triage::oneSidedFile(Pair.Relative, Pair.Paths[0].empty());
  if (IsLast)
    BuryPointer(std::make_unique<decltype(Sides)>(std::move(Sides)));
  return Error::success();
}

} // namespace irgate::cli
