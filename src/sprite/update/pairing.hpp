#pragma once

#include "sprite/update/drawing.hpp"

namespace rexbox::sprite {

/// Fills in the frames of a match whose shift is known, and its doubt if another pairing would be
/// about as good and would put other work on a frame. `old` has had the match's change applied.
void pairFrames(const Drawings& old, const Drawings& fresh, const std::vector<std::uint64_t>& work,
                ArtMatch& match);

}  // namespace rexbox::sprite
