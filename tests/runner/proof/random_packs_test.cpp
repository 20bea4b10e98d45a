#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <cstdlib>

#include "runner/proof/induction.hpp"
#include "runner/proof/trials.hpp"
#include "runner/solver/solver.hpp"

namespace rexbox::analysis {
namespace {

/// docs/fairness.md has the command for a long run.
std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoull(text) : usual;
}

void expectNoWrongVerdict(sim::Game (*packOf)(std::uint64_t), std::uint64_t usualCount) {
  const std::uint64_t first = setting("REXBOX_FIRST_PACK", 1);
  const std::uint64_t count = setting("REXBOX_PACKS", usualCount);
  std::array<std::uint64_t, 3> counts{};
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    SCOPED_TRACE(fmt::format("pack {}", seed));
    const sim::Game game = packOf(seed);
    const Proof proof = prove(game);
    ++counts[static_cast<std::size_t>(proof.result)];
    if (proof.result == ProofResult::Proved) {
      EXPECT_EQ(test::findDeadCourse(game, count > 24 ? 4 : 1), "");
    } else if (const std::optional<Refutation>& found = proof.refutation) {
      EXPECT_TRUE(found->seed || test::spawnerDraws(game, found->script, found->deadAt));
      Solver solver(found->seed ? start(game, *found->seed) : start(game, found->script),
                    found->deadAt);
      EXPECT_EQ(solver.work(game), Verdict::Dead);
    }
  }
  fmt::print("{} proved, {} refuted, {} unknown\n", counts[0], counts[1], counts[2]);
  EXPECT_GT(counts[0], count / 4);
  EXPECT_GT(counts[1], count / 20);
  EXPECT_LT(counts[2], count / 4);
}

TEST(RandomPacks, NoVerdictIsWrong) {
  expectNoWrongVerdict(test::randomPack, 24);
}

TEST(RandomPacks, NoVerdictOnHolesAndAttacksIsWrong) {
  expectNoWrongVerdict(test::randomFormat3Pack, 16);
}

/// Whether the induction covers a game when each crossing is given this many ticks that it does not
/// have.
bool coveredWithHeadStart(const sim::Game& game, Tick headStart) {
  const Spawner spawner(game);
  Budget budget{ProofOptions{}.budget / 20};
  Crossings crossings(spawner, budget);
  Induction induction(
      spawner, budget,
      [&](std::span<const Draw> draws, Tick from) {
        return crossings.cross(draws, std::max(0, from - headStart));
      },
      crossings.lead());
  return induction.run([](const Draws&, bool) { return false; }) == Gap::None;
}

bool forgetsLateness(const sim::Game& game) {
  return coveredWithHeadStart(game, 1000);
}

bool freezesAnimations(const sim::Game& game) {
  std::vector<sim::ObstacleType> types = game.types();
  for (sim::ObstacleType& type : types) {
    sim::Clip still;
    if (!type.single.frames().empty()) {
      still.addFrame(type.single.frames().front(), 100);
    }
    type.single = still;
  }
  return coveredWithHeadStart(test::changed(game, game.rules(), types), 0);
}

bool keepsTheFirstSpeed(const sim::Game& game) {
  sim::Rules rules = game.rules();
  rules.acceleration = 0;
  return coveredWithHeadStart(test::changed(game, rules, game.types()), 0);
}

TEST(RandomPacks, TheTrialCatchesProversThatWereWeakened) {
  for (const auto& [proves, seed] :
       {std::pair{&forgetsLateness, 17}, {&freezesAnimations, 33}, {&keepsTheFirstSpeed, 28}}) {
    const sim::Game game = test::randomPack(seed);
    EXPECT_TRUE(proves(game)) << seed;
    EXPECT_NE(test::findDeadCourse(game, 1), "") << seed;
    EXPECT_FALSE(coveredWithHeadStart(game, 0)) << seed;
  }
}

}  // namespace
}  // namespace rexbox::analysis
