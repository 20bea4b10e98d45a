#include <gmock/gmock.h>

#include <set>

#include "runner/replay/replay.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

/// Every obstacle as it is on the tick that first shows it.
std::vector<std::pair<sim::Course, sim::Obstacle>> spawnsOf(const sim::Game& game,
                                                            std::uint64_t seed, int ticks) {
  std::vector<std::pair<sim::Course, sim::Obstacle>> spawns;
  sim::Course course = sim::start(game, seed).course;
  for (sim::CourseTick tick; ticks > 0; --ticks) {
    stepCourse(game, course, tick);
    for (const sim::Obstacle& obstacle : course.obstacles) {
      if (obstacle.id > spawns.size()) {
        spawns.emplace_back(tick.after, obstacle);
      }
    }
  }
  return spawns;
}

TEST(Course, APathChangesNeitherTheDrawsNorTheGaps) {
  const auto plain = spawnsOf(pack::compile(loadGood("classic")), 5, 5000);
  const auto moving = spawnsOf(pack::compile(format2Mod("", R"({"types": [
    {"type": "CACTUS_SMALL", "motion": {"path": [[0, 3, -4], [50, 900, 0]]}},
    {"type": "CACTUS_LARGE", "motion": {"by": "distance", "path": [[0, 0, 0], [9, -900, 0]]}}]})")),
                               5, 5000);
  ASSERT_EQ(moving.size(), plain.size());
  for (std::size_t index = 0; index < plain.size(); ++index) {
    const sim::Obstacle& before = plain[index].second;
    const sim::Obstacle& now = moving[index].second;
    EXPECT_EQ(std::tie(now.spawnTick, now.type, now.size, now.gap),
              std::tie(before.spawnTick, before.type, before.size, before.gap));
    EXPECT_EQ(now.x - before.x, now.type == 0 ? 3 : 0);
    EXPECT_EQ(now.y - before.y, now.type == 0 ? -4 : 0);
  }
}

TEST(Course, APatternSpawnsAsOneWithItsGapAfterItsRightmostPart) {
  const sim::Game game =
      pack::compile(format2Mod(R"("rules": {"acceleration": 0, "maxGapCoefficient": 1})", R"({
    "types": [{"type": "CACTUS_SMALL", "weight": 0}, {"type": "CACTUS_LARGE", "weight": 0}, {"type": "PTERODACTYL", "weight": 0}],
    "patterns": [{"name": "LATE", "minSpeed": 7, "parts": [{"type": "CACTUS_LARGE"}]},
                 {"name": "PAIR", "minGap": 100, "parts": [{"type": "pterodactyl", "x": 200, "yPos": 33}, {"type": "CACTUS_SMALL", "x": 0}]}]})"));
  const auto spawns = spawnsOf(game, 1, 400);
  ASSERT_GE(spawns.size(), 4U);
  EXPECT_THAT(pack::traceLine(game, {spawns[0].first}),
              testing::EndsWith(" PTERODACTYL:1:817:33 CACTUS_SMALL:1:617:105"));
  // The gap is 46 * 6 + 100 * 0.6, and the right edge starts at 863.
  EXPECT_EQ(spawns[2].second.spawnTick - spawns[0].second.spawnTick, ((863U + 336 - 600) / 6) + 1);
  EXPECT_EQ(spawns[2].second.type, 2);
}

TEST(Course, ALevelReplacesOnlyTheWeightsThatItNames) {
  const sim::Game game = pack::compile(format2Mod(R"("levels": [
    {"from": 500, "weights": {"CACTUS_SMALL": 0}}, {"from": 1000, "weights": {"CACTUS_LARGE": 0}},
    {"from": 1500, "weights": {"PTERODACTYL": 0}}, {"from": 1600, "weights": {"cactusSmall": 4}}])"));
  std::map<int, std::set<int>> typesByLevel;
  for (const auto& [course, obstacle] : spawnsOf(game, 1, 9000)) {
    const std::int64_t score = sim::distanceScore(course.distance);
    typesByLevel[static_cast<int>(std::ranges::count_if(std::array{500, 1000, 1500, 1600},
                                                        [&](int from) { return score >= from; }))]
        .insert(obstacle.type);
  }
  EXPECT_EQ(typesByLevel,
            (std::map<int, std::set<int>>{{0, {0, 1, 2}}, {1, {1, 2}}, {2, {2}}, {4, {0}}}));
}

TEST(Course, TheRunIsWonOnTheTickThatReachesTheFinishWhateverTheBonus) {
  const sim::Game game = pack::compile(format2Mod(R"("rules": {"finish": 20})"));
  sim::State state = sim::start(game, 1);
  state.player.runner.bonus = 100;
  while (sim::score(state) < 120) {
    ASSERT_FALSE(state.over());
    sim::step(game, state, {});
  }
  EXPECT_TRUE(state.finished());
  EXPECT_FALSE(state.crashed());
  sim::step(game, state, {});
  EXPECT_EQ(pack::traceLine(game, state), "129 finish 93 120");
}

TEST(Course, SlowModeStretchesPathsThatGoByTicks) {
  const sim::Game game = pack::compile(format2Mod("", R"({"types": [
    {"type": "CACTUS_SMALL", "motion": {"path": [[0, 0, 0], [70, 0, 9]]}},
    {"type": "CACTUS_LARGE", "motion": {"by": "distance", "path": [[0, 0, 0], [70, 0, 9]]}}]})"),
                                       {.slow = true});
  EXPECT_EQ(game.type(0).motion.points.back().at, 100);
  EXPECT_EQ(game.type(1).motion.points.back().at, 70);
}

}  // namespace
}  // namespace rexbox::test
