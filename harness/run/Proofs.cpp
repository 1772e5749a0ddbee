#include "irgate/harness/run/Proofs.h"
#include "irgate/harness/prove/Rewrites.h"
#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/report/Cause.h"
#include "irgate/harness/run/Workers.h"
#include "irgate/harness/support/Guard.h"
#include "irgate/harness/support/Process.h"

#include <llvm/Support/CachePruning.h>
#include <llvm/Support/SHA256.h>

using namespace llvm;
using irgate::prove::Mark;

namespace irgate::run {

/// A verdict as a worker sends it and the cache keeps it.
static std::string packVerdict(const prove::Verdict &V) {
  return join_items('\0', nameOf(V.Is), V.Reason, join(V.Evidence, "\n"),
                    V.Programs[diff::Old], V.Programs[diff::New], "end");
}

static std::optional<prove::Verdict> unpackVerdict(StringRef Packed) {
  SmallVector<StringRef> Parts(split(Packed, '\0'));
  std::optional<Mark> Is = prove::markNamed(Parts[0]);
  if (!Is || Parts.size() != 6 || Parts.back() != "end")
    return std::nullopt;
  prove::Verdict V{*Is, Parts[1].str(), {}, {Parts[3].str(), Parts[4].str()}};
  if (!Parts[2].empty())
    for (StringRef Line : split(Parts[2], '\n'))
      V.Evidence.push_back(Line.str());
  return V;
}

static std::string digestOf(std::initializer_list<StringRef> Parts) {
  SHA256 Hash;
  for (StringRef Part : Parts) {
    Hash.update(Part);
    Hash.update(StringRef("", 1));
  }
  return toHex(Hash.final(), /*LowerCase=*/true);
}

namespace {

/// Verdicts by the content of their task. One that cannot be read or written
/// only costs time. Each build of irgate has its own.
class VerdictCache {
public:
  VerdictCache() {
    SmallString<128> Home;
    sys::fs::file_status Program;
    if (!sys::path::cache_directory(Home) ||
        sys::fs::status(ownExecutable(), Program))
      return;
    Folder = Path(Home.c_str()) / "irgate" / "proofs";
    Build = formatv("{0} {1} {2}", Program.getSize(),
                    Program.getLastModificationTime(), prove::solverVersion());
    pruneCache(Folder.native(), CachePruningPolicy());
  }

  std::optional<prove::Verdict> find(StringRef Digest) const {
    if (Folder.empty())
      return std::nullopt;
    return unpackVerdict(
        expectedToOptional(readFile(fileOf(Digest))).value_or(""));
  }

  void keep(StringRef Digest, StringRef Packed) const {
    if (!Folder.empty())
      consumeError(writeFile(fileOf(Digest), Packed));
  }

private:
  /// pruneCache removes only files whose names begin so.
  Path fileOf(StringRef Digest) const {
    return Folder / ("llvmcache-" + digestOf({Build, Digest}));
  }

  Path Folder;
  std::string Build;
};

struct ProofJob {
  prove::Task Sides;
  std::string Digest;
  prove::Verdict Result;
};

/// Tasks, of which equal ones are decided once.
struct ProofJobs {
  std::vector<ProofJob> All;
  StringMap<size_t> ByDigest;

  size_t add(prove::Task Sides) {
    std::string Digest = digestOf({Sides[diff::Old], Sides[diff::New]});
    auto [Entry, IsNew] = ByDigest.try_emplace(Digest, All.size());
    if (IsNew)
      All.push_back({std::move(Sides), Digest});
    return Entry->second;
  }
};

} // namespace

static Error decideAll(std::vector<ProofJob> &Jobs,
                       const ProofOptions &Options) {
  // The solver's own limit comes long before these.
  constexpr double MostSeconds = 600;
  constexpr uint64_t MostBytes = uint64_t(4) << 30;
  VerdictCache Cache;
  std::vector<ProofJob *> Open;
  for (ProofJob &Job : Jobs)
    if (std::optional<prove::Verdict> Known = Cache.find(Job.Digest))
      Job.Result = std::move(*Known);
    else
      Open.push_back(&Job);

  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  size_t Ended = 0;
  auto Count = [&] {
    if (Options.ShowProgress)
      Options.ShowProgress(++Ended, Open.size());
  };
  auto Work = [&](size_t Job, JobContext &Pool) {
    Pool.enter(0, MostSeconds, MostBytes);
    std::string Packed;
    {
      DeepThread Deciding(
          [&] { Packed = packVerdict(prove::decide(Open[Job]->Sides)); });
    }
    Cache.keep(Open[Job]->Digest, Packed);
    Pool.send(StringRef(Packed));
  };
  auto Keep = [&](StringRef Text) { return Saver.save(Text); };
  auto Done = [&](size_t Job, ArrayRef<StringRef> Parts) {
    Open[Job]->Result = unpackVerdict(Parts[0]).value_or(prove::Verdict());
    Count();
  };
  auto Died = [&](size_t Job, const Death &How) {
    Open[Job]->Result.Reason =
        "the prover stopped: " + StringRef(How.Message).split('\n').first.str();
    Count();
  };
  return runInWorkers(Open.size(), Options.Jobs, {Work, Keep, Done, Died});
}

/// Returns the files' name without its ending.
static Expected<std::string>
writePrograms(const ProofJob &Job, StringRef Function, const Path &Folder) {
  constexpr size_t LongestName = 60;
  std::string Name = Function.take_front(LongestName).str();
  std::ranges::replace_if(Name, [](char C) { return !isAlnum(C); }, '_');
  std::string Stem = Folder / (Name + "-" + Job.Digest.substr(0, 8));
  for (auto [Ending, Program] :
       zip_equal(std::array{".old.ll", ".new.ll"}, Job.Result.Programs))
    if (Error Failure = writeFile(Stem + Ending, Program))
      return Failure;
  return Stem;
}

/// A cause that only promises something is no more alarming for being in a
/// function that has a fault.
static void markChanges(diff::Comparison &C) {
  StringMap<Mark> Worst;
  for (const diff::ChangedFunction &Each : C.Functions) {
    Mark Is = prove::markNamed(Each.Proof).value_or(Mark::Unknown);
    Mark &Known = Worst.try_emplace(Each.Name, Is).first->second;
    Known = std::min(Known, Is);
  }
  for (diff::Change &Change : C.Changes) {
    auto Found = Worst.find(Change.Symbol);
    if (Found == Worst.end() || !prove::isCoveredByProof(Change) ||
        Change.Cause.Risk == name(report::Risk::Abi))
      continue;
    bool IsBehaviour = Change.Cause.Risk == name(report::Risk::Behaviour);
    Change.Cause.Proof = nameOf(
        IsBehaviour ? Found->second : std::max(Found->second, Mark::Unknown));
  }
}

/// Follows what each proof assumes through the other proofs.
static void findAssumptions(diff::Comparison &C) {
  constexpr size_t MostNamed = 8;
  StringMap<std::vector<std::string>> UsesOfProved;
  for (diff::ChangedFunction &Each : C.Functions)
    if (std::vector<std::string> Uses = std::exchange(Each.Assumes, {});
        isProved(prove::markNamed(Each.Proof)))
      UsesOfProved[Each.Name] = std::move(Uses);
  for (diff::ChangedFunction &Each : C.Functions) {
    SetVector<StringRef> Seen;
    if (isProved(prove::markNamed(Each.Proof)))
      Seen.insert(Each.Name);
    for (size_t At = 0; At < Seen.size() && Each.Assumes.size() < MostNamed;
         ++At)
      if (auto Uses = UsesOfProved.find(Seen[At]); Uses != UsesOfProved.end())
        Seen.insert_range(Uses->second);
      else
        Each.Assumes.push_back(Seen[At].str());
  }
}

/// In a function that is not proved, a rewrite may still be right on its own.
static Error proveRewrites(ArrayRef<diff::Comparison *> All,
                           const ProofOptions &Options) {
  ProofJobs Jobs;
  std::vector<std::pair<diff::Change *, size_t>> JobOf;
  for (diff::Comparison *C : All) {
    StringMap<const prove::Task *> ByName;
    for (const diff::ChangedFunction &Each : C->Functions)
      ByName[Each.Name] = &Each.Sides;
    for (diff::Change &Each : C->Changes)
      if (Each.Cause.Proof == nameOf(Mark::Unknown) &&
          Each.Cause.Kind == report::EditKind)
        if (std::optional<prove::Task> Alone = prove::taskForRewrite(
                *ByName.at(Each.Symbol), Each.Cause.Example))
          JobOf.emplace_back(&Each, Jobs.add(std::move(*Alone)));
  }
  if (Error Failure = decideAll(Jobs.All, {Options.Jobs}))
    return Failure;
  for (auto [Change, Number] : JobOf)
    if (isProved(Jobs.All[Number].Result.Is))
      Change->Cause.Proof = prove::HoldsForAllInputs;
  return Error::success();
}

Error proveFunctions(ArrayRef<diff::Comparison *> All,
                     const ProofOptions &Options) {
  ProofJobs Jobs;
  std::vector<std::pair<diff::ChangedFunction *, size_t>> JobOf;
  for (diff::Comparison *C : All)
    for (diff::ChangedFunction &Each : C->Functions)
      JobOf.emplace_back(&Each, Jobs.add(Each.Sides));
  if (Error Failure = decideAll(Jobs.All, Options))
    return Failure;

  for (auto [Function, Number] : JobOf) {
    const ProofJob &Job = Jobs.All[Number];
    Function->Proof = nameOf(Job.Result.Is);
    Function->Reason = Job.Result.Reason;
    Function->Evidence = Job.Result.Evidence;
    if (!Options.Refutations.empty() && !Job.Result.Programs[diff::Old].empty())
      if (Error Failure =
              writePrograms(Job, Function->Name, Options.Refutations)
                  .moveInto(Function->Programs))
        return Failure;
  }
  for (diff::Comparison *C : All) {
    markChanges(*C);
    findAssumptions(*C);
  }
  Error Failure = proveRewrites(All, Options);
  for (diff::ChangedFunction *Function : make_first_range(JobOf))
    Function->Sides = {};
  return Failure;
}

} // namespace irgate::run
