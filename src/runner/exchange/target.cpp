#include "runner/exchange/target.hpp"

#include <fmt/ranges.h>

#include <charconv>

#include "runner/pack/model/entity.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::exchange {

namespace {

/// By Slot, from Ground.
constexpr std::array<std::string_view, 9> sceneryNames{
    "ground", "clouds", "moon", "stars", "digits", "gameOver", "restart", "finish", "layer"};

constexpr auto firstScenery = static_cast<std::size_t>(Slot::Ground);

io::Result<Target> parsePose(std::string_view name) {
  for (const sim::Pose pose : sim::allPoses) {
    if (json::sameName(name, nameOf(pose))) {
      return Target::trex(pose);
    }
  }
  return io::Error{
      fmt::format("the T-rex has no pose \"{}\". Use running, jumping, ducking, waiting, crashed, "
                  "attacking or falling",
                  name)};
}

io::Result<Target> parseScenery(std::string_view name) {
  constexpr std::string_view layer = "layer";
  if (int number = 0;
      name.starts_with(layer) && name.size() > layer.size() &&
      std::from_chars(name.data() + layer.size(), name.data() + name.size(), number).ptr ==
          name.data() + name.size() &&
      number > 0) {
    return Target::scenery(Slot::Layer, number);
  }
  for (std::size_t index = 0; index < sceneryNames.size(); ++index) {
    if (json::sameName(name, sceneryNames[index])) {
      return Target::scenery(static_cast<Slot>(firstScenery + index));
    }
  }
  return io::Error{fmt::format("there is no scenery called \"{}\". Use one of: {}", name,
                               fmt::join(sceneryNames, ", "))};
}

}  // namespace

std::string toText(const Target& target) {
  if (target.slot == Slot::Trex) {
    return "trex:" + json::folded(nameOf(target.pose));
  }
  if (target.slot == Slot::Layer && target.size > 0) {
    return fmt::format("scenery:layer{}", target.size);
  }
  if (target.isScenery()) {
    return fmt::format("scenery:{}",
                       sceneryNames[static_cast<std::size_t>(target.slot) - firstScenery]);
  }
  if (target.size == pack::vanishSize) {
    return target.type + ":vanish";
  }
  return target.size > 1 ? fmt::format("{}:{}", target.type, target.size) : target.type;
}

io::Result<Target> parseTarget(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const std::string_view head = text.substr(0, colon);
  const std::string_view tail = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  // A number that is too large leaves it at 0.
  int size = tail.empty() ? 1 : 0;
  const char* end = tail.data() + tail.size();
  if (!tail.empty() && std::from_chars(tail.data(), tail.data() + tail.size(), size).ptr != end) {
    if (json::sameName(head, "trex")) {
      return parsePose(tail);
    }
    if (json::sameName(head, "scenery")) {
      return parseScenery(tail);
    }
    if (json::sameName(tail, "vanish") && !json::folded(head).empty()) {
      return Target::obstacle(std::string(head), pack::vanishSize);
    }
    size = 0;
  }
  const double largest = pack::fieldInfo(pack::Section::Rules, "maxObstacleLength").maximum;
  if (json::folded(head).empty() || size < 1 || size > largest) {
    return io::Error{fmt::format(
        "\"{}\" names no place in a pack. Write TYPE, TYPE:SIZE with a size up to {}, "
        "TYPE:vanish, TYPE:pickup, TYPE:platform, TYPE:hole, trex:POSE or scenery:PIECE",
        text, largest)};
  }
  return Target::obstacle(std::string(head), size);
}

EntityRef entityOf(const pack::Pack& pack, const Target& target) {
  return target.slot == Slot::Trex ? pack::trexIn(target.pose)
                                   : pack::groupOf(pack.findType(target.type), target.size);
}

Target targetOf(const pack::Pack& pack, EntityRef entity) {
  return pack::isTrex(entity) ? Target::trex(pack::poseOf(entity))
                              : Target::obstacle(pack.type(entity.id).name, entity.animation + 1);
}

}  // namespace rexbox::exchange
