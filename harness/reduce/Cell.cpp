// A smaller case has no golden of its own. With another compiler to compare
// with, that does not matter. Without one, the candidate is compared with the
// golden of the whole case, and must keep one of the very changes that the
// whole case has: the same symbol, with the same value before and after.
#include "irgate/harness/reduce/Cell.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cases/CaseWriter.h"
#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/reduce/Failure.h"
#include "irgate/harness/reduce/Pair.h"
#include "irgate/harness/reduce/ShrinkJson.h"

#include <set>

using namespace llvm;

namespace irgate::reduce {

/// Whether shrinking a case is itself enough to bring about \p C.
static bool comesOfShrinking(const diff::Change &C) {
  using diff::Prop;
  return C.Kind == name(diff::Verb::Removed) &&
         (C.Property == C.Entity ||
          diff::PropertyName(C.Property)
              .isOneOf({Prop::Definition, Prop::Used, Prop::NamedMetadata}));
}

static diff::Change withoutPlace(diff::Change C) {
  C.Block = C.Instruction = C.BeforeText = C.AfterText = "";
  C.Cause = {C.Cause.Id};
  return C;
}

namespace {
class CellReducer {
public:
  CellReducer(const suite::Config &Project, const suite::Cell &C,
              const run::CheckOptions &Options, StringRef Id,
              const Budget &Time)
      : Project(Project), Options(Options), Id(Id), Time(Time), Whole(C),
        Smallest{C.Case->Owner, C.Case->Name}, Current(C) {}

  Expected<Reduction> run() {
    if (Error Failure = tryCell(Project, Whole, Options).moveInto(Best))
      return Failure;
    for (const diff::Change &C : changesOf(Best.Changes, Id))
      if (!comesOfShrinking(C))
        Witnesses.insert(withoutPlace(C));
    if (Best.Failure != Id && changesOf(Best.Changes, Id).empty())
      return makeError("the cell did not show the cause '{0}' a second time",
                       Id);
    // The cell may both differ and fail, and only one of them is to be kept.
    if (Best.Failure == Id) {
      Options = {Options.UpTo};
    } else {
      Options.UpTo = Level::IR;
      Best.Failure.clear();
    }
    if (Whole.suite().usesCore())
      if (Error Failure = shrinkCase())
        return Failure;
    if (Error Failure = Best.Failure.empty() ? shrinkPair() : shrinkModule())
      return Failure;
    return std::move(Result);
  }

private:
  bool shows(const Trial &T) const {
    if (!Best.Failure.empty())
      return T.Failure == Id;
    if (!Options.Goldens)
      return !changesOf(T.Changes, Id).empty();
    return any_of(T.Changes, [&](const diff::Change &C) {
      return Witnesses.contains(withoutPlace(C));
    });
  }

  Expected<Node> readCase() const {
    std::string Text;
    Path File = Project.resolve(Whole.Input.str());
    if (!Whole.Case->Loaded) {
      raw_string_ostream Out(Text);
      cases::writeCase(Out, generatedCase(*Whole.Case));
    } else if (Error Unread = readFile(File).moveInto(Text)) {
      return Unread;
    }
    Expected<Node> Case = parseJson(Text, File.native());
    if (!Case)
      return Case;
    // The result is kept in another folder, so a path in it must be absolute.
    for (Node &Member : Case->children())
      if (Member.key() == "options" && Member.find("profile")) {
        Path Profile = File.parent_path() / Member["profile"].string();
        Member.set("profile",
                   Node::of(absolute(Profile).lexically_normal().native()));
      }
    return Case;
  }

  bool keeps(const Node &Candidate) {
    std::string Text = toJson(Candidate);
    auto Parsed = expectedToOptional(cases::parseCase(Text, CaseFile));
    // The other compiler reads the file.
    if (!Parsed || errorToBool(writeFile(CaseFile, Text)))
      return false;
    suite::CaseInput Input{Smallest.Owner, Smallest.Name,
                           std::make_unique<cases::Case>(std::move(*Parsed))};
    suite::Cell C = Whole;
    C.Case = &Input;
    C.Input = CaseFile;
    auto Tried = expectedToOptional(tryCell(Project, C, Options));
    if (!Tried || !shows(*Tried))
      return false;
    Best = std::move(*Tried);
    Smallest = std::move(Input);
    Current.Case = &Smallest;
    return true;
  }

  Error shrinkCase() {
    if (Best.Failure.empty() && Options.Goldens && Witnesses.empty()) {
      Result.Notes.emplace_back(
          "a golden cannot tell which smaller cases should have what is "
          "missing; to shrink the case too, add --against OLDER-IRGATE");
      return Error::success();
    }
    Expected<ScratchDir> Scratch = ScratchDir::create();
    if (!Scratch)
      return Scratch.takeError();
    CaseFile = absolute(Scratch->path() / "case.json");
    Expected<Node> Case = readCase();
    if (!Case)
      return Case.takeError();
    Trial OfWhole = Best;
    shrinkJson(*Case, [&](const Node &J) { return keeps(J); }, Time);
    Result.Case = toJson(*Case, 2) + "\n";
    // A smaller case also differs from the golden by all that it lacks, so the
    // pair to shrink is that of the whole case.
    if (Best.Failure.empty())
      Best = std::move(OfWhole);
    return Error::success();
  }

  Error shrinkPair() {
    Result.Pair = {Best.Baseline, Best.Produced};
    Expected<reading::Origin> From = originOf(Project, Whole);
    if (!From)
      return From.takeError();
    return reducePair(Result.Pair, Id, Whole.suite().Relax, Time, *From);
  }

  /// Shrinks the IR, if it still fails when it is read from a file.
  Error shrinkModule() {
    std::optional<Reproducer> S;
    if (Best.FailedIn != run::Stage::Produce ||
        (Current.Case->Loaded && !Current.Case->Loaded->Pipeline.empty()))
      S = expectedToOptional(reproducerOf(Project, Current));
    std::optional<Trial> Alone;
    if (S) {
      S->UpTo = std::min(run::levelOf(Best.FailedIn), Level::Object);
      Alone = expectedToOptional(tryReproducer(*S));
    }
    if (Alone && !Alone->Failure.empty())
      return reduceFailure(Result.Failing.emplace(*S), Alone->Failure, Time);
    if (!Result.Case.empty())
      return Error::success();
    return makeError("the cell gives no IR to shrink; to shrink its source, "
                     "give a reducer such as cvise the test 'irgate run "
                     "FILTERS; ! irgate triage --cause {0}'",
                     Id);
  }

  const suite::Config &Project;
  run::CheckOptions Options;
  StringRef Id;
  const Budget &Time;
  const suite::Cell &Whole;
  suite::CaseInput Smallest;
  suite::Cell Current; ///< Whole, or the same with the smallest case so far.
  Trial Best;
  std::set<diff::Change> Witnesses;
  std::string CaseFile;
  Reduction Result;
};
} // namespace

Expected<Reduction> reduceCell(const suite::Config &Project,
                               const suite::Cell &C,
                               const run::CheckOptions &Options, StringRef Id,
                               const Budget &Time) {
  return CellReducer(Project, C, Options, Id, Time).run();
}

} // namespace irgate::reduce
