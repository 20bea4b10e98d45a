#include <charconv>
#include <limits>

#include "pack/read.hpp"
#include "pack/schemas.hpp"

namespace rexbox::pack {
namespace {

template <class Owner>
void applyDefaults(Section section, std::span<const Field<Owner>> fields, Owner& owner) {
  for (const Field<Owner>& field : fields) {
    field.set(owner, fieldInfo(section, field.key).fallback);
  }
}

template <class Owner>
void applyFields(const json::Value& source, std::span<const Field<Owner>> fields, Owner& owner) {
  for (const Field<Owner>& field : fields) {
    if (const json::Value* value = source.find(field.key)) {
      field.set(owner, value->isNull() ? std::numeric_limits<double>::infinity() : value->number());
    }
  }
}

/// For a field that has two values.
template <class Choice>
void applyChoice(const json::Value* value, Choice first, Choice second, Choice& target) {
  if (value != nullptr) {
    target = json::sameName(value->text(), nameOf(first)) ? first : second;
  }
}

void applyLook(const Origin& boxes, const Origin& sprite, sim::Kind kind, Strip strip, Look& look) {
  if (boxes.value != nullptr) {
    look.boxes = boxes.value->isNull() ? std::optional<Boxes>() : readBoxes(boxes, kind);
    look.origin = boxes;
  }
  if (sprite.value != nullptr) {
    look.sprite = readSprite(sprite, kind, strip);
  }
}

void applyObstacleLook(const Origin& source, const ObstacleDef& type, int size, Look& look) {
  applyLook(childOf(source, "collisionBoxes"), childOf(source, "sprite"), sim::Kind::Hit,
            {type.width * size, type.height, type.numFrames}, look);
}

}  // namespace

const Pack& blankPack() {
  static const Pack blank = [] {
    Pack pack;
    applyDefaults(Section::Rules, ruleFields(), pack.rules);
    applyDefaults(Section::Trex, trexFields(), pack.trex.edit());
    json::Value defaults;
    for (const char* key : {"sky", "ink"}) {
      defaults.set(key, schemaOf(PackFile::Manifest)["scenery"].valueIn({}, key));
    }
    applyScenery({nullptr, &defaults}, {}, pack.scenery.edit());
    return pack;
  }();
  return blank;
}

ObstacleDef newType(std::string name) {
  static const ObstacleDef blank = [] {
    ObstacleDef type;
    applyDefaults(Section::Obstacle, obstacleFields(), type);
    type.single.boxes.emplace();
    return type;
  }();
  ObstacleDef type = blank;
  type.name = std::move(name);
  return type;
}

void applyRules(const Origin& source, sim::Rules& rules) {
  if (source.value != nullptr) {
    applyFields(*source.value, ruleFields(), rules);
  }
}

void applyTrex(const Origin& source, TrexDef& trex) {
  if (source.value == nullptr) {
    return;
  }
  trex.origins.layers.push_back(source);
  applyFields(*source.value, trexFields(), trex);
  applyChoice(source.value->find("outerBox"), sim::OuterBox::Fit, sim::OuterBox::Inset,
              trex.outerBox);
  for (const Pose pose : allPoses) {
    const Origin boxes = childOf(childOf(source, "collisionBoxes"), nameOf(pose));
    applyLook(collides(pose) ? boxes : Origin{}, childOf(childOf(source, "sprites"), nameOf(pose)),
              sim::Kind::Hurt, {trex.widthOf(pose), trex.height}, trex.look(pose));
  }
}

void applyType(const Origin& source, ObstacleDef& type) {
  const json::Value& value = *source.value;
  type.origins.layers.push_back(source);
  applyFields(value, obstacleFields(), type);
  applyChoice(value.find("outerBox"), sim::OuterBox::Fit, sim::OuterBox::Inset, type.outerBox);
  applyChoice(value.find("grouping"), sim::Grouping::Repeat, sim::Grouping::Stretch, type.grouping);
  if (const json::Value* heights = value.find("yPos")) {
    type.yPos.assign(heights->isNumber() ? 1 : 0, heights->integer());
    for (const json::Value& height : heights->items()) {
      type.yPos.push_back(height.rejected ? 0 : height.integer());
    }
  }
  applyObstacleLook(source, type, 1, type.single);
  if (const json::Value* groups = value.find("groups")) {
    type.groups.clear();
    for (const json::Member& group : groups->members()) {
      if (!group.value.rejected && group.key.find('_') == std::string::npos) {
        int size = 0;
        std::from_chars(group.key.data(), group.key.data() + group.key.size(), size);
        applyObstacleLook({source.document, &group.value}, type, size, type.groups[size]);
      }
    }
  }
}

}  // namespace rexbox::pack
