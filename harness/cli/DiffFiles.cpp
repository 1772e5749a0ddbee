#include "irgate/harness/cli/DiffFiles.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/abi/Check.h"
#include "irgate/harness/cli/DiffCode.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/diff/graph/Rewriter.h"
#include "irgate/harness/golden/IRText.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/reading/Containers.h"
#include "irgate/harness/reading/Members.h"
#include "irgate/harness/reading/Upgrade.h"
#include "irgate/harness/support/Files.h"
#include "irgate/harness/support/Guard.h"
#include "irgate/harness/support/InOrder.h"
#include "irgate/harness/triage/Compare.h"

#include <llvm/Support/PrettyStackTrace.h>

#include <filesystem>
#include <map>
#include <mutex>
#include <sys/resource.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::cli {

bool DiffOutcome::equal() const {
  return all_of(Files, [](const FilePair &F) { return F.Result.Equal; });
}

/// Cargo calls its files "name-0123456789abcdef.ll". Files that only one folder
/// has become a pair if they alone have their name apart from such hashes.
static void pairWithoutHashes(std::map<std::string, FilePair> &ByPath) {
  Regex Hash("[-.][0-9a-f]{15,16}([-./])");
  std::map<std::string, std::array<std::vector<std::string>, 2>> ByStem;
  for (const auto &[Relative, Pair] : ByPath) {
    std::string Stem = Relative;
    while (Hash.match(Stem))
      Stem = Hash.sub("\\1", Stem);
    if (is_contained(Pair.Paths, ""))
      ByStem[Stem][Pair.Paths[0].empty()].push_back(Relative);
  }
  for (const auto &[Old, New] : make_second_range(ByStem))
    if (Old.size() == 1 && New.size() == 1) {
      FilePair &Pair = ByPath[New[0]];
      Pair.Names[0] = Pair.Paths[0] = ByPath.extract(Old[0]).mapped().Paths[0];
    }
}

Expected<std::vector<FilePair>> pairFiles(const std::string &Before,
                                          const std::string &After,
                                          const diff::Relaxations &Rules) {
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
      if (Path File = Path(Given[S]) / Relative;
          !reading::holdsIR(File.native()) && !holdsCode(File))
        continue;
      FilePair &Pair = ByPath[Relative];
      Pair.Relative = Relative;
      Pair.Names[S] = Pair.Paths[S] = Path(Given[S]) / Relative;
    }
  }
  if (ByPath.empty())
    return makeError("neither {0} nor {1} holds a .ll or .bc file, an "
                     "object or an archive",
                     Before, After);
  if (is_contained(Rules.Presets, name(diff::Preset::RustcHashes)))
    pairWithoutHashes(ByPath);
  std::vector<FilePair> Pairs;
  append_range(Pairs, make_second_range(ByPath));
  return Pairs;
}

/// Corrupt bitcode can make LLVM fill all the memory there is, and the system
/// would then end the process with a signal.
static void allowMemory([[maybe_unused]] uint64_t MoreBytes) {
#if !LLVM_ADDRESS_SANITIZER_BUILD
  static const rlimit Given = [] {
    rlimit Limit{};
    getrlimit(RLIMIT_DATA, &Limit);
    return Limit;
  }();
  static std::mutex Lock;
  static uint64_t Allowed = uint64_t(2) << 30;
  std::lock_guard Held(Lock);
  Allowed += MoreBytes;
  rlimit Limit = Given;
  Limit.rlim_cur = std::min<uint64_t>(Given.rlim_cur, Allowed);
  setrlimit(RLIMIT_DATA, &Limit);
#endif
}

/// Does \p Work for each side that \p Wanted has: at once, if there are \p Jobs
/// enough. The calling thread is a deep one.
static Error onSides(std::array<bool, 2> Wanted, unsigned Jobs,
                     function_ref<Error(size_t Side)> Work) {
  std::array<std::string, 2> Problems;
  auto Do = [&](size_t S) { Problems[S] = toString(Work(S)); };
  {
    std::optional<DeepThread> Second;
    if (Jobs > 1 && Wanted[0] && Wanted[1])
      Second.emplace([&] { Do(1); });
    for (size_t S : {0, 1})
      if (Wanted[S] && !(S == 1 && Second))
        Do(S);
  }
  for (const std::string &Problem : Problems)
    if (!Problem.empty())
      return createStringError(Twine(Problem));
  return Error::success();
}

/// Fills in the rest of \p Pair from its two modules. Other threads are doing
/// the same for other files.
static Error compareUnits(FilePair &Pair, std::array<reading::Unit *, 2> Units,
                          const DiffOptions &Options, DiffOutcome &Into) {
  for (size_t S : {0, 1})
    if (Units[S])
      Pair.Triples[S] = golden::splitIR(Units[S]->Text).Head.Triple;
  bool HasBoth = Units[0] && Units[1], IsCopy = Units[0] == Units[1];
  abi::Findings Abi;
  if (HasBoth && !IsCopy)
    Abi = abi::check(abi::moduleOf(*Units[0], Options.From.Named),
                     abi::moduleOf(*Units[1], Options.From.Named),
                     Options.Rules, Options.On);
  if (HasBoth && reading::differInDialect(*Units[0], *Units[1]))
    if (Error E = reading::unify(*Units[0], *Units[1], Options.From.Named,
                                 Into.Notes))
      return E;

  std::array<diff::Snapshot, 2> Taken;
  bool Compares = (HasBoth && !IsCopy) || Options.On.Selects;
  if (Error E = onSides({Compares && Units[0], Compares && Units[1] && !IsCopy},
                        Options.Jobs, [&](size_t S) {
                          PrettyStackTraceFormat Doing("comparing %s",
                                                       Units[S]->Name.c_str());
                          return diff::snapshotOfText(std::move(Units[S]->Text),
                                                      Units[S]->Name,
                                                      Options.Rules)
                              .moveInto(Taken[S]);
                        }))
    return E;
  for (const diff::Snapshot &Side : Taken)
    if (Options.On.Selects && Side)
      append_range(Pair.Symbols, diff::symbolsOf(Side));
  if (HasBoth && !IsCopy && Options.VerdictOnly)
    Pair.Result.Equal = diff::equal(Taken[0], Taken[1], Options.On) &&
                        !triage::breaksEqualModules(Abi);
  else if (HasBoth && !IsCopy)
    Pair.Result =
        triage::compareAndTriage(Taken[0], Taken[1], Options.On, &Abi);
  else if (!HasBoth &&
           (!Options.On.Selects || any_of(Pair.Symbols, Options.On.Selects)))
    Pair.Result =
        triage::oneSidedFile(Pair.Relative, /*IsNew=*/Units[1] != nullptr);
  if (Options.Proves && HasBoth && !IsCopy)
    Pair.Result.Functions =
        prove::tasksFor(Taken[0], Taken[1], Pair.Result.Changes);
  return Error::success();
}

static Error compareOneFile(const FilePair &Files, const DiffOptions &Options,
                            DiffOutcome &Into) {
  FileBytes Bytes;
  for (auto [Side, File] : zip_equal(Bytes, Files.Paths))
    if (!File.empty()) {
      if (Error E = ir::read(File).moveInto(Side))
        return E;
      constexpr uint64_t PerInputByte = 400;
      allowMemory(PerInputByte * Side->getBufferSize());
    }
  if (haveOnlyCode(Files, Bytes))
    return compareCode(Into.Files.emplace_back(Files), Bytes, Options);
  // Equal bytes are equal modules, if they are modules. A thin archive only
  // names its members.
  bool IsCopy = Bytes[0] && Bytes[1] &&
                Bytes[0]->getBuffer() == Bytes[1]->getBuffer() &&
                !Bytes[0]->getBuffer().starts_with("!<thin>");
  std::array<reading::Reading, 2> Sides;
  if (Error E = onSides(
          {bool(Bytes[0]), Bytes[1] && !IsCopy}, Options.Jobs, [&](size_t S) {
            return reading::read(std::exchange(Bytes[S], nullptr)->getBuffer(),
                                 Files.Names[S], Options.From)
                .moveInto(Sides[S]);
          }))
    return E;
  for (const reading::Reading &Side : Sides)
    Into.Notes.insert(Side.Notes.begin(), Side.Notes.end());

  for (auto &[Member, Units] : reading::pairMembers(Sides[0], Sides[1])) {
    FilePair &Pair = Into.Files.emplace_back(Files);
    if (IsCopy)
      Units[1] = Units[0];
    if (!Member.empty() ||
        (Files.Relative.empty() && is_contained(Units, nullptr)))
      Pair.Relative = Files.Relative.empty()
                          ? (Member.empty() ? "module 1" : Member)
                          : Files.Relative + "(" + Member + ")";
    Pair.Member = Member;
    for (size_t S : {0, 1})
      if (!IsCopy)
        Pair.Names[S] = Units[S] ? Units[S]->Name : "";
    if (Error E = compareUnits(Pair, Units, Options, Into))
      return E;
  }
  return Error::success();
}

Error compareFiles(ArrayRef<FilePair> Pairs, const DiffOptions &Options,
                   DiffOutcome &Into, function_ref<void(FilePair &)> Take,
                   const std::function<void(size_t, size_t)> &ShowProgress) {
  // The sides of a file get a thread each only if the files leave some over.
  unsigned Threads = std::clamp<size_t>(Pairs.size(), 1, Options.Jobs);
  DiffOptions ForOne = Options;
  ForOne.Jobs = std::min(Options.Jobs / Threads, 2U);
  allowMemory(uint64_t(Threads) * ForOne.Jobs * DeepStackBytes);

  struct Finished {
    DiffOutcome Modules;
    std::string Problem;
  };
  // A result is far smaller than a file in hand, so many may wait for a large
  // file before them.
  constexpr size_t WaitingPerThread = 32;
  std::vector<Finished> Waiting(Threads * WaitingPerThread);
  Error Problems = Error::success();
  runInOrder(
      Pairs.size(), Threads, Waiting.size() - 1,
      [&](size_t Job) {
        Finished &One = Waiting[Job % Waiting.size()];
        One.Problem = toString(compareOneFile(Pairs[Job], ForOne, One.Modules));
      },
      [&](size_t Job) {
        Finished One = std::exchange(Waiting[Job % Waiting.size()], {});
        Into.Notes.merge(One.Modules.Notes);
        if (!One.Problem.empty())
          Problems = joinErrors(std::move(Problems),
                                createStringError(Twine(One.Problem)));
        else
          for (FilePair &Pair : One.Modules.Files) {
            Into.Changes += Pair.Result.Changes.size();
            Take(Into.Files.emplace_back(std::move(Pair)));
          }
        if (ShowProgress)
          ShowProgress(Job + 1, Pairs.size());
      });
  return Problems;
}

std::string baselineText(const FilePair &Pair, const reading::Origin &From) {
  std::string Text = expectedToOptional(readFile(Pair.Paths[0])).value_or("");
  if (!reading::isContainer(Text))
    return Text;
  std::optional<reading::Reading> Old;
  {
    DeepThread Reading([&] {
      Old = expectedToOptional(reading::read(Text, Pair.Paths[0], From));
    });
  }
  if (!Old)
    return "";
  for (reading::Unit &U : Old->Units)
    if (U.Member == Pair.Member || Old->Units.size() == 1)
      return std::move(U.Text);
  return "";
}

} // namespace irgate::cli
