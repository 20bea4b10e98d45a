#include "runner/sim/game.hpp"

#include <utility>

namespace rexbox::sim {
namespace {

void summarise(ObstacleType& type, const Clip& clip, int size) {
  for (const auto& shape : clip.frames()) {
    const int width = shape->wholeGroup ? type.width * size : type.width;
    type.kinds |= shape->kinds;
    type.top = std::min(type.top, shape->extent.y);
    type.overhang = std::max({type.overhang, -shape->extent.x, shape->extent.right() - width});
    if (type.grouping == Grouping::Stretch) {
      // Stretching moves the second box's right edge and the third box by up to their own reach.
      type.overhang =
          std::max({type.overhang, shape->extent.right(), shape->extent.width - type.width});
    }
  }
}

std::uint32_t firstTickAfter(double milliseconds) {
  auto tick = static_cast<std::uint32_t>(milliseconds * ticksPerSecond / 1000);
  while (tick * 1000.0 / ticksPerSecond <= milliseconds) {
    ++tick;
  }
  return tick;
}

}  // namespace

Game::Game(const Rules& rules, Trex trex, std::vector<ObstacleType> types, int gapScale)
    : rules_(rules),
      trex_(std::move(trex)),
      types_(std::move(types)),
      gapScale_(gapScale),
      firstObstacleTick_(firstTickAfter(rules.clearTime)) {
  for (const Clip& clip : trex_.clips) {
    for (const auto& shape : clip.frames()) {
      trexExtent_ = enclosing(trexExtent_, shape->extent);
    }
  }
  for (ObstacleType& type : types_) {
    summarise(type, type.single, 1);
    for (const auto& [size, clip] : type.groups) {
      summarise(type, clip, size);
    }
    obstacleKinds_ |= type.kinds;
    overhang_ = std::max(overhang_, type.overhang);
    if (type.weight > 0) {
      earliestTypes_.push_back(static_cast<int>(weightEnds_.size()));
    }
    weightEnds_.push_back(totalWeight() + type.weight);
  }
  const auto kept = std::min<std::ptrdiff_t>(2, std::ssize(earliestTypes_));
  std::partial_sort(earliestTypes_.begin(), earliestTypes_.begin() + kept, earliestTypes_.end(),
                    [this](int a, int b) { return type(a).minSpeed < type(b).minSpeed; });
  earliestTypes_.resize(static_cast<std::size_t>(kept));
}

int Game::typeOwning(std::int64_t ticket) const {
  return static_cast<int>(std::upper_bound(weightEnds_.begin(), weightEnds_.end(), ticket) -
                          weightEnds_.begin());
}

bool Game::canSpawnAt(double speed, int excluded) const {
  return std::any_of(earliestTypes_.begin(), earliestTypes_.end(),
                     [&](int index) { return index != excluded && speed >= type(index).minSpeed; });
}

}  // namespace rexbox::sim
