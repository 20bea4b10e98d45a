#include "runner/scene/text.hpp"

#include <array>
#include <cmath>

#include "base/io/folders.hpp"

namespace rexbox::scene {
namespace {

/// assets/ui/font.png is a grid of the characters from 32 to 255, each at the left of its cell.
struct Font {
  static constexpr int columns = 16;
  static constexpr int rows = 14;
  static constexpr int first = 32;

  Font() {
    auto pixels = io::readPng(io::shareFolder() / "assets/ui/font.png");
    image = std::make_shared<io::Image>(pixels ? std::move(*pixels) : io::Image(columns, rows));
    const int cellWidth = image->width / columns;
    const int cellHeight = image->height / rows;
    for (int index = 0; index < columns * rows; ++index) {
      Rect cell{index % columns * cellWidth, index / columns * cellHeight, 2, cellHeight};
      int inked = 0;
      for (int pixel = 0; pixel < cellWidth * cellHeight; ++pixel) {
        if (image->opaqueAt(cell.x + (pixel / cellHeight), cell.y + (pixel % cellHeight))) {
          inked = (pixel / cellHeight) + 1;
        }
      }
      cell.width = inked > 0 ? inked : cell.width;
      glyphs[static_cast<std::size_t>(index)] = cell;
    }
  }

  std::shared_ptr<const io::Image> image;
  std::array<Rect, std::size_t{columns} * rows> glyphs;
};

const Font& font() {
  static const Font loaded;
  return loaded;
}

/// Takes one character off the front.
const Rect& takeGlyph(std::string_view& text) {
  unsigned code = static_cast<unsigned char>(text.front());
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) {
    ++length;
  }
  if (code >= 0x80) {
    const bool latin = length == 2 && (code == 0xC2 || code == 0xC3);
    code = latin ? ((code & 3U) << 6U) | (static_cast<unsigned char>(text[1]) & 0x3FU) : '?';
  }
  text.remove_prefix(length);
  return font().glyphs[std::max<unsigned>(code, Font::first) - Font::first];
}

/// How many bytes of the text fit, and at least one character.
std::size_t bytesThatFit(std::string_view text, float width) {
  std::string_view rest = text;
  std::size_t fitting = 0;
  for (float used = 0; !rest.empty(); fitting = text.size() - rest.size()) {
    used += static_cast<float>(takeGlyph(rest).width + 1);
    if (used > width + 1 && fitting > 0) {
      break;
    }
  }
  return fitting;
}

}  // namespace

float textWidth(std::string_view text, float size) {
  int width = 0;
  while (!text.empty()) {
    width += takeGlyph(text).width + 1;
  }
  return static_cast<float>(std::max(0, width - 1)) * size;
}

void drawText(Painter& painter, std::string_view text, float x, float y, io::Color color,
              float size) {
  while (!text.empty()) {
    const Rect& glyph = takeGlyph(text);
    const Area cell = areaOf(glyph);
    painter.add({{x, y, cell.width * size, cell.height * size}, font().image, glyph, color});
    x += (cell.width + 1) * size;
  }
}

void drawCentredText(Painter& painter, std::string_view text, float centreX, float y,
                     io::Color color, float size) {
  drawText(painter, text, std::round(centreX - (textWidth(text, size) / 2)), y, color, size);
}

std::vector<std::string> wrapText(std::string_view text, float width, std::size_t maxLines) {
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < maxLines) {
    std::size_t end = bytesThatFit(text, width);
    if (end < text.size() && lines.size() + 1 == maxLines) {
      lines.push_back(std::string(text.substr(0, bytesThatFit(text, width - textWidth("....")))) +
                      "...");
      break;
    }
    if (const std::size_t space = text.rfind(' ', end);
        end < text.size() && space != text.npos && space > 0) {
      end = space;
    }
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  }
  return lines;
}

}  // namespace rexbox::scene
