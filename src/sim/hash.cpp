#include "sim/hash.hpp"

#include <bit>
#include <type_traits>

namespace rexbox::sim {
namespace {

class Hasher {
 public:
  template <class... Values>
  void add(Values... values) {
    (mix(values), ...);
  }
  std::uint64_t result() const { return hash_; }

  void addClip(const Clip& clip) {
    const std::size_t count = clip.varies() ? clip.frames().size() : 1;
    add(count, clip.varies() ? clip.timeline().period() : 0);
    for (std::size_t frame = 0; frame < count; ++frame) {
      const Shape& shape = *clip.frames()[frame];
      add(clip.timeline().startOf(static_cast<int>(frame)), shape.wholeGroup, shape.boxes.size());
      for (const Box& box : shape.boxes) {
        add(box.rect.x, box.rect.y, box.rect.width, box.rect.height, box.kind);
      }
    }
  }

 private:
  template <class Value>
  void mix(Value value) {
    if constexpr (std::is_floating_point_v<Value>) {
      mix(std::bit_cast<std::uint64_t>(value + 0.0));  // Adding zero turns -0 into 0.
    } else {
      hash_ = Random{hash_ ^ static_cast<std::uint64_t>(value)}.next();
    }
  }

  std::uint64_t hash_ = 0;
};

std::uint64_t hashOfClip(const Clip& clip) {
  Hasher hasher;
  hasher.addClip(clip);
  return hasher.result();
}

}  // namespace

std::uint64_t hashOf(const Game& game) {
  Hasher hasher;
  const Rules& rules = game.rules();
  hasher.add(rules.speed, rules.maxSpeed, rules.acceleration, rules.clearTime, rules.gapCoefficient,
             rules.maxGapCoefficient, rules.maxObstacleLength, rules.maxObstacleDuplication,
             game.gapScale());
  const Trex& trex = game.trex();
  hasher.add(trex.width, trex.height, trex.startXPos, trex.gravity, trex.initialJumpVelocity,
             trex.dropVelocity, trex.minJumpHeight, trex.maxJumpHeight, trex.speedDropCoefficient,
             trex.returnSpeed, trex.outerBox);
  for (const Clip& clip : trex.clips) {
    hasher.addClip(clip);
  }
  for (const ObstacleType& type : game.types()) {
    hasher.add(type.width, type.height, type.multipleSpeed, type.minGap, type.minSpeed,
               type.speedOffset, type.weight, type.outerBox, type.grouping, type.stompScore,
               type.bounceVelocity, type.pickupScore, type.yPos.size());
    for (const int y : type.yPos) {
      hasher.add(y);
    }
    const std::uint64_t single = hashOfClip(type.single);
    hasher.add(single);
    for (const auto& [size, clip] : type.groups) {
      // A group that only has art of its own plays like the single.
      if (const std::uint64_t group = hashOfClip(clip); group != single) {
        hasher.add(size, group);
      }
    }
  }
  return hasher.result();
}

std::uint64_t hashOf(const State& state) {
  Hasher hasher;
  const Course& course = state.course;
  hasher.add(course.tick, course.speed, course.distance, course.random.state);
  for (const Obstacle& obstacle : course.obstacles) {
    hasher.add(obstacle.type, obstacle.size, obstacle.x, obstacle.y, obstacle.gap);
  }
  const Runner& runner = state.player.runner;
  hasher.add(runner.x, runner.y, runner.velocity, runner.bonus, runner.pose, state.player.ending);
  for (const Mark& mark : state.player.marks) {
    hasher.add(mark.obstacleId, mark.collected, mark.destroyed);
  }
  return hasher.result();
}

}  // namespace rexbox::sim
