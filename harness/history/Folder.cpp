#include "irgate/harness/history/Folder.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/report/writers/TextLines.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <numeric>

using namespace llvm;

namespace irgate::history {

static constexpr StringRef ReportFormat = "irgate-report";

std::string BenchRun::setupOf(const bench::Result &B) const {
  if (B.isCodeSize())
    return "any machine";
  const Provenance::MachineInfo &Machine = From.Machine;
  SmallVector<std::string> Parts{
      Machine.CPU,
      Machine.Cores ? report::text::counted(Machine.Cores, "core") : "",
      Machine.System,
      From.LLVM.empty() || B.isOfCommand() ? "" : "LLVM " + From.LLVM,
      Counter.empty() ? "" : "counter: " + Counter};
  erase(Parts, "");
  return Parts.empty() ? "unknown machine" : join(Parts, ", ");
}

uint64_t CellCounts::all() const {
  return std::accumulate(ByStatus.begin(), ByStatus.end(), uint64_t(0));
}

uint64_t CellCounts::failing() const {
  uint64_t Sum = 0;
  for (auto [Status, Count] : enumerate(ByStatus))
    Sum += report::failsGate(report::Status(Status)) ? Count : 0;
  return Sum;
}

/// A report is megabytes of cells after its summary and its causes, and a
/// history holds hundreds. Where the file is as irgate wrote it, only that
/// opening is parsed.
static Expected<Node> parseOpening(const Path &File) {
  auto Buffer = MemoryBuffer::getFile(File.native(), /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return makeError("cannot read {0}: {1}", File.native(),
                     Buffer.getError().message());
  StringRef Text = (*Buffer)->getBuffer();
  StringRef Opening = Text.take_front(Text.find(",\n \"suites\": [") + 1);
  auto Has = [&](StringRef Key) {
    return Opening.contains(("\n \"" + Key + "\": ").str());
  };
  if (Has("summary") && Has("machine") && Has("run") && Has("causes") &&
      Has("unused_goldens") && Text.rtrim().ends_with("\n}"))
    return parseJson(Opening.drop_back().str() + "}", File.native());
  return parseJson(Text, File.native());
}

static void addBench(const Node &Root, const std::string &Name, Folder &Into) {
  bench::Results R = bench::readResults(Root);
  // The base of an interleaved job is not a build of the commit that it names.
  if (R.Benchmarks.empty() || !R.Benchmarks[0].ControlTimes.empty())
    return;
  for (bench::Result &B : R.Benchmarks)
    B.Passes.clear();
  Into.Benches.push_back({{Name, R.From}, R.Counter, std::move(R.Benchmarks)});
}

/// A total is drawn only if it has every cell, or it would seem to shrink.
static void addSizes(const Node &Root, const GateRun &Gate, Folder &Into) {
  using report::Status;
  if (Gate.Shards > 1 || !Gate.Filters.empty() ||
      any_of(drop_begin(Gate.Counts.ByStatus, size_t(Status::Invalid)),
             [](uint64_t Count) { return Count > 0; }))
    return;
  BenchRun Sizes{Gate};
  for (const Node &Total : Root.list("sizes")) {
    const std::string &Target = Total["target"].string();
    report::Cell Named{.Suite = Total["suite"].string(),
                       .Target = Target,
                       .Variant = Total["variant"].string()};
    Sizes.Benchmarks.push_back({"code/" + Named.id(), "code", Target});
    Sizes.Benchmarks.back().Values[bench::Metric::OutputBytes] =
        Total["bytes"].number();
  }
  if (!Sizes.Benchmarks.empty())
    Into.Benches.push_back(std::move(Sizes));
}

static void addReport(const Node &Root, const std::string &Name, Folder &Into) {
  checkFormat(Root, ReportFormat, 1);
  const Node &Run = Root["run"], &Summary = Root["summary"];
  GateRun Gate{{Name, readProvenance(Root)}};
  Gate.Matrix = Run["matrix"].string();
  Gate.Filters = Run.get<Arguments>("filters");
  Gate.Shards = Run["shards"].integer(1, UINT_MAX);
  Gate.Shard = Run["shard"].integer(1, Gate.Shards);
  for (auto [Count, Status] : zip(Gate.Counts.ByStatus, report::StatusNames))
    Count = Summary.get<uint64_t>(Status);
  Gate.Counts.UnusedGoldens = Root.list("unused_goldens").size();
  Gate.Passed = Summary.get("passed", true) && Gate.Counts.failing() == 0;
  if (!Gate.Passed)
    for (const Node &Cause : Root.list("causes"))
      Gate.Causes.push_back({Cause["id"].string(), Cause["summary"].string()});
  addSizes(Root, Gate, Into);
  Into.Gates.push_back(std::move(Gate));
}

static Error addFile(const Path &File, const std::string &Name, Folder &Into) {
  auto Add = [&](const Node &Root) {
    const Node *Format = Root.isObject() ? Root.find("format") : nullptr;
    StringRef Named =
        Format && Format->isString() ? Format->string() : StringRef();
    if (File.filename() == "bench.json" || Named == bench::ResultsFormat)
      addBench(Root, Name, Into);
    else if (File.filename() == "report.json" || Named == ReportFormat)
      addReport(Root, Name, Into);
    else
      Into.Skipped.push_back(Name);
    return true;
  };
  return readNode<bool>(parseOpening(File), Add).takeError();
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

  Folder Read;
  for (const std::string &Name : Names)
    if (Error Damage = addFile(Dir / Name, Name, Read))
      Read.Damaged.push_back(toString(std::move(Damage)));
  if (Read.Benches.empty() && Read.Gates.empty())
    return Read.Damaged.empty()
               ? makeError("{0} holds no results; put the bench.json and "
                           "report.json of each commit in a folder of their "
                           "own under it",
                           Dir.native())
               : makeError("{0}", join(Read.Damaged, "\n"));
  auto RanEarlier = [](const Origin &A, const Origin &B) {
    return A.From.Time < B.From.Time;
  };
  stable_sort(Read.Benches, RanEarlier);
  stable_sort(Read.Gates, RanEarlier);
  return Read;
}

} // namespace irgate::history
