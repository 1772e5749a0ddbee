#include "irgate/harness/history/Folder.h"
#include "irgate/core/util/Message.h"

#include <llvm/Support/MemoryBuffer.h>

#include <set>

using namespace llvm;

namespace irgate::history {

static constexpr StringRef ReportFormat = "irgate-report";

/// A report is megabytes of cells after a short summary, and a history holds
/// hundreds. Where the file is as irgate wrote it, only its opening is parsed.
static Expected<Node> parseOpening(const Path &File) {
  auto Buffer = MemoryBuffer::getFile(File.native(), /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return makeError("cannot read {0}: {1}", File.native(),
                     Buffer.getError().message());
  StringRef Text = (*Buffer)->getBuffer(), Opening = Text.take_front(1 << 16);
  Opening = Opening.take_front(Opening.find(",\n \"causes\": [") + 1);
  if (Opening.contains("\n \"summary\": {") &&
      Opening.contains("\n \"machine\": {") &&
      Opening.contains("\n \"run\": {") && Text.rtrim().ends_with("\n}"))
    return parseJson(Opening.drop_back().str() + "}", File.native());
  return parseJson(Text, File.native());
}

namespace {
class FolderReader {
public:
  Error read(const Path &File, const std::string &Name) {
    bool IsBench = File.filename() == "bench.json",
         IsReport = File.filename() == "report.json";
    Expected<Node> Root = parseOpening(File);
    if (!IsBench && !IsReport) {
      const Node *Format =
          Root && Root->isObject() ? Root->find("format") : nullptr;
      StringRef Named =
          Format && Format->isString() ? Format->string() : StringRef();
      IsBench = Named == bench::ResultsFormat;
      if (!IsBench && Named != ReportFormat) {
        consumeError(Root.takeError());
        Read.Skipped.push_back(Name);
        return Error::success();
      }
    }
    return readNode<bool>(std::move(Root),
                          [&](const Node &From) {
                            IsBench ? addBench(From, Name)
                                    : addReport(From, Name);
                            return true;
                          })
        .takeError();
  }

  Folder Read;

private:
  void addBench(const Node &Root, const std::string &Name) {
    bench::Results R = bench::readResults(Root);
    // The base of an interleaved job is not a build of the commit that it
    // names.
    if (R.Benchmarks.empty() || !R.Benchmarks[0].ControlTimes.empty())
      return;
    Read.Benches.push_back(
        {{Name, R.From}, R.Counter, std::move(R.Benchmarks)});
  }

  void addReport(const Node &Root, const std::string &Name) {
    checkFormat(Root, ReportFormat, 1);
    const Node &Run = Root["run"], &Summary = Root["summary"];
    GateRun Fresh{{Name, readProvenance(Root)}};
    unsigned Shards = Run["shards"].as<unsigned>(),
             Shard = Run["shard"].as<unsigned>();
    // A shard joins the others of its run, unless that run has it already.
    Gathering &Group =
        Gathered[{Fresh.From.Commit, Run["matrix"].string(), Shards}];
    if (Group.Shards.empty() || !Group.Shards.insert(Shard).second) {
      Group = {Read.Gates.size(), {Shard}};
      Read.Gates.push_back(Fresh);
    }
    GateRun &Into = Read.Gates[Group.Index];
    for (size_t S = 0; S < Into.Counts.size(); ++S) {
      uint64_t Count = Summary.get<uint64_t>(report::StatusNames[S]);
      Into.Counts[S] += Count;
      Into.Passed &= !Count || !report::failsGate(report::Status(S));
    }
    Into.Passed &= Summary.get("passed", true);
    Into.Partial = Group.Shards.size() < Shards || !Run.list("filters").empty();
  }

  struct Gathering {
    size_t Index = 0;
    std::set<unsigned> Shards;
  };
  std::map<std::tuple<std::string, std::string, unsigned>, Gathering> Gathered;
};
} // namespace

static bool isEarlier(const Origin &A, const Origin &B) {
  auto Times = [](const Provenance &From) {
    return std::tie(From.CommitTime.empty() ? From.Time : From.CommitTime,
                    From.Time);
  };
  return Times(A.From) < Times(B.From);
}

Expected<Folder> readFolder(const Path &Dir) {
  std::vector<std::string> Names;
  if (Error E = listFiles(Dir, [](const Path &Name) {
                  return Name.filename() == ".git";
                }).moveInto(Names))
    return E;
  erase_if(Names, [](StringRef Name) { return !Name.ends_with(".json"); });
  sort(Names,
       [](StringRef A, StringRef B) { return A.compare_numeric(B) < 0; });

  FolderReader Reader;
  for (const std::string &Name : Names)
    if (Error E = Reader.read(Dir / Name, Name))
      return E;
  Folder &Read = Reader.Read;
  if (Read.Benches.empty() && Read.Gates.empty())
    return makeError("{0} holds no results; put the bench.json and report.json "
                     "of each commit in a folder of their own under it",
                     Dir.native());
  stable_sort(Read.Benches, isEarlier);
  stable_sort(Read.Gates, isEarlier);
  return std::move(Read);
}

} // namespace irgate::history
