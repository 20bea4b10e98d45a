#pragma once

#include "sprite/character/fighting.hpp"

// Two animations played against each other. The frames and the overlaps come from the C++ player
// that games get, so the editor shows what a game will see.
namespace rexbox::editor {

/// A box of each fighter, by its position in their frame.
struct Meeting {
  int first = 0;
  int second = 0;

  bool operator==(const Meeting&) const = default;
};

/// A time during which neither fighter changes frame.
struct Moment {
  /// In ms.
  double start = 0;
  int firstFrame = 0;
  int secondFrame = 0;
  /// Between their origins, once their push boxes have parted them.
  int distance = 0;
  /// Every overlap but those of two hurt boxes and those with a push box.
  std::vector<Meeting> meetings;
};

/// Plays the first's animation once against the second's. They face each other, and start together
/// at `distance`. The second gives way, and does not come back.
std::vector<Moment> spar(const sprite::Fighter& first, const sprite::Fighter& second, int distance);

/// The greatest distance from which a hit box of the first meets a hurt box of the second.
std::optional<int> rangeOf(const sprite::Fighter& first, const sprite::Fighter& second);

}  // namespace rexbox::editor
