#pragma once

#include <string>
#include <vector>

#include "runner/pack/model/fields.hpp"
#include "runner/pack/model/pack.hpp"

// From definitions to JSON. Each value is built on a copy of the JSON that it was read from, so
// key order, spelling and unknown keys survive.
namespace rexbox::pack {

json::Value boxesToJson(const Boxes& boxes, Kind defaultKind);
json::Value partsToJson(const std::vector<PartDef>& parts);
/// Null for no art.
json::Value spriteToJson(const Sprite& sprite, Kind defaultKind);

/// Sets, in one of a pack's own objects, exactly the keys that make it read as the wanted value.
/// A null `inherited` means a pack or type without a parent, where no key is ever dropped.
void mergeRules(json::Value& own, const sim::Rules& wanted, const sim::Rules* inherited);
void mergeTrex(json::Value& own, const TrexDef& wanted, const TrexDef* inherited);
void mergeType(json::Value& own, const ObstacleDef& wanted, const ObstacleDef* inherited);
void mergeScenery(json::Value& own, const Pack& wanted, const Pack* inherited);
void mergeSounds(json::Value& own, const Pack& wanted, const Pack* inherited);
void mergePattern(json::Value& own, const PatternDef& wanted, const PatternDef* inherited);
/// `own` is the whole of pack.json.
void mergeMusicAndLevels(json::Value& own, const Pack& wanted, const Pack* inherited);
/// Sets exactly the level's own keys.
void mergeLevelScenery(json::Value& own, const LevelDef& wanted, const Pack& pack);
/// Null for none.
json::Value pathToJson(const sim::Path& path, json::Value before);

/// A copy of the object that something was read from, or else an empty one.
json::Value objectAt(const Origin& origin);
/// A default is written only where the file already spells the key out.
void setOptional(json::Value& object, const char* key, json::Value value, bool isDefault);

inline void setOrErase(json::Value& object, const char* key, json::Value value) {
  if (value.isNull()) {
    object.erase(key);
  } else {
    object.set(key, std::move(value));
  }
}

/// Edits the object under `key`, creating it or dropping it as it gains or loses its members.
template <class Edit>
void editChild(json::Value& parent, std::string_view key, Edit edit) {
  json::Value child = parent[key].isObject() ? parent[key] : json::Object{};
  const bool hadMembers = !child.members().empty();
  edit(child);
  if (!child.members().empty()) {
    parent.set(key, std::move(child));
  } else if (hadMembers) {
    parent.erase(key);
  }
}

/// One field of an owner: `current` is what the object gives as it stands.
template <class Owner>
struct Merge {
  json::Value& own;
  const Owner& wanted;
  const Owner& current;
  const Owner* inherited;

  template <class Get, class Convert>
  void field(std::string_view key, Get get, Convert convert) const {
    if (get(wanted) == get(current)) {
      return;
    }
    if (inherited != nullptr && get(wanted) == get(*inherited)) {
      own.erase(key);
    } else {
      own.set(key, convert(get(wanted)));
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

}  // namespace rexbox::pack
