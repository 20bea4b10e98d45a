#pragma once

#include <cstdint>

#include "base/geometry/rect.hpp"

namespace rexbox {

/// SplitMix64.
struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() {
    state += 0x9E3779B97F4A7C15ULL;
    std::uint64_t mixed = state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
    return mixed ^ (mixed >> 31U);
  }
  /// In [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  /// From low to high, both included.
  constexpr std::int64_t pick(std::int64_t low, std::int64_t high) {
    return low + floorToInt(unit() * static_cast<double>(high - low + 1));
  }
  bool operator==(const Random&) const = default;
};

}  // namespace rexbox
