#pragma once

#include <map>

#include "sprite/update/drawing.hpp"

// The evidence of one animation for what the artist did to all of its frames.
namespace rexbox::sprite {

struct ChangeEvidence {
  ArtChange change;
  /// False for art that looks much the same in a mirror.
  bool mirroringIsClear = false;
};

ChangeEvidence findChange(const ArtVersions& versions, const Drawings& old, const Drawings& fresh);

/// The shift that keeps a canvas standing on the middle of its bottom edge.
Position standingShift(const ArtVersions& versions, ArtChange change);

/// How much speaks for each shift. A frame with an old frame's outline gives it 1.
using ShiftVotes = std::map<Position, double>;

/// `old` has had the change applied. `expected` wins a tie.
ShiftVotes voteOnShift(const Drawings& old, const Drawings& fresh, Position expected);
Position winnerOf(const ShiftVotes& votes);

}  // namespace rexbox::sprite
