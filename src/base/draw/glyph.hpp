#pragma once

#include <optional>

#include "base/io/image.hpp"

namespace rexbox::scene {

/// A character, in white, with its corner measured from the pen on the baseline.
struct Glyph {
  io::Image image;
  int x = 0;
  int y = 0;
  float advance = 0;
};

/// Draws a character at a font size of `em` pixels. Returns nothing if no font has it.
using GlyphSource = std::optional<Glyph> (*)(char32_t character, int em);

}  // namespace rexbox::scene
