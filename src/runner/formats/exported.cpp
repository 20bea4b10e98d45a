#include "runner/formats/exported.hpp"

#include <fmt/core.h>

#include "runner/pack/model/entity.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::exchange {

namespace {

json::Value tuningOf(const pack::ObstacleDef& type) {
  json::Object numbers;
  for (const auto& field : pack::fieldsOf<pack::ObstacleDef>()) {
    if (field.isNumber()) {
      numbers.push_back({field.key, field.get(type)});
    }
  }
  std::ranges::sort(numbers, {}, &json::Member::key);
  json::Value tuning = json::object({{"numbers", numbers},
                                     {"yPos", json::Array(type.yPos.begin(), type.yPos.end())},
                                     {"outerBox", nameOf(type.outerBox)},
                                     {"grouping", nameOf(type.grouping)}});
  pack::setOrErase(tuning, "motion", pack::pathToJson(type.motion, {}));
  for (const auto& field : pack::fieldsOf<pack::ObstacleDef>()) {
    if (field.firstFormat >= 3 && field.isInUse(type)) {
      tuning.set(field.key, field.get(type));
    }
  }
  return tuning;
}

}  // namespace

std::vector<sprite::ExportedEntity> entitiesToExport(const pack::Pack& pack) {
  // By pose. These are the names that an import understands in anyone's file.
  constexpr std::array poseTags{"run", "jump", "duck", "idle", "crash", "attack", "fall"};
  const json::Value none = json::object({{"numbers", json::Object{}}, {"yPos", json::Array{}}});
  std::vector<sprite::ExportedEntity> entities(pack.types.size() + 1);
  for (const sprite::EntityRef entity : ownAnimations(pack)) {
    auto& [name, animations] = entities[entity.id + 1];
    name = pack::isTrex(entity) ? "trex" : pack.type(entity.id).name;
    if (const sprite::Animation& own = *pack.findAnimation(entity);
        own.sprite.empty() && !own.boxes) {
      continue;
    }
    const bool isBase = entity == entity.base();
    if (pack::isTrex(entity)) {
      animations.push_back({entity, poseTags[entity.animation],
                            json::object({{"pose", nameOf(pack::poseOf(entity))}}), none});
      if (isBase) {
        animations.back().tuning.set("outerBox", nameOf(pack.trex->outerBox));
      }
    } else {
      const int size = pack::groupSize(entity);
      const std::string ending = pack::isVanish(entity) ? "_VANISH" : fmt::format("_X{}", size);
      animations.push_back(
          {entity, isBase ? name : name + ending,
           json::object(
               {{"type", name}, {"size", pack::isVanish(entity) ? json::Value("vanish") : size}}),
           isBase ? tuningOf(pack.type(entity.id)) : none});
    }
  }
  return entities;
}

}  // namespace rexbox::exchange
