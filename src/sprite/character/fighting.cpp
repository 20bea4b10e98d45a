#include "sprite/character/fighting.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "api/include/rexbox/hitboxes.hpp"

namespace rexbox::sprite {

double durationOfTicks(double ticks) {
  constexpr double stepsInAMillisecond = 10'000;
  return std::floor(ticks * 1000 * stepsInAMillisecond / 60) / stepsInAMillisecond;
}

bool attacks(const Frame& frame) {
  return std::ranges::count(*frame.boxes, Kind::Hit, &BoxDef::kind) > 0;
}

FrameData frameDataOf(const NamedAnimation& animation) {
  FrameData data{.starts = {0}};
  // The clock of the player that games get, so that the two cannot disagree.
  hitboxes::Timeline timeline;
  int lastActive = 0;
  for (const Frame& frame : animation.frames()) {
    timeline.ends.push_back((timeline.ends.empty() ? 0 : timeline.ends.back()) + *frame.duration);
    const int start = data.total();
    data.starts.push_back(static_cast<int>(
        std::min<std::int64_t>(timeline.tickAfter(timeline.ends.size() - 1), INT32_MAX)));
    if (!attacks(frame) || data.total() == start) {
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
        if (box.kind == Kind::Hit) {
          lean += box.rect.x + box.rect.right() - (2 * character.origin.x);
        }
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
  const std::vector<Frame>& frames = fighter.doing().frames();
  const FrameData data = frameDataOf(fighter.doing());
  for (int frame = 0; frame < std::ssize(frames); ++frame) {
    for (const BoxDef& box : *frames[frame].boxes) {
      if (box.kind == Kind::Hit && data.shows(frame)) {
        reach = std::max(reach, std::optional(fighter.forward(box.rect).right()));
      }
    }
  }
  return reach;
}

}  // namespace rexbox::sprite
