#pragma once

#include "runner/pack/model/entity.hpp"

// First boxes for an attack, for the designer to adjust.
namespace rexbox::pack {

/// The running boxes, and a hit box in front of them.
Boxes attackWithoutArt(const Pack& pack);

/// Gives each frame of the attack's own art the running boxes, and a hit box on what it shows in
/// front of them.
void guessAttackBoxes(Pack& pack);

/// As sim::poseOf, for a caller that has no compiled game.
sim::PoseTime poseOf(const Pack& pack, const sim::Runner& runner);

}  // namespace rexbox::pack
