#include "runner/proof/proof.hpp"

#include "runner/proof/refuter.hpp"

namespace rexbox::analysis {
namespace {

/// Beyond this many, the budget would not last for a few ticks of each.
constexpr std::size_t maxVariantsProved = 5000;

}  // namespace

Proof prove(const sim::Game& game, const ProofOptions& options) {
  Proof proof{.gap = Gap::OutOfBudget, .speed = game.rules().speed};
  std::size_t variants = 0;
  for (int type = 0; type < std::ssize(game.types()); ++type) {
    variants += variantsOf(game, type).size();
    if (variants > maxVariantsProved) {
      return proof;
    }
  }
  const Spawner spawner(game);
  Budget budget{options.budget};
  Crossings crossings(spawner, budget);
  Induction induction(
      spawner, budget,
      [&](std::span<const Draw> draws, Tick from) { return crossings.cross(draws, from); },
      crossings.lead(), options.proofOnly);
  Refuter refuter(spawner, crossings, induction, options.budget / 4);
  Tick reached = never;
  const Gap ending = induction.run([&](const Draws& draws, bool onTheirOwn) {
    proof.refutation = options.proofOnly ? std::nullopt : refuter.refute(draws, onTheirOwn);
    if (reached == never || proof.refutation) {
      proof.suspects = spawner.scriptOf(draws);
      reached = induction.tick();
    }
    return !proof.refutation && !options.proofOnly && !refuter.exhausted();
  });
  if (proof.refutation) {
    proof.gap = Gap::None;
    proof.result = ProofResult::Refuted;
  } else {
    proof.gap = reached < never ? Gap::Doubt : ending;
    proof.result = proof.gap == Gap::None ? ProofResult::Proved : ProofResult::Unknown;
  }
  reached = std::min(reached, induction.tick());
  proof.reached = static_cast<std::uint32_t>(reached);
  proof.speed = spawner.timetable().speedOn(reached);
  return proof;
}

}  // namespace rexbox::analysis
