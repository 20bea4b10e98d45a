#pragma once

#include <string>

#include "sprite/import/source_animation.hpp"

// What Aseprite and Tiled have no field for travels as a line of JSON in their user data. Other
// programs ignore it, and it lets an import restore an export exactly.
namespace rexbox::sprite {

/// `body` is the entity's own rectangle on the sheet's canvas.
std::string extrasOf(const SourceAnimation& candidate, const Rect& body, const json::Value& tuning);
/// Does nothing if the text is someone else's user data.
void readExtras(const std::string& text, SourceAnimation& candidate);

std::string boxExtras(const SourceBox& box);
void readBoxExtras(const std::string& text, SourceBox& box);

/// Both formats count time in whole milliseconds.
int wholeMilliseconds(double duration);

}  // namespace rexbox::sprite
