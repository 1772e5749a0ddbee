// One pass over a function that turns it into terms.
//
// The edges back to the headers of loops are cut. Each block then has one
// condition under which it is reached, and each value one term. At a header,
// whatever the loop changes becomes an unknown, so the terms describe any turn.
//
// Record walks the old function and notes what it does. Check walks the new one
// and shows at each step that it does the same.
#pragma once

#include "irgate/harness/prove/form/Flow.h"
#include "irgate/harness/prove/meaning/Meaning.h"
#include "irgate/harness/prove/solve/Samples.h"
#include "irgate/harness/prove/solve/Solver.h"

namespace irgate::prove {

/// The allocas of both sides. Two that are paired have one address.
struct Stack {
  struct Object {
    Both<const Value *> Of{};
    /// 0 is the memory that callees see. A private object has one of its own.
    unsigned Space = 0;
  };
  std::vector<Object> Objects;
  llvm::DenseMap<const Value *, unsigned> Numbers;
  unsigned Spaces = 1;

  Stack(Both<const Flow *> Flows, bool ByFirstUse);
  bool operator==(const Stack &Other) const {
    return std::ranges::is_permutation(Objects, Other.Objects, {}, &Object::Of,
                                       &Object::Of);
  }
};

/// What the two walks of one attempt share.
struct World {
  World(const Stack &Frame, Oracle &Z3, bool IsBigEndian)
      : Frame(Frame), M(T, IsBigEndian), S(T, M, Z3), Guess(T, M) {}

  const Stack &Frame;
  Terms T;
  Memory M;
  Solver S;
  Samples Guess;
  /// The provenance of the objects that die with the function.
  llvm::DenseSet<Term> StackOrigins;
};

struct State {
  /// The last effect or loop header, and the last that may have freed memory,
  /// by their numbers. A later one has a higher number.
  enum : uint8_t { Last, Freed, FirstMemory };

  Term Reach = True;
  /// Those two, and then each memory.
  llvm::SmallVector<Term, 4> Cells;

  Term &memory(unsigned Space) { return Cells[FirstMemory + Space]; }
};

/// A way into a block, with the values that it gives the phis.
struct Edge {
  State Then;
  Lanes Phis;
};

/// What an effect gives back.
struct Outcome {
  Lanes Result;
  /// Where it goes on to each successor, or to the next instruction.
  llvm::SmallVector<Term, 2> Continues;
};

/// A load, a store, or one half of a memcpy.
struct Access {
  const Value *By = nullptr;
  Lane Pointer;
  Term Length = False;
  bool Writes = false;
  uint64_t Align = 1;
};

class Walk : public Meaning {
public:
  Walk(World &W, const Function &F, const Flow &Shape, Side Of,
       const Function &Other);

  void run();
  /// The phi that each lane of an Edge into \p Block belongs to.
  llvm::SmallVector<const Value *> phiLanes(unsigned Block) const;
  /// For each space, whether \p L may write it.
  llvm::BitVector spacesWrittenBy(const Loop &L) const;
  Edge merge(llvm::ArrayRef<Edge> Edges);

  World &W;
  const Flow &Shape;
  const Side Of;

protected:
  /// Behaviour is undefined where \p Bad holds, and \p Broken is then absent.
  virtual void undefinedIf(Term Bad, Term Broken, llvm::StringRef What) = 0;
  /// The same, where only an attribute or an assumption says so.
  virtual void promise(Term Bad) = 0;
  /// Gives each lane of a value its final form.
  virtual Lane settle(const Value &V, Lane L) = 0;
  virtual Term branch(const Value &I, Term Condition) = 0;
  virtual Lane freeze(const Lane &L) = 0;
  /// May replace the pointer and the length with equal terms.
  virtual void access(Access &A) = 0;
  virtual void dereferenceable(const Access &Promised, Term Where) = 0;
  virtual void copies(const Access &To, const Access &From) = 0;
  /// Called when a write or a merge has made a new memory.
  virtual void changed(unsigned Space) = 0;
  virtual Outcome effect(const Value &I, const Lanes &Operands) = 0;
  virtual void enterLoop(const Loop &L, Lanes &Phis) = 0;
  virtual void repeatLoop(const Loop &L, Edge Back) = 0;

  Lane global(const Symbol &Named, unsigned Width) override;
  Lane object(const llvm::Twine &Name, unsigned Width, Sort Kind);
  Lanes unknownLanes(const llvm::Twine &Name, llvm::Type *Ty);
  Term token(unsigned Number) { return T.constant(32, Number); }
  Lane withFlagsAsPoison(Lane L);
  /// \p L, or the unknown \p Name where it is poison.
  Lane frozen(const Lane &L, const llvm::Twine &Name);
  void noteTag(const Access &A);

  State Now;
  /// The instruction that is being walked.
  const Value *Current = nullptr;
  bool Stopped = false;
  unsigned Steps = 0;

private:
  void enter();
  void enterBlock(unsigned Number);
  void step(const Value &I);
  void leave(unsigned To, Term Where);
  void terminate(const Value &I);
  void callOrEffect(const Value &I);
  void finish(const Value &V, Lanes Result, const Attributes &Promised);
  Lanes promised(Lanes Given, const Value &V, llvm::Type *Ty,
                 const Attributes &Promises);
  Lane defined(const Value &V, llvm::StringRef What);
  unsigned spaceOf(const Value &Pointer) const;
  std::optional<Lane> loadConstant(const Value &Pointer, const Place &At);
  /// \p Each without the choices that are settled at this place.
  Term narrowed(Term Each);
  void loadOrStore(const Value &I);
  Lanes load(const Value &I, const Lane &Pointer);
  void store(const Value &I, const Lane &Pointer);
  void bulkWrite(const Value &I);
  void write(const Value &Pointer, Write Made);

  bool mayUseNull() const {
    return F.Self.Promises.Whole.has("null_pointer_is_valid");
  }
  Term constants(const Symbol &Named);

  std::vector<std::vector<Edge>> Incoming;
  /// The constants that the other side lacks, or has with other content.
  llvm::DenseSet<const Symbol *> OwnTables;
};

/// False for arithmetic instructions, plain accesses and branches.
bool mayBeEffect(const Value &I);

} // namespace irgate::prove
