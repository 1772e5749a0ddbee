// Writes the entries of one object's listing.
#pragma once

#include "irgate/harness/code/Listing.h"
#include "irgate/harness/code/Pieces.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringSet.h>

namespace irgate::code {

class Lister {
public:
  Lister(const Image &Of, const Pieces &Cut);

  /// The text of each entry, in no particular order.
  std::vector<std::string> entries();

private:
  /// The entry that is being written.
  struct Draft {
    const Piece *Own = nullptr;
    std::string Text;
    /// The unnamed pieces that it uses, with their labels.
    llvm::MapVector<const Piece *, std::string> Uses;
    std::array<unsigned, 2> Labels{};
    bool InUnwind = false;
  };

  void addPiece(const Piece &P);
  void addSections();
  void addOtherSymbols();
  void finish(Draft &D);

  void writeSymbols(Draft &D);
  void writeFunction(Draft &D);
  std::string instructionText(Draft &D, const Instruction &I);
  void writeData(Draft &D, Range Bytes, const Piece *Holder = nullptr);

  std::string nameOf(const Piece &P);
  std::string target(Draft &D, const Reference &R,
                     const Piece *Holder = nullptr);
  std::string place(Draft &D, const Reference &R, Destination To);
  /// The name of a section, with "*" for the symbol that it is named after.
  std::string sectionName(const Section &S) const;
  bool isForOnePiece(const Section &S) const;
  std::string sectionOf(const Draft &D, const Section &S, bool Whole) const;

  const Image &Of;
  const Pieces &Cut;
  llvm::StringSet<> Defined;
  /// Unnamed pieces that are entries of their own, as they were first used.
  llvm::MapVector<const Piece *, std::string> Numbered;
  unsigned Unnamed = 0;
  llvm::DenseSet<const void *> Used; ///< Pieces and symbols.
  std::vector<std::string> Entries;
};

/// Appends the lines for \p Bytes, as text if they are text.
void writeBytes(llvm::StringRef Bytes, std::string &Into);

} // namespace irgate::code
