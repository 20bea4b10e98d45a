#pragma once

#include <vector>

#include "runner/exchange/target.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::exchange {

/// The chosen candidates, checked and adjusted to the pack, with each base before its poses or
/// groups. Ducking art is added for a T-rex that brings none.
io::Result<std::vector<Candidate>> planImport(const pack::Pack& pack, const Source& source,
                                              std::vector<std::string>& notes);

/// Whether a target is one that others fall back to: the running T-rex, or a single obstacle.
bool isBase(const Target& target);
/// The same for targets that mean the same place.
std::string keyOf(const Target& target);

/// Moves a candidate's art and boxes down its canvas, which grows to match.
void lowerBy(Candidate& candidate, int imagePixels);

}  // namespace rexbox::exchange
