#pragma once

#include "sprite/character/character.hpp"
#include "sprite/formats/sheet_file.hpp"

// Where imported animations go on a character's one canvas.
namespace rexbox::sprite {

/// Moves their frames onto the canvas, and returns the area that holds it and them all. A character
/// without animations takes their canvas and origin, and with `takesOrigin` any takes the origin.
Rect lineUp(Character& character, std::vector<SourceAnimation>& animations, bool takesOrigin,
            std::vector<std::string>& notes);

/// Makes that area the canvas.
void growCanvas(Character& character, const Rect& area, std::vector<std::string>& notes);

}  // namespace rexbox::sprite
