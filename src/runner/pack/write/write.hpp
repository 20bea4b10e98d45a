#pragma once

#include <string_view>
#include <vector>

#include "runner/pack/model/fields.hpp"
#include "runner/pack/model/pack.hpp"

// From definitions to JSON. Each value is built on a copy of the JSON that it was read from, so
// key order, spelling and unknown keys survive.
namespace rexbox::pack {

/// Sets, in one of a pack's own objects, exactly the keys that make it read as the wanted value.
/// A null `inherited` means a pack or type without a parent, where no key is ever dropped.
void writeRules(json::Value& own, const sim::Rules& wanted, const sim::Rules* inherited);
void writeTrex(json::Value& own, const TrexDef& wanted, const TrexDef* inherited);
void writeType(json::Value& own, const ObstacleDef& wanted, const ObstacleDef* inherited);
void writeScenery(json::Value& own, const Pack& wanted, const Pack* inherited);
void writeSounds(json::Value& own, const Pack& wanted, const Pack* inherited);
void writePattern(json::Value& own, const PatternDef& wanted, const PatternDef* inherited);
/// `own` is the whole of pack.json.
void writeMusicAndLevels(json::Value& own, const Pack& wanted, const Pack* inherited);

json::Value partsToJson(const std::vector<PartDef>& parts);
/// Null for none.
json::Value pathToJson(const sim::Path& path, json::Value before);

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

}  // namespace rexbox::pack
