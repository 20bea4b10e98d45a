#include "runner/proof/trials.hpp"

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <span>

#include "runner/solver/courses.hpp"
#include "runner/solver/solver.hpp"

namespace rexbox::test {
namespace {

class PackMaker {
 public:
  explicit PackMaker(std::uint64_t seed) : random_{seed}, cramped_(seed % 2 == 1) {}

  sim::Game make() {
    const double speed = between(3, 9);
    const sim::Rules rules{.speed = speed,
                           .maxSpeed = speed + between(0, 5),
                           .acceleration = oneIn(8) ? 0 : between(0.003, 0.02),
                           .clearTime = between(0, 1500),
                           .gapCoefficient = between(0.3, 1.2),
                           .maxGapCoefficient = oneIn(6) ? 1 : between(1, 2),
                           .maxObstacleLength = pick(1, 3),
                           .maxObstacleDuplication = pick(0, 2),
                           .finish = oneIn(5) ? pick(60, 300) : 0};
    std::vector<sim::ObstacleType> types(static_cast<std::size_t>(pick(1, 4)));
    std::ranges::generate(types, [&] { return type(speed); });
    if (oneIn(3)) {
      types.push_back(pattern(types));
    }
    std::vector<sim::WeightChange> levels;
    if (oneIn(4)) {
      levels.push_back({pick(20, 150), {{0, 0}, {static_cast<int>(types.size()) - 1, 2}}});
    }
    const int gapScale = oneIn(10) ? 2 : 1;
    return {rules, trex(), std::move(types), gapScale, levels};
  }

  sim::Game makeFormat3() {
    const sim::Game plain = make();
    sim::Trex runner = plain.trex();
    runner.attackCooldown = pick(0, 40);
    for (int frames = oneIn(3) ? 0 : pick(1, 3); frames > 0; --frames) {
      std::vector<Box> boxes{{{0, pick(0, 12), runner.width, runner.height - 12}, Kind::Hurt},
                             {{runner.width, 0, pick(10, 40), runner.height}, Kind::Hit}};
      boxes.resize(frames > 1 && oneIn(2) ? 1 : 2);
      runner.attack.addFrame(std::make_shared<sim::Shape>(boxes, false), pick(17, 70));
    }
    std::vector<sim::ObstacleType> types = plain.types();
    for (sim::ObstacleType& each : types) {
      if (oneIn(3)) {
        const int low = oneIn(4) ? 0 : pick(0, 650);
        each.gap = {low, low + pick(0, 100)};
      }
      if (!each.isPattern() && oneIn(2)) {
        each.width = pick(20, 130);
        each.single = clipOf(oneIn(4) ? 2 : 1, 900, [&] {
          return std::vector<Box>{{{0, 0, each.width - pick(0, 1) * pick(0, 19), 4}, Kind::Hole}};
        });
      } else if (!each.isPattern() && runner.canAttack() && oneIn(2)) {
        const Rect tower{0, -200, each.width, each.height + 200};
        each.single = clipOf(
            1, 100, [&] { return std::vector<Box>{{tower, Kind::Hurt}, {tower, Kind::Hit}}; });
      }
      each.kinds = 0;
    }
    return {plain.rules(), std::move(runner), std::move(types), plain.gapScale()};
  }

 private:
  int pick(int low, int high) { return static_cast<int>(random_.pick(low, high)); }
  bool oneIn(int count) { return pick(1, count) == 1; }
  double between(double low, double high) { return low + (random_.unit() * (high - low)); }

  sim::Clip clipOf(int frames, int longestMs, const std::function<std::vector<Box>()>& boxes) {
    sim::Clip clip;
    for (; frames > 0; --frames) {
      auto shape = std::make_shared<sim::Shape>(boxes(), false);
      clip.addFrame(std::move(shape), pick(17, longestMs));
    }
    return clip;
  }

  sim::Trex trex() {
    sim::Trex made;
    const double gravity = between(0.3, 1.2);
    static_cast<sim::TrexTraits&>(made) = {
        .width = pick(16, 44),
        .height = pick(20, 47),
        .startXPos = pick(20, 140),
        .gravity = gravity,
        .initialJumpVelocity = -std::sqrt(2 * gravity * between(45, 100)),
        .dropVelocity = between(-6, 0),
        .minJumpHeight = pick(10, 45),
        .maxJumpHeight = pick(-40, 40),
        .speedDropCoefficient = oneIn(6) ? between(0.3, 1) : between(1, 4),
        .returnSpeed = pick(1, 4),
        .airJumps = oneIn(6) ? 1 : 0};
    const bool stomps = oneIn(2);
    for (const sim::Pose pose : sim::stances) {
      made.clips[static_cast<std::size_t>(pose)] = clipOf(oneIn(5) ? 2 : 1, 60, [&] {
        const int top = (pose == sim::Pose::Ducking ? made.height / 2 : 0) + pick(0, 5);
        std::vector<Box> boxes{
            {{pick(0, 4), top, made.width - pick(4, 8), made.height - top}, Kind::Hurt}};
        if (stomps && pose == sim::Pose::Jumping) {
          boxes.push_back({{0, made.height - 4, made.width, 8}, Kind::Hit});
        }
        return boxes;
      });
    }
    return made;
  }

  sim::ObstacleType type(double speed) {
    sim::ObstacleType made;
    made.width = pick(6, cramped_ ? 24 : 60);
    made.height = pick(10, oneIn(4) ? 90 : 60);
    made.yPos = {sim::groundLine - made.height};
    if (oneIn(3)) {
      made.yPos.push_back(made.yPos.front() - pick(5, 60));
    }
    made.multipleSpeed = oneIn(2) ? HUGE_VAL : speed + between(0, 4);
    made.minGap = pick(0, cramped_ ? 90 : 300);
    made.minSpeed = oneIn(3) ? speed + between(0, 3) : 0;
    made.speedOffset = oneIn(4) ? between(0.3, oneIn(5) ? 5 : 2) : 0;
    made.weight = pick(1, 3);
    made.bounceVelocity = -between(0, 10);
    for (int count = oneIn(4) ? pick(2, 4) : 0, at = 0; count > 0; --count, at += pick(8, 60)) {
      made.motion.points.push_back(
          {at, at == 0 ? sim::Offset{} : sim::Offset{pick(-40, 40), pick(-50, 0)}});
    }
    made.motion.loop = oneIn(2);
    made.motion.by = static_cast<sim::PathClock>(pick(0, 1));
    for (sim::PathPoint& point : made.motion.points) {
      point.at *= made.motion.by == sim::PathClock::Distance ? 5 : 1;
    }
    const Kind kind = oneIn(2) ? Kind::Hit : static_cast<Kind>(pick(0, 3));
    made.single = clipOf(oneIn(3) ? pick(2, 3) : 1, 900, [&] {
      const int top = oneIn(12) ? -pick(0, 70) : pick(0, made.height / 2);
      std::vector<Box> boxes{{{0, top, made.width, made.height - top}, kind}};
      if (oneIn(3)) {
        boxes.push_back({{pick(-6, made.width), made.height - 6, 6, 6}, Kind::Hit});
      }
      return boxes;
    });
    return made;
  }

  sim::ObstacleType pattern(const std::vector<sim::ObstacleType>& types) {
    sim::ObstacleType made;
    made.yPos = {0};
    made.multipleSpeed = HUGE_VAL;
    made.minGap = pick(50, 400);
    made.weight = 1;
    for (int count = pick(2, 4), x = 0; count > 0; --count, x += pick(10, 220)) {
      const int part = pick(0, static_cast<int>(types.size()) - 1);
      made.parts.push_back({part, x, types[part].yPos.front() - (oneIn(3) ? pick(0, 60) : 0)});
    }
    return made;
  }

  Random random_;
  /// Gaps are about as short as a jump, so that lateness matters.
  bool cramped_;
};

/// Plays on until something spawns or the tick has come, and says whether something did.
bool spawnsBy(const sim::Game& game, sim::Course& course, std::uint32_t tick) {
  const std::uint32_t before = course.spawned;
  while (course.spawned == before && course.tick < tick) {
    ++course.tick;
    advanceObstacles(game, course);
    advanceProgress(game, course);
  }
  return course.spawned > before;
}

}  // namespace

sim::Game randomPack(std::uint64_t seed) {
  if (seed % 4 == 0) {
    return seed % 8 == 0 ? randomGame(seed / 8) : randomFormat2Game(seed / 8);
  }
  return PackMaker(seed).make();
}

sim::Game randomFormat3Pack(std::uint64_t seed) {
  return PackMaker(seed).makeFormat3();
}

sim::Game changed(const sim::Game& game, const sim::Rules& rules,
                  std::vector<sim::ObstacleType> types) {
  std::vector<sim::WeightChange> levels;
  for (const sim::Level& level : std::span(game.levels()).subspan(1)) {
    levels.push_back({level.from(), {}});
    for (int type = 0; type < std::ssize(types); ++type) {
      levels.back().weights.emplace_back(type, level.weightOf(type));
    }
  }
  return {rules, game.trex(), std::move(types), game.gapScale(), levels};
}

std::string findDeadCourse(const sim::Game& game, int seeds) {
  sim::Rules tight = game.rules();
  tight.maxGapCoefficient = 1;
  std::vector<sim::ObstacleType> types = game.types();
  for (sim::ObstacleType& type : types) {
    if (!type.gap.empty()) {
      type.gap.back() = type.gap.front();
    }
  }
  const sim::Game tightest = changed(game, tight, types);
  const double rising =
      tight.acceleration > 0 ? (tight.maxSpeed - tight.speed) / tight.acceleration : 0;
  const auto ticks = static_cast<std::uint32_t>(rising + 1500);
  for (int seed = 1; seed <= seeds; ++seed) {
    for (const sim::Game* each : {&game, &tightest}) {
      analysis::Solver solver(start(*each, static_cast<std::uint64_t>(seed)), ticks);
      if (solver.work(*each, 5'000'000) == analysis::Verdict::Dead) {
        return fmt::format("seed {}{} dies on tick {}", seed,
                           each == &game ? "" : " with the smallest gaps", solver.survived() + 1);
      }
    }
  }
  return {};
}

bool spawnerDraws(const sim::Game& game, const sim::Script& script, std::uint32_t until) {
  sim::Course course = start(game, 0).course;
  if (spawnsBy(game, course, script.front().tick - 1)) {
    return false;
  }
  for (std::size_t index = 0; index < script.size(); ++index) {
    const bool last = index + 1 == script.size();
    const auto drawsIt = [&](sim::Course& tried) {
      if (!spawnsBy(game, tried, tried.tick + 1) ||
          newestVariant(game, tried) != script[index].variant ||
          spawnsBy(game, tried, last ? until : script[index + 1].tick - 1)) {
        return false;
      }
      sim::Course after = tried;
      return last || spawnsBy(game, after, after.tick + 1);
    };
    sim::Course tried;
    std::uint64_t numbers = 0;
    do {
      if (++numbers > 1'000'000) {
        return false;
      }
      tried = course;
      tried.random.state = numbers;
    } while (!drawsIt(tried));
    course = tried;
  }
  return true;
}

}  // namespace rexbox::test
