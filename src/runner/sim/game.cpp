#include "runner/sim/game.hpp"

#include <cmath>
#include <limits>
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

double Rules::speedAfter(double distance) const {
  return std::min(std::sqrt((speed * speed) + (2 * acceleration * std::max(distance, 0.0))),
                  std::max(speed, maxSpeed));
}

Game::Game(const Rules& rules, Trex trex, std::vector<ObstacleType> types, int gapScale,
           const std::vector<WeightChange>& levels)
    : rules_(rules),
      trex_(std::move(trex)),
      types_(std::move(types)),
      gapScale_(gapScale),
      firstObstacleTick_(firstTickAfter(rules.clearTime)),
      finishLine_(rules.finish > 0 ? distanceBefore(rules.finish)
                                   : std::numeric_limits<double>::infinity()) {
  const auto enclose = [&](const Clip& clip) {
    for (const auto& shape : clip.frames()) {
      trexExtent_ = enclosing(trexExtent_, shape->extent);
    }
  };
  std::ranges::for_each(trex_.clips, enclose);
  enclose(trex_.attack);
  std::vector<int> weights;
  std::vector<double> minSpeeds;
  for (ObstacleType& type : types_) {
    summarise(type, type.single, 1);
    for (const auto& [size, clip] : type.groups) {
      summarise(type, clip, size);
    }
    for (const Part& part : type.parts) {
      type.kinds |= this->type(part.type).kinds;
    }
    type.sway = type.motion.bounds().width;
    obstacleKinds_ |= type.kinds;
    overhang_ = std::max(overhang_, type.overhang);
    hasPaths_ = hasPaths_ || !type.motion.empty();
    maxParts_ = std::max(maxParts_, type.parts.size());
    weights.push_back(type.weight);
    minSpeeds.push_back(type.minSpeed);
  }
  isSimple_ = !hasPaths_ && !anyObstacleHas(Kind::Hole) && !trex_.canAttack();
  isPlain_ = isSimple_ && !anyObstacleHas(Kind::Push);
  const bool givesLives = std::ranges::any_of(types_, &ObstacleType::givesLife);
  maxSpareLives_ = std::max(rules.lives, givesLives ? rules.maxLives : 1) - 1;
  levels_.emplace_back(0, weights, minSpeeds);
  for (const WeightChange& level : levels) {
    for (const auto& [type, weight] : level.weights) {
      weights[static_cast<std::size_t>(type)] = weight;
    }
    levels_.emplace_back(level.from, weights, minSpeeds);
  }
}

Game Game::withOneLife() const {
  Game game = *this;
  if (maxSpareLives_ > 0) {
    game.rules_.lives = game.rules_.maxLives = 1;
    game.maxSpareLives_ = 0;
  }
  return game;
}

int Game::findType(const std::string& name) const {
  const auto found = std::ranges::find(types_, name, &ObstacleType::name);
  return found == types_.end() ? -1 : static_cast<int>(found - types_.begin());
}

int Game::levelAt(double distance) const {
  std::size_t level = levels_.size() - 1;
  while (level > 0 && !levels_[level].hasBegun(distance)) {
    --level;
  }
  return static_cast<int>(level);
}

}  // namespace rexbox::sim
