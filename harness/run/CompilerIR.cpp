#include "irgate/harness/run/CompilerIR.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/Index.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/AsWritten.h"
#include "irgate/harness/reading/Stored.h"
#include "irgate/harness/reading/Upgrade.h"
#include "irgate/harness/run/CompareReadings.h"

using namespace llvm;

namespace irgate::run {

Expected<CompilerIR> CompilerIR::read(Expected<suite::Artefact> Made) {
  if (!Made)
    return Made.takeError();
  CompilerIR IR;
  if (Error Bad =
          reading::read(Made->Bytes, Made->Name, Made->From).moveInto(IR.Read))
    return Bad;
  // This is what opt or llvm-as makes of the output of a compiler that failed.
  if (all_of(IR.Read.Units, [](const reading::Unit &U) {
        golden::IRText Parts = golden::splitIR(U.Text);
        return Parts.Head == golden::Header() && !reading::hasCode(Parts.Body);
      }))
    return makeError("{0}: the module has no IR, and not even a target",
                     Made->Name);
  IR.Made = std::move(*Made);
  return IR;
}

std::string CompilerIR::text() const { return reading::storedText(Read.Units); }

Verdict CompilerIR::compareWithReading(Expected<reading::Reading> Before,
                                       const diff::Relaxations &Rules,
                                       Detail Wanted,
                                       const reading::Llvms &WroteBefore) {
  Expected<diff::Comparison> Found =
      Before ? compareReadings(std::move(*Before), Read, Rules, Made.From,
                               Read.Notes, Wanted, WroteBefore)
             : Before.takeError();
  if (!Found)
    return {false, {}, toString(Found.takeError())};
  return {Found->Equal, std::move(*Found)};
}

Verdict CompilerIR::compareWith(CompilerIR Before,
                                const diff::Relaxations &Rules, Detail Wanted) {
  bool IsOneLlvm = Made.From.Loaded == Before.Made.From.Loaded;
  append_range(Made.From.Loaded, Before.Made.From.Loaded);
  Read.Notes.merge(Before.Read.Notes);
  if (IsOneLlvm && Before.text() == text())
    return {};
  return compareWithReading(std::move(Before.Read), Rules, Wanted,
                            Before.Made.From.Loaded);
}

Verdict CompilerIR::compareWithGolden(const golden::IRText &Golden,
                                      StringRef Name, Comparer &Ours,
                                      const diff::Relaxations &Rules,
                                      Detail Wanted) {
  std::string Text = golden::joinIR(Golden);
  if (unsigned Line = golden::findConflictMarker(Text))
    return {
        false,
        {},
        formatv("{0}:{1}: the golden has merge conflict markers", Name, Line)};
  if (!reading::recordedDialect(Golden.Body)) {
    // Such a golden is the IR as our LLVM reads it, so that is what it is
    // compared with. Differences from newer IR are told by that IR's own LLVM.
    LLVMContext Context;
    if (auto M =
            expectedToOptional(ir::parse({Made.Bytes, Made.Name}, Context)))
      if (const Verdict &V = Ours.compare(
              Golden, Name, golden::splitIR(printModule(**M)), Rules);
          V.Equal || Read.Units[0].Dialect <= reading::OwnMajor)
        return V;
    Text = reading::storedText({{.Text = Text}});
  }
  return compareWithReading(reading::read(Text, Name, Made.From), Rules,
                            Wanted);
}

StringRef CompilerIR::whyRenew(const golden::IRText &Golden) const {
  if (reading::recordedDialect(Golden.Body) == Read.Units[0].Dialect)
    return "";
  return "older goldens: some are spelled by another LLVM than the one that "
         "wrote the IR, which can hide a change; once the gate passes, 'irgate "
         "bless' stores the IR as it was written";
}

Expected<std::unique_ptr<Module>>
CompilerIR::wholeModule(LLVMContext &Context) const {
  return reading::readAsModule(Made.Bytes, Made.Name, Made.From, "a pipeline",
                               Context);
}

Expected<std::vector<std::unique_ptr<Module>>>
CompilerIR::modulesToCompile(LLVMContext &Context) {
  constexpr StringRef Purpose = "the level object";
  std::vector<std::unique_ptr<Module>> All;
  for (const reading::Unit &U : Read.Units) {
    if (U.Dialect > reading::OwnMajor)
      Read.Notes.insert("not compiled: " +
                        toString(reading::needsOwnLlvm(Purpose, U.Dialect)));
    if (Error Unfit =
            reading::toModule(U, Made.From.preferred(), Purpose, Context)
                .moveInto(All.emplace_back()))
      return Unfit;
    if (Error Stricter = ir::verify(*All.back()))
      return makeError("{0} runs on LLVM {1}, which rejects this IR: {2}",
                       Purpose, reading::OwnMajor,
                       toString(std::move(Stricter)));
  }
  return All;
}

} // namespace irgate::run
