#pragma once

#include <optional>
#include <string>

#include "runner/pack/model/pack.hpp"
#include "runner/sim/inputs.hpp"
#include "runner/sim/step.hpp"

namespace rexbox::test {

/// A small game with odd physics and per-frame boxes. Every other one has all four roles.
sim::Game randomGame(std::uint64_t seed);
/// The same with paths, patterns, levels, air jumps and, now and then, a finish.
sim::Game randomFormat2Game(std::uint64_t seed);
/// The same with some of holes, an attack, exact gaps, lives and pickups that give one.
sim::Game randomFormat3Game(std::uint64_t seed);

/// The first tick up to `ticks` that no input survives, by trying every input on every player.
std::optional<std::uint32_t> exhaustiveDeadAt(const sim::Game& game, const sim::State& from,
                                              std::uint32_t ticks);

sim::State playInputs(const sim::Game& game, sim::State state, const sim::InputLog& inputs,
                      std::uint32_t ticks);

/// Classic with these entries in place of its obstacle types.
pack::Pack packOfTypes(const std::string& types, const std::string& trex = {},
                       const std::string& rules = "{}");

/// A type that is one solid box standing on the ground. `more` holds further fields.
std::string blockType(const std::string& name, int width, int height, const std::string& more = {});

/// Gives the T-rex's feet a `hit` box in the air.
inline constexpr const char* stompingTrex = R"({"outerBox": "fit", "collisionBoxes": {"JUMPING": [
    [4, 0, 34, 36], {"x": 4, "y": 36, "width": 34, "height": 11, "kind": "hit"}]}})";

}  // namespace rexbox::test
