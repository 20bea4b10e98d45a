#include "runner/proof/proof.hpp"

#include <unordered_set>

#include "base/tasks/checkpoint.hpp"
#include "runner/proof/induction.hpp"
#include "runner/solver/solver.hpp"

namespace rexbox::analysis {
namespace {

/// Beyond this many, the budget would not last for a few ticks of each.
constexpr std::size_t maxVariantsProved = 5000;
/// For how long a tight row is repeated, so that lateness can build up.
constexpr Tick repeatTicks = 600;
constexpr Tick maxAftermathTicks = 4000;
constexpr Tick maxDeathTick = 1'000'000;
constexpr std::int64_t stepsInASlice = 50'000;
constexpr int slicesForACourse = 200;
constexpr std::int64_t ticksOfSeedsScanned = 8'000'000;
constexpr int maxSeedsSolved = 4;

/// Builds whole courses around doubtful spawns, and has the exact search judge them.
class Refuter {
 public:
  /// `allowance` limits the work, in steps of the exact search.
  Refuter(const Spawner& spawner, const Crossings& crossings, Induction& induction,
          std::int64_t allowance)
      : spawner_(spawner), crossings_(crossings), induction_(induction), allowance_(allowance) {}

  std::optional<Refutation> refute(const Draws& suspects, bool onTheirOwn) {
    if (crossings_.reach(suspects).first > maxDeathTick ||
        !tried_.insert(crossings_.likeness(suspects)).second) {
      return std::nullopt;
    }
    const Ticks reach = crossings_.reach(suspects);
    const Tick passed = std::min(reach.last, reach.first + maxAftermathTicks);
    for (const bool tight : {!onTheirOwn, onTheirOwn}) {
      Draws course = induction_.courseTo(suspects, tight);
      if (course.empty()) {
        continue;
      }
      // A T-rex that is shoved dies later, if it does.
      const Tick until = passed + (tight ? repeatTicks : repeatTicks / 4);
      continueUntil(course, suspects, until, tight);
      if (std::optional<Refutation> found = judge(std::move(course), until)) {
        std::optional<Refutation> seeded = seekSeed(suspects);
        return seeded ? seeded : found;
      }
    }
    return std::nullopt;
  }

  bool exhausted() const { return allowance_ <= 0; }

 private:
  /// Later spawns must be there too, since one might overtake the suspects and offer a way out.
  void continueUntil(Draws& course, const Draws& suspects, Tick until, bool tight) const {
    const auto count = static_cast<int>(spawner_.itineraries().size());
    for (std::size_t turn = 0;; ++turn) {
      const Ticks next = spawner_.next(course.back());
      Draw draw{suspects[turn % suspects.size()].variant, tight ? next.first : next.last};
      if (draw.tick > until) {
        return;
      }
      for (int tries = 0;
           tries < count && !(spawner_.allows(draw) && spawner_.variedEnough(course, {&draw, 1}));
           ++tries) {
        draw.variant = (draw.variant + 1) % count;
      }
      course.push_back(draw);
    }
  }

  std::optional<Refutation> judge(Draws course, Tick until) {
    const sim::Game& game = spawner_.game();
    if (exhausted() || !spawner_.canDraw(course, until)) {
      return std::nullopt;
    }
    sim::Script script = spawner_.scriptOf(course);
    Solver solver(start(game, script), static_cast<std::uint32_t>(until));
    solver.beforeTick = tasks::checkpoint;
    Verdict verdict = Verdict::Open;
    for (int slice = 0; slice < slicesForACourse && verdict == Verdict::Open; ++slice) {
      verdict = solver.work(game, stepsInASlice);
      allowance_ -= 4 * stepsInASlice;
    }
    if (verdict != Verdict::Dead) {
      return std::nullopt;
    }
    const std::uint32_t deadAt = solver.survived() + 1;
    std::erase_if(script, [&](const sim::Spawn& spawn) { return spawn.tick > deadAt; });
    return Refutation{.script = std::move(script), .deadAt = deadAt, .inputs = solver.inputs()};
  }

  /// Looks for a seed that draws spawns with the same likeness as the suspects.
  std::optional<Refutation> seekSeed(const Draws& suspects) {
    const std::uint64_t wanted = crossings_.likeness(suspects);
    const Tick until = crossings_.reach(suspects).first + maxAftermathTicks;
    int solved = 0;
    for (std::int64_t seed = 1; seed * until <= ticksOfSeedsScanned && solved < maxSeedsSolved;
         ++seed) {
      tasks::checkpoint();
      const Draws course = spawner_.drawsOf(static_cast<std::uint64_t>(seed), until);
      for (std::size_t first = 0; first + suspects.size() <= course.size(); ++first) {
        const std::span row = std::span(course).subspan(first, suspects.size());
        if (!std::ranges::equal(row, suspects, {}, &Draw::variant, &Draw::variant) ||
            crossings_.likeness(row) != wanted) {
          continue;
        }
        ++solved;
        if (std::optional<Refutation> found = judge(course, until)) {
          found->seed = seed;
          found->script.clear();
          return found;
        }
        break;
      }
    }
    return std::nullopt;
  }

  const Spawner& spawner_;
  const Crossings& crossings_;
  Induction& induction_;
  std::int64_t allowance_;
  /// The likenesses of the suspects that have been tried.
  std::unordered_set<std::uint64_t> tried_;
};

}  // namespace

Proof prove(const sim::Game& asked, const ProofOptions& options) {
  const sim::Game game = asked.withOneLife();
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
