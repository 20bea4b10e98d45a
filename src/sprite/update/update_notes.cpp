// What an update tells the designer about an animation's frames.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "sprite/update/art_update.hpp"

namespace rexbox::sprite {
namespace {

/// Its boxes and points, as a list for a sentence. Empty if it has none.
std::string describeWork(const Frame& frame) {
  std::vector<std::string> boxes;
  int unnamed = 0;
  for (const BoxDef& box : frame.boxes.value_or(Boxes{})) {
    if (box.name.empty()) {
      ++unnamed;
    } else {
      boxes.push_back(box.name);
    }
  }
  std::vector<std::string> points(frame.points.size());
  std::ranges::transform(frame.points, points.begin(), &NamedPoint::name);

  std::vector<std::string> parts;
  const auto addNamed = [&](const std::vector<std::string>& names, const char* one,
                            const char* many) {
    if (!names.empty()) {
      parts.push_back(fmt::format(R"(the {} "{}")", names.size() == 1 ? one : many,
                                  fmt::join(names, R"(", ")")));
    }
  };
  addNamed(boxes, "box", "boxes");
  if (unnamed > 0) {
    parts.push_back(io::counted(unnamed, "unnamed box", "unnamed boxes"));
  }
  addNamed(points, "point", "points");
  addNamed(frame.events, "event", "events");
  if (!frame.data.isNull()) {
    parts.push_back("the data " + json::oneLine(frame.data));
  }
  return fmt::format("{}", fmt::join(parts, " and "));
}

std::string describeChange(const ArtMatch& match, bool isOnSameCanvas) {
  std::vector<std::string> changes;
  if (match.change.mirrored) {
    changes.emplace_back("mirrored");
  }
  if (match.change.scale != 1) {
    changes.push_back(fmt::format("scaled to {:.0f}%", 100 * match.change.scale));
  } else if (isOnSameCanvas && match.shift != Position{}) {
    changes.push_back(fmt::format("moved by ({}, {})", match.shift.x, match.shift.y));
  }
  return fmt::format("{}", fmt::join(changes, " and "));
}

}  // namespace

std::string listOfFrames(std::vector<int> frames) {
  std::ranges::for_each(frames, [](int& frame) { ++frame; });
  return fmt::format("frame{} {}", frames.size() == 1 ? "" : "s", fmt::join(frames, ", "));
}

void ArtUpdate::describe(std::size_t user, const std::vector<FrameSlot>& slots,
                         Carried& carried) const {
  const std::vector<Frame>& mine = spriteOf(user).frames;
  std::vector<int> removed;
  for (int position = 0; position < std::ssize(mine); ++position) {
    if (std::ranges::count(slots, position, &FrameSlot::mine) > 0) {
      continue;
    }
    const std::string work = describeWork(mine[position]);
    if (work.empty() || isUntouched()) {
      removed.push_back(position);
    } else {
      carried.losses.push_back(
          {&mine[position],
           fmt::format("frame {} of {} is no longer in that animation's art, and with it went {}",
                       position + 1, labelOf(before_, users_[user]), work)});
    }
  }
  std::vector<int> redrawn;
  std::vector<int> moved;
  std::vector<int> repeats;
  std::vector<int> order;
  for (int index = 0; index < std::ssize(slots); ++index) {
    const FrameSlot slot = slots[index];
    if (slot.fresh < 0 || match.frames[slot.fresh].old < 0) {
      continue;
    }
    const FramePair& pair = match.frames[slot.fresh];
    if (slot.mine < 0) {
      repeats.push_back(index);
      continue;
    }
    order.push_back(slot.mine);
    if (pair.redrawn) {
      redrawn.push_back(index);
    }
    if (pair.shift != match.shift) {
      moved.push_back(index);
    }
  }
  const auto note = [&](const std::vector<int>& frames, const char* text) {
    if (!frames.empty()) {
      carried.notes.push_back(fmt::format("{}: {}", listOfFrames(frames), text));
    }
  };
  if (const std::string change = describeChange(match, versions.oldCanvas == versions.newCanvas);
      !change.empty()) {
    carried.notes.push_back(fmt::format("the art was {}, and the boxes followed", change));
  }
  if (!std::ranges::is_sorted(order)) {
    carried.notes.emplace_back("its frames changed places, to follow the art");
  }
  if (!removed.empty()) {
    carried.notes.push_back("the art no longer has old " + listOfFrames(removed));
  }
  note(redrawn, "redrawn, so check the boxes");
  note(moved, "moved in the art, and the boxes followed");
  note(repeats, "new, with the boxes of the same picture");
}

}  // namespace rexbox::sprite
