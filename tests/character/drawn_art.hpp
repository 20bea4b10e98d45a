#pragma once

#include "character/figure.hpp"
#include "character/imported.hpp"

namespace rexbox::test {

inline void paintArea(io::Image& image, const Rect& area, io::Color color) {
  for (int y = area.y; y < area.bottom(); ++y) {
    std::fill_n(&image.at(area.x, y), area.width, color);
  }
}

/// Imports art that the test draws itself.
class DrawnArt : public ImportedCharacter {
 protected:
  std::string save(const std::string& name, const io::Image& image) const {
    return temp.write(name, io::encodePng(image));
  }

  const std::vector<Figure> idle{{}, {.bob = 1}, {.bob = 2}, {.bob = 1}};
  const std::vector<Figure> jab{{.reach = 9}, {.reach = 11}, {.reach = 13}, {.reach = 15}};
};

}  // namespace rexbox::test
