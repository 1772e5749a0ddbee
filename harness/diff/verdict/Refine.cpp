// Partition refinement. Vertices start in one cell for each colour, and a cell
// splits whenever its members differ in their links to some other cell. As in
// Hopcroft's algorithm the largest piece of a split is not used to split
// others, so the work is near linear even on a long chain.
//
// When nothing splits any more, the members of a cell have neighbours that look
// alike, but may differ in which of their paths meet. A short walk from each
// shows that. After it one member is set apart, and refinement goes on. Which
// one does not matter if they are interchangeable. In a large and highly
// regular graph they may not be, and two equal graphs can get different orders:
// a false alarm, never a missed change.
#include "irgate/harness/diff/verdict/Refine.h"
#include "irgate/harness/diff/graph/Graph.h"

#include <llvm/ADT/STLExtras.h>

#include <deque>
#include <numeric>

using namespace llvm;

namespace irgate::diff {
namespace {

/// A cell is a range of Order, and is known by where it begins.
class Partition {
public:
  Partition(std::vector<uint64_t> Colours, ArrayRef<Link> Links);
  std::vector<uint32_t> run() &&;

private:
  void separateComponents();
  void split(uint32_t Cell, ArrayRef<uint32_t> Touched);
  void splitBy(uint32_t Splitter);
  void splitEach(MutableArrayRef<uint32_t> Touched);
  void refine();
  uint64_t hashWalk(uint32_t Start, std::vector<uint32_t> &Steps) const;
  void splitByWalks();

  struct Neighbour {
    uint32_t Vertex, Tag;
    /// Whether the link leads to Vertex, from a place that no other has.
    bool isOrdered() const { return Tag > 0 && Tag % 2 == 0; }
  };
  /// The ordered ones come first.
  ArrayRef<Neighbour> neighbours(uint32_t V) const {
    return ArrayRef(Neighbours).slice(First[V], First[V + 1] - First[V]);
  }

  uint32_t Count;
  std::vector<Neighbour> Neighbours;
  std::vector<uint32_t> First, Order, Position, CellOf, End;
  /// What the next split goes by.
  std::vector<uint64_t> Weight;
  std::vector<bool> IsQueued, IsTouched;
  std::deque<uint32_t> Queue;
};

} // namespace

Partition::Partition(std::vector<uint64_t> Colours, ArrayRef<Link> Links)
    : Count(Colours.size()), Neighbours(2 * Links.size()), First(Count + 1),
      Order(Count), CellOf(Count), End(Count, Count),
      Weight(std::move(Colours)), IsQueued(Count), IsTouched(Count) {
  for (const Link &L : Links) {
    ++First[L.From];
    ++First[L.To];
  }
  std::partial_sum(First.begin(), First.end(), First.begin());
  for (const Link &L : Links) {
    Neighbours[--First[L.From]] = {L.To, 2 * L.Place};
    Neighbours[--First[L.To]] = {L.From, 2 * L.Place + 1};
  }
  for (uint32_t V : seq(Count))
    sort(MutableArrayRef(Neighbours).slice(First[V], First[V + 1] - First[V]),
         [](Neighbour A, Neighbour B) {
           return std::pair(!A.isOrdered(), A.Tag) <
                  std::pair(!B.isOrdered(), B.Tag);
         });
  std::iota(Order.begin(), Order.end(), 0);
  Position = Order;
}

/// Refinement alone cannot tell rings of different lengths apart.
void Partition::separateComponents() {
  std::vector<bool> Seen(Count);
  std::vector<uint32_t> Members;
  for (uint32_t Start : seq(Count)) {
    if (Seen[Start])
      continue;
    Seen[Start] = true;
    Members = {Start};
    uint64_t Sum = 0;
    for (size_t Next = 0; Next < Members.size(); ++Next) {
      Sum += Weight[Members[Next]];
      for (Neighbour To : neighbours(Members[Next]))
        if (!Seen[To.Vertex]) {
          Seen[To.Vertex] = true;
          Members.push_back(To.Vertex);
        }
    }
    for (uint32_t V : Members)
      Weight[V] = mix(mix(0, Weight[V]), Sum);
  }
}

/// Moves \p Touched, which is sorted by weight, to the end of \p Cell, and
/// makes a cell for each weight.
void Partition::split(uint32_t Cell, ArrayRef<uint32_t> Touched) {
  uint32_t Last = End[Cell], Begin = Last - Touched.size();
  SmallVector<uint32_t> Pieces{Cell};
  for (auto [Index, V] : enumerate(Touched)) {
    uint32_t At = Begin + Index;
    Position[Order[At]] = Position[V];
    std::swap(Order[At], Order[Position[V]]);
    Position[V] = At;
    if (At != Cell && (Index == 0 || Weight[V] != Weight[Touched[Index - 1]])) {
      End[Pieces.back()] = At;
      Pieces.push_back(At);
    }
    CellOf[V] = Pieces.back();
  }
  End[Pieces.back()] = Last;

  uint32_t Spared =
      IsQueued[Cell] ? Cell : *max_element(Pieces, [&](uint32_t A, uint32_t B) {
        return End[A] - A < End[B] - B;
      });
  for (uint32_t Piece : Pieces)
    if (Piece != Spared) {
      IsQueued[Piece] = true;
      Queue.push_back(Piece);
    }
}

/// Splits the cells of \p Touched by weight.
void Partition::splitEach(MutableArrayRef<uint32_t> Touched) {
  sort(Touched, [&](uint32_t A, uint32_t B) {
    return std::tie(CellOf[A], Weight[A], A) <
           std::tie(CellOf[B], Weight[B], B);
  });
  for (ArrayRef<uint32_t> Rest = Touched; !Rest.empty();) {
    uint32_t Cell = CellOf[Rest.front()];
    auto Run = Rest.take_while([&](uint32_t V) { return CellOf[V] == Cell; });
    Rest = Rest.drop_front(Run.size());
    split(Cell, Run);
  }
}

void Partition::splitBy(uint32_t Splitter) {
  SmallVector<uint32_t, 16> Touched;
  for (uint32_t At : seq(Splitter, End[Splitter]))
    for (auto [V, Tag] : neighbours(Order[At])) {
      if (!IsTouched[V]) {
        IsTouched[V] = true;
        Weight[V] = 0;
        Touched.push_back(V);
      }
      Weight[V] += mix(mix(0, Tag), 0);
    }
  splitEach(Touched);
  for (uint32_t V : Touched)
    IsTouched[V] = false;
}

void Partition::refine() {
  while (!Queue.empty()) {
    uint32_t Splitter = Queue.front();
    Queue.pop_front();
    IsQueued[Splitter] = false;
    splitBy(Splitter);
  }
}

/// \p Steps is all zero, before and after.
uint64_t Partition::hashWalk(uint32_t Start,
                             std::vector<uint32_t> &Steps) const {
  constexpr size_t MostLinks = 256;
  SmallVector<uint32_t, 64> Met{Start};
  Steps[Start] = 1;
  uint64_t Hash = 0;
  for (size_t Next = 0, Left = MostLinks; Next < Met.size() && Left; ++Next)
    for (Neighbour To : neighbours(Met[Next]).take_front(Left)) {
      if (!To.isOrdered())
        break;
      if (!Steps[To.Vertex]) {
        Met.push_back(To.Vertex);
        Steps[To.Vertex] = Met.size();
      }
      Hash = mix(Hash, Steps[To.Vertex]);
      --Left;
    }
  for (uint32_t V : Met)
    Steps[V] = 0;
  return Hash;
}

void Partition::splitByWalks() {
  std::vector<uint32_t> Tied, Steps(Count);
  for (uint32_t V : seq(Count))
    if (End[CellOf[V]] - CellOf[V] > 1) {
      Tied.push_back(V);
      Weight[V] = hashWalk(V, Steps);
    }
  splitEach(Tied);
}

std::vector<uint32_t> Partition::run() && {
  separateComponents();
  std::vector<uint32_t> All = Order;
  stable_sort(All,
              [&](uint32_t A, uint32_t B) { return Weight[A] < Weight[B]; });
  IsQueued[0] = true;
  Queue.push_back(0);
  split(0, All);
  refine();
  splitByWalks();

  for (uint32_t Cell = 0; Cell < Count;) {
    refine();
    if (uint32_t Chosen = Order[End[Cell] - 1]; End[Cell] - Cell > 1)
      split(Cell, Chosen);
    else
      ++Cell;
  }
  return std::move(Order);
}

std::vector<uint32_t> orderByRefinement(std::vector<uint64_t> Colours,
                                        ArrayRef<Link> Links) {
  if (Colours.empty())
    return {};
  return Partition(std::move(Colours), Links).run();
}

} // namespace irgate::diff
