#include "sprite/character/fighting.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace rexbox::sprite {
namespace {

/// Without their distances and meetings.
std::vector<Moment> momentsOf(const NamedAnimation& first, const NamedAnimation& second) {
  constexpr std::size_t most = 4 * maxFrames;
  const double length = first.length();
  std::set<double> starts;
  double time = 0;
  for (const Frame& frame : first.frames()) {
    starts.insert(std::exchange(time, time + *frame.duration));
  }
  time = 0;
  const std::size_t count = second.frames().size();
  for (std::size_t step = 0; time < length && step < (second.loops ? most : count); ++step) {
    starts.insert(std::exchange(time, time + *second.frames()[step % count].duration));
  }
  // Sums of fractions may miss each other by a rounding error.
  constexpr double instant = 1e-6;
  std::vector<Moment> moments;
  for (const double start : starts) {
    if (start + instant < length && (moments.empty() || start > moments.back().start + instant)) {
      moments.push_back({start, first.frameAt(start + instant), second.frameAt(start + instant)});
    }
  }
  return moments;
}

/// Calls `visit(meeting, kinds, first's rect, second's rect)` for each pair of boxes at one height.
void forEachLevelPair(const Fighter& first, const Fighter& second, const Moment& moment,
                      auto visit) {
  const Boxes& mine = *first.doing().frames()[moment.firstFrame].boxes;
  const Boxes& theirs = *second.doing().frames()[moment.secondFrame].boxes;
  for (int a = 0; a < std::ssize(mine); ++a) {
    for (int b = 0; b < std::ssize(theirs); ++b) {
      const Rect own = first.forward(mine[a].rect);
      if (const Rect other = second.forward(theirs[b].rect); overlapInY(own, other)) {
        visit(Meeting{a, b}, std::pair(mine[a].kind, theirs[b].kind), own, other);
      }
    }
  }
}

}  // namespace

bool attacks(const Frame& frame) {
  return std::ranges::count(*frame.boxes, Kind::Hit, &BoxDef::kind) > 0;
}

FrameData frameDataOf(const NamedAnimation& animation) {
  constexpr double framesPerMillisecond = 0.06;
  FrameData data{.starts = {0}};
  double time = 0;
  int lastActive = 0;
  for (const Frame& frame : animation.frames()) {
    time += *frame.duration;
    const int start = data.total();
    // Rounding the sum keeps errors from adding up. However brief, a hit counts.
    const auto rounded = static_cast<int>(roundHalfUp(time * framesPerMillisecond));
    data.starts.push_back(std::max(rounded, start + (attacks(frame) ? 1 : 0)));
    if (!attacks(frame)) {
      continue;
    }
    if (data.active.empty()) {
      data.startup = start + 1;
      data.active = {0};
    } else if (start > lastActive) {
      data.active.insert(data.active.end(), {start - lastActive, 0});
    }
    lastActive = data.total();
    data.active.back() += lastActive - start;
  }
  data.recovery = data.active.empty() ? 0 : data.total() - lastActive;
  return data;
}

std::string activeText(const FrameData& data) {
  std::string text;
  for (std::size_t at = 0; at < data.active.size(); ++at) {
    text += at % 2 == 0 ? std::to_string(data.active[at]) : fmt::format("({})", data.active[at]);
  }
  return text;
}

int facingOf(const Character& character) {
  std::int64_t lean = 0;
  for (const Shared<NamedAnimation>& animation : character.animations) {
    for (const Frame& frame : animation->frames()) {
      for (const BoxDef& box : *frame.boxes) {
        lean +=
            box.kind == Kind::Hit ? box.rect.x + box.rect.right() - (2 * character.origin.x) : 0;
      }
    }
  }
  return lean < 0 ? -1 : 1;
}

Rect Fighter::forward(const Rect& rect) const {
  const Rect placed = rect.moved(-character->origin.x, -character->origin.y);
  return facing > 0 ? placed : opposite(placed, 0);
}

std::optional<int> reachOf(const Fighter& fighter) {
  std::optional<int> reach;
  for (const Frame& frame : fighter.doing().frames()) {
    for (const BoxDef& box : *frame.boxes) {
      if (box.kind == Kind::Hit) {
        reach = std::max(reach, std::optional(fighter.forward(box.rect).right()));
      }
    }
  }
  return reach;
}

std::vector<Moment> spar(const Fighter& first, const Fighter& second, int distance) {
  std::vector<Moment> moments = momentsOf(first.doing(), second.doing());
  for (Moment& moment : moments) {
    forEachLevelPair(first, second, moment,
                     [&](Meeting, auto kinds, const Rect& own, const Rect& other) {
                       if (kinds == std::pair(Kind::Push, Kind::Push)) {
                         distance = std::max(distance, own.right() + other.right());
                       }
                     });
    moment.distance = distance;
    forEachLevelPair(first, second, moment,
                     [&](Meeting meeting, auto kinds, const Rect& own, const Rect& other) {
                       if (kinds.first != Kind::Push && kinds.second != Kind::Push &&
                           kinds != std::pair(Kind::Hurt, Kind::Hurt) &&
                           overlap(own, opposite(other, distance))) {
                         moment.meetings.push_back(meeting);
                       }
                     });
  }
  return moments;
}

std::optional<int> rangeOf(const Fighter& first, const Fighter& second) {
  std::optional<int> range;
  for (const Moment& moment : spar(first, second, 0)) {
    forEachLevelPair(
        first, second, moment, [&](Meeting, auto kinds, const Rect& own, const Rect& other) {
          const int farthest = own.right() + other.right() - 1;
          if (kinds == std::pair(Kind::Hit, Kind::Hurt) && farthest >= moment.distance) {
            range = std::max(range, std::optional(farthest));
          }
        });
  }
  return range;
}

}  // namespace rexbox::sprite
