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

TEST(RandomPacks, NoVerdictIsWrong) {
  const std::uint64_t first = setting("REXBOX_FIRST_PACK", 1);
  const std::uint64_t count = setting("REXBOX_PACKS", 24);
  std::array<std::uint64_t, 3> counts{};
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    SCOPED_TRACE(fmt::format("pack {}", seed));
    const sim::Game game = test::randomPack(seed);
    const auto t0 = std::clock();
    const Proof proof = prove(game);
    fmt::print("DBG {} {} gap {} at {} suspects {} seeded {} {:.2f}s\n", seed, nameOf(proof.result),
               int(proof.gap), proof.reached, proof.suspects.size(),
               proof.refutation && proof.refutation->seed, double(std::clock() - t0) / 1e6);
    std::fflush(stdout);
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
  EXPECT_GT(counts[1], count / 10);
  EXPECT_LT(counts[2], count / 4);
}

}  // namespace
}  // namespace rexbox::analysis
