// The verdict: an order of nodes that noise cannot change, and the comparison
// of two graphs in that order.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"

namespace irgate::diff {

/// Fills in Order and Rank.
void canonicalize(Graph &G);

/// Compares every byte of every label, and every edge. So whatever the order,
/// it holds only for graphs that are the same.
bool sameGraph(const Graph &A, const Graph &B);

/// What sameGraph compares, a line for each node.
std::vector<std::string> canonicalText(const Graph &G);

} // namespace irgate::diff
