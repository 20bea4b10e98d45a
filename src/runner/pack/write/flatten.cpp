#include "runner/pack/model/course.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/model/schemas.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

template <class Owner>
json::Value withDefaults(const Owner& owner, json::Value object = json::Object{}) {
  // The numbers, then the choices. `yPos` is never at a default, so it comes with the boxes.
  for (const bool numbers : {true, false}) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
      if (const json::Value value = field.get(owner);
          (numbers ? field.isNumber() && !value.isNull() : value.isString()) &&
          field.isInUse(owner)) {
        object.set(field.key, value);
      }
    }
  }
  return object;
}

/// Boxes may have been read as lists or with other spellings; programs get one form.
void forgetOrigins(Animation& animation) {
  const auto forget = [](std::optional<Boxes>& boxes) {
    for (std::size_t index = 0; boxes && index < boxes->size(); ++index) {
      (*boxes)[index].origin = {};
    }
  };
  forget(animation.boxes);
  animation.sprite.origin = {};
  for (Frame& frame : animation.sprite.frames) {
    frame.origin = {};
    forget(frame.boxes);
  }
}

json::Array flatPatterns(const Pack& pack) {
  json::Array list;
  for (PatternDef pattern : pack.patterns) {
    for (PartDef& part : pattern.parts) {
      part = {part.type, part.x, heightOf(pack, part)};
    }
    json::Value entry = withDefaults(pattern, json::object({{"name", pattern.name}}));
    writePattern(entry, pattern, nullptr);
    list.push_back(std::move(entry));
  }
  return list;
}

}  // namespace

json::Value flatten(const Pack& pack) {
  json::Value root = json::object({{"format", 1},
                                   {"name", pack.name},
                                   {"description", pack.description},
                                   {"rules", withDefaults(pack.rules)}});
  if (!pack.author.empty()) {
    root.set("author", pack.author);
  }
  editChild(root, "scenery", [&](json::Value& own) { writeScenery(own, pack, nullptr); });
  editChild(root, "sounds", [&](json::Value& own) { writeSounds(own, pack, nullptr); });
  writeMusicAndLevels(root, pack, nullptr);

  TrexDef trex = *pack.trex;
  std::for_each(trex.poses.begin(), trex.poses.end(), forgetOrigins);
  json::Value runner = withDefaults(trex);
  writeTrex(runner, trex, nullptr);
  root.set("trex", std::move(runner));

  json::Array types;
  for (const auto& shared : pack.types) {
    ObstacleDef type = *shared;
    forgetOrigins(type.single);
    forgetOrigins(type.vanish);
    for (auto& [size, animation] : type.groups) {
      forgetOrigins(animation);
    }
    json::Value entry = withDefaults(type, json::object({{"type", type.name}}));
    writeType(entry, type, nullptr);
    types.push_back(std::move(entry));
  }
  json::Value obstacles = json::object({{"types", std::move(types)}});
  if (!pack.patterns.empty()) {
    obstacles.set("patterns", flatPatterns(pack));
  }
  root.set("format", std::max({formatNeeded(root, schemaOf(PackFile::Manifest)),
                               formatNeeded(root["trex"], schemaOf(PackFile::Trex)),
                               formatNeeded(obstacles, schemaOf(PackFile::Obstacles))}));
  root.set("obstacles", std::move(obstacles));
  return root;
}

}  // namespace rexbox::pack
