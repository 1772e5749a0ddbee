// Comparing the layouts of the types that the boundary reaches.
#pragma once

#include "irgate/harness/abi/DebugTypes.h"
#include "irgate/harness/abi/Findings.h"

#include <deque>

namespace irgate::abi {

class Records {
public:
  Records(const llvm::DataLayout &Old, const llvm::DataLayout &New,
          Findings &Into)
      : Layouts{&Old, &New}, Into(Into) {}

  /// Compares the types of one symbol, and all that they lead to and that no
  /// earlier symbol led to. \p From has the symbol, and \p Shown is its name
  /// for people.
  void compare(llvm::ArrayRef<DebugNode> Old, llvm::ArrayRef<DebugNode> New,
               const Break &From, const std::string &Shown);
  /// Whether each of a function's source types has its size and kind still.
  bool areAlike(llvm::ArrayRef<DebugNode> Old,
                llvm::ArrayRef<DebugNode> New) const;
  bool foundAny() const { return FoundAny; }

private:
  using Pair = std::array<DebugNode, 2>;
  /// A part of a record, with the name by which it finds its partner.
  struct Part {
    std::string Name;
    DebugNode Node;
    /// Its bit offset, its slot or its value, and its bits.
    std::string Place;
    uint64_t Bits = 0;
  };
  struct Reached {
    Pair Types;
    /// The field that has the type, for a type without a name.
    std::string Via;
    bool IsPointedAt = false;
  };

  void visit(const Reached &R);
  std::vector<Part> partsOf(const DebugNode &Record, size_t Side) const;
  void dropUnstatedSlots(std::vector<Part> &Parts, const DebugNode &Other);
  /// The first difference, in words; empty if there is none.
  std::string compareParts(const std::array<std::vector<Part>, 2> &Parts,
                           const Pair &Of, const std::string &Name);
  std::string compareOutlines(const Pair &Types) const;
  void compareRecords(const Pair &Types, const std::string &Name);

  std::array<const llvm::DataLayout *, 2> Layouts;
  Findings &Into;
  std::deque<Reached> Waiting;
  std::set<std::pair<const char *, const char *>> Seen;
  Break From;
  std::string Shown;
  bool MetOpaque = false, FoundAny = false;
};

} // namespace irgate::abi
