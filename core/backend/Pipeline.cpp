#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/backend/Stage.h"
#include "irgate/core/passes/Passes.h"
#include "irgate/core/util/Message.h"

#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace irgate::core {

/// LLVM's parser recurses.
static constexpr size_t MaxNesting = 64;

Expected<std::vector<std::string>> splitPassList(StringRef List) {
  std::vector<std::string> Parts(1);
  std::string Closers;
  for (char C : List) {
    bool InOptions = !Closers.empty() && Closers.back() == '>';
    if (isSpace(C) && !InOptions)
      continue;
    if (C == ',' && Closers.empty()) {
      Parts.emplace_back();
      continue;
    }
    if (C == '(' || C == '<') {
      Closers += C == '(' ? ')' : '>';
      if (Closers.size() > MaxNesting)
        return makeError("the pipeline nests more than {0} deep", MaxNesting);
    } else if (C == ')' || C == '>') {
      if (Closers.empty() || Closers.back() != C)
        return makeError("unexpected '{0}' in the pipeline '{1}'", C, List);
      Closers.pop_back();
    }
    Parts.back() += C;
  }
  if (!Closers.empty())
    return makeError("missing '{0}' in the pipeline '{1}'", Closers.back(),
                     List);
  if (is_contained(Parts, ""))
    return makeError("missing pass name in the pipeline '{0}'", List);
  return Parts;
}

/// "O2" and "-O2" as LLVM spells them; anything else as it is.
static std::string spellLevel(StringRef Pass) {
  StringRef Level = Pass;
  Level.consume_front("-");
  if (Level.consume_front_insensitive("O") && Level.size() == 1 &&
      StringRef("0123sz").contains(Level))
    return ("default<O" + Level + ">").str();
  return Pass.str();
}

using Stages = std::vector<std::unique_ptr<Stage>>;

static Expected<Stages> buildStages(ArrayRef<std::string> Passes,
                                    const Triple &For, TargetMachine *Machine,
                                    PassLog &Log) {
  auto IsLegacy = [](StringRef Pass) {
    return Pass.starts_with("legacy(") && Pass.ends_with(")");
  };
  Stages All;
  while (!Passes.empty()) {
    All.emplace_back();
    if (IsLegacy(Passes.front())) {
      auto Inner = splitPassList(
          StringRef(Passes.consume_front()).split('(').second.drop_back());
      if (!Inner)
        return Inner.takeError();
      if (Error E = legacyManagerStage(*Inner, For, Machine, Log)
                        .moveInto(All.back()))
        return E;
      continue;
    }
    std::vector<std::string> Run;
    while (!Passes.empty() && !IsLegacy(Passes.front()))
      Run.push_back(spellLevel(Passes.consume_front()));
    if (Error E = newManagerStage(Run, Machine, Log).moveInto(All.back()))
      return E;
  }
  return All;
}

Error checkPipeline(StringRef Pipeline) {
  auto Passes = splitPassList(Pipeline);
  if (!Passes)
    return Passes.takeError();
  PassLog Unused;
  return buildStages(*Passes, Triple(), nullptr, Unused).takeError();
}

/// The passes of \p List, with those of legacy(...) and module(...) in line. A
/// malformed list has none.
static std::vector<std::string> flatten(StringRef List) {
  std::vector<std::string> All;
  if (auto Passes = expectedToOptional(splitPassList(List)))
    for (StringRef Pass : *Passes) {
      if (Pass.consume_front("legacy(") || Pass.consume_front("module("))
        append_range(All, flatten(Pass.drop_back()));
      else
        All.push_back(Pass.str());
    }
  return All;
}

bool acceptsBrokenInput(StringRef Pipeline) {
  for (StringRef Pass : flatten(Pipeline))
    if (!isOwnPass(Pass) || Pass.starts_with("prepare-mlir"))
      return isOwnPass(Pass);
  return false;
}

bool hasOnlyOwnPasses(StringRef Pipeline) {
  return all_of(flatten(Pipeline), isOwnPass);
}

Expected<PassLog> runPipeline(Module &M, StringRef Pipeline, Backend &B,
                              const PassWatch &Watch) {
  auto Passes = splitPassList(Pipeline);
  if (!Passes)
    return Passes.takeError();

  // As in opt, LLVM's passes get the target's costs and data layout.
  TargetMachine *Machine = nullptr;
  const Triple &For = M.getTargetTriple();
  if (!hasOnlyOwnPasses(Pipeline) && !For.empty() && capabilityOf(For).Assembly)
    if (Error E = B.machineFor(M, {.Reloc = Relocation::TargetDefault})
                      .moveInto(Machine))
      return E;
  PassLog Log;
  auto All = buildStages(*Passes, For, Machine, Log);
  if (!All)
    return All.takeError();
  if (Machine && M.getDataLayoutStr().empty())
    M.setDataLayout(Machine->createDataLayout());

  Diagnostics Heard(M.getContext());
  Watcher W(M, Watch, Heard);
  for (std::unique_ptr<Stage> &Next : *All) {
    if (!W.stopped())
      Next->run(W);
    // Its analyses refer to IR that the next stage may delete.
    Next.reset();
  }
  if (Error E = Heard.error())
    return E;
  Log.Warnings = std::move(Heard.Warnings);
  return Log;
}

} // namespace irgate::core
