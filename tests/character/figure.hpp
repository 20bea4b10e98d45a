#pragma once

#include "sprite/import/source_animation.hpp"

// A small fighter, drawn from a few numbers, so that tests know where each of its parts is.
namespace rexbox::test {

struct Figure {
  /// How far the fist is from the body, and from the shoulder's height.
  int reach = 0;
  int lift = 0;
  int stride = 2;
  int bob = 0;
  /// Where it stands on its canvas.
  int x = 0;
  int y = 0;
  std::uint8_t palette = 0;
  bool hasHat = false;
  bool hasScarf = false;

  Rect torso() const { return {x + 20, y + bob + 22, 10, 16}; }
  Rect fist() const { return {x + 30 + reach, y + bob + 24 + lift, 5, 5}; }
};

inline sprite::SourceFrame drawFigure(const Figure& figure, int width = 64, int height = 64) {
  io::Image image(width, height);
  const auto paint = [&](const Rect& rect, int shade) {
    const io::Color color{static_cast<std::uint8_t>((shade * 50) + (figure.palette * 90)),
                          static_cast<std::uint8_t>(shade * 110),
                          static_cast<std::uint8_t>(200 - (figure.palette * 70)), 255};
    const Rect part = intersection(rect, {0, 0, width, height});
    for (int y = part.y; y < part.bottom(); ++y) {
      for (int x = part.x; x < part.right(); ++x) {
        image.at(x, y) = color;
      }
    }
  };
  const Rect torso = figure.torso();
  const Rect fist = figure.fist();
  paint(torso, 1);
  paint({torso.x + 2, torso.y - 8, 8, 8}, 2);
  paint({torso.x + 7, torso.y - 6, 2, 2}, 0);
  paint({torso.right(), fist.y + 1, figure.reach, 3}, 2);
  paint(fist, 4);
  paint({torso.x + 2 - figure.stride, torso.bottom(), 3, 14 - figure.bob}, 3);
  paint({torso.x + 5 + figure.stride, torso.bottom(), 3, 14 - figure.bob}, 3);
  if (figure.hasHat) {
    paint({torso.x + 1, torso.y - 11, 10, 3}, 3);
  }
  if (figure.hasScarf) {
    paint({torso.x - 5, torso.y + 1, 5, 3}, 4);
  }
  return sprite::frameOf(std::move(image));
}

using Rows = std::vector<std::vector<Figure>>;

inline io::Image sheetOf(const Rows& rows, int width = 64, int height = 64) {
  const auto columns = std::ranges::max(rows, {}, &std::vector<Figure>::size).size();
  io::Image sheet(width * static_cast<int>(columns), height * static_cast<int>(rows.size()));
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      sprite::copyPixels(*drawFigure(rows[row][column], width, height).image, {0, 0, width, height},
                         sheet, column * width, row * height);
    }
  }
  return sheet;
}

}  // namespace rexbox::test
