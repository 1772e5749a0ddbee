#include "irgate/harness/prove/form/Flow.h"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace irgate::prove {

static bool callsInMainSpace(const Value &I) {
  return I.is(Instruction::Call) &&
         all_of(drop_begin(I.Operands),
                [](const Value *Each) { return isInMainSpace(Each->Ty); });
}

bool isLifetimeMarker(const Value &I) {
  if ((I.Intrinsic != Intrinsic::lifetime_start &&
       I.Intrinsic != Intrinsic::lifetime_end) ||
      !callsInMainSpace(I))
    return false;
  const Value *Object = I.Operands.back();
  while (Object->is(Instruction::BitCast) ||
         (Object->is(Instruction::GetElementPtr) &&
          all_of(drop_begin(Object->Operands), [](const Value *Index) {
            return Index->Is == Value::Literal && Index->Bits.isZero();
          })))
    Object = Object->Operands[0];
  return Object->is(Instruction::Alloca);
}

bool isBulkWrite(const Value &I) {
  return callsInMainSpace(I) &&
         is_contained(
             {Intrinsic::memset, Intrinsic::memcpy, Intrinsic::memmove},
             I.Intrinsic) &&
         I.Operands.size() == 5 && I.Operands[4]->Is == Value::Zero &&
         (I.Intrinsic != Intrinsic::memset ||
          I.Operands[2]->Ty->isIntegerTy(8));
}

const Value *writtenPointer(const Value &I) {
  if (I.is(Instruction::Store) || isLifetimeMarker(I))
    return I.Operands.back();
  return isBulkWrite(I) ? I.Operands[1] : nullptr;
}

static void findOrder(const Function &F, Flow &Found) {
  BitVector Seen(F.Blocks.size());
  Seen.set(0);
  // The last successor is visited first, so that the first comes first.
  std::vector<std::pair<unsigned, size_t>> Path{{0, 0}};
  while (!Path.empty()) {
    auto &[At, Visited] = Path.back();
    ArrayRef<unsigned> Next = F.Blocks[At].terminator().Blocks;
    if (Visited == Next.size()) {
      Found.Order.push_back(At);
      Path.pop_back();
    } else if (unsigned To = Next[Next.size() - ++Visited]; !Seen[To]) {
      Seen.set(To);
      Path.emplace_back(To, 0);
    }
  }
  std::ranges::reverse(Found.Order);
}

static void findLoops(const Function &F, Flow &Found) {
  size_t Count = F.Blocks.size();
  std::vector<size_t> Place(Count);
  std::vector<SmallVector<unsigned, 2>> Predecessors(Count);
  for (auto [Index, At] : enumerate(Found.Order)) {
    Place[At] = Index;
    for (unsigned To : F.Blocks[At].terminator().Blocks)
      Predecessors[To].push_back(At);
  }
  for (unsigned Header : Found.Order) {
    SmallVector<unsigned> Open;
    for (unsigned From : Predecessors[Header])
      if (Place[From] >= Place[Header])
        Open.push_back(From);
    if (Open.empty())
      continue;
    Loop &Made = Found.Loops.emplace_back(Loop{Header, BitVector(Count)});
    Made.Blocks.set(Header);
    while (!Open.empty())
      if (unsigned At = Open.pop_back_val(); !Made.Blocks[At]) {
        Made.Blocks.set(At);
        append_range(Open, Predecessors[At]);
      }
    Found.IsIrreducible |= Made.Blocks[0];
  }
  Found.Innermost.resize(Count);
  for (const Loop &Each : Found.Loops)
    for (unsigned At : Each.Blocks.set_bits())
      Found.Innermost[At] = &Each;
}

/// The operands that a pointer takes its provenance from.
static ArrayRef<const Value *> sourcesOf(const Value &V) {
  if (!V.Ty->isPointerTy())
    return {};
  if (V.is(Instruction::GetElementPtr) || V.is(Instruction::BitCast))
    return ArrayRef(V.Operands).take_front();
  if (V.is(Instruction::Select))
    return ArrayRef(V.Operands).drop_front();
  return V.is(Instruction::PHI) ? V.Operands : ArrayRef<const Value *>();
}

static const Value *findRoot(const Value &Start) {
  constexpr size_t Farthest = 200;
  if (sourcesOf(Start).empty())
    return &Start;
  const Value *Only = nullptr;
  SmallSetVector<const Value *, 8> Seen;
  Seen.insert(&Start);
  for (size_t At = 0; At < Seen.size(); ++At) {
    const Value *Each = Seen[At];
    ArrayRef<const Value *> Sources = sourcesOf(*Each);
    Seen.insert_range(Sources);
    if (At > Farthest || (Sources.empty() && Only &&
                          !(Each->Is == Value::Global && Only->Is == Each->Is &&
                            Only->Named == Each->Named)))
      return &Start;
    if (Sources.empty())
      Only = Each;
  }
  return Only ? Only : &Start;
}

static bool staysPrivate(const Flow &Found, const Value &User, size_t Index) {
  const Value *Used = User.Operands[Index];
  if (!sourcesOf(User).empty())
    return Found.Root[User.Id] == Found.Root[Used->Id];
  return User.is(Instruction::Load) || isLifetimeMarker(User) ||
         isBulkWrite(User) || (User.is(Instruction::Store) && Index == 1) ||
         User.is(Instruction::ICmp);
}

static void findAllocas(const Function &F, Flow &Found) {
  SetVector<const Value *> Used;
  for (unsigned At : Found.Order)
    for (const Value *I : F.Blocks[At].Instructions)
      for (auto [Index, Operand] : enumerate(I->Operands)) {
        const Value *Root = Found.Root[Operand->Id];
        if (!Root->is(Instruction::Alloca))
          continue;
        Used.insert(Root);
        if (isLifetimeMarker(*I))
          Found.Marked.insert(Root);
        if (!staysPrivate(Found, *I, Index))
          Found.Escaping.insert(Root);
      }
  Found.Allocas.assign(Used.begin(), Used.end());
}

/// Follows every path, and notes on it whether \p Object is alive.
static bool mayBeWrittenWhileDead(const Function &F, const Flow &Found,
                                  const Value *Object) {
  SetVector<std::pair<unsigned, unsigned>> Entered;
  Entered.insert({0, true});
  for (size_t At = 0; At < Entered.size(); ++At) {
    auto [Number, IsDead] = Entered[At];
    for (const Value *I : F.Blocks[Number].Instructions) {
      const Value *Pointer = writtenPointer(*I);
      if (!Pointer || Found.Root[Pointer->Id] != Object)
        continue;
      if (isLifetimeMarker(*I))
        IsDead = I->Intrinsic == Intrinsic::lifetime_end;
      else if (IsDead)
        return true;
    }
    for (unsigned To : F.Blocks[Number].terminator().Blocks)
      Entered.insert({To, IsDead});
  }
  return false;
}

Flow::Flow(const Function &F) {
  findOrder(F, *this);
  findLoops(F, *this);
  for (const Value &Each : F.Values)
    Root.push_back(findRoot(Each));
  findAllocas(F, *this);
  for (const Value *Object : Marked)
    if (mayBeWrittenWhileDead(F, *this, Object))
      WrittenWhileDead.insert(Object);
}

} // namespace irgate::prove
