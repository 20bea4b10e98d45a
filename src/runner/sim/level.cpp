#include "runner/sim/level.hpp"

#include <algorithm>
#include <utility>

namespace rexbox::sim {

double distanceBefore(std::int64_t score) {
  auto distance = static_cast<double>(score * 40);
  while (distanceScore(distance) >= score) {
    --distance;
  }
  return distance;
}

Level::Level(int from, std::vector<int> weights, const std::vector<double>& minSpeeds)
    : from_(from), startDistance_(distanceBefore(from)), weights_(std::move(weights)) {
  for (int type = 0; type < std::ssize(weights_); ++type) {
    if (weightOf(type) > 0) {
      earliest_.push_back({minSpeeds[static_cast<std::size_t>(type)], type});
    }
    weightEnds_.push_back(totalWeight() + weightOf(type));
  }
  const auto kept = std::min<std::ptrdiff_t>(2, std::ssize(earliest_));
  std::ranges::partial_sort(earliest_, earliest_.begin() + kept, {}, &Earliest::minSpeed);
  earliest_.resize(static_cast<std::size_t>(kept));
}

int Level::typeOwning(std::int64_t ticket) const {
  return static_cast<int>(std::ranges::upper_bound(weightEnds_, ticket) - weightEnds_.begin());
}

bool Level::canSpawnAt(double speed, int excluded) const {
  return std::ranges::any_of(earliest_, [&](const Earliest& each) {
    return each.type != excluded && speed >= each.minSpeed;
  });
}

}  // namespace rexbox::sim
