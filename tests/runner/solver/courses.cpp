#include "runner/solver/courses.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <deque>
#include <unordered_set>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

class GameMaker {
 public:
  explicit GameMaker(std::uint64_t seed) : random_{seed}, roles_(seed % 2 == 0) {}

  sim::Game make() {
    sim::Rules rules{.speed = 14 + (random_.unit() * 10),
                     .maxSpeed = 40,
                     .acceleration = 0.01,
                     .gapCoefficient = 1,
                     .maxGapCoefficient = 1.5,
                     .maxObstacleLength = 2};
    std::vector<sim::ObstacleType> types{type(0), type(0),
                                         type(rules.speed + (roles_ ? 0.3 : 1.3))};
    return {rules, trex(), std::move(types)};
  }

  sim::Game makeFormat2() {
    const sim::Game plain = make();
    sim::Rules rules = plain.rules();
    rules.finish = pick(0, 2) == 0 ? pick(50, 90) : 0;
    sim::Trex runner = plain.trex();
    runner.airJumps = pick(0, 1);
    std::vector<sim::ObstacleType> types = plain.types();
    for (sim::ObstacleType& each : types) {
      each.motion = pick(0, 2) > 0 ? path() : sim::Path{};
    }
    sim::ObstacleType pattern = type(0);
    pattern.yPos = {0};
    pattern.speedOffset = 0;
    pattern.multipleSpeed = HUGE_VAL;
    for (int count = pick(2, 4); count > 0; --count) {
      const int part = pick(0, 2);
      pattern.parts.push_back(
          {part, pick(0, 160), types[part].yPos.front() - (pick(0, 1) * pick(0, 40))});
    }
    types.push_back(std::move(pattern));
    return {rules,
            std::move(runner),
            std::move(types),
            1,
            {{pick(5, 25), {{0, pick(0, 1)}, {3, 3}}}, {pick(26, 60), {{1, 0}, {2, pick(1, 3)}}}}};
  }

  sim::Game makeFormat3() {
    const sim::Game plain = pick(0, 3) == 0 ? makeFormat2() : make();
    sim::Rules rules = plain.rules();
    rules.lives = pick(0, 1) == 0 ? 1 : pick(1, 3);
    rules.maxLives = pick(1, 3);
    rules.grace = pick(0, 6);
    rules.fallCosts = static_cast<sim::FallCost>(pick(0, 1));
    sim::Trex runner = plain.trex();
    runner.airJumps = pick(0, 3) == 0 ? 1 : 0;
    runner.attackCooldown = pick(0, 3);
    for (int frames = pick(0, 1) * pick(1, 3); frames > 0; --frames) {
      const int top = pick(0, 1) * pick(0, 14);
      std::vector<Box> boxes{{{0, top, 12, 16 - top}, Kind::Hurt},
                             {{8, pick(-8, 8), pick(10, 40), 10}, Kind::Hit}};
      boxes.resize(pick(0, 2) == 0 ? 1 : 2);
      runner.attack.addFrame(std::make_shared<sim::Shape>(boxes, false), 17);
    }
    std::vector<sim::ObstacleType> types = plain.types();
    for (sim::ObstacleType& each : types) {
      if (pick(0, 2) == 0) {
        each.gap = {pick(0, 200), pick(200, 700)};
      }
      if (const int change = each.isPattern() ? -1 : pick(0, 5); change == 0 || change == 1) {
        each.width = pick(30, 260);
        each.single = clipOf(
            [&] { return std::vector<Box>{{{0, 0, each.width - pick(0, 9), 4}, Kind::Hole}}; });
      } else if (change == 2) {
        const Rect tower{0, -pick(0, 90), each.width, each.height + 90};
        each.single =
            clipOf([&] { return std::vector<Box>{{tower, Kind::Hurt}, {tower, Kind::Hit}}; });
      } else if (change == 3) {
        each.gives = sim::Gift::Life;
        each.single =
            clipOf([&] { return std::vector<Box>{{{0, 0, each.width, 9}, Kind::Pickup}}; });
      }
      each.kinds = 0;
    }
    return {rules, std::move(runner), std::move(types)};
  }

 private:
  sim::Path path() {
    sim::Path made{static_cast<sim::PathClock>(pick(0, 1)), pick(0, 1) == 0, {{}}};
    for (int count = pick(1, 3); count > 0; --count) {
      const int step = pick(1, 14) * (made.by == sim::PathClock::Tick ? 1 : 18);
      made.points.push_back({made.points.back().at + step, {pick(-30, 30), pick(-35, 5)}});
    }
    return made;
  }

  int pick(int low, int high) { return static_cast<int>(random_.pick(low, high)); }

  sim::Clip clipOf(const std::function<std::vector<Box>()>& boxes) {
    sim::Clip clip;
    for (int frames = pick(0, 2) == 0 ? 2 : 1; frames > 0; --frames) {
      clip.addFrame(std::make_shared<sim::Shape>(boxes(), false), 17);
    }
    return clip;
  }

  sim::Trex trex() {
    sim::Trex made;
    static_cast<sim::TrexTraits&>(made) = {.width = 12,
                                           .height = 16,
                                           .startXPos = pick(4, 30),
                                           .gravity = pick(4, 7) / 2.0,
                                           .initialJumpVelocity = -1.0 * pick(7, 11),
                                           .dropVelocity = 1.0 * pick(-7, 2),
                                           .minJumpHeight = pick(0, 20),
                                           .maxJumpHeight = pick(70, 105),
                                           .speedDropCoefficient = pick(1, 6) / 2.0 - 0.2,
                                           .returnSpeed = pick(8, 16)};
    for (const sim::Pose pose : sim::stances) {
      made.clips[static_cast<std::size_t>(pose)] = clipOf([&] {
        const int top = pose == sim::Pose::Ducking ? pick(8, 10) : pick(0, 3);
        std::vector<Box> boxes{{{0, top, pick(9, 12), 16 - top}, Kind::Hurt}};
        if (roles_ && pose == sim::Pose::Jumping) {
          boxes.push_back({{0, 12, 12, 6}, Kind::Hit});
        }
        return boxes;
      });
    }
    return made;
  }

  sim::ObstacleType type(double minSpeed) {
    const bool late = minSpeed > 0;
    sim::ObstacleType made;
    made.width = pick(10, late ? 130 : 40);
    made.height = pick(5, late ? 48 : 24);
    made.yPos = {140 - made.height, 140 - made.height - pick(0, 14)};
    made.multipleSpeed = pick(10, 40);
    made.minGap = pick(0, 60);
    made.minSpeed = minSpeed;
    made.speedOffset = pick(0, 1) * 1.5;
    made.weight = 1;
    made.bounceVelocity = -5.0 * pick(0, 2);
    const auto kind = roles_ ? static_cast<Kind>(pick(0, 3)) : Kind::Hit;
    made.single = clipOf([&] {
      const int top = pick(0, made.height / 2);
      return std::vector<Box>{{{0, top, made.width, made.height - top}, kind},
                              {{pick(0, made.width - 4), made.height - 4, 4, 4}}};
    });
    return made;
  }

  Random random_;
  bool roles_;
};

/// Everything in a player but its score, with no knowledge of which parts matter.
std::string bytesOf(const sim::Game& game, const sim::Player& player) {
  const sim::Runner& runner = player.runner;
  const std::array<std::int64_t, 15> fields{
      runner.x,
      runner.y,
      runner.takeOffY,
      runner.poseAge % game.trex().clip(runner.pose).timeline().period(),
      std::bit_cast<std::int64_t>(runner.velocity),
      static_cast<int>(runner.pose),
      runner.airborne,
      runner.high,
      runner.held.jump,
      runner.held.duck,
      runner.airJumps,
      runner.held.attack,
      runner.attackClock,
      player.lives.spare,
      player.lives.grace};
  std::string bytes(reinterpret_cast<const char*>(fields.data()), sizeof fields);
  for (const sim::ObstacleInteraction& done : player.interactions) {
    bytes += fmt::format("{}:{}:{} ", done.obstacleId, done.collected, done.destroyed);
  }
  return bytes;
}

}  // namespace

sim::Game randomGame(std::uint64_t seed) {
  return GameMaker(seed).make();
}

sim::Game randomFormat2Game(std::uint64_t seed) {
  return GameMaker(seed).makeFormat2();
}

sim::Game randomFormat3Game(std::uint64_t seed) {
  return GameMaker(seed).makeFormat3();
}

std::optional<std::uint32_t> exhaustiveDeadAt(const sim::Game& game, const sim::State& from,
                                              std::uint32_t ticks) {
  std::deque<sim::Player> players{from.player};
  sim::Course course = from.course;
  sim::CourseTick tick;
  while (course.tick < ticks && !hasFinished(game, course)) {
    stepCourse(game, course, tick);
    std::unordered_set<std::string> seen;
    for (std::size_t left = players.size(); left > 0; --left) {
      for (int keys = 0; keys < (game.trex().canAttack() ? 8 : 4); ++keys) {
        sim::Player player = players.front();
        stepPlayer(game, tick, player, {keys % 2 == 1, keys % 4 >= 2, keys >= 4});
        if (player.ending == sim::Ending::None && seen.insert(bytesOf(game, player)).second) {
          players.push_back(player);
        }
      }
      players.pop_front();
    }
    if (players.empty()) {
      return course.tick;
    }
  }
  return std::nullopt;
}

sim::State playInputs(const sim::Game& game, sim::State state, const sim::InputLog& inputs,
                      std::uint32_t ticks) {
  while (state.course.tick < ticks && !state.over()) {
    step(game, state, inputs.at(state.course.tick + 1));
  }
  return state;
}

pack::Pack packOfTypes(const std::string& types, const std::string& trex,
                       const std::string& rules) {
  return modOfClassic(
      R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"], "types": [)" + types + "]}",
      trex, rules);
}

std::string blockType(const std::string& name, int width, int height, const std::string& more) {
  return fmt::format(
      R"({{"type": "{0}", "width": {1}, "height": {2}, "yPos": {3},
           "collisionBoxes": [[0, 0, {1}, {2}]]{4}{5}}})",
      name, width, height, sim::groundLine - height, more.empty() ? "" : ", ", more);
}

}  // namespace rexbox::test
