#include "irgate/harness/cli/NamedCells.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"

using namespace llvm;

namespace irgate::cli {

bool isCaseFile(const Path &File) {
  return StringRef(File.native()).ends_with_insensitive(".json");
}

bool isIRFile(const Path &File) {
  StringRef Name = File.native();
  return Name.ends_with_insensitive(".ll") || Name.ends_with_insensitive(".bc");
}

static Expected<StringSet<>> idsOfNamedCells(const suite::Config &Project,
                                             const run::Request &Asked,
                                             StringRef Name) {
  Expected<suite::Matrix> All = expand(Project, Asked.Filter);
  if (!All)
    return All.takeError();
  StringSet<> Ids;
  StringMap<bool> IsNamed;
  for (const suite::Cell &C : All->Cells) {
    auto [Input, IsNew] = IsNamed.try_emplace(C.Input);
    if (std::error_code Ignored; IsNew)
      Input->second =
          equivalent(Project.resolve(C.Input.str()), Name.str(), Ignored);
    if (std::string Id = run::cellId(C);
        (Input->second || Id == Name) && Asked.Filter.selects(C.name()))
      Ids.insert(Id);
  }
  return Ids;
}

/// The generator's suite has no goldens, and makes the most checks. So a case
/// that it saved fails again as it did there.
static Expected<run::Plan> planLoneCase(suite::Config &Project,
                                        const run::Request &Asked,
                                        StringRef File, StringRef Passes) {
  Expected<cases::Case> Case = cases::loadCase(File.str());
  if (!Case)
    return Case.takeError();
  Project.Suites.resize(1);
  suite::Suite &S = Project.Suites[0];
  if (Error Bad = generatedSuite({.Count = 1}, Asked.Filter).moveInto(S))
    return Bad;
  Expected<run::Plan> P = makePlan(Project, Asked);
  if (!P)
    return P;
  S.Name = "case";
  S.Pipeline = Passes.str();
  if (!Asked.Against.empty())
    S.Generate.Count = 0;
  suite::CaseInput &Only = P->Matrix.Cases.front();
  Only.Name = Path(File.str()).stem();
  Only.Loaded = std::make_unique<cases::Case>(std::move(*Case));
  StringRef Input = P->Matrix.Paths.emplace_back(absolute(Path(File.str())));
  for (suite::Cell &C : P->Matrix.Cells)
    C.Input = Input;
  return P;
}

Expected<run::Plan> planNamedCells(suite::Config &Project,
                                   const run::Request &Asked, StringRef Name,
                                   StringRef Passes) {
  if (!Passes.empty()) {
    if (Error Bad = core::checkPipeline(Passes))
      return inContext("--passes", std::move(Bad));
    for (suite::Suite &S : Project.Suites)
      S.Pipeline = Passes.str();
  }
  run::Request Narrowed = Asked;
  if (!Name.empty()) {
    if (Error Bad =
            idsOfNamedCells(Project, Asked, Name).moveInto(Narrowed.Only))
      return Bad;
    // With other passes than the suite's, the case's goldens do not apply.
    if (isCaseFile(Name.str()) && (Narrowed.Only->empty() || !Passes.empty()))
      return planLoneCase(Project, Asked, Name, Passes);
    if (Narrowed.Only->empty())
      return makeError("'{0}' is not a case (.json), IR (.ll, .bc), or the id "
                       "or the input of a selected cell",
                       Name);
  }
  return makePlan(Project, Narrowed);
}

} // namespace irgate::cli
