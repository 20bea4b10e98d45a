#include <cmath>

#include "pack/fields.hpp"
#include "pack/read.hpp"
#include "pack/write.hpp"

namespace rexbox::pack {
namespace {

template <class Owner>
void mergeNumbers(const Merge<Owner>& merge, std::span<const Field<Owner>> fields) {
  for (const Field<Owner>& field : fields) {
    merge.field(
        field.key, [&](const Owner& owner) { return field.get(owner); },
        [](double number) {
          return std::isinf(number) ? json::Value() : json::plainNumber(number);
        });
  }
}

/// What the object gives as it stands, laid over its parent.
template <class Owner, class Apply>
Owner readOver(const Owner& base, const json::Value& own, Apply apply) {
  Owner result = base;
  apply(Origin{nullptr, &own}, result);
  return result;
}

const auto choiceToJson = [](auto choice) { return json::Value(nameOf(choice)); };

template <class Owner, class GetLook>
void mergeBoxes(const Merge<Owner>& merge, std::string_view key, GetLook look, sim::Kind kind) {
  merge.field(
      key, [&](const Owner& owner) -> const auto& { return look(owner).boxes; },
      [&](const auto& boxes) { return boxes ? boxesToJson(*boxes, kind) : json::Value(); });
}

template <class Owner, class GetLook>
void mergeSprite(const Merge<Owner>& merge, std::string_view key, GetLook look, sim::Kind kind) {
  merge.field(
      key, [&](const Owner& owner) -> const auto& { return look(owner).sprite; },
      [&](const Sprite& sprite) { return spriteToJson(sprite, kind); });
}

json::Value heightsToJson(const std::vector<int>& heights) {
  return heights.size() == 1 ? json::Value(heights.front())
                             : json::Array(heights.begin(), heights.end());
}

json::Value groupsToJson(const std::map<int, Look>& groups, const json::Value& before) {
  json::Value result = json::Object{};
  for (const auto& [size, look] : groups) {
    json::Value group = before[std::to_string(size)];
    const auto setOrErase = [&](const char* key, json::Value value) {
      value.isNull() ? group.erase(key) : group.set(key, std::move(value));
    };
    setOrErase("collisionBoxes",
               look.boxes ? boxesToJson(*look.boxes, sim::Kind::Hit) : json::Value());
    setOrErase("sprite", spriteToJson(look.sprite, sim::Kind::Hit));
    result.set(std::to_string(size), std::move(group));
  }
  return result;
}

}  // namespace

void mergeRules(json::Value& own, const sim::Rules& wanted, const sim::Rules* inherited) {
  const auto current =
      readOver(inherited != nullptr ? *inherited : blankPack().rules, own, applyRules);
  mergeNumbers<sim::Rules>({own, wanted, current, inherited}, ruleFields());
}

void mergeTrex(json::Value& own, const TrexDef& wanted, const TrexDef* inherited) {
  const TrexDef& base = inherited != nullptr ? *inherited : *blankPack().trex;
  TrexDef current = readOver(base, own, applyTrex);
  const Merge<TrexDef> merge{own, wanted, current, inherited};
  mergeNumbers(merge, trexFields());
  merge.field("outerBox", [](const TrexDef& trex) { return trex.outerBox; }, choiceToJson);

  // A strip sprite follows the size, which may just have changed.
  current = readOver(base, own, applyTrex);
  for (const Pose pose : allPoses) {
    const auto look = [&](const TrexDef& trex) -> const Look& { return trex.look(pose); };
    if (collides(pose)) {
      editChild(own, "collisionBoxes", [&](json::Value& poses) {
        mergeBoxes<TrexDef>({poses, wanted, current, inherited}, nameOf(pose), look,
                            sim::Kind::Hurt);
      });
    }
    editChild(own, "sprites", [&](json::Value& poses) {
      mergeSprite<TrexDef>({poses, wanted, current, inherited}, nameOf(pose), look,
                           sim::Kind::Hurt);
    });
  }
}

void mergeType(json::Value& own, const ObstacleDef& wanted, const ObstacleDef* inherited) {
  ObstacleDef base = inherited != nullptr ? *inherited : newType({});
  if (inherited == nullptr) {
    base.single.boxes.reset();  // A new type must spell out its boxes, even if there are none.
  }
  ObstacleDef current = readOver(base, own, applyType);
  const Merge<ObstacleDef> merge{own, wanted, current, inherited};
  // The size comes first and `yPos` after it, as people write them.
  mergeNumbers(merge, obstacleFields().first(2));
  merge.field("yPos", [](const ObstacleDef& type) { return type.yPos; }, heightsToJson);
  mergeNumbers(merge, obstacleFields().subspan(2));
  merge.field("outerBox", [](const ObstacleDef& type) { return type.outerBox; }, choiceToJson);
  merge.field("grouping", [](const ObstacleDef& type) { return type.grouping; }, choiceToJson);

  current = readOver(base, own, applyType);
  const auto single = [](const ObstacleDef& type) -> const Look& { return type.single; };
  mergeBoxes(merge, "collisionBoxes", single, sim::Kind::Hit);
  mergeSprite(merge, "sprite", single, sim::Kind::Hit);
  merge.field(
      "groups", [](const ObstacleDef& type) -> const auto& { return type.groups; },
      [&](const auto& groups) { return groupsToJson(groups, own["groups"]); });
}

}  // namespace rexbox::pack
