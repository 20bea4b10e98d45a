#include "runner/scene/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"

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
      // The glyph is as wide as its ink. A blank one keeps a width of 2.
      for (int x = 0; x < cellWidth; ++x) {
        for (int y = 0; y < cellHeight; ++y) {
          if (image->opaqueAt(cell.x + x, cell.y + y)) {
            cell.width = x + 1;
          }
        }
      }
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

constexpr float baseline = 9;
/// The size at which a system font's capitals are as tall as the pixel font's.
constexpr float systemEm = 10;

GlyphSource glyphSource = nullptr;

struct SystemGlyph {
  std::shared_ptr<const io::Image> image;
  /// In ems.
  Area area;
  float advance = 0;
};

/// The result has no image if the system's font lacks the character.
SystemGlyph systemGlyph(char32_t character, int em) {
  constexpr std::size_t maxKept = 4096;
  static std::map<std::pair<char32_t, int>, SystemGlyph> known;
  if (known.size() >= maxKept) {
    known.clear();
  }
  const auto [entry, isNew] = known.try_emplace({character, em});
  if (std::optional<Glyph> glyph = isNew ? glyphSource(character, em) : std::nullopt) {
    const auto ems = [&](auto pixels) {
      return static_cast<float>(pixels) / static_cast<float>(em);
    };
    const Area area{ems(glyph->x), ems(glyph->y), ems(glyph->image.width),
                    ems(glyph->image.height)};
    entry->second = {std::make_shared<io::Image>(std::move(glyph->image)), area,
                     ems(glyph->advance)};
  }
  return entry->second;
}

/// Two fonts in one word look broken, so one foreign letter sets a whole line in the system's.
bool needsSystemFont(std::string_view text) {
  // The characters beyond Latin-1 begin with a byte from C4 up.
  return glyphSource != nullptr &&
         std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xC4; });
}

const Rect& pixelGlyph(char32_t character) {
  const char32_t shown = character > 0xFF ? '?' : std::max<char32_t>(character, Font::first);
  return font().glyphs[shown - Font::first];
}

/// A character's advance is the same at every scale, so that lines break in the same places.
float advanceOf(char32_t character, bool system) {
  constexpr int measuredEm = 32;
  const SystemGlyph glyph = system ? systemGlyph(character, measuredEm) : SystemGlyph{};
  return glyph.image ? glyph.advance * systemEm
                     : static_cast<float>(pixelGlyph(character).width + 1);
}

/// How many bytes of the text fit in either font, and at least one character.
std::size_t bytesThatFit(std::string_view text, float width) {
  const bool system = needsSystemFont(text);
  std::string_view rest = text;
  std::size_t fitting = 0;
  bool foreign = false;
  float pixelWidth = 0;
  float systemWidth = 0;
  while (!rest.empty()) {
    const char32_t character = io::takeCharacter(rest);
    foreign = foreign || character > 0xFF;
    pixelWidth += advanceOf(character, false);
    systemWidth += advanceOf(character, system);
    if ((foreign ? systemWidth : pixelWidth) > width + 1 && fitting > 0) {
      break;
    }
    fitting = text.size() - rest.size();
  }
  return fitting;
}

}  // namespace

void useFallbackFont(GlyphSource source) {
  glyphSource = source;
}

float textWidth(std::string_view text, float size) {
  float width = 0;
  const bool system = needsSystemFont(text);
  while (!text.empty()) {
    width += advanceOf(io::takeCharacter(text), system);
  }
  return std::max(0.0F, width - 1) * size;
}

void drawText(Painter& painter, std::string_view text, float x, float y, io::Color color,
              float size) {
  const int pixels =
      std::clamp(static_cast<int>(std::lround(systemEm * size * painter.scale())), 4, 256);
  const float em = static_cast<float>(pixels) / painter.scale();
  const bool system = needsSystemFont(text);
  while (!text.empty()) {
    const char32_t character = io::takeCharacter(text);
    const auto [image, area, advance] = system ? systemGlyph(character, pixels) : SystemGlyph{};
    if (image) {
      painter.add({{x + (area.x * em), y + (baseline * size) + (area.y * em), area.width * em,
                    area.height * em},
                   image,
                   {0, 0, image->width, image->height},
                   color});
    } else {
      const Area cell = areaOf(pixelGlyph(character));
      painter.add({{x, y, cell.width * size, cell.height * size},
                   font().image,
                   pixelGlyph(character),
                   color});
    }
    x += advanceOf(character, system) * size;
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
