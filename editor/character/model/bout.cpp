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
constexpr double instant = 1e-6;

/// A fighter's animation as a game has it. Each box is named by its position in the frame.
class LoadedFighter {
 public:
  /// `side` is 1 for the fighter on the left, and -1 for the one on the right.
  LoadedFighter(const Fighter& fighter, int side)
      : loaded_(load(fighter)), name_(fighter.doing().name), facing_(fighter.facing * side) {}

  hitboxes::Pose pose(double milliseconds, int x) const {
    return loaded_.pose(name_, milliseconds + instant, x, 0, facing_);
  }

 private:
  static hitboxes::Character load(const Fighter& fighter) {
    sprite::Character alone = *fighter.character;
    alone.animations = {fighter.doing()};
    for (sprite::Frame& frame : alone.animations.front().edit().sprite.frames) {
      for (std::size_t index = 0; index < frame.boxes->size(); ++index) {
        (*frame.boxes)[index].name = std::to_string(index);
      }
    }
    std::istringstream text(json::oneLine(toJson(alone)));
    return {text, alone.fileName};
  }

  hitboxes::Character loaded_;
  std::string name_;
  int facing_;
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

/// The distance between the origins at which two boxes of these kinds would just touch, for the
/// pair that reaches farthest. Both poses stand at 0.
std::optional<int> touchingDistance(const hitboxes::Pose& left, const hitboxes::Pose& right,
                                    const char* leftKind, const char* rightKind) {
  std::optional<int> distance;
  for (const hitboxes::Box& a : left.boxes) {
    for (const hitboxes::Box& b : right.boxes) {
      const bool level = a.y < b.y + b.height && b.y < a.y + a.height;
      if (level && a.kind == leftKind && b.kind == rightKind) {
        distance = std::max(distance, std::optional(static_cast<int>(a.x + a.width - b.x)));
      }
    }
  }
  return distance;
}

}  // namespace

std::vector<Moment> spar(const Fighter& first, const Fighter& second, int distance) {
  const LoadedFighter left(first, 1);
  const LoadedFighter right(second, -1);
  std::vector<Moment> moments;
  for (const double start : changesOf(first.doing(), second.doing())) {
    const hitboxes::Pose own = left.pose(start, 0);
    distance = std::max(
        distance, touchingDistance(own, right.pose(start, 0), "push", "push").value_or(distance));
    const hitboxes::Pose other = right.pose(start, distance);
    Moment moment{start, static_cast<int>(own.frame), static_cast<int>(other.frame), distance};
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
  const LoadedFighter left(first, 1);
  const LoadedFighter right(second, -1);
  std::optional<int> range;
  int closest = 0;
  for (const double start : changesOf(first.doing(), second.doing())) {
    const hitboxes::Pose own = left.pose(start, 0);
    const hitboxes::Pose other = right.pose(start, 0);
    closest = std::max(closest, touchingDistance(own, other, "push", "push").value_or(closest));
    if (const std::optional<int> touching = touchingDistance(own, other, "hit", "hurt");
        touching > closest) {
      range = std::max(range, std::optional(*touching - 1));
    }
  }
  return range;
}

}  // namespace rexbox::editor
