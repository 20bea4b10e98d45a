#pragma once

#include "runner/pack/model/pack.hpp"

namespace rexbox::pack {

/// Writes a small working mod into a folder that is new or empty, with the schemas beside it.
[[nodiscard]] io::Failure createStarterMod(const io::Path& folder);

}  // namespace rexbox::pack
