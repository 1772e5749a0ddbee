#include "irgate/harness/report/ReportFile.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/report/Abi.h"
#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/Compiling.h"
#include "irgate/harness/report/Cost.h"
#include "irgate/harness/report/Functions.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {

static constexpr StringRef Format = "irgate-report";
static constexpr unsigned Version = 1;

static void writeTexts(json::OStream &Out, StringRef Key,
                       ArrayRef<std::string> Texts) {
  Out.attributeArray(Key, [&] {
    for (const std::string &Text : Texts)
      Out.value(jsonText(Text));
  });
}

/// A list with one element a line, which keeps a large report small and lets
/// grep and diff work on it.
template <typename Range, typename Writer>
static void writeLines(json::OStream &Out, StringRef Key, const Range &All,
                       Writer Write) {
  Out.attributeArray(Key, [&] {
    for (const auto &Item : All)
      Out.rawValue([&](raw_ostream &Raw) { Write(Raw, Item); });
  });
}

template <typename Writer> static auto asJson(Writer Write) {
  return [Write](raw_ostream &Raw, const auto &Item) {
    json::OStream Line(Raw);
    Write(Line, Item);
  };
}

namespace {
/// Cells are most of a report and repeat few strings, so each is escaped once.
/// The report keeps one copy of a string, whose address therefore names it.
class CellWriter {
public:
  void operator()(raw_ostream &Out, const Cell &C) {
    Line.clear();
    text("{\"suite\":", C.Suite);
    text(",\"case\":", C.Case);
    text(",\"input\":", C.Input);
    text(",\"target\":", C.Target);
    text(",\"style\":", C.Style);
    text(",\"variant\":", C.Variant);
    text(",\"status\":", name(C.Result));
    text(",\"level\":", name(C.Passed));
    optionalText(",\"stage\":", C.Stage);
    optionalText(",\"message\":", C.Message);
    optionalText(",\"golden\":", C.Golden);
    optionalText(",\"loader\":", C.Loader);
    indexes(",\"changes\":", C.Changes);
    indexes(",\"hunks\":", C.Hunks);
    indexes(",\"causes\":", C.Causes);
    optionalText(",\"digest\":", C.Digest);
    Out << Line << '}';
  }

private:
  void text(StringRef Key, StringRef Text) {
    std::string &Quoted = Escaped[{Text.data(), Text.size()}];
    if (Quoted.empty())
      Quoted = formatv("{0}", jsonText(Text));
    (Line += Key) += Quoted;
  }
  void optionalText(StringRef Key, StringRef Text) {
    if (!Text.empty())
      text(Key, Text);
  }
  void indexes(StringRef Key, ArrayRef<uint32_t> All) {
    if (All.empty())
      return;
    Line += Key;
    char Before = '[';
    for (uint32_t Index : All)
      (Line += std::exchange(Before, ',')) += std::to_string(Index);
    Line += ']';
  }

  std::string Line;
  DenseMap<std::pair<const char *, size_t>, std::string> Escaped;
};
} // namespace

void writeChange(json::OStream &Out, const diff::Change &C) {
  Out.object([&] {
    diff::Change::recordFields(C, [&](StringRef Key, StringRef Field) {
      Out.attribute(Key, jsonText(Field));
    });
    diff::Change::causeFields(C, [&](StringRef Key, StringRef Field) {
      if (!Field.empty())
        Out.attribute(Key, jsonText(Field));
    });
  });
}

static void writeHunk(json::OStream &Out, const diff::Hunk &H) {
  Out.object([&] {
    Out.attribute("title", jsonText(H.Title));
    Out.attribute("text", jsonText(H.Text));
  });
}

static void writeSuite(json::OStream &Out, const SuiteInfo &S) {
  Out.object([&] {
    Out.attribute("name", jsonText(S.Name));
    Out.attribute("producer", jsonText(S.Producer));
    writeTexts(Out, "relaxations", S.Relaxations);
    if (S.Compared != SuiteInfo().Compared)
      writeTexts(Out, "compare", S.Compared);
    if (S.TotalGrowthPercent)
      Out.attribute("total_growth_percent", *S.TotalGrowthPercent);
  });
}

static void writeTarget(json::OStream &Out,
                        const std::pair<const std::string, core::Traits> &T) {
  const auto &[Name, Is] = T;
  Out.object([&] {
    Out.attribute("name", jsonText(Name));
    Out.attribute("architecture", Is.Architecture);
    Out.attribute("os", Is.OS);
    Out.attribute("environment", Is.Environment);
    Out.attribute("object_format", Is.ObjectFormat);
    Out.attribute("pointer_bits", Is.PointerBits);
    Out.attribute("big_endian", Is.BigEndian);
  });
}

static void writeConstructs(json::OStream &Out, const ConstructGroup &G) {
  Out.object([&] {
    writeTexts(Out, "targets", G.Targets);
    writeTexts(Out, "hashes", G.Hashes);
  });
}

static void writeRun(json::OStream &Out, const Report &R) {
  const RunInfo &Run = R.Run;
  Out.attribute("config", jsonText(Run.Config));
  Out.attribute("level", name(Run.Asked));
  writeTexts(Out, "options", Run.Options);
  writeTexts(Out, "filters", Run.Filters);
  if (!Run.Llvms.empty())
    writeTexts(Out, "llvms", Run.Llvms);
  Out.attribute("shard", Run.Shard);
  Out.attribute("shards", Run.Shards);
  Out.attribute("matrix", Run.Matrix);
  if (!Run.Tree.empty())
    Out.attribute("tree", Run.Tree);
  Out.attributeObject("timing", [&] {
    Out.attribute("jobs", Run.Jobs);
    Out.attribute("seconds", Run.Seconds);
    writeCompiling(Out, R);
  });
}

void writeReport(raw_ostream &Stream, const Report &R) {
  // The json::OStream of each line flushes its stream, so it writes to memory.
  std::string Text;
  auto Buffered = [&](auto Write) {
    return [&Text, Write = asJson(Write)](raw_ostream &Raw, const auto &Item) {
      Text.clear();
      raw_string_ostream Memory(Text);
      Write(Memory, Item);
      Raw << Text;
    };
  };
  json::OStream Out(Stream, 1);
  Out.object([&] {
    writeHeader(Out, Format, Version, R.From);
    Out.attributeObject("run", [&] { writeRun(Out, R); });
    Out.attributeObject("summary", [&] {
      Out.attribute("passed", R.passes());
      Out.attribute("cells", R.Cells.size());
      for (auto [Name, Count] : zip(StatusNames, R.counts()))
        Out.attribute(Name, Count);
    });
    writeAnswers(Out, R);
    writeAbi(Out, R);
    writeSizeTotals(Out, R);
    writeLines(Out, "causes", R.Causes, Buffered(writeCause));
    writeTexts(Out, "unused_goldens", R.UnusedGoldens);
    if (!R.Notes.empty())
      writeTexts(Out, "notes", Arguments(R.Notes.begin(), R.Notes.end()));
    writeLines(Out, "suites", R.Suites, Buffered(writeSuite));
    writeLines(Out, "targets", R.Targets, Buffered(writeTarget));
    writeLines(Out, "changes", R.Changes, Buffered(writeChange));
    writeLines(Out, "hunks", R.Hunks, Buffered(writeHunk));
    writeLines(Out, "cells", R.Cells, CellWriter());
    writeCosts(Out, R);
    writeFunctions(Out, R);
    writeOrigins(Out, R);
    if (!R.Constructs.empty())
      writeLines(Out, "constructs", R.Constructs, Buffered(writeConstructs));
  });
  Stream << '\n';
}

static std::vector<uint32_t> readIndexes(const Node &From, StringRef Key,
                                         size_t Size) {
  std::vector<uint32_t> All;
  for (const Node &Index : From.list(Key))
    All.push_back(Index.integer(0, int64_t(Size) - 1));
  return All;
}

static RunInfo readRun(const Node &From) {
  RunInfo Run;
  Run.Config = From["config"].string();
  Run.Asked = Level(From["level"].oneOf("level", LevelNames));
  Run.Options = From["options"].strings();
  Run.Filters = From["filters"].strings();
  Run.Llvms = From.get<Arguments>("llvms");
  Run.Shards = From["shards"].integer(1, UINT32_MAX);
  Run.Shard = From["shard"].integer(1, Run.Shards);
  Run.Matrix = From["matrix"].string();
  Run.Tree = From.get<std::string>("tree");
  Run.Jobs = From["timing"]["jobs"].as<unsigned>();
  Run.Seconds = From["timing"]["seconds"].number();
  return Run;
}

static SuiteInfo readSuite(const Node &From) {
  SuiteInfo S{From["name"].string(), From["producer"].string(),
              From["relaxations"].strings()};
  S.Compared = From.get("compare", S.Compared);
  if (const Node *Limit = From.find("total_growth_percent"))
    S.TotalGrowthPercent = Limit->number();
  return S;
}

static Cell readCell(const Node &From, Report &R) {
  auto Text = [&](StringRef Key) { return R.keep(From[Key].string()); };
  auto OptionalText = [&](StringRef Key) {
    return From.find(Key) ? Text(Key) : "";
  };
  return {.Suite = Text("suite"),
          .Case = Text("case"),
          .Input = Text("input"),
          .Target = Text("target"),
          .Style = Text("style"),
          .Variant = Text("variant"),
          .Result = Status(From["status"].oneOf("status", StatusNames)),
          .Passed = Level(From["level"].oneOf("level", LevelNames)),
          .Stage = OptionalText("stage"),
          .Message = OptionalText("message"),
          .Golden = OptionalText("golden"),
          .Loader = OptionalText("loader"),
          .Changes = readIndexes(From, "changes", R.Changes.size()),
          .Hunks = readIndexes(From, "hunks", R.Hunks.size()),
          .Causes = readIndexes(From, "causes", R.Causes.size()),
          .Digest = OptionalText("digest")};
}

static void checkIndexes(const Node &From, const Cause &C, const Report &R) {
  readIndexes(From, "changes", R.Changes.size());
  if (C.ExampleCell >= R.Cells.size() ||
      (C.ExampleChange && *C.ExampleChange >= R.Changes.size()))
    From.fail("this cause's example is not in the report");
}

Report readReport(const Node &Root) {
  checkFormat(Root, Format, Version);
  Report R;
  R.From = readProvenance(Root);
  R.Run = readRun(Root["run"]);
  R.UnusedGoldens = Root["unused_goldens"].strings();
  for (const Node &Note : Root.list("notes"))
    R.Notes.emplace(Note.string());
  for (const Node &S : Root["suites"].array())
    R.Suites.push_back(readSuite(S));
  for (const Node &T : Root["targets"].array())
    R.Targets[T["name"].string()] = {
        T["architecture"].string(),       T["os"].string(),
        T["environment"].string(),        T["object_format"].string(),
        T["pointer_bits"].as<unsigned>(), T["big_endian"].boolean()};
  for (const Node &C : Root["changes"].array())
    diff::Change::fields(R.Changes.emplace_back(),
                         [&](StringRef Key, std::string &Field) {
                           Field = C.get<std::string>(Key);
                         });
  for (const Node &H : Root["hunks"].array())
    R.Hunks.push_back({H["title"].string(), H["text"].string()});
  for (const Node &G : Root.list("constructs"))
    R.Constructs.push_back({G["targets"].strings(), G["hashes"].strings()});
  for (const Node &C : Root["causes"].array())
    R.Causes.push_back(readCause(C));
  for (const Node &C : Root["cells"].array())
    R.Cells.push_back(readCell(C, R));
  readAbi(Root, R);
  readFunctions(Root, R);
  readCompiling(Root["run"]["timing"], R);
  readCosts(Root, R);
  readOrigins(Root, R);
  for (auto [From, C] : zip(Root["causes"].array(), R.Causes))
    checkIndexes(From, C, R);
  if (const Node &Total = Root["summary"]["cells"];
      Total.as<size_t>() != R.Cells.size())
    Total.fail(formatv("the report lists {0} cells", R.Cells.size()));
  return R;
}

Path staleName(const Path &File) { return Path(File) += ".stale"; }

Error checkNotStale(const Path &File) {
  if (std::error_code Ignored;
      !exists(File, Ignored) && exists(staleName(File), Ignored))
    return makeError("{0}: the last run in this folder did not finish, so it "
                     "has no report; run the gate again",
                     File.native());
  return Error::success();
}

Expected<Report> loadReport(const Path &Given) {
  std::error_code Ignored;
  Path File = is_directory(Given, Ignored) ? Given / "report.json" : Given;
  if (Error Stale = checkNotStale(File))
    return Stale;
  return readJsonFile<Report>(File, readReport, /*MostBytes=*/1 << 30);
}

} // namespace irgate::report
