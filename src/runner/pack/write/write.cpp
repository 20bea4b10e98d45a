#include "runner/pack/write/write.hpp"

#include <algorithm>
#include <functional>

#include "runner/pack/read/read.hpp"

namespace rexbox::pack {
namespace {

using namespace std::string_view_literals;

/// A copy of the object that something was read from, or else an empty one.
json::Value objectAt(const Origin& origin) {
  return origin.value != nullptr && origin.value->isObject() ? *origin.value : json::Object{};
}

/// A default is written only where the file already spells the key out.
void setOptional(json::Value& object, const char* key, json::Value value, bool isDefault) {
  if (!isDefault || object.mentions(key)) {
    object.set(key, std::move(value));
  }
}

void setRect(json::Value& object, const Rect& rect) {
  object.set("x", rect.x);
  object.set("y", rect.y);
  object.set("width", rect.width);
  object.set("height", rect.height);
}

void setImage(json::Value& object, const std::string& path) {
  if (normalAssetPath(object["image"].text()) != path) {
    object.set("image", path);
  }
}

json::Value boxToJson(const BoxDef& box, Kind defaultKind) {
  const Rect& rect = box.rect;
  if (box.origin.value != nullptr && box.origin.value->isArray() && box.name.empty() &&
      box.kind == defaultKind && !box.locked) {
    json::Value list = json::Array{rect.x, rect.y, rect.width, rect.height};
    list.offset = box.origin.value->offset;
    return list;
  }
  json::Value object = objectAt(box.origin);
  setRect(object, rect);
  setOptional(object, "name", box.name, box.name.empty());
  if (!json::sameName(object["kind"].text(), nameOf(box.kind))) {
    setOptional(object, "kind", nameOf(box.kind), box.kind == defaultKind);
  }
  setOptional(object, "locked", box.locked, !box.locked);
  return object;
}

/// Null for no list.
json::Value boxesToJson(const std::optional<Boxes>& boxes, Kind defaultKind) {
  if (!boxes) {
    return {};
  }
  json::Array list;
  for (const BoxDef& box : *boxes) {
    list.push_back(boxToJson(box, defaultKind));
  }
  return list;
}

json::Value frameToJson(const Frame& frame, const std::string& spriteImage, Kind defaultKind) {
  json::Value object = objectAt(frame.origin);
  setRect(object, frame.rect);
  if (frame.image != spriteImage || object.mentions("image")) {
    setImage(object, frame.image);
  }
  setOptional(object, "offsetX", frame.offsetX, frame.offsetX == 0);
  setOptional(object, "offsetY", frame.offsetY, frame.offsetY == 0);
  if (frame.duration) {
    object.set("duration", json::plainNumber(*frame.duration));
  } else {
    object.erase("duration");
  }
  setOrErase(object, "collisionBoxes", boxesToJson(frame.boxes, defaultKind));
  return object;
}

/// Null for no art.
json::Value spriteToJson(const Sprite& sprite, Kind defaultKind) {
  if (sprite.empty()) {
    return {};
  }
  json::Value object = objectAt(sprite.origin);
  std::string image = normalAssetPath(object["image"].text());
  if (std::ranges::count(sprite.frames, image, &Frame::image) == 0) {
    image = sprite.frames.front().image;
  }
  setImage(object, image);
  setOptional(object, "scale", json::plainNumber(sprite.scale), sprite.scale == 1);
  for (const char* stripKey : {"x", "y", "width", "height"}) {
    object.erase(stripKey);
  }
  json::Array frames;
  for (const Frame& frame : sprite.frames) {
    frames.push_back(frameToJson(frame, image, defaultKind));
  }
  object.set("frames", std::move(frames));
  return object;
}

/// Writes the fields that differ from `current`, which is what the object gives as it stands.
template <class Owner>
struct FieldWriter {
  json::Value& own;
  const Owner& wanted;
  const Owner& current;
  const Owner* inherited;

  /// `get` is a member of the owner, or a function of it.
  template <class Get, class Convert>
  void field(std::string_view key, Get get, Convert convert) const {
    const auto& value = std::invoke(get, wanted);
    if (value == std::invoke(get, current)) {
      return;
    }
    if (inherited != nullptr && value == std::invoke(get, *inherited)) {
      own.erase(key);
    } else {
      own.set(key, convert(value));
    }
  }

  /// The plain fields that `chosen` accepts.
  template <class Chosen>
  void plainFields(Chosen chosen) const {
    for (const Field<Owner>& plain : fieldsOf<Owner>()) {
      if (chosen(plain)) {
        field(plain.key, [&](const Owner& owner) { return plain.get(owner); }, std::identity());
      }
    }
  }
  void plainFields() const {
    plainFields([](const Field<Owner>&) { return true; });
  }
};

/// What the object gives as it stands, laid over its parent.
template <class Owner, class Apply>
Owner readOver(const Owner& base, const json::Value& own, Apply apply) {
  Owner result = base;
  apply(Origin{nullptr, &own}, result);
  return result;
}

void writeBoxes(const FieldWriter<Animation>& writer, std::string_view key, Kind kind) {
  writer.field(key, &Animation::boxes, [&](const auto& boxes) { return boxesToJson(boxes, kind); });
}

void writeSprite(const FieldWriter<Animation>& writer, std::string_view key, Kind kind) {
  writer.field(key, &Animation::sprite, [&](const Sprite& art) { return spriteToJson(art, kind); });
}

json::Value groupsToJson(const std::map<int, Animation>& groups, const json::Value& before) {
  json::Value result = json::Object{};
  for (const auto& [size, animation] : groups) {
    json::Value group = before[std::to_string(size)];
    setOrErase(group, "collisionBoxes", boxesToJson(animation.boxes, Kind::Hit));
    setOrErase(group, "sprite", spriteToJson(animation.sprite, Kind::Hit));
    result.set(std::to_string(size), std::move(group));
  }
  return result;
}

json::Value sceneryArt(const Sprite& sprite) {
  return spriteToJson(sprite, Kind::Hit);
}

/// A layer, the clouds or the night, written over what the file had.
template <class Part>
json::Value partToJson(const Part& part, json::Value object) {
  if constexpr (!std::is_same_v<Part, Night>) {
    if (part.sprite.empty()) {
      return {};
    }
    object.set("sprite", sceneryArt(part.sprite));
  }
  for (const Field<Part>& field : fieldsOf<Part>()) {
    setOrErase(object, field.key, field.get(part));
  }
  if constexpr (std::is_same_v<Part, Night>) {
    setOrErase(object, "moon", sceneryArt(part.moon));
    setOrErase(object, "stars", sceneryArt(part.stars));
  }
  return part == Part{} ? json::Value() : object;
}

template <class Piece>
json::Value pieceToJson(const Piece& piece, const json::Value& before) {
  if constexpr (std::is_same_v<Piece, io::Color>) {
    return piece.a == 0 ? json::Value() : io::hexOf(piece);
  } else if constexpr (std::is_same_v<Piece, Sprite>) {
    return sceneryArt(piece);
  } else if constexpr (std::is_same_v<Piece, std::vector<Layer>>) {
    json::Array list;
    for (const Layer& layer : piece) {
      list.push_back(partToJson(layer, {}));
    }
    return list;
  } else {
    return partToJson(piece, before);
  }
}

/// Sets exactly the level's own keys.
void writeLevelScenery(json::Value& own, const LevelDef& wanted, const Pack& pack) {
  const json::Value before = own;
  Scenery current{};
  applyScenery({nullptr, &before}, imageSizesOf(pack), current);
  forEachSceneryKey([&](const char* key, auto member) {
    if (!wanted.sceneryKeys.contains(key)) {
      own.erase(key);
    } else if (!own.mentions(key) || *wanted.scenery.*member != current.*member) {
      own.set(key, pieceToJson(*wanted.scenery.*member, before[key]));
    }
  });
}

json::Value musicToJson(const SoundAsset& music) {
  return music.path.empty() ? json::Value() : music.path;
}

json::Value levelToJson(const LevelDef& level, const Pack& pack) {
  json::Value object = objectAt(level.origin);
  setOptional(object, "name", level.name, level.name.empty());
  object.set("from", level.from);
  editChild(object, "weights", [&](json::Value& own) {
    std::erase_if(own.editMembers(), [&](const json::Member& member) {
      return std::ranges::none_of(level.weights,
                                  [&](const auto& weight) { return weight.first == member.key; });
    });
    for (const auto& [name, weight] : level.weights) {
      own.set(name, weight);
    }
  });
  editChild(object, "scenery", [&](json::Value& own) { writeLevelScenery(own, level, pack); });
  if (!level.music) {
    object.erase("music");
  } else if (!object.mentions("music") ||
             normalAssetPath(object["music"].text()) != level.music->path) {
    object.set("music", musicToJson(*level.music));
  }
  return object;
}

}  // namespace

void writeRules(json::Value& own, const sim::Rules& wanted, const sim::Rules* inherited) {
  sim::Rules current = inherited != nullptr ? *inherited : blankPack().rules;
  applyFields(own, current);
  FieldWriter<sim::Rules>{own, wanted, current, inherited}.plainFields();
}

void writeTrex(json::Value& own, const TrexDef& wanted, const TrexDef* inherited) {
  const TrexDef& base = inherited != nullptr ? *inherited : *blankPack().trex;
  TrexDef current = readOver(base, own, applyTrex);
  const FieldWriter<TrexDef> writer{own, wanted, current, inherited};
  writer.plainFields();
  // A strip sprite follows the size, which may just have changed.
  current = readOver(base, own, applyTrex);
  for (const Pose pose : sim::allPoses) {
    const auto writerOfPose = [&](json::Value& poses) {
      return FieldWriter<Animation>{poses, wanted.animation(pose), current.animation(pose),
                                    inherited != nullptr ? &inherited->animation(pose) : nullptr};
    };
    if (collides(pose)) {
      editChild(own, "collisionBoxes", [&](json::Value& poses) {
        writeBoxes(writerOfPose(poses), nameOf(pose), Kind::Hurt);
      });
    }
    editChild(own, "sprites", [&](json::Value& poses) {
      writeSprite(writerOfPose(poses), nameOf(pose), Kind::Hurt);
    });
  }
}

void writeType(json::Value& own, const ObstacleDef& wanted, const ObstacleDef* inherited) {
  ObstacleDef base = inherited != nullptr ? *inherited : newType({});
  if (inherited == nullptr) {
    base.single.boxes.reset();  // A new type must spell out its boxes, even if there are none.
  }
  ObstacleDef current = readOver(base, own, applyType);
  const FieldWriter<ObstacleDef> writer{own, wanted, current, inherited};
  // New keys go in as people write them: the size, `yPos`, the other numbers, then the choices.
  writer.plainFields([](const auto& field) {
    return field.key == "width"sv || field.key == "height"sv || field.key == "yPos"sv;
  });
  writer.plainFields([](const auto& field) { return field.isNumber(); });
  writer.plainFields();
  current = readOver(base, own, applyType);
  const auto writerOf = [&](Animation ObstacleDef::* animation) {
    return FieldWriter<Animation>{own, wanted.*animation, current.*animation,
                                  inherited != nullptr ? &(inherited->*animation) : nullptr};
  };
  writeBoxes(writerOf(&ObstacleDef::single), "collisionBoxes", Kind::Hit);
  writeSprite(writerOf(&ObstacleDef::single), "sprite", Kind::Hit);
  writeSprite(writerOf(&ObstacleDef::vanish), "vanish", Kind::Hit);
  writer.field("motion", &ObstacleDef::motion,
               [&](const sim::Path& path) { return pathToJson(path, own["motion"]); });
  writer.field("groups", &ObstacleDef::groups,
               [&](const auto& groups) { return groupsToJson(groups, own["groups"]); });
}

void writeScenery(json::Value& own, const Pack& wanted, const Pack* inherited) {
  const json::Value before = own;
  Scenery current = *(inherited != nullptr ? *inherited : blankPack()).scenery;
  applyScenery({nullptr, &before}, imageSizesOf(wanted), current);
  const FieldWriter<Scenery> writer{own, *wanted.scenery, current,
                                    inherited != nullptr ? &*inherited->scenery : nullptr};
  forEachSceneryKey([&](const char* key, auto member) {
    writer.field(key, member, [&](const auto& piece) { return pieceToJson(piece, before[key]); });
  });
}

void writeSounds(json::Value& own, const Pack& wanted, const Pack* inherited) {
  using Sounds = std::map<std::string, SoundAsset>;
  Sounds current = inherited != nullptr ? inherited->sounds : Sounds{};
  applySounds({nullptr, &own}, current);
  const FieldWriter<Sounds> writer{own, wanted.sounds, current,
                                   inherited != nullptr ? &inherited->sounds : nullptr};
  for (const std::string& event : schemaOf(PackFile::Manifest)["sounds"].keys) {
    writer.field(
        event,
        [&](const Sounds& sounds) { return sounds.contains(event) ? sounds.at(event).path : ""; },
        [](const std::string& path) { return path.empty() ? json::Value() : path; });
  }
}

json::Value partsToJson(const std::vector<PartDef>& parts) {
  json::Array list;
  for (const PartDef& part : parts) {
    json::Value object = objectAt(part.origin);
    object.set("type", part.type);
    setOptional(object, "x", part.x, part.x == 0 && part.origin.value != nullptr);
    setOrErase(object, "yPos", part.yPos ? json::Value(*part.yPos) : json::Value());
    list.push_back(std::move(object));
  }
  return list;
}

json::Value pathToJson(const sim::Path& path, json::Value before) {
  if (path.empty()) {
    return {};
  }
  const sim::Path old = readPath(before);
  if (old.empty() || old.by != path.by) {
    before.set("by", nameOf(path.by));
  }
  if (old.empty() || old.loop != path.loop) {
    before.set("loop", path.loop);
  }
  json::Array points;
  for (const auto& [at, offset] : path.points) {
    points.emplace_back(json::Array{at, offset.x, offset.y});
  }
  before.set("path", std::move(points));
  return before;
}

void writePattern(json::Value& own, const PatternDef& wanted, const PatternDef* inherited) {
  PatternDef current = inherited != nullptr ? *inherited : newPattern({});
  applyPattern({nullptr, &own}, current);
  const FieldWriter<PatternDef> writer{own, wanted, current, inherited};
  writer.plainFields();
  writer.field("parts", &PatternDef::parts, partsToJson);
}

void writeMusicAndLevels(json::Value& own, const Pack& wanted, const Pack* inherited) {
  const Pack& base = inherited != nullptr ? *inherited : blankPack();
  const json::Value before = own;
  const Origin root{nullptr, &before};
  Pack current;
  current.music = before.find("music") != nullptr ? readSound(childOf(root, "music")) : base.music;
  current.levels = base.levels;
  applyLevels(childOf(root, "levels"), imageSizesOf(wanted), current.levels);
  const FieldWriter<Pack> writer{own, wanted, current, &base};
  writer.field("music", &Pack::music, musicToJson);
  writer.field("levels", &Pack::levels, [&](const std::vector<LevelDef>& levels) {
    json::Array list;
    for (const LevelDef& level : levels) {
      list.push_back(levelToJson(level, wanted));
    }
    return list;
  });
}

}  // namespace rexbox::pack
