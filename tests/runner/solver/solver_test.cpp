#include "runner/solver/solver.hpp"

#include <gtest/gtest.h>

#include "runner/pack/model/compile.hpp"
#include "runner/solver/courses.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

/// Solves, and holds the solver to its word by replaying its inputs.
std::optional<std::uint32_t> solvedDeadAt(const sim::Game& game, const sim::State& from,
                                          std::uint32_t ticks) {
  Solver solver(from, ticks);
  const Verdict verdict = solver.work(game);
  const sim::State last = test::playInputs(game, from, solver.inputs(), solver.survived());
  EXPECT_FALSE(last.crashed());
  if (verdict == Verdict::Dead) {
    return solver.survived() + 1;
  }
  EXPECT_EQ(verdict, Verdict::Survives);
  EXPECT_TRUE(last.course.tick == ticks || last.finished());
  return std::nullopt;
}

TEST(Solver, FindsTheKnownDeadTicks) {
  const json::Value known =
      test::parseJson(test::contentOf(test::fixture("reference/unbeatable.json")));
  ASSERT_FALSE(known.items().empty());
  for (const json::Value& entry : known.items()) {
    const sim::Game game =
        compile(test::loadGood(test::fixture("reference/packs/" + entry["pack"].text()).string()));
    const sim::State from = start(game, entry["seed"].unsignedInteger());
    const auto deadAt = static_cast<std::uint32_t>(entry["deadAt"].integer());
    EXPECT_EQ(solvedDeadAt(game, from, 2000), deadAt);
    EXPECT_EQ(solvedDeadAt(game, from, deadAt - 1), std::nullopt);
  }
}

/// A replay that survives is its own proof, so only a death is held to the slow search.
bool isDeadByBothSearches(const sim::Game& game, int seed, std::uint32_t ticks) {
  const sim::State from = start(game, seed);
  const std::optional<std::uint32_t> deadAt = solvedDeadAt(game, from, ticks);
  if (deadAt) {
    EXPECT_EQ(test::exhaustiveDeadAt(game, from, ticks), deadAt) << "seed " << seed;
  }
  return deadAt.has_value();
}

TEST(Solver, AgreesWithExhaustiveSearchOnRandomGames) {
  constexpr int games = 60;
  int deaths = 0;
  for (int seed = 1; seed <= games; ++seed) {
    deaths += isDeadByBothSearches(test::randomGame(seed), seed, seed % 2 == 0 ? 160 : 300) ? 1 : 0;
  }
  EXPECT_GT(deaths, 8);
  EXPECT_LT(deaths, games - 8);
}

TEST(Solver, AgreesWithExhaustiveSearchOnRandomGamesOfFormat2) {
  int deaths = 0;
  int finishes = 0;
  // More with --gtest_repeat and --gtest_shuffle, which change the seed.
  const int first =
      (GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 0) * 100;
  for (int seed = first + 1; seed <= first + 50; ++seed) {
    const sim::Game game = test::randomFormat2Game(seed);
    if (isDeadByBothSearches(game, seed, seed % 2 == 0 ? 130 : 220)) {
      ++deaths;
    } else if (game.rules().finish > 0) {
      ++finishes;
    }
  }
  EXPECT_GT(deaths, 3);
  EXPECT_GT(finishes, 3);
}

TEST(Solver, AgreesWithExhaustiveSearchOnRandomGamesOfFormat3) {
  const int games = test::trialCount(14);
  int deaths = 0;
  for (int seed = 1; seed <= games; ++seed) {
    deaths += isDeadByBothSearches(test::randomFormat3Game(seed), seed, seed % 2 == 0 ? 110 : 160)
                  ? 1
                  : 0;
  }
  std::cout << deaths << " of " << games << " cannot be survived\n";
  EXPECT_GT(deaths, games / 12);
}

TEST(Solver, SpendsLivesOnWhatCannotBePassed) {
  const auto deadAtWith = [](int lives) {
    const sim::Game game = compile(test::format3Mod(
        R"("rules": {"lives": )" + std::to_string(lives) + "}",
        R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"], "types": [)" +
            test::blockType("WALL", 20, 140, R"("gap": [700, 700])") + "]}"));
    return solvedDeadAt(game, start(game, 1), 2000).value();
  };
  // A wall comes every 124 ticks.
  EXPECT_EQ(deadAtWith(3), deadAtWith(1) + (2 * 124));
}

TEST(Solver, PlaysClassicCalmly) {
  const sim::Game game = compile(test::loadGood("classic"));
  Solver solver(start(game, 7), 10'000);
  ASSERT_EQ(solver.work(game), Verdict::Survives);
  const sim::State last = test::playInputs(game, start(game, 7), solver.inputs(), 10'000);
  EXPECT_FALSE(last.over());
  EXPECT_LE(solver.inputs().changes().size(), 2 * last.course.spawned);
}

TEST(Solver, GlidesWhereNoPlainJumpReaches) {
  const sim::Game game = compile(test::packOfTypes(test::blockType("POOL", 210, 6)));
  Solver solver(start(game, 1), 420);
  ASSERT_EQ(solver.work(game), Verdict::Survives);
  EXPECT_TRUE(solver.plainFailedAt());
  EXPECT_FALSE(test::playInputs(game, start(game, 1), solver.inputs(), 420).over());
}

TEST(Solver, ProvesALateDeathWithoutGoingBackToTheStart) {
  const sim::Game game = compile(test::modOfClassic(
      R"({"types": [)" + test::blockType("WALL", 20, 130, R"("minSpeed": 12)") + "]}"));
  Solver solver(start(game, 1), 10'000);
  // Trying every input on each of the 6,000 ticks would take several times as many steps.
  EXPECT_EQ(solver.work(game, 3'000'000), Verdict::Dead);
  EXPECT_GT(solver.survived(), 6000U);
}

TEST(Solver, GivesTheSameAnswerWhenWorkedInSlices) {
  const sim::Game game = compile(test::loadGood(test::fixture("reference/packs/fence").string()));
  Solver solver(start(game, 2), 1000);
  while (solver.work(game, 5000) == Verdict::Open) {
  }
  EXPECT_EQ(solver.survived() + 1, 354U);
  EXPECT_FALSE(test::playInputs(game, start(game, 2), solver.inputs(), 353).over());
}

TEST(InputTree, KeepsTheHistoriesItIsToldTo) {
  InputTree tree;
  const InputTree::Tip shared = tree.extend(InputTree::empty, 5, {.jump = true});
  tree.extend(shared, 6, {.duck = true});
  InputTree::Tip kept = tree.extend(shared, 9, {});
  tree.keepOnly({&kept});
  sim::InputLog log;
  tree.appendTo(log, kept);
  EXPECT_EQ(log.changes(), (std::vector<sim::InputLog::Change>{{5, {.jump = true}}, {9, {}}}));
  EXPECT_EQ(kept, 2U);
}

}  // namespace
}  // namespace rexbox::analysis
