#pragma once

#include "runner/exchange/target.hpp"

namespace rexbox::exchange {

/// The sprite that a scenery slot names.
Sprite& spriteOf(pack::Scenery& scenery, Slot slot);

/// Sets what goes with a new sprite in a slot, given what the slot held until now.
void arrangeScenery(pack::Scenery& scenery, const Candidate& candidate, const Sprite& old,
                    const std::optional<Backdrop>& backdrop, std::vector<std::string>& notes);

}  // namespace rexbox::exchange
