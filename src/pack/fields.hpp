#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pack/definitions.hpp"

// The plain numeric fields. Reading, saving and the editor's inspector all walk these tables.
namespace rexbox::pack {

/// What the schemas say about a field.
struct FieldInfo {
  std::string title;
  std::string description;
  std::string unit;
  double minimum = 0;
  double maximum = 0;
  /// Infinite for "never", which only `multipleSpeed` allows.
  double fallback = 0;
};

enum class Section : std::uint8_t { Rules, Trex, Obstacle, Box, Sprite, Frame };
/// Works for any key of the section, numeric or not.
FieldInfo fieldInfo(Section section, std::string_view key);

template <class Owner>
struct Field {
  const char* key = nullptr;
  /// Exactly one is set.
  int Owner::* whole = nullptr;
  double Owner::* real = nullptr;

  double get(const Owner& owner) const { return whole != nullptr ? owner.*whole : owner.*real; }
  void set(Owner& owner, double value) const {
    if (whole != nullptr) {
      owner.*whole = static_cast<int>(value);
    } else {
      owner.*real = value;
    }
  }
};

std::span<const Field<sim::Rules>> ruleFields();
std::span<const Field<TrexDef>> trexFields();
std::span<const Field<ObstacleDef>> obstacleFields();

}  // namespace rexbox::pack
