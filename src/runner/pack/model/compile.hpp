#pragma once

#include "runner/pack/model/pack.hpp"

namespace rexbox::pack {

/// The accessibility options that change the course.
struct Mode {
  bool slow = false;
  bool audioCues = false;
  bool operator==(const Mode&) const = default;
};

/// Types keep their indices. Safe for a pack with findings, if its values are within their ranges.
sim::Game compile(const Pack& pack, Mode mode = {});

}  // namespace rexbox::pack
