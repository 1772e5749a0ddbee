// An object cut into functions, variables and unnamed constants, so that every
// address is a piece and a distance into it, wherever the piece was put.
//
// A symbol says where a named piece begins. The rest of a data section is cut
// wherever a label or a reference points. Each byte that is not padding is in
// exactly one piece.
#pragma once

#include "irgate/harness/code/Decoder.h"
#include "irgate/harness/code/Unwind.h"

#include <deque>

namespace irgate::code {

struct Piece : Range {
  /// Its own symbol first, and then the others that lie in it. None for a piece
  /// that has no name.
  std::vector<const Symbol *> Symbols;
  bool IsCode = false;
  std::vector<Instruction> Instructions;
  /// The number of each offset in its code that something leads to, from 1.
  std::map<uint64_t, unsigned> Labels;
  std::vector<UnwindRecord> Unwind;

  bool startsInstruction(uint64_t Offset) const;
};

/// Where a reference leads.
struct Destination {
  const Symbol *Named = nullptr; ///< Set if the reference names it.
  const Piece *In = nullptr;
  int64_t Distance = 0;   ///< From the start of the piece, or of the symbol.
  bool FromTable = false; ///< The field counts from the start of its piece.
};

class Pieces {
public:
  /// \p Of must outlive the result.
  static llvm::Expected<Pieces> cut(const Image &Of);
  Pieces(Pieces &&) = default; // It points into itself.

  /// The unnamed pieces of a section are in the order of their offsets.
  const std::deque<Piece> &all() const { return All; }
  /// Whether the records of this unwind section went to their functions.
  bool isTakenApart(uint32_t Section) const { return TakenApart[Section]; }

  /// \p Holder is the piece of data that has \p R, if one does.
  Destination follow(const Reference &R, const Piece *Holder = nullptr) const;

private:
  explicit Pieces(const Image &Of)
      : Of(&Of), ByOffset(Of.Sections.size()), TakenApart(Of.Sections.size()) {}

  Piece &add(Range Bytes);
  Piece *pieceAt(uint32_t Section, int64_t Offset) const;
  void addNamed(uint32_t Section, std::vector<const Symbol *> Symbols);
  std::vector<Range> gapsIn(uint32_t Section) const;
  void decode(uint32_t Section, Decoder &With);
  void giveUnwindRecords(uint32_t Section);
  void addUnnamedData();
  void addLabels();
  void visitReferences(
      llvm::function_ref<void(const Reference &, const Piece *Holder)> Visit);

  const Image *Of;
  std::deque<Piece> All;
  std::vector<std::map<uint64_t, Piece *>> ByOffset;
  std::vector<bool> TakenApart;
};

/// Whether \p I does nothing.
bool isNop(const Instruction &I);

} // namespace irgate::code
