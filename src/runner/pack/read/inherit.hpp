#pragma once

#include "runner/pack/read/assets.hpp"
#include "runner/pack/read/parent_chain.hpp"

namespace rexbox::pack {

/// Lays one pack's files over its parent, which may be null. Reports what is then missing or
/// doubled; if the parent is not `fullyKnown`, nothing counts as missing.
Pack inherit(const std::shared_ptr<const Pack>& parent, bool fullyKnown, const PackFiles& files,
             AssetStore& assets, json::Diagnostics& diagnostics);

}  // namespace rexbox::pack
