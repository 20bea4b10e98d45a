#include "editor/character/model/bout.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "api/include/rexbox/hitboxes.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::editor {
namespace {

using sprite::Fighter;

/// Sums of fractions may miss each other by a rounding error, in ms.
constexpr double instant = 1e-5;

/// A fighter's animation as a game has it. Each box is named by its position in the frame.
hitboxes::Character asLoaded(const Fighter& fighter) {
  sprite::Character alone = *fighter.character;
  alone.animations = {fighter.doing()};
  alone.sources = {};
  for (sprite::Frame& frame : alone.animations.front().edit().sprite.frames) {
    for (std::size_t index = 0; index < frame.boxes->size(); ++index) {
      (*frame.boxes)[index].name = std::to_string(index);
    }
  }
  std::istringstream text(json::oneLine(toJson(alone)));
  return {text, alone.fileName};
}

/// Two players that face each other, with the first at 0.
class Bout : io::NonCopyable {
  hitboxes::Character first_;
  hitboxes::Character second_;

 public:
  Bout(const Fighter& first, const Fighter& second, int distance)
      : first_(asLoaded(first)),
        second_(asLoaded(second)),
        left(first_, first.doing().name, 0, 0, first.facing),
        right(second_, second.doing().name, distance, 0, -second.facing) {}

  /// The one on the right gives way.
  void playUntil(double milliseconds) {
    const double step = milliseconds + instant - left.ms();
    left.advance(step);
    right.advance(step);
    // Which is on the left must not depend on how they are drawn.
    right.state.x += instant;
    left.separate(right, 0);
    right.state.x = std::round(right.state.x);
  }

  hitboxes::Player left;
  hitboxes::Player right;
};

/// The times, while the first animation plays once, at which either changes frame.
std::vector<double> changesOf(const sprite::NamedAnimation& first,
                              const sprite::NamedAnimation& second) {
  constexpr std::size_t maxSteps = 4 * sprite::maxFrames;
  const double length = first.length();
  std::set<double> starts;
  for (const sprite::NamedAnimation* animation : {&first, &second}) {
    const std::size_t count = animation->frames().size();
    double time = 0;
    for (std::size_t step = 0;
         time + instant < length && step < (animation->loops ? maxSteps : count); ++step) {
      starts.insert(time);
      time += *animation->frames()[step % count].duration;
    }
  }
  std::vector<double> changes;
  for (const double start : starts) {
    if (changes.empty() || start > changes.back() + instant) {
      changes.push_back(start);
    }
  }
  return changes;
}

/// How much farther away the one on the right would be if the farthest hit box just touched it.
std::optional<int> depthOfHit(const hitboxes::Pose& left, const hitboxes::Pose& right) {
  std::optional<int> distance;
  for (const hitboxes::Box& a : left.boxes) {
    for (const hitboxes::Box& b : right.boxes) {
      const bool level = a.y < b.y + b.height && b.y < a.y + a.height;
      if (level && a.kind == "hit" && b.kind == "hurt") {
        distance = std::max(distance, std::optional(static_cast<int>(a.x + a.width - b.x)));
      }
    }
  }
  return distance;
}

}  // namespace

std::vector<Moment> spar(const Fighter& first, const Fighter& second, int distance) {
  Bout bout(first, second, distance);
  std::vector<Moment> moments;
  for (const double start : changesOf(first.doing(), second.doing())) {
    bout.playUntil(start);
    const hitboxes::Pose own = bout.left.pose();
    const hitboxes::Pose other = bout.right.pose();
    Moment moment{start, static_cast<int>(own.frame), static_cast<int>(other.frame),
                  static_cast<int>(bout.right.state.x)};
    for (const auto& [a, b] : overlaps(own, other)) {
      if (a.kind != "push" && b.kind != "push" && (a.kind != "hurt" || b.kind != "hurt")) {
        moment.meetings.push_back({std::stoi(a.name), std::stoi(b.name)});
      }
    }
    moments.push_back(std::move(moment));
  }
  return moments;
}

std::optional<int> rangeOf(const Fighter& first, const Fighter& second) {
  // They start as close as can be, so the one on the right is as close as their push boxes allow.
  Bout bout(first, second, 0);
  std::optional<int> range;
  for (const double start : changesOf(first.doing(), second.doing())) {
    bout.playUntil(start);
    if (const std::optional<int> spare = depthOfHit(bout.left.pose(), bout.right.pose());
        spare > 0) {
      range = std::max(range, std::optional(static_cast<int>(bout.right.state.x) + *spare - 1));
    }
  }
  return range;
}

}  // namespace rexbox::editor
