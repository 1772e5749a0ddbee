// The interpreter behind execute().
#pragma once

#include "irgate/harness/prove/replay/Replay.h"

namespace irgate::prove {

class Machine : public Meaning {
public:
  Machine(Input &Given, const Function &F, Side Of)
      : Meaning(Given.T, F), Given(Given), Of(Of) {}

  Run run(unsigned MostSteps);

private:
  /// The last access to a byte, for the promises that are about two accesses.
  struct Touch {
    const Value *By;
    bool Wrote;
  };

  // Machine.cpp.
  void stop(Run::Ending End, llvm::StringRef Fault = "");
  void undefinedIf(Term Bad, llvm::StringRef Fault);
  void promise(Term Bad);
  Lanes promised(Lanes Own, llvm::Type *Ty, const Attributes &Promises);
  Lane certain(const Value &V, llvm::StringRef Fault);
  Lanes leaving(const Value &V, const Attributes &Promises);
  void call(const Value &I);
  void jump(unsigned To);
  void branch(const Value &I);
  void step(const Value &I);

  // MachineMemory.cpp.
  Lane global(const Symbol &Named, unsigned Width) override;
  Term breaksStep(Flag Which, const Lane &Base, Term Offset) override;
  Term comparePointers(llvm::CmpInst::Predicate P, const Lane &A,
                       const Lane &B) override;
  Term isMisaligned(const Lane &Pointer, uint64_t Align) override;
  Term unsure() { return T.variable("unsure", 1); }
  bool keepsPromises(const Object &In, uint64_t Offset, uint64_t Size,
                     bool Writes);
  std::optional<std::pair<Object *, uint64_t>>
  touch(const Lane &Pointer, uint64_t Size, uint64_t Align, bool Writes);
  llvm::SmallVector<Byte, 8> fetch(Object &In, uint64_t Offset,
                                   const LaneType &As);
  void load(const Value &I);
  void store(const Value &I);
  void bulkWrite(const Value &I);

  Input &Given;
  const Side Of;
  Run Done;
  bool Stopped = false;
  const Value *Current = nullptr;
  unsigned Block = 0;
  size_t Next = 0;
  llvm::StringMap<size_t> Calls;
  llvm::DenseSet<const Object *> Dead;
  std::map<std::pair<const Object *, uint64_t>, Touch> Touched;
};

} // namespace irgate::prove
