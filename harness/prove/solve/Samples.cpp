#include "irgate/harness/prove/solve/Samples.h"

using namespace llvm;

namespace irgate::prove {

using diff::mix;

/// The sample with the largest numbers, in which addresses do not collide.
constexpr unsigned Widest = Samples::Count - 1;

static uint64_t hashBits(const APInt &Bits) {
  uint64_t Hash = 0;
  for (uint64_t Word : ArrayRef(Bits.getRawData(), Bits.getNumWords()))
    Hash = mix(Hash, Word);
  return Hash;
}

static APInt tameValue(uint64_t Seed, unsigned Width, unsigned Sample) {
  static constexpr unsigned Bits[Samples::Count] = {1, 2, 4, 7, 10, 14};
  unsigned Used = Sample == Widest && Width >= 64 ? 28 : Bits[Sample];
  Used = std::min(Used, std::max(1U, Width - 1));
  return {Width, mix(mix(Seed, Sample), Seed) >> (64 - Used)};
}

APInt Samples::read(const Node &Read, unsigned Sample) {
  constexpr unsigned Farthest = 32;
  Term From = Read.Operands[0], Address = Read.Operands[1];
  Memory::Plane Which = Memory::planeOf(Read);
  if (Which == Memory::PoisonPlane)
    return {1, 0};
  for (unsigned Step = 0; Step < Farthest && !T.is(From, Op::Variable);
       ++Step) {
    if (auto [If, Then, Else] = T[From].Operands; T.is(From, Op::Choose)) {
      From = value(If, Sample).isOne() ? Then : Else;
      continue;
    }
    const Write &W = M[From];
    if (W.Is == Write::Store && W.To.Size == Memory::sizeOf(Read) &&
        value(W.To.Address, Widest) == value(Address, Widest))
      return value(Which == Memory::BitsPlane ? W.Content.Bits
                                              : originOf(T, W.Content),
                   Sample);
    From = W.Before;
  }
  return tameValue(mix(hashBits(value(Address, Widest)), Which), Read.Width,
                   Sample);
}

APInt Samples::compute(Term Of, unsigned Sample) {
  Node N = T[Of];
  auto [First, Second, Third] = N.Operands;
  if (T.sortOf(Of) == Sort::Poison || N.Is == Op::Either || N.Is == Op::Gate)
    return {1, 0};
  if (N.Is == Op::Choose || N.Is == Op::Decide)
    return value(value(First, Sample).isOne() ? Second : Third, Sample);
  if (N.Is == Op::Read)
    return read(N, Sample);
  if (Loops && Loops->contains(Of))
    return Earlier ? Earlier->value(Loops->at(Of).Next, Sample)
                   : value(Loops->at(Of).First, Sample);
  APInt A = value(First, Sample), B = value(Second, Sample);
  if (N.Is != Op::Variable && N.Is != Op::Apply)
    return evaluate(N, A, B);
  // What follows a '#' differs between the sides.
  StringRef Name = Loops ? T.nameOf(Of).split('#').first : T.nameOf(Of);
  uint64_t Operands = T.sortOf(Of) == Sort::Commutative
                          ? hashBits(A) + hashBits(B)
                          : mix(hashBits(A), hashBits(B));
  return tameValue(
      mix(mix(diff::hashText(Name), Operands), hashBits(value(Third, Sample))),
      N.Width, Sample);
}

APInt Samples::value(Term Of, unsigned Sample) {
  if (const APInt *Constant = T.valueOf(Of))
    return *Constant;
  if (auto Found = Values[Sample].find(Of); Found != Values[Sample].end())
    return Found->second;
  APInt Result = compute(Of, Sample);
  return Values[Sample][Of] = Result;
}

uint64_t Samples::signature(Term Of) {
  uint64_t Hash = T.width(Of);
  for (unsigned Sample = 0; Sample < Count; ++Sample)
    Hash = mix(Hash, T.width(Of) == 1 ? value(Of, Sample) == value(Of, 0)
                                      : hashBits(value(Of, Sample)));
  return Hash >> 1;
}

uint64_t Samples::support(Term Of) {
  if (T.valueOf(Of))
    return 0;
  if (T.is(Of, Op::Variable) || T.is(Of, Op::Read))
    return uint64_t(1) << hashBits(value(Of, Widest)) % 64;
  if (auto Found = Supports.find(Of); Found != Supports.end())
    return Found->second;
  uint64_t Unknowns = 0;
  for (Term Operand : T[Of].Operands)
    Unknowns |= support(Operand);
  return Supports[Of] = Unknowns;
}

uint64_t Samples::footprint(Term Written) {
  constexpr uint64_t MostBytes = 64;
  if (!T.is(Written, Op::Write))
    return mix(0, Written) >> 1;
  if (auto Found = Footprints.find(Written); Found != Footprints.end())
    return Found->second;
  const Write &W = M[Written];
  uint64_t Hash = footprint(W.Before);
  APInt Start = value(W.To.Address, Widest);
  for (uint64_t At = 0; At < std::clamp<uint64_t>(W.To.Size, 1, MostBytes);
       ++At)
    Hash += hashBits(Start + At);
  return Footprints[Written] = Hash & ~uint64_t(0) >> 1;
}

} // namespace irgate::prove
