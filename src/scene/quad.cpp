#include "scene/quad.hpp"

#include <cmath>

namespace rexbox::scene {

View fitField(int width, int height) {
  // Whole scales give even pixels, and are worth up to a fifth of the size.
  constexpr float leastShareForWholeScale = 0.8F;
  // Jumps need room above the field, while below it there is only soil.
  constexpr float shareAbove = 0.65F;
  const auto across = static_cast<float>(std::max(width, 1));
  const auto down = static_cast<float>(std::max(height, 1));
  const float largest = std::min(across / sim::fieldWidth, down / sim::fieldHeight);
  const float whole = std::floor(largest);
  const float scale = whole >= largest * leastShareForWholeScale ? whole : largest;
  return {width, height, scale, std::round((across - (sim::fieldWidth * scale)) / 2),
          std::round((down - (sim::fieldHeight * scale)) * shareAbove)};
}

}  // namespace rexbox::scene
