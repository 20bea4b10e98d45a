#pragma once

#include "sprite/body/figure.hpp"
#include "sprite/character/character.hpp"
#include "sprite/import/report.hpp"

// The hurt boxes that an import makes. `index` is an animation's position in the character.
namespace rexbox::sprite {

/// Gives named hurt boxes to those of the frames that have none of the designer's, and refits the
/// others.
void fitHurtBoxes(Character& character, int index, std::vector<int> frames, const Figure& figure,
                  const ImportOptions& options);

/// How well a frame's hurt boxes match its art, from 0 to 1.
double bodyMatchOf(const Character& character, int index, int frame);

/// Whether an added frame should have hurt boxes fitted. They replace any that it took from its
/// neighbours, if those are only shapes and do not suit its own pose.
bool wantsFittedBody(const Character& character, int index, int frame, double usualMatch);

}  // namespace rexbox::sprite
