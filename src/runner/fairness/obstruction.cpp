#include "runner/fairness/obstruction.hpp"

#include <cmath>

namespace rexbox::analysis {

Obstruction obstructionAt(const sim::Game& game, sim::Course course, std::uint32_t tick) {
  sim::CourseTick courseTick;
  std::vector<Variant> spawned;
  // By obstacle id: how many had spawned with it, a pattern counting as one.
  std::vector<std::size_t> counts{0};
  while (course.tick < tick) {
    stepCourse(game, course, courseTick);
    if (course.spawned >= counts.size()) {
      spawned.push_back(newestVariant(game, course));
      counts.resize(course.spawned + 1, spawned.size());
    }
  }
  const int trexX = game.trex().startXPos + (game.trex().width / 2);
  const auto distance = [&](const sim::Obstacle& each) {
    return std::max({0, each.x - trexX, trexX - each.x - each.totalWidth});
  };
  const sim::Obstacle* nearest = std::ranges::min_element(course.obstacles, {}, distance);
  const auto count =
      static_cast<std::ptrdiff_t>(counts[course.obstacles.empty() ? course.spawned : nearest->id]);
  return {{spawned.begin() + std::max<std::ptrdiff_t>(count - 2, 0), spawned.begin() + count},
          std::round(courseTick.after.speed * 1000) / 1000};
}

}  // namespace rexbox::analysis
