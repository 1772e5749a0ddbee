#include "irgate/core/backend/Watcher.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::core {

using Clock = std::chrono::steady_clock;

Watcher::Watcher(Module &M, const PassWatch &Watch, Diagnostics &Heard)
    : M(M), Watch(Watch), Heard(Heard),
      AwaitingRepair(Watch.VerifyEach && verifyModule(M)) {}

void Watcher::print(raw_ostream &Out) const {
  if (Stack.empty()) {
    Out << "running passes\n";
    return;
  }
  Out << "running the pass '" << Stack.back().Pass << "' on ";
  if (Stack.back().OnModule)
    Out << "the module\n";
  else
    Out << "the function '" << Stack.back().Function << "'\n";
}

PassReport::Execution *Watcher::execution() const {
  if (!Watch.Report || Watch.Report->Executions.empty())
    return nullptr;
  auto &All = Watch.Report->Executions;
  return Stack.empty() ? &All.back() : &All[Stack.back().Execution];
}

Watcher::Seen Watcher::look(const Function &F) const {
  Seen Now{F.getName().str(), const_cast<Function *>(&F)};
  if (!Watch.Report)
    return Now;
  Now.Size = F.getInstructionCount();
  if (MachineFunction *Code =
          Machine ? Machine->getMachineFunction(F) : nullptr)
    Now.MachineSize = Code->getInstructionCount();
  return Now;
}

const Function *Watcher::find(const Seen &Before) const {
  if (const Function *Named = M.getFunction(Before.Name))
    return Named;
  return dyn_cast_or_null<Function>(Before.Handle);
}

void Watcher::begin(StringRef Pass, const PassUnit &Unit) {
  Running Now;
  Now.Pass = Pass.str();
  Now.OnModule = !Unit.Function;
  if (Unit.Function) {
    Now.Function = Unit.Function->getName().str();
    Now.Functions.push_back(look(*Unit.Function));
    for (const Function *F : Unit.Others)
      Now.Functions.push_back(look(*F));
  } else if (Watch.Report) {
    for (const Function &F : M)
      Now.Functions.push_back(look(F));
  }
  if (PassReport *Report = Watch.Report) {
    Now.Execution = Report->Executions.size();
    Report->Executions.push_back(
        {Now.Pass, Now.OnModule ? Unit.Kind.str()
                                : (Unit.Kind + " " + Now.Function).str()});
  }
  Now.Start = Clock::now();
  Stack.push_back(std::move(Now));
}

void Watcher::recordSizes(const Running &Done,
                          PassReport::Execution &Into) const {
  auto Record = [&](const Seen &Before, const Seen &After) {
    const std::string &Name = Before.Name.empty() ? After.Name : Before.Name;
    if (Before.Size != After.Size)
      Into.Sizes.push_back({Name, Before.Size, After.Size, false});
    if (Before.MachineSize != After.MachineSize)
      Into.Sizes.push_back({Name, Before.MachineSize, After.MachineSize, true});
  };
  SmallPtrSet<const Function *, 8> Old;
  for (const Seen &Before : Done.Functions) {
    const Function *F = find(Before);
    Old.insert(F);
    Record(Before, F ? look(*F) : Seen());
  }
  if (Done.OnModule)
    for (const Function &F : M)
      if (!Old.contains(&F))
        Record({}, look(F));
}

void Watcher::verify(const Running &Done) {
  if (AwaitingRepair && Done.Pass != "prepare-mlir")
    return;
  bool WasBroken = std::exchange(AwaitingRepair, false);
  std::string Complaint;
  raw_string_ostream Out(Complaint);
  auto IsBroken = [&](const Function *F, raw_ostream *To) {
    // Once instructions are selected, passes leave the IR alone.
    return F && !F->isDeclaration() &&
           !(Machine && Machine->getMachineFunction(*F)) &&
           verifyFunction(*F, To);
  };
  const Function *Broken = nullptr;
  if (!Done.OnModule) {
    for (const Seen &Before : Done.Functions)
      if (!Broken && IsBroken(find(Before), &Out))
        Broken = find(Before);
    if (!Broken)
      return;
  } else {
    if (!verifyModule(M, &Out))
      return;
    for (const Function &F : M)
      if (!Broken && IsBroken(&F, nullptr))
        Broken = &F;
  }
  Heard.Errors.push_back(
      formatv("the pass '{0}' {1} {2}: {3}", Done.Pass,
              WasBroken ? "could not repair" : "broke",
              Broken ? ("the function '" + Broken->getName() + "'").str()
                     : "the module",
              StringRef(Complaint).rtrim()));
}

void Watcher::end(bool MayHaveChanged) {
  const Running &Done = Stack.back();
  if (PassReport::Execution *Record = execution()) {
    Record->Seconds =
        std::chrono::duration<double>(Clock::now() - Done.Start).count();
    recordSizes(Done, *Record);
  }
  if (Watch.AfterPass && !stopped())
    Declined = !Watch.AfterPass({Done.Pass, Done.Function, M, MayHaveChanged});
  if (Watch.VerifyEach && !stopped())
    verify(Done);
  Stack.pop_back();
}

} // namespace irgate::core
