#include <bit>
#include <type_traits>

#include "base/io/text.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::pack {
namespace {

class Hasher {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (mix(values), ...);
  }
  std::uint64_t result() const { return hash_; }

  template <class Owner>
  void addFields(const Owner& owner) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
      if (field.affectsPlay && field.isInUse(owner)) {
        if (field.firstFormat >= 3) {
          mix(io::fingerprintOf(field.key));
        }
        std::visit([&](auto member) { mix(owner.*member); }, field.member);
      }
    }
  }

  void addPath(const sim::Path& path) {
    add(path.by, path.loop, path.points.size());
    for (const sim::PathPoint& point : path.points) {
      add(point.at, point.offset.x, point.offset.y);
    }
  }

  void addClip(const sim::Clip& clip) {
    const std::size_t count = clip.varies() ? clip.frames().size() : 1;
    add(count, clip.varies() ? clip.timeline().period() : 0);
    for (std::size_t frame = 0; frame < count; ++frame) {
      const sim::Shape& shape = *clip.frames()[frame];
      add(clip.timeline().startOf(static_cast<int>(frame)), shape.wholeGroup, shape.boxes.size());
      for (const Box& box : shape.boxes) {
        add(box.rect.x, box.rect.y, box.rect.width, box.rect.height, box.kind);
      }
    }
  }

 private:
  template <class Value>
  void mix(const Value& value) {
    if constexpr (std::is_floating_point_v<Value>) {
      mix(std::bit_cast<std::uint64_t>(value + 0.0));  // Adding zero turns -0 into 0.
    } else if constexpr (std::is_same_v<Value, std::vector<int>>) {
      mix(value.size());
      std::ranges::for_each(value, [&](int each) { mix(each); });
    } else if constexpr (std::is_same_v<Value, io::Color>) {
      mix(std::bit_cast<std::uint32_t>(value));
    } else {
      hash_ = Random{hash_ ^ static_cast<std::uint64_t>(value)}.next();
    }
  }

  std::uint64_t hash_ = 0;
};

std::uint64_t hashOfClip(const sim::Clip& clip) {
  Hasher hasher;
  hasher.addClip(clip);
  return hasher.result();
}

}  // namespace

std::uint64_t hashOf(const sim::Game& game) {
  Hasher hasher;
  hasher.addFields(game.rules());
  hasher.add(game.gapScale());
  hasher.addFields(TrexDef{game.trex()});
  for (const sim::Clip& clip : game.trex().clips) {
    hasher.addClip(clip);
  }
  if (game.trex().canAttack()) {
    hasher.add(game.trex().attackTicks(), hashOfClip(game.trex().attack));
  }
  for (const sim::ObstacleType& type : game.types()) {
    hasher.addFields(ObstacleDef{type});
    const std::uint64_t single = hashOfClip(type.single);
    hasher.add(single);
    for (const auto& [size, clip] : type.groups) {
      // A group that only has art of its own plays like the single.
      if (const std::uint64_t group = hashOfClip(clip); group != single) {
        hasher.add(size, group);
      }
    }
    if (!type.motion.empty()) {
      hasher.addPath(type.motion);
    }
    for (const sim::Part& part : type.parts) {
      hasher.add(part.type, part.x, part.y);
    }
  }
  // A level that changes only the scenery or the music leaves play as it is.
  for (auto level = game.levels().begin() + 1; level != game.levels().end(); ++level) {
    if (level->weights() != (level - 1)->weights()) {
      hasher.add(level->from(), level->weights());
    }
  }
  return hasher.result();
}

std::uint64_t hashOf(const sim::State& state) {
  Hasher hasher;
  const sim::Course& course = state.course;
  hasher.add(course.tick, course.speed, course.distance, course.random.state);
  for (const sim::Obstacle& obstacle : course.obstacles) {
    hasher.add(obstacle.type, obstacle.size, obstacle.x, obstacle.y, obstacle.gap);
  }
  const sim::Runner& runner = state.player.runner;
  hasher.add(runner.x, runner.y, runner.velocity, runner.bonus, runner.pose, state.player.ending);
  if (const sim::Lives lives = state.player.lives;
      lives != sim::Lives{} || runner.attackClock > 0) {
    hasher.add(lives.spare, lives.grace, runner.attackClock);
  }
  for (const sim::ObstacleInteraction& done : state.player.interactions) {
    hasher.add(done.obstacleId, done.collected, done.destroyed);
  }
  return hasher.result();
}

}  // namespace rexbox::pack
