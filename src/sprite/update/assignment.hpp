#pragma once

#include <vector>

// Two classic ways to pair the items of two lists. In both, the result has an entry for each
// column: its row, or -1.
namespace rexbox::sprite {

/// By row and then by column. It has a row and a column at least.
using Table = std::vector<std::vector<double>>;

/// As many pairs as the shorter list allows, at the least cost in all.
std::vector<int> cheapestPairs(const Table& costs);

/// The pairs that keep both lists in order and are worth the most in all. A worth of 0 or less
/// forbids a pair.
std::vector<int> bestPairsInOrder(const Table& worths);

}  // namespace rexbox::sprite
