#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runner/pack/model/definitions.hpp"

// The plain fields. Reading, saving, merging, the hash and the inspector all walk these tables.
namespace rexbox::pack {

/// What the schemas say about a field.
struct FieldInfo {
  std::string title;
  std::string description;
  std::string unit;
  double minimum = 0;
  double maximum = 0;
  /// The default. It is infinite for "never", which only `multipleSpeed` allows.
  double fallback = 0;
  std::vector<std::string> choices;
};

enum class Section : std::uint8_t {
  Rules,
  Trex,
  Obstacle,
  Box,
  Sprite,
  Frame,
  Scenery,
  Layer,
  Clouds,
  Night,
  Motion,
  Pattern,
  Part,
  Level
};
/// Works for any key of the section, numeric or not.
FieldInfo fieldInfo(Section section, std::string_view key);

template <class Owner>
struct Field {
  const char* key;
  std::variant<int Owner::*, double Owner::*, bool Owner::*, io::Color Owner::*,
               std::vector<int> Owner::*, sim::OuterBox Owner::*, sim::Grouping Owner::*,
               sim::Gift Owner::*, sim::FallCost Owner::*>
      member;
  /// Whether the field is part of the game's hash. Fields are hashed in the order of their table.
  bool affectsPlay = true;
  int firstFormat = 1;

  /// A later field is hashed and shown only once it is set, so that older packs stay as they were.
  bool isInUse(const Owner& owner) const { return firstFormat == 1 || get(owner) != get(Owner{}); }
  bool isNumber() const { return member.index() <= 1; }
  /// Null for "never", for no colour and for an empty list.
  json::Value get(const Owner& owner) const;
  /// The value must be one that the schema accepts.
  void set(Owner& owner, const json::Value& value) const;
};

/// The fields of Rules, TrexDef, ObstacleDef, PatternDef, Scenery, Layer, Clouds and Night.
template <class Owner>
const std::vector<Field<Owner>>& fieldsOf();

/// Sets the fields that a JSON object has.
template <class Owner>
void applyFields(const json::Value& source, Owner& owner) {
  for (const Field<Owner>& field : fieldsOf<Owner>()) {
    if (const json::Value* value = source.find(field.key)) {
      field.set(owner, *value);
    }
  }
}

}  // namespace rexbox::pack
