#include "exchange/candidate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "exchange/pixels.hpp"
#include "pack/fields.hpp"

namespace rexbox::exchange {
namespace {

/// By Slot, from Ground.
constexpr std::array<std::string_view, 7> sceneryNames{"ground", "clouds",   "moon",   "stars",
                                                       "digits", "gameOver", "restart"};
constexpr auto firstScenery = static_cast<std::size_t>(Slot::Ground);

int toField(double imagePixels, double scale) {
  constexpr double farthest = 1e8;
  return static_cast<int>(sim::roundHalfUp(std::clamp(imagePixels / scale, -farthest, farthest)));
}

io::Result<Target> parsePose(std::string_view name) {
  for (const pack::Pose pose : pack::allPoses) {
    if (json::sameName(name, pack::nameOf(pose))) {
      return Target::trex(pose);
    }
  }
  return io::Error{fmt::format(
      "the T-rex has no pose \"{}\". Use running, jumping, ducking, waiting or crashed", name)};
}

io::Result<Target> parseScenery(std::string_view name) {
  for (std::size_t index = 0; index < sceneryNames.size(); ++index) {
    if (json::sameName(name, sceneryNames[index])) {
      return Target{static_cast<Slot>(firstScenery + index)};
    }
  }
  return io::Error{fmt::format("there is no scenery called \"{}\". Use one of: {}", name,
                               fmt::join(sceneryNames, ", "))};
}

}  // namespace

std::string toText(const Target& target) {
  if (target.slot == Slot::Trex) {
    return "trex:" + json::folded(pack::nameOf(target.pose));
  }
  if (target.isScenery()) {
    return fmt::format("scenery:{}",
                       sceneryNames[static_cast<std::size_t>(target.slot) - firstScenery]);
  }
  return target.size > 1 ? fmt::format("{}:{}", target.type, target.size) : target.type;
}

io::Result<Target> parseTarget(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const std::string_view head = text.substr(0, colon);
  const std::string_view tail = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  int size = 1;
  const char* end = tail.data() + tail.size();
  if (!tail.empty() && std::from_chars(tail.data(), tail.data() + tail.size(), size).ptr != end) {
    if (json::sameName(head, "trex")) {
      return parsePose(tail);
    }
    if (json::sameName(head, "scenery")) {
      return parseScenery(tail);
    }
    size = 0;
  }
  const double largest = pack::fieldInfo(pack::Section::Rules, "maxObstacleLength").maximum;
  if (json::folded(head).empty() || size < 1 || size > largest) {
    return io::Error{
        fmt::format("\"{}\" names no place in a pack. Write TYPE, TYPE:SIZE with a size up to {}, "
                    "trex:POSE or scenery:PIECE",
                    text, largest)};
  }
  return Target::obstacle(std::string(head), size);
}

sim::Rect extentOf(const Candidate& candidate) {
  return {0, 0, std::max(1, toField(candidate.canvasWidth, candidate.scale)),
          std::max(1, toField(candidate.canvasHeight, candidate.scale))};
}

pack::Boxes boxesOf(const Candidate& candidate, int frame) {
  const sim::Kind usual = candidate.target.slot == Slot::Trex ? sim::Kind::Hurt : sim::Kind::Hit;
  pack::Boxes boxes;
  for (const SourceBox& box : candidate.frames[static_cast<std::size_t>(frame)].boxes) {
    // Rounding edges, not sizes, keeps neighbours touching.
    const int left = toField(box.x, candidate.scale);
    const int top = toField(box.y, candidate.scale);
    const int width = std::max(1, toField(box.x + box.width, candidate.scale) - left);
    const int height = std::max(1, toField(box.y + box.height, candidate.scale) - top);
    boxes.push_back({{left, top, width, height}, box.kind.value_or(usual), box.name, box.locked});
  }
  return boxes;
}

io::Image pixelsOf(const Candidate& candidate, int frame) {
  const SourceFrame& source = candidate.frames[static_cast<std::size_t>(frame)];
  io::Image canvas(candidate.canvasWidth, candidate.canvasHeight);
  copyPixels(*source.image, source.rect, canvas, source.offsetX, source.offsetY);
  return canvas;
}

}  // namespace rexbox::exchange
