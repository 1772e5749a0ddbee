// Pieces of a graph as the text that users know.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"

namespace irgate::diff {

/// \p Piece with the user's names. Metadata is spelled by its content.
/// \p Qualify adds what each name stands for, where the sides use one name for
/// different things.
std::string spell(const Graph &G, Span Piece, bool Qualify = false);

/// The attribute group of \p N, or NoNode.
NodeId groupOf(const Graph &G, NodeId N);

/// Cuts two long texts down to about \p MostBytes each, from shortly before the
/// place where they begin to differ.
void clipAtDifference(std::string &A, std::string &B, size_t MostBytes);
std::string clipped(llvm::StringRef Text, size_t MostBytes);

} // namespace irgate::diff
