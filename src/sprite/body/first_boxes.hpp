#pragma once

#include "sprite/body/figure.hpp"

// The boxes that a character starts with.
namespace rexbox::sprite {

inline constexpr int maxBodyParts = 3;

/// For each frame, at most `parts` named hurt boxes on the body. A box moves only when its part
/// has clearly moved.
std::vector<Boxes> hurtBoxesFor(const Figure& figure, const std::vector<SourceFrame>& frames,
                                int parts);

/// Whether it could be one that `hurtBoxesFor` made.
bool isBodyPart(const BoxDef& box);

/// For each frame, the rectangle around what swings out beyond the body, or an empty one. Only the
/// frames that reach at least `leastReach` of the farthest swing have one, so 1 leaves the fewest.
std::vector<Rect> swingsIn(const Figure& figure, const std::vector<SourceFrame>& frames,
                           double leastReach);

}  // namespace rexbox::sprite
