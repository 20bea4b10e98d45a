
#include "runner/pack/model/compile.hpp"

#include "runner/pack/model/entity.hpp"

namespace rexbox::pack {
namespace {

/// Frames and group sizes that use one list of boxes share one shape.
using ShapeCache = std::map<const Boxes*, std::shared_ptr<const sim::Shape>>;

sim::Clip compileClip(const Pack& pack, EntityRef entity, ShapeCache& shapes) {
  const Art art = artOf(pack, entity);
  sim::Clip clip;
  for (int frame = 0; frame < art.frameCount(); ++frame) {
    auto& shape = shapes[&boxesAt(pack, boxSource(pack, entity, frame))];
    if (!shape) {
      shape = std::make_shared<sim::Shape>(shapeOf(pack, entity, frame));
    }
    clip.addFrame(shape, art.durationOf(frame));
  }
  return clip;
}

sim::ObstacleType compileType(const Pack& pack, int index) {
  const ObstacleDef& definition = pack.type(index);
  ShapeCache shapes;
  sim::ObstacleType type{definition, compileClip(pack, groupOf(index), shapes)};
  for (const auto& [size, animation] : definition.groups) {
    type.groups[size] = compileClip(pack, groupOf(index, size), shapes);
  }
  if (type.yPos.empty()) {
    type.yPos = {sim::groundLine - type.height};
  }
  return type;
}

}  // namespace

sim::Game compile(const Pack& pack, Mode mode) {
  sim::Rules rules = pack.rules;
  sim::Trex trex{*pack.trex, {}};
  ShapeCache shapes;
  for (const sim::Pose pose : sim::collidingPoses) {
    trex.clips[static_cast<std::size_t>(pose)] = compileClip(pack, trexIn(pose), shapes);
  }
  std::vector<sim::ObstacleType> types;
  types.reserve(pack.types.size());
  for (int index = 0; index < std::ssize(pack.types); ++index) {
    types.push_back(compileType(pack, index));
  }
  if (mode.slow) {
    slowDown(rules, trex, types);
  }
  return {rules, std::move(trex), std::move(types), mode.audioCues ? 2 : 1};
}

}  // namespace rexbox::pack
