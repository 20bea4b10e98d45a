#pragma once

#include "runner/timing/timing_window.hpp"

// Which speeds and cases are tried when there are too many to try them all.
namespace rexbox::analysis {

/// At most `maxCount` items, evenly spread, with the first and the last among them if two fit.
template <class T>
std::vector<T> thinned(std::vector<T> items, std::size_t maxCount) {
  if (items.size() <= maxCount) {
    return items;
  }
  std::vector<T> kept;
  kept.reserve(maxCount);
  for (std::size_t index = 0; index < maxCount; ++index) {
    kept.push_back(items[index * (items.size() - 1) / std::max<std::size_t>(maxCount - 1, 1)]);
  }
  return kept;
}

/// The speeds at which to try one obstacle: every 0.1, and both sides of each speed at which it
/// starts to move a pixel further. Wide ranges get longer strides.
std::vector<double> singleSpeeds(SpeedRange range, double speedOffset);
/// The speeds at which to try a variant, over each level in which it spawns, rising.
std::vector<double> singleSpeeds(const sim::Game& game, const Variant& variant);

/// The speeds at which to try a pair: the range's ends, and each speed at which either obstacle
/// starts to move a pixel further. Gaps grow with speed in between, so these are the tightest.
std::vector<double> pairSpeeds(SpeedRange range, double firstOffset, double secondOffset);
/// The speeds to try at which `second` can follow `first`, within a level or where two meet.
std::vector<double> pairSpeeds(const sim::Game& game, const Variant& first, const Variant& second);

/// Whether `maxObstacleDuplication` lets one type follow another.
bool canFollow(const sim::Game& game, int first, int second, double speed, int level = 0);

}  // namespace rexbox::analysis
