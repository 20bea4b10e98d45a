#include "runner/sim/course.hpp"

#include <utility>

namespace rexbox::sim {
namespace {

// Extreme weights could make redrawing take minutes. No even-weighted pack gets near this many.
constexpr int maxRedraws = 250'000;
// An obstacle that moves backwards for ever stops here, well short of overflow.
constexpr int maxObstacleX = 1'000'000'000;

/// Returns -1 if no type may spawn at the present speed.
int pickType(const Game& game, Course& course) {
  const Level& level = game.level(game.levelAt(course.distance));
  if (!level.canSpawnAt(course.speed, -1)) {
    return -1;
  }
  const int limit = game.rules().maxObstacleDuplication;
  const bool limited = limit > 0 && course.lastTypeRepeats >= limit &&
                       level.canSpawnAt(course.speed, course.lastType);
  const auto allowed = [&](int index) {
    return course.speed >= game.type(index).minSpeed && (!limited || index != course.lastType);
  };
  for (int draw = 0; draw < maxRedraws; ++draw) {
    const int index = level.typeOwning(course.random.pick(0, level.totalWeight() - 1));
    if (allowed(index)) {
      return index;
    }
  }
  const auto count = static_cast<int>(game.types().size());
  auto index = static_cast<int>(course.random.pick(0, count - 1));
  while (!allowed(index) || level.weightOf(index) == 0) {
    index = (index + 1) % count;
  }
  return index;
}

std::int64_t drawGap(const Game& game, Course& course, const ObstacleType& type, int size) {
  const GapRange gaps = gapRange(game, type, size, course.speed);
  return course.random.pick(gaps.low, gaps.high) * game.gapScale();
}

/// Every part's gap ends on one line, so it does not matter which is the newest.
void spawnPattern(const Game& game, Course& course, const ObstacleType& pattern) {
  const Part& last = rightmostPart(game, pattern);
  const std::int64_t line = placementOf(game, pattern, last).x + game.type(last.type).width +
                            drawGap(game, course, pattern, 1);
  for (const Part& part : pattern.parts) {
    Obstacle& obstacle = place(game, course, placementOf(game, pattern, part));
    obstacle.gap = line - obstacle.scrolledRight();
  }
}

void spawnGroup(const Game& game, Course& course, int index) {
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
  place(game, course, placement).gap = drawGap(game, course, type, placement.size);
}

[[gnu::noinline]] void spawn(const Game& game, Course& course) {
  const int index = isFieldFull(game, course) ? -1 : pickType(game, course);
  if (index < 0) {
    return;
  }
  if (game.type(index).isPattern()) {
    spawnPattern(game, course, game.type(index));
  } else {
    spawnGroup(game, course, index);
  }
  if (!game.type(index).gap.empty()) {
    const Obstacle& newest = course.obstacles.back();
    course.gapLeft = scrollUntilNext(game.type(index), newest.scrolledRight(), newest.gap);
    course.gapOffset = newest.speedOffset;
  }
  course.lastTypeRepeats = index == course.lastType ? course.lastTypeRepeats + 1 : 1;
  course.lastType = index;
}

[[gnu::noinline]] void followScript(const Game& game, Course& course) {
  const auto next = std::ranges::lower_bound(*course.script, course.tick, {}, &Spawn::tick);
  if (next != course.script->end() && next->tick == course.tick && !isFieldFull(game, course)) {
    forEachPlacement(game, next->variant,
                     [&](const Placement& each) { place(game, course, each); });
    course.lastType = next->variant.type;
  }
}

void scroll(const Course& course, Obstacle& obstacle) {
  obstacle.lastMove = Motion(course.speed, obstacle.speedOffset).pace();
  obstacle.x = std::min(obstacle.x - obstacle.lastMove, maxObstacleX);
}

/// Moves the obstacles of a game without paths. Returns whether another obstacle is due.
bool moveStraight(Course& course) {
  const auto passed = [](const Obstacle& each) { return each.x + each.totalWidth <= 0; };
  bool anyPassed = false;
  for (Obstacle& obstacle : course.obstacles) {
    scroll(course, obstacle);
    if (passed(obstacle)) [[unlikely]] {
      anyPassed = true;
    }
  }
  if (anyPassed) [[unlikely]] {
    course.obstacles.removeIf(passed);
  }
  return course.obstacles.empty() || leavesRoom(course.obstacles.back());
}

/// Moves the obstacles of a game with paths. Returns whether another obstacle is due.
[[gnu::noinline]] bool moveOnPaths(const Game& game, Course& course) {
  bool due = true;
  for (Obstacle& obstacle : course.obstacles) {
    scroll(course, obstacle);
    if (const Path& path = game.type(obstacle.type).motion; !path.empty()) {
      moveAlong(path, obstacle, path.advanced(obstacle.along, obstacle.lastMove));
    }
    if (obstacle.scrolledRight() > 0) {
      due = leavesRoom(obstacle);
    }
  }
  // An obstacle stays while its path keeps it in view, or if it has just leapt over the T-rex.
  course.obstacles.removeIf([&](const Obstacle& each) {
    const bool leapt =
        each.shiftX < 0 && each.x + each.lastMove - each.shiftX > game.trex().startXPos;
    return each.scrolledRight() <= 0 && each.x + each.totalWidth <= 0 && !leapt;
  });
  return due;
}

}  // namespace

void moveAlong(const Path& path, Obstacle& obstacle, int along) {
  const Offset offset = path.offsetAt(along);
  obstacle.along = along;
  obstacle.shiftX = offset.x - std::exchange(obstacle.offsetX, offset.x);
  obstacle.shiftY = offset.y - std::exchange(obstacle.offsetY, offset.y);
  obstacle.x += obstacle.shiftX;
  obstacle.y += obstacle.shiftY;
}

Obstacle& place(const Game& game, Course& course, const Placement& placement) {
  const ObstacleType& type = game.type(placement.type);
  const Offset offset = type.motion.offsetAt(placement.along);
  return course.obstacles.add({.id = ++course.spawned,
                               .spawnTick = course.tick - placement.age,
                               .type = placement.type,
                               .size = placement.size,
                               .x = placement.x + offset.x,
                               .y = placement.y + offset.y,
                               .totalWidth = type.width * placement.size,
                               .speedOffset = placement.speedOffset,
                               .along = placement.along,
                               .offsetX = offset.x,
                               .offsetY = offset.y});
}

Placement placementOf(const Game& game, const ObstacleType& pattern, const Part& part) {
  const Part& first = *std::ranges::min_element(pattern.parts, {}, &Part::x);
  return {.type = part.type, .x = spawnX(game.type(first.type)) + part.x, .y = part.y};
}

Variant newestVariant(const Game& game, const Course& course) {
  const Obstacle& newest = course.obstacles.back();
  return game.type(course.lastType).isPattern()
             ? Variant{course.lastType}
             : Variant{newest.type, newest.size, newest.y - newest.offsetY, newest.speedOffset};
}

const Part& rightmostPart(const Game& game, const ObstacleType& pattern) {
  return *std::ranges::max_element(
      pattern.parts, {}, [&](const Part& part) { return part.x + game.type(part.type).width; });
}

GapRange gapRange(const Game& game, const ObstacleType& type, int size, double speed) {
  if (!type.gap.empty()) {
    return {type.gap.front(), std::max(type.gap.front(), type.gap.back())};
  }
  const int width = type.isPattern() ? game.type(rightmostPart(game, type).type).width : type.width;
  const std::int64_t low =
      roundHalfUp((width * size * speed) + (type.minGap * game.rules().gapCoefficient));
  return {low, roundHalfUp(static_cast<double>(low) * game.rules().maxGapCoefficient)};
}

void advanceObstacles(const Game& game, Course& course) {
  if (course.tick < game.firstObstacleTick() && !course.staged) {
    return;
  }
  const bool due = game.hasPaths() ? moveOnPaths(game, course) : moveStraight(course);
  if (course.gapLeft > 0) [[unlikely]] {
    course.gapLeft -= Motion(course.speed, course.gapOffset).pace();
  }
  if (course.script) [[unlikely]] {
    followScript(game, course);
  } else if (due && course.gapLeft <= 0 && !course.staged) {
    spawn(game, course);
  }
}

void advanceProgress(const Game& game, Course& course) {
  course.distance += course.speed;
  if (course.speed < game.rules().maxSpeed && course.accelerates) {
    course.speed += game.rules().acceleration;
  }
}

}  // namespace rexbox::sim
