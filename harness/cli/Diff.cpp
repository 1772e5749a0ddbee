#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/Command.h"
#include "irgate/harness/cli/DiffFiles.h"
#include "irgate/harness/cli/FailOn.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/cli/GitDriver.h"
#include "irgate/harness/cli/RelaxOptions.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/report/Abi.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/TextProofs.h"
#include "irgate/harness/suite/Pattern.h"

#include <llvm/Support/Process.h>

using namespace llvm;

namespace irgate::cli {
namespace {

class Diff : public Command {
  Arguments Files, Llvms, Symbols;
  std::string Out, Colour = "auto";
  FailOn Threshold;
  Arguments Comparing;
  bool Json = false, Stat = false, Quiet = false, Git = false, Mangled = false;
  RelaxOptions Relax;
  bool Proves = false;
  unsigned Jobs = 0;
  std::string Refutations;
  diff::Focus On;
  diff::View Style{.Width = 0};

  void declare(CLI::App &App) override {
    addList(App, "FILES", Files,
            "The old and the new: two folders, or two files of IR, objects or "
            "archives, of which one may be - for standard input")
        ->required();
    addLlvmOption(App, Llvms);
    App.parse_complete_callback([&] { Comparing = comparingOptions(App); });
    App.add_option("--out", Out,
                   "Also write DIR/report.json, for 'irgate triage' and "
                   "'irgate report'")
        ->type_name("DIR");
    Threshold.declare(App);
    CLI::Option *Prove = App.add_flag(
        "--prove", Proves,
        "Mark each changed function as proved, refuted, suspect or unknown");
    App.add_option("--refutations", Refutations,
                   "Write each refutation into DIR as two programs; by default "
                   "under --out")
        ->type_name("DIR")
        ->needs(Prove);
    addCount(App, "-j,--jobs", Jobs,
             "Files to compare at once, and workers for --prove (default: one "
             "for each core)");
    App.add_flag("--json", Json, "Print the changes and their causes as JSON");
    App.add_flag("--stat", Stat, "Count the changes by symbol and by cause");
    App.add_flag("-q,--quiet", Quiet, "Print nothing; the exit status says it");
    App.add_flag("-y,--side-by-side", Style.SideBySide, "Show two columns");
    addCount(App, "-W,--width", Style.Width,
             "The width of both columns; by default the terminal's, or 160");
    addCount(App, "-U,--context", On.Context,
             "Lines around each change (default 3)");
    allowOnly(
        {"auto", "always", "never"},
        App.add_option("--color,--colour", Colour,
                       "By default on a terminal, unless NO_COLOR is set"));
    App.add_flag("--no-demangle", Mangled,
                 "Leave out the source names of symbols");
    addList(App, "--symbol", Symbols,
            "Count only these symbols, by mangled or demangled name, and the "
            "private symbols, types and metadata that they use")
        ->type_name("GLOB");
    Relax.declare(App);
    App.add_flag(
        "--git", Git,
        "Be git's diff driver: take its arguments, and exit with 0 on a "
        "difference");
  }

  static bool matches(const suite::Pattern &Glob, StringRef Name) {
    if (Glob.matches(Name) || Glob.matches("@" + Name.str()))
      return true;
    std::string Source = diff::demangled(Name);
    return !Source.empty() &&
           (Source == Glob.text() || Glob.matches(Source) ||
            Glob.matches(StringRef(Source).split('(').first));
  }

  bool needsCauses() const {
    return Json || Stat || !Out.empty() || Threshold.isSet() || Proves;
  }

  /// "diff", and the options that decide what differs.
  static Arguments comparingOptions(const CLI::App &Parsed) {
    Arguments Words{"diff"};
    for (const CLI::Option *Option : Parsed.get_options())
      if (StringRef Name = Option->get_single_name();
          Name.starts_with("ignore-") || Name.starts_with("rewrite-") ||
          is_contained({"preset", "config", "symbol", "llvm"}, Name))
        for (const std::string &Value : Option->results())
          Words.push_back("--" + Name.str() +
                          (Option->get_expected_min() ? "=" + Value : ""));
    return Words;
  }

  unsigned jobs() const {
    return Jobs ? Jobs : hardware_concurrency().compute_thread_count();
  }

  /// Where the output is being read, it is its own sign of progress, and a line
  /// that redraws itself would spoil it.
  run::Progress progress(size_t Pairs) const {
    bool IsWatched = !Json && !outs().isRegularFile() &&
                     sys::Process::StandardErrIsDisplayed();
    return Quiet || Pairs < 2 || IsWatched ? nullptr
                                           : progressLine("compared", "files");
  }

  /// Prints what \p Pair has to say, and keeps only what is needed later.
  void take(FilePair &Pair, DiffReporter &Reporter) const {
    if (Stat)
      writeFileStat(outs(), Pair, Style);
    else if (!Json && !Quiet)
      writeFileHunks(outs(), Pair, Style);
    if (!needsCauses() && (Quiet || Git))
      Pair.Result = {Pair.Result.Equal};
    else if (!Proves)
      Reporter.add(Pair);
  }

  Error compareAll(ArrayRef<FilePair> Pairs, DiffOutcome &All,
                   const diff::Relaxations &Rules, DiffReporter &Reporter) {
    std::vector<suite::Pattern> Globs;
    for (const std::string &Text : Symbols) {
      Expected<suite::Pattern> Glob = suite::Pattern::create(Text);
      if (!Glob)
        return Glob.takeError();
      Globs.push_back(*Glob);
    }
    if (!Globs.empty())
      On.Selects = [Globs](StringRef Name) {
        return any_of(Globs, [&](auto &Glob) { return matches(Glob, Name); });
      };

    Error Problems = compareFiles(
        Pairs, {All.From, Rules, On, Quiet && !needsCauses(), Proves, jobs()},
        All, [&](FilePair &Pair) { take(Pair, Reporter); },
        progress(Pairs.size()));
    if (Problems || Git)
      return Problems;
    for (const suite::Pattern &Glob : Globs)
      if (none_of(All.Files, [&](const FilePair &Pair) {
            return any_of(Pair.Symbols,
                          [&](StringRef Name) { return matches(Glob, Name); });
          }))
        return makeError("no symbol matches '{0}'", Glob.text());
    return Error::success();
  }

  Error proveAll(DiffOutcome &All) const {
    std::vector<diff::Comparison *> Results;
    for (FilePair &Pair : All.Files)
      Results.push_back(&Pair.Result);
    return run::proveFunctions(Results,
                               {jobs(), progressLine("marked", "functions"),
                                Refutations.empty() && !Out.empty()
                                    ? Path(Out) / "refutations"
                                    : Path(Refutations)});
  }

  void printAnswers(const report::Report &R) const {
    using namespace report::text;
    std::optional<report::Answer> Abi = abiAnswer(R);
    if (R.passes() && !Threshold.isSet() && Abi &&
        Abi->Tone == report::Answer::Good)
      return;
    if (Proves)
      print(outs(), answerLines(R, {Style.Colour}));
    else
      for (const auto &Given : {Abi, sizeAnswer(R)})
        if (Given)
          outs() << Given->Topic << " " << diff::printable(Given->Text) << "\n";
    print(outs(), functionLines(R, prove::Mark::Unknown, SIZE_MAX, SIZE_MAX,
                                {Style.Colour}));
  }

  Expected<Exit> run() override {
    if (Json + Stat + Quiet + Style.SideBySide > 1)
      return makeError("choose one of --json, --stat, --quiet and "
                       "--side-by-side");
    // A comparison that fails must not leave the last one's report to be read.
    Path File = reportFile();
    if (std::error_code Ignored; !Out.empty() && is_regular_file(File, Ignored))
      resize_file(File, 0, Ignored);
    Expected<diff::Relaxations> Rules = Relax.rules();
    if (!Rules)
      return Rules.takeError();
    DiffOutcome All{.Selection = Symbols};
    if (Error E = diff::describe(*Rules).moveInto(All.Relaxations))
      return E;
    if (Error E = reading::namedLlvms(Llvms).moveInto(All.From.Named))
      return E;
    if (Git) {
      if (Error E = driveGitDiff(Files, [&](auto Paths, auto Names) {
            return compareAndPrint(FilePair{"", Paths, Names}, All, *Rules)
                .takeError();
          }))
        return E;
      return Exit::Ok;
    }
    if (Files.size() != 2)
      return makeError("name two files or two folders, not {0}; see 'irgate "
                       "diff --help'",
                       Files.size());
    Expected<std::vector<FilePair>> Pairs =
        pairFiles(Files[0], Files[1], *Rules);
    if (!Pairs)
      return Pairs.takeError();
    return compareAndPrint(*Pairs, All, *Rules);
  }

  Path reportFile() const { return Path(Out) / "report.json"; }

  Expected<Exit> compareAndPrint(ArrayRef<FilePair> Pairs, DiffOutcome &All,
                                 const diff::Relaxations &Rules) {
    Style.Colour = Colour == "always" || (Colour == "auto" && wantsColour());
    Style.Demangle = !Mangled;
    for (unsigned Width : {sys::Process::StandardOutColumns(), 160U})
      Style.Width = Style.Width ? Style.Width : Width;

    DiffReporter Reporter(Json || !Out.empty() || Proves ? DiffReporter::All
                          : needsCauses() ? DiffReporter::Causes
                                          : DiffReporter::Breaks);
    if (Error E = compareAll(Pairs, All, Rules, Reporter))
      return E;
    if (Proves) {
      if (Error E = proveAll(All))
        return E;
      for (FilePair &Pair : All.Files)
        Reporter.add(Pair);
    }
    report::Report R = std::move(Reporter).finish(All);
    if (!Out.empty()) {
      R.From = currentProvenance(".");
      R.Run.Options = Comparing;
      if (Error E = writeFile(reportFile(),
                              [&](raw_ostream &To) { writeReport(To, R); }))
        return E;
    }
    if (Json)
      writeDiffJson(outs(), All, R);
    if (Stat && !All.equal())
      writeDiffCauses(outs(), R);
    if (!Json && !Quiet) {
      writeDiffTotal(outs(), All);
      printAnswers(R);
    }
    if (!Out.empty() && !Json && !Quiet)
      outs() << "Report: " << diff::printable(reportFile().native()) << "\n";
    return All.equal() || Threshold.excuses(R, Json || Quiet ? nulls() : outs())
               ? Exit::Ok
               : Exit::Failed;
  }
};

RegisterCommand<Diff> DiffEntry(
    "diff", "Compare two IR files, or two folders of them",
    "irgate diff old.ll new.bc\n"
    "irgate diff old/ new/ --stat --ignore-debug-info\n"
    "irgate diff old/ new/ -q --out out; irgate triage out\n"
    "clang -S -emit-llvm a.c -o - | irgate diff a.ll - -y --symbol main");

} // namespace
} // namespace irgate::cli
