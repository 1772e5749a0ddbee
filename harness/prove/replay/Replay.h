// Looking for an input on which two functions differ, by running them.
//
// The input is made up as the runs ask for it: arguments, the memory that they
// point to, and what external functions return. Those functions do nothing
// else. A run stops where it meets what it cannot be sure of, such as a callee
// whose body a compiler may know, and only what came before that is compared.
#pragma once

#include "irgate/harness/prove/Proof.h"
#include "irgate/harness/prove/form/Flow.h"
#include "irgate/harness/prove/meaning/Meaning.h"

#include <random>

namespace irgate::prove {

/// Values that instructions and arguments of the old side had better get.
using Hints = llvm::DenseMap<const Value *, llvm::APInt>;

/// A refutation, if one is found. \p Texts are those of the task.
std::optional<Verdict> refute(Both<const Function *> Sides,
                              const Both<std::string> &Texts,
                              llvm::ArrayRef<Hints> Hinted);

/// Whether both functions have but one run, as they use no input, and give the
/// same result in it.
bool agreeOnTheOnlyRun(Both<const Function *> Sides);

/// One byte of memory: the byte at Index of a value as it lies in memory.
struct Byte {
  Lane Of;
  unsigned Index = 0;
};
using Bytes = std::map<uint64_t, Byte>;

/// Its address is an unknown, so nothing that depends on it is certain.
struct Object {
  enum Kind : uint8_t { Given, Variable, Local };
  Kind Is = Given;
  std::string Name;
  Lane Start;
  uint64_t Size = 0, Align = 1;
  /// Of a Given object: its place among them.
  unsigned Number = 0;
  /// What the old side promises of the arguments that point to it.
  Attributes Promised;
  bool IsArgument = false;
  /// The bytes that some run has read before writing them.
  Bytes Initial;
};

/// The size of each object that the input points to.
constexpr uint64_t GivenObjectSize = 1 << 16;

class Input {
public:
  Input(Terms &T, const Function &Old, llvm::ArrayRef<llvm::APInt> Constants,
        const Hints &Hinted, unsigned Seed);

  /// Makes up a value, for the instruction or argument \p For.
  Lane invent(const LaneType &Of, const Value &For, const Attributes &Promised);
  Object &addObject(Object::Kind Is, const llvm::Twine &Name, unsigned Width,
                    uint64_t Size, uint64_t Align);
  /// What \p Pointer has the provenance of, and where it points in that.
  std::optional<std::pair<Object *, llvm::APInt>> locate(const Lane &Pointer);
  bool isNull(const Lane &Pointer) const;

  Terms &T;
  std::deque<Object> Objects;
  unsigned GivenObjects = 0;
  std::vector<Lanes> Arguments;
  /// What each external function returns, call after call.
  std::map<std::string, std::vector<Lanes>> Results;

private:
  llvm::APInt number(unsigned Width);

  llvm::ArrayRef<llvm::APInt> Constants;
  const Hints &Hinted;
  llvm::DenseMap<Term, Object *> ByOrigin;
  std::mt19937_64 Random;
  /// How many in 16 numbers are small.
  unsigned Tameness;
};

/// A call of an external function, or the return.
struct Event {
  const Value *By;
  Lanes Operands;
};

struct Run {
  enum Ending : uint8_t { Returned, Exited, Undefined, Unsure };
  Ending End = Unsure;
  /// For Undefined: what it did, and with which instruction.
  std::string Fault;
  std::vector<Event> Events;
  std::map<const Object *, Bytes> Written;
  unsigned Steps = 0;
};

Run execute(Input &Given, const Function &F, Side Of, unsigned MostSteps);

/// \p Size bytes of \p From as one value. All must be there.
Lane assemble(Terms &T, llvm::ArrayRef<Byte> From, bool IsBigEndian,
              bool IsPointer);

/// Whether a compiler may know what a call of \p Callee does.
bool isKnownToCompilers(const Symbol &Callee);

/// Some bytes that the two sides leave different.
struct Spot {
  const Object *In = nullptr;
  uint64_t Offset = 0, Size = 0;
  bool IsPointer = false;
};

/// \p Text, the side \p F of a task, with a main function that runs it on
/// \p Given and prints what it does. It exits after \p MostCalls calls.
std::string withDriver(llvm::StringRef Text, const Function &F, Input &Given,
                       size_t MostCalls, const Spot &Shown);

} // namespace irgate::prove
