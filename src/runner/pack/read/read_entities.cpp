#include <charconv>

#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/read.hpp"

namespace rexbox::pack {
namespace {

void applyAnimation(const Origin& boxes, const Origin& sprite, Kind kind, Strip strip,
                    Animation& animation) {
  if (boxes.value != nullptr) {
    animation.boxes = boxes.value->isNull() ? std::optional<Boxes>() : readBoxes(boxes, kind);
    animation.origin = boxes;
  }
  if (sprite.value != nullptr) {
    animation.sprite = readSprite(sprite, kind, strip);
  }
}

void applyObstacleAnimation(const Origin& source, const ObstacleDef& type, int size,
                            Animation& animation) {
  applyAnimation(childOf(source, "collisionBoxes"), childOf(source, "sprite"), Kind::Hit,
                 {type.width * size, type.height, type.numFrames}, animation);
}

}  // namespace

const Pack& blankPack() {
  static const Pack blank = [] {
    Pack pack;
    applyDefaults(schemaOf(Section::Rules), pack.rules);
    applyDefaults(schemaOf(Section::Trex), pack.trex.edit());
    applyDefaults(schemaOf(Section::Scenery), pack.scenery.edit());
    return pack;
  }();
  return blank;
}

ObstacleDef newType(std::string name) {
  static const ObstacleDef blank = [] {
    ObstacleDef type;
    applyDefaults(schemaOf(Section::Obstacle), type);
    type.single.boxes.emplace();
    return type;
  }();
  ObstacleDef type = blank;
  type.name = std::move(name);
  return type;
}

void applyRules(const Origin& source, sim::Rules& rules) {
  if (source.value != nullptr) {
    applyFields(*source.value, rules);
  }
}

void applyTrex(const Origin& source, TrexDef& trex) {
  if (source.value == nullptr) {
    return;
  }
  trex.origins.layers.push_back(source);
  applyFields(*source.value, trex);
  for (const Pose pose : sim::allPoses) {
    const Origin boxes = childOf(childOf(source, "collisionBoxes"), nameOf(pose));
    applyAnimation(collides(pose) ? boxes : Origin{},
                   childOf(childOf(source, "sprites"), nameOf(pose)), Kind::Hurt,
                   {trex.widthOf(pose), trex.height}, trex.animation(pose));
  }
}

void applyType(const Origin& source, ObstacleDef& type) {
  const json::Value& value = *source.value;
  type.origins.layers.push_back(source);
  applyFields(value, type);
  applyObstacleAnimation(source, type, 1, type.single);
  applyAnimation({}, childOf(source, "vanish"), Kind::Hit, {type.width, type.height}, type.vanish);
  if (const json::Value* motion = value.find("motion")) {
    type.motion = readPath(*motion);
  }
  if (const json::Value* groups = value.find("groups")) {
    type.groups.clear();
    for (const json::Member& group : groups->members()) {
      if (!group.value.rejected && group.key.find('_') == std::string::npos) {
        int size = 0;
        std::from_chars(group.key.data(), group.key.data() + group.key.size(), size);
        applyObstacleAnimation({source.document, &group.value}, type, size, type.groups[size]);
      }
    }
  }
}

}  // namespace rexbox::pack
