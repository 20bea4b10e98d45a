#include "runner/sim/course.hpp"

namespace rexbox::sim {
namespace {

// Extreme weights could make redrawing take minutes. No even-weighted pack gets near this many.
constexpr int mostRedraws = 250'000;
// An obstacle that moves backwards for ever stops here, well short of overflow.
constexpr int farthestX = 1'000'000'000;

/// -1 if no type is fast enough.
int pickType(const Game& game, Course& course) {
  if (!game.canSpawnAt(course.speed, -1)) {
    return -1;
  }
  const int limit = game.rules().maxObstacleDuplication;
  const bool limited = limit > 0 && course.lastTypeRepeats >= limit &&
                       game.canSpawnAt(course.speed, course.lastType);
  const auto allowed = [&](int index) {
    return course.speed >= game.type(index).minSpeed && (!limited || index != course.lastType);
  };
  for (int draw = 0; draw < mostRedraws; ++draw) {
    const int index = game.typeOwning(course.random.pick(0, game.totalWeight() - 1));
    if (allowed(index)) {
      return index;
    }
  }
  const auto count = static_cast<int>(game.types().size());
  auto index = static_cast<int>(course.random.pick(0, count - 1));
  while (!allowed(index) || game.type(index).weight == 0) {
    index = (index + 1) % count;
  }
  return index;
}

[[gnu::noinline]] void spawn(const Game& game, Course& course) {
  const int index = pickType(game, course);
  if (index < 0) {
    return;
  }
  const ObstacleType& type = game.type(index);
  Random& random = course.random;
  Placement placement{.type = index, .x = spawnX(type), .y = type.yPos.front()};
  const auto drawnSize = static_cast<int>(random.pick(1, game.rules().maxObstacleLength));
  placement.size = course.speed < type.multipleSpeed ? 1 : drawnSize;
  if (type.yPos.size() > 1) {
    placement.y = type.yPos[static_cast<std::size_t>(random.pick(0, std::ssize(type.yPos) - 1))];
  }
  if (type.speedOffset != 0) {
    placement.speedOffset = random.unit() > 0.5 ? type.speedOffset : -type.speedOffset;
  }
  const GapRange gaps = gapRange(game.rules(), type, placement.size, course.speed);
  place(game, course, placement).gap = random.pick(gaps.low, gaps.high) * game.gapScale();
  course.lastTypeRepeats = index == course.lastType ? course.lastTypeRepeats + 1 : 1;
  course.lastType = index;
}

}  // namespace

Obstacle& place(const Game& game, Course& course, const Placement& placement) {
  return course.obstacles.add({.id = ++course.spawned,
                               .spawnTick = course.tick - placement.age,
                               .type = placement.type,
                               .size = placement.size,
                               .x = placement.x,
                               .y = placement.y,
                               .totalWidth = game.type(placement.type).width * placement.size,
                               .lastMove = 0,
                               .speedOffset = placement.speedOffset,
                               .gap = 0});
}

GapRange gapRange(const Rules& rules, const ObstacleTraits& type, int size, double speed) {
  const std::int64_t low =
      roundHalfUp((type.width * size * speed) + (type.minGap * rules.gapCoefficient));
  return {low, roundHalfUp(static_cast<double>(low) * rules.maxGapCoefficient)};
}

void advanceObstacles(const Game& game, Course& course) {
  if (!course.staged && course.tick < game.firstObstacleTick()) {
    return;
  }
  const auto passed = [](const Obstacle& each) { return each.x + each.totalWidth <= 0; };
  bool anyPassed = false;
  for (Obstacle& obstacle : course.obstacles) {
    obstacle.lastMove =
        Motion(course.speed, obstacle.speedOffset).stepTo(course.tick - obstacle.spawnTick);
    obstacle.x = std::min(obstacle.x - obstacle.lastMove, farthestX);
    anyPassed = anyPassed || passed(obstacle);
  }
  if (anyPassed) [[unlikely]] {
    course.obstacles.removeIf(passed);
  }
  if (!course.staged && !course.obstacles.full() &&
      (course.obstacles.empty() || leavesRoom(course.obstacles.back()))) {
    spawn(game, course);
  }
}

void advanceProgress(const Game& game, Course& course) {
  course.distance += course.speed;
  if (!course.staged && course.speed < game.rules().maxSpeed) {
    course.speed += game.rules().acceleration;
  }
}

}  // namespace rexbox::sim
