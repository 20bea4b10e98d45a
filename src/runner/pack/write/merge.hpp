#pragma once

#include <string>
#include <vector>

#include "runner/pack/model/pack.hpp"

namespace rexbox::pack {

enum class Side : std::uint8_t { Mine, Theirs };

struct Merged {
  Pack pack;
  /// What both sides changed in different ways, such as "BAT, box 2, width".
  std::vector<std::string> conflicts;
};

/// `theirs` with the changes that lead from `base` to `mine`, field by field. It keeps the files
/// that `theirs` was read from, and so their comments. `winner` settles the conflicts.
Merged merge(const Pack& base, const Pack& mine, const Pack& theirs, Side winner);

}  // namespace rexbox::pack
