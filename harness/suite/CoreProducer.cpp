// The cells that irgate's own core makes, of case files or of generated cases.
#include "irgate/core/util/Message.h"
#include "irgate/harness/cases/Generate.h"
#include "irgate/harness/suite/Producer.h"

#include <llvm/Support/xxhash.h>

#include <set>

using namespace llvm;

namespace irgate::suite {

std::optional<core::Style> styleOf(const Cell &C) {
  if (C.Form->Style.empty())
    return std::nullopt;
  return core::Style(find(core::StyleNames, C.Form->Style) - core::StyleNames);
}

cases::Case generatedCase(const CaseInput &Input) {
  return cases::generateCase(Input.Seed, Input.Owner->Generate.Size);
}

Expected<Suite> generatedSuite(const Generation &G, const Selector &Wanted) {
  // Every object format that runs, 32 and 64 bits, both byte orders, each
  // convention, and emulated TLS.
  static constexpr StringRef Varied[] = {
      "arm64-apple-macosx",      "armv7-unknown-linux-gnueabihf",
      "i686-pc-windows-gnu",     "mips-unknown-linux-gnu",
      "aarch64-linux-android",   "riscv64-unknown-linux-gnu",
      "s390x-unknown-linux-gnu", "wasm32-unknown-unknown",
      "x86_64-pc-windows-msvc",  "x86_64-unknown-linux-gnu"};
  Suite S;
  S.Name = "generated";
  S.Source = &coreProducer();
  S.Generate = G;
  S.WholeCatalog = !Wanted[Axis::Target].empty();
  S.Styles = ArrayRef(core::StyleNames);
  for (const core::Target &T : core::catalog())
    if (S.WholeCatalog ? Wanted.selects(Axis::Target, T.Name)
                       : is_contained(Varied, T.Name))
      S.Targets.push_back({T.Name, T});
  for (const Pattern &P : Wanted[Axis::Target])
    if (P.isName())
      if (Error Unknown = core::findTarget(P.text()).takeError())
        return Unknown;
  return S;
}

/// The styles of \p S on \p Target, with each policy replaced by its choice.
static std::set<StringRef> stylesOn(const Suite &S,
                                    const core::Target &Target) {
  std::set<StringRef> Styles(S.Styles.begin(), S.Styles.end());
  for (auto [Policy, Name] : enumerate(core::PolicyNames))
    if (Styles.erase(Name))
      Styles.insert(styleName(chooseStyle(Target, core::Policy(Policy))));
  return Styles;
}

static Error addGeneratedCases(const Suite &S, ArrayRef<Cell> Blanks,
                               Matrix &Into) {
  constexpr size_t MostCells = 20'000'000;
  size_t Cells = S.Generate.Count * Blanks.size();
  if (Cells > MostCells)
    return makeError("that is {0} cells; a run has at most {1}", Cells,
                     MostCells);
  Into.Cells.reserve(Cells);
  for (unsigned I = 0; I < S.Generate.Count; ++I) {
    std::string Name = formatv("seed{0}-{1,0+8}", S.Generate.Seed, I);
    if (Error Bad =
            Into.addCase({&S, Name, nullptr, xxh3_64bits(Name)}, "", Blanks))
      return Bad;
  }
  return Error::success();
}

namespace {
class CoreProducer final : public Producer {
  std::string describe(const Suite &) const override { return "core"; }

  Error addCells(const Config &Project, const Suite &S, const Selector &Wanted,
                 Matrix &Into) const override {
    std::map<StringRef, const NamedTarget *> Targets;
    for (const NamedTarget &T : S.Targets)
      Targets[T.Name] = &T;
    for (const Pattern &P : Wanted[Axis::Target])
      if (S.WholeCatalog && !Targets.contains(P.text()))
        if (auto Named = expectedToOptional(core::findTarget(P.text())))
          Targets[P.text()] =
              &(Into.OtherTargets[P.text()] = {P.text(), Named});
    std::vector<Cell> Blanks;
    for (const NamedTarget *T : make_second_range(Targets))
      for (StringRef Style : stylesOn(S, *T->Known))
        Into.addBlanks(Blanks, S, *T, Style);
    return S.Generate.Count ? addGeneratedCases(S, Blanks, Into)
                            : Into.addCaseFiles(Project, S, Blanks, ".json");
  }

  Error loadCase(const Config &Project, const Cell &C) const override {
    if (C.suite().Generate.Count)
      return Error::success();
    C.Case->Loaded = std::make_unique<cases::Case>();
    return cases::loadCase(Project.resolve(C.Input.str()))
        .moveInto(*C.Case->Loaded);
  }

  Expected<Artefact> produce(const Cell &C, Workspace &Work,
                             LLVMContext &Context) const override {
    auto Made = cases::produceModule(*caseOf(C, Work), *C.Target->Known,
                                     styleOf(C), Context, &Work.Backend);
    if (!Made)
      return Made.takeError();
    return Artefact{.Module = std::move(*Made)};
  }

  const cases::Case *caseOf(const Cell &C, Workspace &Work) const override {
    if (C.Case->Loaded)
      return C.Case->Loaded.get();
    if (std::exchange(Work.GeneratedFor, C.Case) != C.Case)
      Work.Generated = generatedCase(*C.Case);
    return &Work.Generated;
  }

  Arguments baselineArguments(const Suite &) const override {
    return {"emit", "{input}", "--target", "{target}", "--style", "{style}"};
  }
};
} // namespace

const Producer &coreProducer() {
  static const CoreProducer Only;
  return Only;
}

} // namespace irgate::suite
