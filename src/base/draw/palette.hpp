#pragma once

#include "base/geometry/boxes.hpp"
#include "base/io/image.hpp"

namespace rexbox::scene {

/// Red attacks, blue can be hit, green is solid. The shades are from Okabe and Ito's palette, which
/// stays distinct under the common kinds of colour blindness.
constexpr io::Color colorOf(Kind kind) {
  switch (kind) {
    case Kind::Hit:
      return {213, 94, 0, 255};
    case Kind::Hurt:
      return {86, 180, 233, 255};
    case Kind::Push:
      return {0, 158, 115, 255};
    case Kind::Hole:
      return {204, 121, 167, 255};
    case Kind::Pickup:
      break;
  }
  return {240, 228, 66, 255};
}

inline constexpr io::Color outerBoxColor{140, 140, 155, 255};
inline constexpr io::Color contactColor{230, 40, 170, 255};

constexpr io::Color withAlpha(io::Color color, float alpha) {
  color.a = static_cast<std::uint8_t>(static_cast<float>(color.a) * alpha);
  return color;
}

constexpr io::Color mix(io::Color from, io::Color to, float share) {
  const auto channel = [&](float a, float b) {
    return static_cast<std::uint8_t>(a + ((b - a) * share));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a};
}

}  // namespace rexbox::scene
