
#include "runner/pack/read/read.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

using namespace std::string_view_literals;

/// What the object gives as it stands, laid over its parent.
template <class Owner, class Apply>
Owner readOver(const Owner& base, const json::Value& own, Apply apply) {
  Owner result = base;
  apply(Origin{nullptr, &own}, result);
  return result;
}

template <class Owner, class GetAnimation>
void mergeBoxes(const Merge<Owner>& merge, std::string_view key, GetAnimation animation,
                Kind kind) {
  merge.field(
      key, [&](const Owner& owner) -> const auto& { return animation(owner).boxes; },
      [&](const auto& boxes) { return boxes ? boxesToJson(*boxes, kind) : json::Value(); });
}

template <class Owner, class GetAnimation>
void mergeSprite(const Merge<Owner>& merge, std::string_view key, GetAnimation animation,
                 Kind kind) {
  merge.field(
      key, [&](const Owner& owner) -> const auto& { return animation(owner).sprite; },
      [&](const Sprite& sprite) { return spriteToJson(sprite, kind); });
}

json::Value groupsToJson(const std::map<int, Animation>& groups, const json::Value& before) {
  json::Value result = json::Object{};
  for (const auto& [size, animation] : groups) {
    json::Value group = before[std::to_string(size)];
    setOrErase(group, "collisionBoxes",
               animation.boxes ? boxesToJson(*animation.boxes, Kind::Hit) : json::Value());
    setOrErase(group, "sprite", spriteToJson(animation.sprite, Kind::Hit));
    result.set(std::to_string(size), std::move(group));
  }
  return result;
}

}  // namespace

void mergeRules(json::Value& own, const sim::Rules& wanted, const sim::Rules* inherited) {
  const auto current =
      readOver(inherited != nullptr ? *inherited : blankPack().rules, own, applyRules);
  Merge<sim::Rules>{own, wanted, current, inherited}.plainFields();
}

void mergeTrex(json::Value& own, const TrexDef& wanted, const TrexDef* inherited) {
  const TrexDef& base = inherited != nullptr ? *inherited : *blankPack().trex;
  TrexDef current = readOver(base, own, applyTrex);
  const Merge<TrexDef> merge{own, wanted, current, inherited};
  merge.plainFields();
  // A strip sprite follows the size, which may just have changed.
  current = readOver(base, own, applyTrex);
  for (const Pose pose : sim::allPoses) {
    const auto animation = [&](const TrexDef& trex) -> const Animation& {
      return trex.animation(pose);
    };
    if (collides(pose)) {
      editChild(own, "collisionBoxes", [&](json::Value& poses) {
        mergeBoxes<TrexDef>({poses, wanted, current, inherited}, nameOf(pose), animation,
                            Kind::Hurt);
      });
    }
    editChild(own, "sprites", [&](json::Value& poses) {
      mergeSprite<TrexDef>({poses, wanted, current, inherited}, nameOf(pose), animation,
                           Kind::Hurt);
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
  // New keys go in as people write them: the size, `yPos`, the other numbers, then the choices.
  merge.plainFields([](const auto& field) {
    return field.key == "width"sv || field.key == "height"sv || field.key == "yPos"sv;
  });
  merge.plainFields([](const auto& field) { return field.isNumber(); });
  merge.plainFields();
  current = readOver(base, own, applyType);
  const auto single = [](const ObstacleDef& type) -> const Animation& { return type.single; };
  mergeBoxes(merge, "collisionBoxes", single, Kind::Hit);
  mergeSprite(merge, "sprite", single, Kind::Hit);
  mergeSprite(
      merge, "vanish", [](const ObstacleDef& type) -> const Animation& { return type.vanish; },
      Kind::Hit);
  merge.field(
      "motion", [](const ObstacleDef& type) -> const auto& { return type.motion; },
      [&](const sim::Path& path) { return pathToJson(path, own["motion"]); });
  merge.field(
      "groups", [](const ObstacleDef& type) -> const auto& { return type.groups; },
      [&](const auto& groups) { return groupsToJson(groups, own["groups"]); });
}

}  // namespace rexbox::pack
