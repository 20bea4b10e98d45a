#pragma once

#include <optional>

#include "runner/sim/inputs.hpp"
#include "runner/sim/state.hpp"

// Whether every course that the spawner can draw can be survived without losing a life.
// docs/fairness.md has the argument.
namespace rexbox::analysis {

/// A course that the exact search has found dead.
struct Refutation {
  /// A seed that draws it if one is known, or else all that spawns on it.
  std::optional<std::uint64_t> seed;
  sim::Script script;
  /// The first tick that no input survives, and inputs that get there.
  std::uint32_t deadAt = 0;
  sim::InputLog inputs;
};

enum class ProofResult : std::uint8_t { Proved, Refuted, Unknown };
constexpr const char* nameOf(ProofResult result) {
  return std::array{"proved", "refuted", "unknown"}[static_cast<std::size_t>(result)];
}

/// Why a proof is unknown.
enum class Gap : std::uint8_t {
  None,
  /// No way past some spawns was found that brings the T-rex home, nor a dead course.
  Doubt,
  OutOfBudget,
  /// The field may fill, which holds spawns back.
  Crowded,
  /// The run takes too long to settle.
  Endless,
};

struct Proof {
  ProofResult result = ProofResult::Unknown;
  std::optional<Refutation> refutation;
  Gap gap = Gap::None;
  /// The spawns that were doubted first, or that led to the refutation.
  sim::Script suspects;
  /// Courses were covered for every spawn before this tick, which has this speed.
  std::uint32_t reached = 0;
  double speed = 0;
};

struct ProofOptions {
  /// The limit on work, in ticks played. Other work is charged at its cost in ticks.
  std::int64_t budget = 400'000'000;
  /// Only whether it is proved matters. Spawns count on every tick, also where no gap puts one.
  bool proofOnly = false;
};

Proof prove(const sim::Game& game, const ProofOptions& options = {});

}  // namespace rexbox::analysis
