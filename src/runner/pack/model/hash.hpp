#pragma once

#include <cstdint>

#include "runner/sim/state.hpp"

// Saved replays hold these hashes, so what goes into them must not change for existing packs.
namespace rexbox::pack {

/// Covers all that decides play, and nothing else: names and art may change freely.
std::uint64_t hashOf(const sim::Game& game);
std::uint64_t hashOf(const sim::State& state);

}  // namespace rexbox::pack
