// Reports made by hand, for tests of triage and of the terminal's writers.
#pragma once

#include "irgate/harness/triage/Rule.h"
#include "irgate/harness/triage/Triage.h"
#include "irgate/testing/Testing.h"

namespace irgate::test {

inline constexpr llvm::StringRef Linux = "x86_64-unknown-linux-gnu";

inline diff::Change flagGained(const std::string &Flag,
                               const std::string &Symbol = "f") {
  return {.Kind = "added",
          .Entity = "instruction",
          .Symbol = Symbol,
          .Property = "flag",
          .Item = Flag,
          .After = Flag,
          .BeforeText = "%x = add i32 %a, 1",
          .AfterText = "%x = add " + Flag + " i32 %a, 1",
          .Opcode = "add",
          .Cause =
              triage::Pattern{Flag + " gained", "flag", report::Risk::Hint,
                              "flag `" + Flag + "` is gained", "on add", "add"}
                  .stored()};
}

class ReportBuilder {
public:
  /// The cell passes unless it has \p Changes. It lasts until the next call.
  report::Cell &add(llvm::StringRef Case, llvm::StringRef Target,
                    llvm::ArrayRef<diff::Change> Changes = {}) {
    if (!R.Targets.contains(Target))
      R.Targets.emplace(Target, traitsOf(must(core::findTarget(Target))));
    report::Cell &C = R.Cells.emplace_back(report::Cell{
        .Suite = "s",
        .Case = R.keep(Case),
        .Target = R.keep(Target),
        .Result =
            Changes.empty() ? report::Status::Pass : report::Status::Changed,
        .Passed = Changes.empty() ? report::Level::IR : report::Level::None});
    for (const diff::Change &Change : Changes)
      C.Changes.push_back(Interner.add(Change));
    return C;
  }

  void addCrash(llvm::StringRef Case, llvm::StringRef Message,
                llvm::StringRef Stage = "object") {
    report::Cell &C = add(Case, "x86_64-unknown-linux-gnu");
    C.Result = report::Status::Crash;
    C.Stage = Stage;
    C.Message = R.keep(Message);
  }

  /// A cell's Golden stands for the text of its baseline.
  const report::Report &triaged() {
    R.Run.Config = "irgate.toml";
    triage::findCauses(R, [](const report::Cell &C) { return C.Golden; });
    return R;
  }

private:
  report::Report R;
  report::ChangeInterner Interner{R};
};

} // namespace irgate::test
