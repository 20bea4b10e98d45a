#pragma once

#include "sprite/import/art_match.hpp"

// A three-way merge of the order of frames: the earlier art's, the designer's and the new art's.
namespace rexbox::sprite {

/// For each frame of an animation, which frame of the earlier art it shows, or -1.
using Uses = std::vector<int>;

/// One frame of the merged animation.
struct FrameSlot {
  /// Its position in the designer's animation, or -1 if the art has added it.
  int mine = -1;
  /// Its position in the new art, or -1 if it shows other art.
  int fresh = -1;
};

/// `all` has the uses of every animation that shows the art, and the result is for `all[user]`.
/// Holds stay, and so do removals. The designer's order stays if it differs from the earlier art's.
/// An added frame joins the animations that have its neighbours.
std::vector<FrameSlot> mergeOrder(const std::vector<Uses>& all, std::size_t user,
                                  const ArtMatch& match);

}  // namespace rexbox::sprite
