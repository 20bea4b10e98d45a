#pragma once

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
  std::vector<std::string> notes;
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

}  // namespace rexbox::sprite
