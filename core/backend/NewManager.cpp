// A written list of passes under the new pass manager, set up as opt sets it
// up.
#include "irgate/core/backend/Stage.h"
#include "irgate/core/passes/Passes.h"
#include "irgate/core/util/Message.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>

using namespace llvm;

namespace irgate::core {
namespace {

/// LLVM-VERSION: the passes that only run other passes.
bool isContainer(StringRef Class) {
  static const std::vector<StringRef> Endings = {
      "PassManager", "PassAdaptor", "DevirtSCCRepeatedPass",
      "ModuleInlinerWrapperPass", "CoroConditionalWrapper"};
  return isSpecialPass(Class, Endings);
}

/// The parts of the managers' own machinery that count as analyses.
bool isPlumbing(StringRef Class) {
  return Class.contains("Proxy") || Class == "PassInstrumentationAnalysis";
}

/// A pass on a component of the call graph also changes its callers, and
/// deletes its callees.
PassUnit unitOf(const LazyCallGraph::SCC &Component, bool WithNeighbours) {
  SmallSetVector<const Function *, 8> All;
  for (const LazyCallGraph::Node &Node : Component)
    All.insert(&Node.getFunction());
  for (size_t I = 0, Members = All.size(); WithNeighbours && I < Members; ++I) {
    for (const Instruction &Inst : instructions(*All[I]))
      if (auto *Call = dyn_cast<CallBase>(&Inst);
          Call && Call->getCalledFunction())
        All.insert(Call->getCalledFunction());
    for (const User *Use : All[I]->users())
      if (auto *Call = dyn_cast<CallBase>(Use))
        All.insert(Call->getFunction());
  }
  return {"calls of", All.front(), {All.begin() + 1, All.end()}};
}

PassUnit unitOf(const Any &IR, bool WithNeighbours = false) {
  if (auto *F = any_cast<const Function *>(&IR))
    return {"function", *F};
  if (auto *L = any_cast<const Loop *>(&IR))
    return {"loop in", (*L)->getHeader()->getParent()};
  if (auto *Component = any_cast<const LazyCallGraph::SCC *>(&IR))
    return unitOf(**Component, WithNeighbours);
  return {};
}

/// The function or the module, or null for another unit.
const void *holderOf(const Any &IR) {
  if (auto *F = any_cast<const Function *>(&IR))
    return *F;
  auto *M = any_cast<const Module *>(&IR);
  return M ? *M : nullptr;
}

/// Adds the nesting of \p Pipeline, as LLVM prints it, to \p Report.
void describe(StringRef Pipeline, unsigned Depth, PassReport &Report) {
  auto Passes = expectedToOptional(splitPassList(Pipeline));
  if (!Passes)
    return;
  for (StringRef Pass : *Passes) {
    auto [Name, Inner] = Pass.split('(');
    Report.Structure.push_back({Depth, Name.str()});
    if (Depth == 0)
      Report.Arguments.push_back(Pass.str());
    if (!Inner.empty())
      describe(Inner.drop_back(), Depth + 1, Report);
  }
}

class NewStage : public Stage {
public:
  NewStage(TargetMachine *Machine, PassLog &Log)
      : Builder(Machine, PipelineTuningOptions(), std::nullopt, &Hooks) {
    Builder.registerPipelineParsingCallback(
        [this, &Log](StringRef Text, ModulePassManager &Into,
                     ArrayRef<PassBuilder::PipelineElement> Inner) {
          if (!Inner.empty() || !isOwnPass(Text))
            return false;
          if (auto Own = parseOwnPass(Text))
            addOwnPass(std::move(*Own), Into, &Log);
          else
            BadOptions = toString(Own.takeError());
          return true;
        });
  }

  Error parse(ArrayRef<std::string> List) {
    // opt takes the first pass's unit for the whole list, and so refuses a
    // module pass after a function pass. Such a list runs pass by pass.
    if (errorToBool(Builder.parsePassPipeline(Passes, join(List, ",")))) {
      Passes = ModulePassManager();
      for (const std::string &Pass : List)
        if (Error E = Builder.parsePassPipeline(Passes, Pass))
          return explain(toString(std::move(E)));
    }
    return BadOptions.empty() ? Error::success()
                              : createStringError(BadOptions);
  }

  void run(Watcher &W) override {
    LoopAnalysisManager Loops;
    FunctionAnalysisManager Functions;
    CGSCCAnalysisManager Components;
    ModuleAnalysisManager Modules;
    Builder.registerModuleAnalyses(Modules);
    Builder.registerCGSCCAnalyses(Components);
    Builder.registerFunctionAnalyses(Functions);
    Builder.registerLoopAnalyses(Loops);
    Builder.crossRegisterProxies(Loops, Functions, Components, Modules);

    SkipOptNone.registerCallbacks(Hooks);
    watchPasses(W);
    if (W.Watch.Report) {
      watchAnalyses(W);
      std::string Text;
      raw_string_ostream Out(Text);
      Passes.printPipeline(Out, [&](StringRef Class) { return nameOf(Class); });
      describe(Text, 0, *W.Watch.Report);
    }
    Passes.run(W.M, Modules);
  }

private:
  StringRef nameOf(StringRef Class) {
    StringRef Name = Hooks.getPassNameForClassName(Class);
    return Name.empty() ? Class : Name;
  }

  /// LLVM's complaint, with a suggestion if it is about an unknown name.
  Error explain(StringRef Complaint) {
    if (!Complaint.starts_with("unknown "))
      return createStringError(Complaint);
    std::string Listing;
    raw_string_ostream Out(Listing);
    Builder.printPassNames(Out);
    std::vector<StringRef> Known(std::begin(OwnPassNames),
                                 std::end(OwnPassNames));
    for (StringRef Line : split(Listing, '\n'))
      if (Line.consume_front("  "))
        Known.push_back(Line.split('<').first);
    StringRef Name = Complaint.split('\'').second.split('\'').first;
    StringRef Near = nearestName(Name, Known);
    if (Near.empty() || Near == Name)
      return createStringError(Complaint);
    return makeError("{0}; did you mean '{1}'?", Complaint, Near);
  }

  void watchPasses(Watcher &W) {
    Hooks.registerShouldRunOptionalPassCallback(
        [&](StringRef, const Any &) { return !W.stopped(); });
    Hooks.registerBeforeNonSkippedPassCallback(
        [&](StringRef Class, const Any &IR) {
          if (!isContainer(Class))
            W.begin(nameOf(Class), unitOf(IR, W.Watch.Report != nullptr));
        });
    auto After = [&](StringRef Class, const void *Holder,
                     const PreservedAnalyses &Kept) {
      if (isContainer(Class))
        return;
      if (PassReport::Execution *Record = W.execution()) {
        Record->PreservesAll = Kept.areAllPreserved();
        if (Holder)
          Record->Preserved = Cached[Holder];
      }
      W.end(!Kept.areAllPreserved());
    };
    Hooks.registerAfterPassCallback(
        [=](StringRef Class, const Any &IR, const PreservedAnalyses &Kept) {
          After(Class, holderOf(IR), Kept);
        });
    Hooks.registerAfterPassInvalidatedCallback(
        [=](StringRef Class, const PreservedAnalyses &Kept) {
          After(Class, nullptr, Kept);
        });
  }

  void watchAnalyses(Watcher &W) {
    Hooks.registerBeforeAnalysisCallback([&](StringRef Class, const Any &IR) {
      if (isPlumbing(Class))
        return;
      std::string Name = nameOf(Class).str();
      if (std::vector<std::string> &Here = Cached[holderOf(IR)];
          !is_contained(Here, Name))
        Here.push_back(Name);
      if (W.inPass() && !is_contained(W.execution()->Required, Name))
        W.execution()->Required.push_back(Name);
    });
    Hooks.registerAnalysisInvalidatedCallback(
        [&](StringRef Class, const Any &IR) {
          if (isPlumbing(Class))
            return;
          std::string Name = nameOf(Class).str();
          erase(Cached[holderOf(IR)], Name);
          if (PassReport::Execution *Record = W.execution();
              Record && !is_contained(Record->Freed, Name))
            Record->Freed.push_back(Name);
        });
    Hooks.registerAnalysesClearedCallback(
        [&](StringRef Unit) { Cached.erase(W.M.getFunction(Unit)); });
  }

  PassInstrumentationCallbacks Hooks;
  OptNoneInstrumentation SkipOptNone{/*DebugLogging=*/false};
  PassBuilder Builder;
  ModulePassManager Passes;
  std::string BadOptions;
  /// The analyses that each function, and the module, has at present.
  DenseMap<const void *, std::vector<std::string>> Cached;
};

} // namespace

Expected<std::unique_ptr<Stage>> newManagerStage(ArrayRef<std::string> Passes,
                                                 TargetMachine *Machine,
                                                 PassLog &Log) {
  auto Made = std::make_unique<NewStage>(Machine, Log);
  if (Error E = Made->parse(Passes))
    return E;
  return Made;
}

} // namespace irgate::core
