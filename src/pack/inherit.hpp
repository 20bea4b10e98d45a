#pragma once

#include "pack/assets.hpp"
#include "pack/lineage.hpp"

namespace rexbox::pack {

/// Lays one pack's files over its parent, which may be null. Reports what is then missing or
/// doubled; if the parent is not `fullyKnown`, nothing counts as missing.
Pack inherit(const std::shared_ptr<const Pack>& parent, bool fullyKnown, const PackFiles& files,
             AssetStore& assets, json::Diagnostics& diagnostics);

}  // namespace rexbox::pack
