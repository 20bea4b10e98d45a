#pragma once

#include "sprite/formats/aseprite/sprite.hpp"

// Aseprite lists every tag and slice by its sprite's frame numbers, whatever was exported. Only the
// frames' names tell which those are: "{title} ({layer}) #{tag} {frame}.{extension}" by default,
// where the frame counts from the start of the tag if there is one, and skips those left out.
namespace rexbox::sprite {

/// What the name of one exported frame says.
struct AsepriteSample {
  std::string title;
  std::string layer;
  std::optional<std::string> tag;
  std::optional<int> number;
};

/// One for each frame of the atlas.
std::vector<AsepriteSample> samplesOf(const Atlas& atlas, const AsepriteSprite& whole,
                                      const json::Value& meta);

/// Whether the names follow the default pattern, and mean by it what the default does.
bool namesTell(const std::vector<AsepriteSample>& samples, const AsepriteSprite& whole);

/// For names that tell nothing: fails if frames were left out, or split by layer.
void checkUnfiltered(Reader& reader, const Atlas& atlas, const AsepriteSprite& whole,
                     const json::Value& meta);

}  // namespace rexbox::sprite
