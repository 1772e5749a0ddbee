// The two shapes that exceptions take in IR, behind one interface.
//
// Exceptions.cpp keeps a stack of scopes. Each scope that an exception must
// visit has a block, Dispatch, in which it decides what to do and from which
// the exception goes on to the next such scope. An Unwinder supplies the ways
// into, through and out of those blocks, and the calls of the C++ runtime.
#pragma once

#include "irgate/core/model/Body.h"

#include <llvm/IR/Instructions.h>

namespace irgate::core {

class FunctionEmitter;

/// Where a break, a continue or a return goes.
struct Exit {
  llvm::BasicBlock *Block = nullptr; ///< Null for a return.
  size_t Level = 0;                  ///< How many scopes stay open.

  bool operator==(const Exit &) const = default;
};

/// One handler of a try statement.
struct Catcher {
  /// What the personality matches: a type's descriptor, a filter, or null for
  /// everything.
  llvm::Constant *Match = nullptr;
  ValueType::Kind Type = ValueType::Void;
  llvm::BasicBlock *Start = nullptr;
  llvm::Value *Switch = nullptr; ///< With funclets, its catchswitch.
};

struct Scope {
  enum Kind : uint8_t {
    Loop,
    Catching,   ///< The body of a try with handlers.
    Handling,   ///< The body of a handler.
    Finalising, ///< What a finally block follows.
    InFinally,  ///< A finally block.
    Filtering   ///< What only some types may leave.
  };

  Kind Is;
  llvm::BasicBlock *Break = nullptr, *Continue = nullptr;
  llvm::BasicBlock *Dispatch = nullptr;
  llvm::BasicBlock *LandingPad = nullptr; ///< Made on first use.
  llvm::ArrayRef<Catcher> Catchers;
  llvm::Instruction *Pad = nullptr; ///< The funclet that the scope opens.

  // A jump out of a Finalising scope stores its position in Exits, from 1, in
  // Choice and goes to Finally.
  llvm::BasicBlock *Finally = nullptr;
  llvm::AllocaInst *Choice = nullptr;
  llvm::SmallVector<Exit, 3> Exits;
};

/// The functions that continue an exception's way are called once its scope is
/// off the stack, with the builder in that scope's Dispatch.
class Unwinder {
public:
  virtual ~Unwinder() = default;

  virtual llvm::Constant *descriptor(ValueType::Kind Type) = 0;
  /// These leave the builder in a closed block.
  virtual void raise(llvm::Value *Thrown, ValueType::Kind Type) = 0;
  virtual void raiseAgain() = 0;

  /// Where an invoke in \p Innermost unwinds to.
  virtual llvm::BasicBlock *unwindBlock(Scope &Innermost) = 0;
  /// Goes to the Start of the first that matches, or on to the next scope.
  virtual void dispatch(llvm::MutableArrayRef<Catcher> Catchers) = 0;
  /// Lets the types of \p Allowed go on, and ends the program on any other.
  virtual void filter(llvm::MutableArrayRef<Catcher> Allowed) = 0;

  /// Opens \p Handling, and puts the caught value in \p Local if there is one.
  virtual void beginCatch(const Catcher &C, llvm::Value *Local,
                          Scope &Handling) = 0;
  /// On each way out of \p Handling but an exception's.
  virtual void endCatch(const Scope &Handling) = 0;

  /// Returns the funclet's pad, if any.
  virtual llvm::Instruction *beginCleanup() = 0;
  virtual void endCleanup(llvm::Instruction *Pad) = 0;
};

std::unique_ptr<Unwinder> makeLandingPads(FunctionEmitter &Body);
std::unique_ptr<Unwinder> makeFunclets(FunctionEmitter &Body);

} // namespace irgate::core
