#pragma once

#include "sprite/body/figure.hpp"
#include "sprite/character/character.hpp"
#include "sprite/update/art_update.hpp"

// Where imported animations go on a character's one canvas.
namespace rexbox::sprite {

/// An animation that a file offers. One that is not chosen still shows how its sheet has moved.
struct Arrival {
  const SourceAnimation* art = nullptr;
  /// Null unless the character has its destination already.
  std::unique_ptr<ArtUpdate> update;
  /// Where its canvas goes on the character's.
  Position corner;
};

struct LineUpOptions {
  /// Whether the animations are drawn on one canvas, and are not separate files.
  bool isOneSheet = false;
  /// Whether the art's pivots replace the origin.
  bool takesOrigin = false;
};

/// Sets the corners, and returns the area that the character's canvas must then hold. A character
/// without animations takes their canvas and origin. If all of its art has moved, the origin
/// follows.
Rect lineUp(Character& character, std::vector<Arrival>& arrivals, LineUpOptions options,
            std::vector<std::string>& notes);

// stance.cpp

/// The figure in the calmest animation of a character, which must have one.
Figure figureOf(const Character& character);
/// The figure in the calmest of these and of the character's animations, on the character's canvas.
Figure figureOf(const Character& character, const std::vector<Arrival>& arrivals);
/// The chosen arrival that shows the figure best. One with a pivot comes before any without.
const Arrival& calmestOf(const std::vector<Arrival>& arrivals);
Figure figureOf(const Arrival& arrival);

/// Where the art's canvas must go for its body to stand where the figure does. `usual` is where the
/// figure's own canvas lies.
Position cornerByBody(const Figure& figure, const Rect& usual, const SourceAnimation& art);
/// `corner`, unless the art starts in the figure's own pose, but clearly to one side of it.
Position steadiedCorner(const Figure& figure, Position corner, const SourceAnimation& art);

}  // namespace rexbox::sprite
