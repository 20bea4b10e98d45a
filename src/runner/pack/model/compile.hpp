#pragma once

#include <cstdint>
#include <vector>

#include "runner/pack/model/pack.hpp"
#include "runner/sim/game.hpp"
#include "runner/sim/state.hpp"

namespace rexbox::pack {

/// What changes a pack's game from outside: the accessibility options, and the fairness check.
struct Mode {
  bool slow = false;
  bool audioCues = false;
  bool oneLife = false;
  bool operator==(const Mode&) const = default;
};

/// Turns a pack into what the simulation plays. Types keep their indices, and patterns follow them.
/// Safe for a pack with findings, if its values are within their ranges.
sim::Game compile(const Pack& pack, Mode mode = {});

/// Whether a run can go on after a hit.
bool hasSpareLives(const Pack& pack);

/// Scales a pack's numbers as data/slow-mode.json says.
void slowDown(sim::Rules& rules, sim::TrexTraits& trex, std::vector<sim::ObstacleType>& types);

// Saved replays hold these hashes, so what goes into them must not change for existing packs.

/// The game's hash covers all that decides play, and nothing else: names and art may change freely.
std::uint64_t hashOf(const sim::Game& game);
std::uint64_t hashOf(const sim::State& state);

}  // namespace rexbox::pack
