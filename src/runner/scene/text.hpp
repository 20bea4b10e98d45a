#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/draw/glyph.hpp"
#include "runner/scene/painter.hpp"

// The game's pixel font, which covers Latin-1. Text is UTF-8.
namespace rexbox::scene {

inline constexpr float lineHeight = 12;

/// Sets the font for text beyond Latin-1. Without it, such text shows question marks.
void useFallbackFont(GlyphSource source);

float textWidth(std::string_view text, float size = 1);
void drawText(Painter& painter, std::string_view text, float x, float y, io::Color color,
              float size = 1);
void drawCentredText(Painter& painter, std::string_view text, float centreX, float y,
                     io::Color color, float size = 1);

/// Breaks at spaces where it can. What does not fit in `maxLines` is cut, ending in "...".
std::vector<std::string> wrapText(std::string_view text, float width, std::size_t maxLines);

}  // namespace rexbox::scene
