#pragma once

#include "sprite/import/art_match.hpp"

namespace rexbox::sprite {

/// Matches the animations of one sheet or folder together, so that each profits from the evidence
/// of the others. The result has a match for each.
std::vector<ArtMatch> matchArt(const std::vector<const ArtVersions*>& sheet);

/// The match with the user's pairs in place of its own, and without its doubt. `oldOf` has each new
/// frame's old frame, or -1.
ArtMatch withPairs(const ArtVersions& versions, ArtMatch match, const std::vector<int>& oldOf);

/// The pairs of the first frame with the first, and so on.
std::vector<int> pairsByPosition(const ArtVersions& versions);

}  // namespace rexbox::sprite
