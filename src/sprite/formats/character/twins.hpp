#pragma once

#include <map>
#include <tuple>

#include "sprite/character/character.hpp"

namespace rexbox::sprite {

/// Finds the frame of a character that shows the very same picture in the same place as a new one.
class TwinFinder {
 public:
  struct Twin {
    const NamedAnimation* animation = nullptr;
    const Frame* frame = nullptr;
    /// The fingerprint of its picture. See `Drawing::colors`.
    std::uint64_t colors = 0;
  };

  explicit TwinFinder(const Character& character) : character_(character) {}

  /// `owner` has the frame's image. Null if the frame has no twin. Of several, one is preferred
  /// that is at this `position` in an animation of this `length`.
  const Twin* find(const Character& owner, const Frame& frame, std::size_t position = 0,
                   std::size_t length = 0);

 private:
  const Character& character_;
  /// By a picture's fingerprint and place. It is filled at the first search.
  std::map<std::tuple<std::uint64_t, int, int>, std::vector<Twin>> twins_;
};

}  // namespace rexbox::sprite
