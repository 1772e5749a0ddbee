#include "irgate/harness/run/CellCode.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/code/Compare.h"
#include "irgate/harness/code/ObjectCommand.h"
#include "irgate/harness/code/SourceLines.h"
#include "irgate/harness/run/Comparer.h"
#include "irgate/harness/triage/Rule.h"

using namespace llvm;

namespace irgate::run {

Expected<std::string> CellCode::listCompilers(const Arguments &Command,
                                              double &CpuSeconds) {
  const suite::Suite &S = C.suite();
  Path Folder = Work.Scratch / "code";
  Expected<suite::Invocation> Call = S.Source->invocationOf(
      Work.Project, Command, C, absolute(Folder) / "output.o");
  if (!Call)
    return Call.takeError();
  Call->Command = code::objectCommand(Call->Command);
  Expected<suite::Artefact> Made =
      runInvocation(Work.Project, S, *Call, Folder);
  if (!Made)
    return Made.takeError();
  if (!code::hasMachineCode(Made->Bytes, Made->Name))
    return makeError("{0} wrote no object; give the suite a 'code_command' "
                     "that makes it write one",
                     Call->Command[0]);
  CpuSeconds = Made->CpuSeconds;
  return code::list({{Made->Bytes, "the object"}});
}

Expected<std::string> CellCode::listCompiled(ModuleSource Source) {
  Expected<Modules> All = Source();
  if (!All)
    return All.takeError();
  std::vector<std::string> Objects;
  for (const std::unique_ptr<Module> &M : *All) {
    if (M->getTargetTriple().empty())
      return makeError("the module names no triple, so it has no code");
    if (core::Capability Can = core::capabilityOf(M->getTargetTriple());
        !Can.Object) {
      NoObject = Can.Reason;
      return "";
    }
    if (Error Failure =
            Work.Backend.compile(*M, core::CodeFormat::Object, {.OptLevel = 2})
                .moveInto(Objects.emplace_back()))
      return Failure;
  }
  Notes.insert(formatv("the code of the suite '{0}' is what LLVM {1} makes of "
                       "its IR, with the back end at -O2",
                       C.suite().Name, reading::OwnMajor));
  return code::list(to_vector(map_range(Objects, [](StringRef Bytes) {
    return MemoryBufferRef(Bytes, "the object");
  })));
}

Error CellCode::produce(ModuleSource Source) {
  const suite::Suite &S = C.suite();
  if (S.Command.empty())
    return listCompiled(Source).moveInto(Own);
  return listCompilers(S.Code.Command.empty() ? S.Command : S.Code.Command,
                       Seconds[1])
      .moveInto(Own);
}

Expected<std::string> CellCode::listBaseline(const Arguments &Against,
                                             ModuleSource Source) {
  const suite::Suite &S = C.suite();
  if (S.Command.empty())
    return listCompiled(Source);
  Arguments Command = Against;
  // What took the place of the command's program takes that of code_command's.
  if (!S.Code.Command.empty()) {
    ArrayRef<std::string> Rest = ArrayRef(S.Command).drop_front();
    if (ArrayRef(Against).take_back(Rest.size()) == Rest) {
      Command.resize(Command.size() - Rest.size());
      append_range(Command, drop_begin(S.Code.Command));
    }
  }
  return listCompilers(Command, Seconds[0]);
}

void CellCode::produceBaseline(const Arguments &Against, ModuleSource Source) {
  if (Error Failure = listBaseline(Against, Source).moveInto(Baseline))
    NoBaseline =
        "the compiler to compare with: " + toString(std::move(Failure));
  else
    BaselineName = "the other compiler's code";
}

void CellCode::useGolden(const golden::GoldenFile *Golden) {
  HasGoldens = true;
  if (!Golden)
    return;
  Baseline = Golden->Text;
  BaselineName = Golden->Shown;
  Damage = Golden->Damage;
}

void CellCode::differ(Outcome &O, StageResult Result, std::string Why) {
  Reason = std::move(Why);
  if (!O.differingStage())
    return O.set(Stage::Code, Result, Reason);
  if (!O.Difference)
    return;
  // Accepting the causes in the IR must not accept this unseen.
  diff::Change Stands{.Kind = "changed",
                      .Entity = report::CodeEntity.str(),
                      .Property = "golden",
                      .After = Reason,
                      .Fingerprint = utohexstr(xxh3_64bits(Own), true, 16)};
  Stands.Cause =
      triage::Pattern{"code not compared", "", report::Risk::Behaviour,
                      "the code could not be compared", Reason}
          .stored();
  Difference =
      joinDifferences(*O.Difference, {false, {Stands}, {{"code", ""}}, {0}});
  O.Difference = &Difference;
}

void CellCode::compare(Outcome &O) {
  const suite::Suite &S = C.suite();
  if (!NoObject.empty()) {
    Notes.insert("code not compared: " + NoObject);
    if (!BaselineName.empty() && HasGoldens)
      differ(O, StageResult::Differs, "it has no code now: " + NoObject);
    else
      O.set(Stage::Code,
            S.Code.ComparesIR ? StageResult::NotAttempted
                              : StageResult::Unsupported,
            NoObject);
    return;
  }
  code::Listing After = cantFail(code::parseListing(Own, "code", S.Relax));
  O.Listing = ToBless = S.Code.ComparesCode
                            ? Own
                            : listSizes(cantFail(code::parseListing(Own, "")));
  O.Cost = Cost = report::costToText({std::nullopt, totalOf(After)});
  if (BaselineName.empty()) {
    if (!NoBaseline.empty())
      differ(O, StageResult::NoBaseline, NoBaseline);
    else if (HasGoldens)
      differ(O, StageResult::NoBaseline,
             !S.Code.ComparesIR    ? ""
             : S.Code.ComparesCode ? "its code has no golden"
                                   : "its sizes have no golden");
    return;
  }
  if (Baseline == Own || Baseline == ToBless) {
    O.Listing = "";
    if (!O.Difference) {
      O.Cost = Cost = report::costToText({totalOf(After), totalOf(After)});
      return;
    }
  }
  code::CompareOptions Options{S.Code.ComparesCode, S.Code.Limits};
  if (O.Difference)
    Options.InIR = O.Difference->Changes;
  Expected<code::Listing> Before =
      Damage.empty()
          ? code::parseListing(Baseline, BaselineName, S.Relax, Options.InIR)
          : createStringError(Damage);
  if (!Before)
    return differ(O, StageResult::Differs, toString(Before.takeError()));

  code::Compared Found = code::compare(*Before, After, Options);
  code::addSourceLines(O.Text.Body, Found.Cost.Functions);
  O.Cost = Cost = report::costToText(Found.Cost);
  if (Found.Difference.Equal) {
    // Sizes within their limits are renewed by a blessing; equal code is not.
    if (S.Code.ComparesCode)
      O.Listing = "";
    return;
  }
  // A cell whose IR could not be compared fails for that reason, as a whole.
  if (O.differingStage() && !O.Difference)
    return;
  Difference =
      joinDifferences(O.Difference ? *O.Difference : diff::Comparison(),
                      std::move(Found.Difference));
  if (!O.Difference)
    O.set(Stage::Code, StageResult::Differs);
  O.Difference = &Difference;
}

} // namespace irgate::run
