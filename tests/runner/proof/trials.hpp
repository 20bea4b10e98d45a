#pragma once

#include <string>

#include "runner/proof/proof.hpp"

// Ways to hold a proof to account that share no code with it.
namespace rexbox::test {

/// A game of ordinary size with random physics, roles, animations, paths, patterns and levels.
/// Every fourth is one of the solver's small and very fast ones.
sim::Game randomPack(std::uint64_t seed);
/// The same with holes, an attack and exact gaps. It has one life.
sim::Game randomFormat3Pack(std::uint64_t seed);

/// Describes a course that the exact search finds dead, among some seeds as they are and with the
/// smallest gaps. Empty if there is none.
std::string findDeadCourse(const sim::Game& game, int seeds);

/// Whether the game's own spawner, given the right random numbers, draws just this up to a tick.
bool spawnerDraws(const sim::Game& game, const sim::Script& script, std::uint32_t until);

/// The same game with other rules or types.
sim::Game changed(const sim::Game& game, const sim::Rules& rules,
                  std::vector<sim::ObstacleType> types);

}  // namespace rexbox::test
