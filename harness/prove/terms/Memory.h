// Values with their poison and provenance, and memory that holds them.
//
// A memory is a term: a variable, a choice of two memories, or a Write on top
// of an earlier one. Reading looks back through the writes that are plainly
// elsewhere, and stops at a Read term where it cannot tell.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"
#include "irgate/harness/prove/form/Attributes.h"
#include "irgate/harness/prove/terms/Terms.h"

namespace irgate::prove {

using diff::Both;
using diff::New;
using diff::Old;
using diff::Side;

/// One scalar.
struct Lane {
  Term Bits = False; ///< They mean nothing where it is poison.
  Term Poison = False;
  /// Where it is poison only because a flag or an attribute does not hold.
  Term Broken = False;
  /// A pointer's provenance, as wide as Bits. False for a number.
  Term Origin = False;

  bool operator==(const Lane &) const = default;
};
using Lanes = llvm::SmallVector<Lane, 1>;

/// Some bytes that are read or written.
struct Place {
  Term Address = False, Origin = False;
  uint64_t Size = 0;
  bool IsPointer = false;
  /// What is known to hold, for the use of !tbaa. False if it is not to be
  /// used.
  Term Given = False;
  /// Both sides read by the old tags at first, so that they read alike.
  bool UsesNewTags = true;
};

struct Write {
  enum Kind : uint8_t { Store, Fill, Copy };
  Kind Is = Store;
  Term Before = False;
  /// Its Size is 0 unless Length is a constant.
  Place To;
  Term Length = False;
  /// What is stored, the byte that fills, or the pointer that is copied from.
  Lane Content;
  Term Source = False; ///< The memory that is copied from.
};

class Memory {
public:
  /// What a Read term tells of the bytes, in the low bits of its Detail.
  enum Plane : uint8_t { BitsPlane, PoisonPlane, OriginPlane };

  Memory(Terms &T, bool IsBigEndian) : T(T), IsBigEndian(IsBigEndian) {}

  Term write(const Write &W);
  Write &operator[](Term Written) { return Writes[T[Written].Detail]; }
  /// A whole number of bytes.
  Lane read(Term From, const Place &At);
  bool areApart(const Place &A, const Write &B);
  /// What \p W put at \p At, which lies \p Offset bytes into it.
  Lane contentOf(const Write &W, Term Offset, const Place &At);
  /// Notes that \p Of makes an access with \p Tag wherever At.Given holds.
  void noteTag(Side Of, const Place &At, const AliasTag &Tag);
  /// The term \p Read, read again past the writes that !tbaa sets apart.
  Term sharpen(Term Read, Term Given);
  /// An equal term that looks one write further back, or at single bytes.
  std::optional<Term> unfold(Term Read);

  static Plane planeOf(const Node &Read) { return Plane(Read.Detail & 3); }
  static uint64_t sizeOf(const Node &Read) { return Read.Detail >> 2; }

private:
  struct Tagged {
    Side Of;
    uint64_t Size;
    Term Where;
    const AliasTag *Tag;
  };
  using Visited = llvm::DenseMap<std::pair<Term, Term>, Lane>;

  Lane read(Term From, const Place &At, Visited &Done);
  Lane unread(Term From, const Place &At);
  Lane inPieces(Term From, const Place &At, uint64_t Piece);

  Terms &T;
  bool IsBigEndian;
  std::deque<Write> Writes;
  llvm::DenseMap<Term, llvm::SmallVector<Tagged, 2>> TagsAt;
};

Lane chooseLane(Terms &T, Term If, const Lane &Then, const Lane &Else);

/// The provenance of \p L as a term of its width. A number's is zero.
inline Term originOf(Terms &T, const Lane &L) {
  return L.Origin == False ? T.constant(T.width(L.Bits), 0) : L.Origin;
}

} // namespace irgate::prove
