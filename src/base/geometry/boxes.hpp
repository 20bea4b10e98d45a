#pragma once

#include <array>

#include "base/geometry/rect.hpp"

namespace rexbox {

/// Every model has the first four, and counts its own roles on from them. Hole is a pack's own.
enum class Kind : std::uint8_t { Hit, Hurt, Push, Pickup, Hole };

/// A set of kinds, one bit each.
using Kinds = std::uint8_t;
constexpr Kinds only(Kind kind) {
  return static_cast<Kinds>(1U << static_cast<unsigned>(kind));
}
/// All that can be touched, which a hole cannot.
inline constexpr Kinds anyKind = 0xF;

struct Box {
  Rect rect;
  Kind kind = Kind::Hit;
  bool operator==(const Box&) const = default;
};

/// The roles that every model has.
inline constexpr std::array allKinds{Kind::Hit, Kind::Hurt, Kind::Push, Kind::Pickup};

/// The kind's name as files spell it.
constexpr const char* nameOf(Kind kind) {
  return std::array{"hit", "hurt", "push", "pickup", "hole"}[static_cast<std::size_t>(kind)];
}

/// Spreads a list of boxes over a row of copies, by repeating it or by stretching a list of three.
struct Spread {
  Spread(std::size_t boxes, int count, int width, bool stretches)
      : listed(static_cast<int>(boxes)), stride(width) {
    if (count > 1 && listed == 3 && stretches) {
      stretchedWidth = width * count;
    } else if (listed > 0) {
      copies = count;
    }
  }

  int count() const { return listed * copies; }
  int copyOf(int index) const { return copies == 1 ? 0 : index / listed; }
  /// The position in the list of the box that spread box `index` comes from.
  int sourceOf(int index) const { return index - (copyOf(index) * listed); }

  template <class List>
  Rect rectOf(const List& boxes, int index) const {
    Rect rect = boxes[sourceOf(index)].rect;
    if (stretchedWidth != 0 && index == 1) {
      rect.width = stretchedWidth - boxes[0].rect.width - boxes[2].rect.width;
    } else if (stretchedWidth != 0 && index == 2) {
      rect.x = stretchedWidth - rect.width;
    }
    return rect.moved(copyOf(index) * stride, 0);
  }

  int listed;
  int stride;
  int copies = 1;
  int stretchedWidth = 0;
};

}  // namespace rexbox
