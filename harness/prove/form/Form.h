// A function as the prover sees it: typed values in blocks.
//
// The IR may come from any LLVM, so it cannot become an llvm::Module. It is
// read from the text of a Task instead. An instruction that this reader does
// not know in every word becomes opaque: an effect that the other side must
// have too, spelled the same.
#pragma once

#include "irgate/harness/prove/form/Attributes.h"

#include <llvm/ADT/APInt.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/Support/Error.h>

#include <deque>
#include <map>

namespace irgate::prove {

/// The opcode of an instruction that is not modelled.
constexpr unsigned Opaque = 0;
constexpr unsigned NoBlock = ~0U;

/// The flags that make a result poison where they do not hold.
enum Flag : uint16_t {
  NoUnsignedWrap = 1,
  NoSignedWrap = 2, ///< Also nusw.
  Exact = 4,
  Disjoint = 8,
  NonNegative = 16,
  SameSign = 32,
  InBounds = 64,
  NoNaNs = 128,
  NoInfinities = 256
};

/// A function or variable that the function names.
struct Symbol {
  std::string Name; ///< As printed, with its sigil.
  std::string Line; ///< Its declaration.
  bool IsFunction = false, IsConstant = false;
  bool IsDefined = false; ///< The module has its body or initializer.
  bool IsLocal = false;
  /// It may be another name of another symbol, or be null.
  bool IsAlias = false, MayBeNull = false;
  uint64_t Size = 0, Align = 1;
  /// The content of a constant, if all of it is known.
  std::optional<std::string> Bytes;
  Signature Promises;
  llvm::Type *Result = nullptr;
  std::vector<llvm::Type *> Parameters;
};

struct Value {
  enum Kind : uint8_t {
    Argument,
    Global,
    Literal,
    Zero,
    Undef,
    Poison,
    Aggregate,
    Verbatim, ///< A constant that is known only by its Spelling.
    Operation ///< An instruction, or a constant expression.
  };
  Kind Is = Operation;
  unsigned Id = 0;
  unsigned Opcode = Opaque; ///< As llvm::Instruction numbers them.
  unsigned Block = NoBlock;
  llvm::Type *Ty = nullptr;
  llvm::StringRef Name, Line;
  llvm::StringRef Source; ///< "file:line", from debug info.

  /// A call's callee is first, and its bundles' operands are last.
  llvm::SmallVector<const Value *, 3> Operands;
  /// A terminator's successors, or where a phi's operands come from.
  llvm::SmallVector<unsigned, 2> Blocks;
  /// A shuffle's mask with -1 for poison, or a path into an aggregate.
  llvm::SmallVector<int, 2> Indices;
  llvm::APInt Bits;
  const Symbol *Named = nullptr;  ///< A global, or a direct callee.
  llvm::Type *Accessed = nullptr; ///< What a getelementptr steps through.
  uint64_t Size = 0, Align = 1;   ///< Of an alloca; an access has Align too.
  uint16_t Flags = 0;
  llvm::CmpInst::Predicate Predicate = llvm::CmpInst::BAD_ICMP_PREDICATE;
  llvm::Intrinsic::ID Intrinsic = llvm::Intrinsic::not_intrinsic;
  /// All that must agree between two effects, apart from their operands.
  std::string Spelling;
  /// The personality and the pad of an invoke.
  std::string Landing;
  /// The fast-math flags and metadata that leave a result open.
  std::string Latitude;
  /// Attributes and metadata, with those of a direct callee.
  Signature Promises;
  AliasTag Tag;

  bool is(unsigned Code) const { return Is == Operation && Opcode == Code; }
  bool has(Flag F) const { return Flags & F; }
  bool isCall() const {
    return is(llvm::Instruction::Call) || is(llvm::Instruction::Invoke);
  }
};

struct Block {
  llvm::StringRef Name;
  std::vector<const Value *> Instructions;

  const Value &terminator() const { return *Instructions.back(); }
};

struct Function {
  llvm::DataLayout Layout;
  Symbol Self;
  /// Its type, convention, personality and essential attributes.
  std::string Interface;
  std::vector<const Value *> Arguments;
  std::vector<Block> Blocks;
  std::deque<Value> Values;
  std::map<std::string, Symbol, std::less<>> Symbols;
};

/// Reads one side of a Task. The result points into \p Text and \p Context. An
/// error says what the prover cannot model.
llvm::Expected<std::unique_ptr<Function>>
readFunction(llvm::StringRef Text, llvm::LLVMContext &Context);

/// Whether the prover can compute with values of \p Ty. It can only pass the
/// others along.
bool isModelled(llvm::Type *Ty);

/// Only address space 0 is modelled as memory. Others may overlap it anyhow.
inline bool isInMainSpace(llvm::Type *Ty) {
  return !Ty->isPointerTy() || Ty->getPointerAddressSpace() == 0;
}

/// A scalar part of a value.
struct LaneType {
  llvm::Type *Ty;
  unsigned Bits;
  uint64_t Offset; ///< In memory, in bytes.
};
using LaneTypes = llvm::SmallVector<LaneType, 4>;

/// The scalars of \p Ty in order. A type that is not modelled is one scalar.
LaneTypes laneTypes(llvm::Type *Ty, const llvm::DataLayout &Layout);

std::string typeText(llvm::Type *Ty);

} // namespace irgate::prove
