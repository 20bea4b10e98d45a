#include "sprite/import/masks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sprite/fit/fit.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pieces.hpp"

namespace rexbox::sprite {
namespace {

constexpr std::size_t maxMaskColors = 3;

/// The different colours in a picture, as far as one more than a mask may have.
std::vector<io::Color> colorsOf(const io::Image& picture) {
  std::vector<io::Color> colors;
  for (const io::Color pixel : picture.pixels) {
    const auto isKnown = [&](io::Color color) { return areAlike(color, pixel); };
    if (pixel.a != 0 && std::ranges::none_of(colors, isKnown)) {
      colors.push_back(pixel);
    }
    if (colors.size() > maxMaskColors) {
      break;
    }
  }
  return colors;
}

bool hasWholeRim(const Mask& shape) {
  const Rect& all = shape.extent();
  const Rect inner{all.x + 1, all.y + 1, all.width - 2, all.height - 2};
  return shape.count() - shape.countIn(inner) == all.area() - inner.area();
}

std::vector<Rect> rectsOfShapes(const io::Image& shapes) {
  constexpr int boxesForAShape = 3;
  constexpr std::size_t maxShapes = 32;
  std::vector<Rect> rects;
  const std::vector<Piece> pieces = piecesOf(shapes, maxShapes);
  std::int64_t largest = 0;
  for (const Piece& piece : pieces) {
    largest = std::max(largest, piece.area);
  }
  for (const Piece& piece : pieces) {
    const Mask shape = maskOf(shapes, piece.bounds);
    if (piece.area * 100 < largest) {
      continue;  // A stray pixel.
    }
    if (hasWholeRim(shape)) {
      rects.push_back(piece.bounds);
      continue;
    }
    for (const Rect& rect : fitBoxes(shape, boxesForAShape, 0)) {
      rects.push_back(rect.moved(piece.bounds.x, piece.bounds.y));
    }
  }
  return rects;
}

}  // namespace

bool isFlat(const SourceFrame& picture) {
  return colorsOf(cropped(*picture.image, picture.rect)).size() <= 2;
}

bool isPlain(const SourceFrame& picture) {
  return colorsOf(cropped(*picture.image, picture.rect)).size() <= 1;
}

bool isBlocky(const SourceFrame& picture) {
  constexpr int cornersOfFourRectangles = 16;
  const Rect& rect = picture.rect;
  const auto visible = [&](int x, int y) {
    return rect.contains({x, y, 1, 1}) && picture.image->at(x, y).a != 0 ? 1 : 0;
  };
  int corners = 0;
  for (int y = rect.y; y <= rect.bottom(); ++y) {
    for (int x = rect.x; x <= rect.right(); ++x) {
      corners +=
          (visible(x, y) + visible(x - 1, y) + visible(x, y - 1) + visible(x - 1, y - 1)) % 2;
    }
  }
  return corners <= cornersOfFourRectangles;
}

SourceBoxes boxesOfMask(const SourceFrame& mask, const SourceBox& model) {
  const SourceFrame visible = trimmed(mask);
  const io::Image picture = cropped(*visible.image, visible.rect);
  std::vector<io::Color> colors = colorsOf(picture);
  // Each colour is a box of its own, unless the colours are those of a drawing.
  const bool byColor = colors.size() <= maxMaskColors && isBlocky(visible);
  colors.resize(byColor ? colors.size() : 1);
  std::vector<Rect> rects;
  for (const io::Color color : colors) {
    io::Image shapes = picture;
    for (io::Color& pixel : shapes.pixels) {
      pixel.a = pixel.a != 0 && (!byColor || areAlike(pixel, color)) ? 255 : 0;
    }
    std::ranges::copy(rectsOfShapes(shapes), std::back_inserter(rects));
  }
  // The filling of an outlined rectangle is no second box.
  const std::vector<Rect> all = rects;
  std::erase_if(rects, [&](const Rect& rect) {
    return std::ranges::any_of(all, [&](const Rect& other) {
      return other != rect && other.contains(rect) && other.width - rect.width <= 4 &&
             other.height - rect.height <= 4;
    });
  });
  std::ranges::sort(rects, {}, [](const Rect& rect) { return std::pair(rect.y, rect.x); });
  SourceBoxes boxes;
  for (const Rect& rect : rects) {
    SourceBox& box = boxes.emplace_back(model);
    box.x = rect.x + visible.offsetX;
    box.y = rect.y + visible.offsetY;
    box.width = rect.width;
    box.height = rect.height;
    if (boxes.size() > 1) {
      box.name = fmt::format("{} {}", model.name, boxes.size());
    }
  }
  return boxes;
}

}  // namespace rexbox::sprite
