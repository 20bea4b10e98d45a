#include <fmt/core.h>
#include <gmock/gmock.h>

#include <sstream>

#include "allocations/allocations.hpp"
#include "engines/bouts.hpp"
#include "support/process.hpp"

namespace rexbox::hitboxes {
namespace {

static_assert(std::is_trivially_copyable_v<Player::State> && sizeof(Player::State) <= 256);

Character readText(const nlohmann::json& character) {
  std::istringstream text(character.dump());
  return {text, "random.hitboxes.json"};
}

class Players : public testing::Test {
 protected:
  const test::TempFolder folder;
  const Character fighter =
      test::loaderOf(test::sourceFolder() / "data/characters/fighter.hitboxes.json");
};

TEST_F(Players, PlayAsTheTableSays) {
  const test::Bouts bouts(folder);
  for (const auto& [name, bout] : test::engineAnswers().at("bouts").items()) {
    std::vector<std::string> answers;
    for (const nlohmann::json& step : bout.at("steps")) {
      answers.push_back(step[2]);
    }
    EXPECT_EQ(bouts.play(bout), answers) << name;
  }
}

TEST_F(Players, AgreeWithThoseOfJavaScript) {
  if (!test::isInstalled("node")) {
    GTEST_SKIP() << "Node.js is not installed";
  }
  const test::Bouts bouts(folder);
  folder.write("answers.json", bouts.table.dump());
  const test::Output output =
      test::run({"node", test::sourceFolder() / "tests/engines/bouts.mjs"}, folder.path());
  EXPECT_EQ(output.exitCode, 0) << output.err;
  bouts.expectSeenIn(output.out);
}

/// What frame-data would print, from the poses that a game sees tick by tick.
nlohmann::json frameDataSeen(const Character& character, const std::string& name) {
  std::string ticks;
  for (Player player(character, name); player.ms() < character.duration(name); player.tick()) {
    ticks += std::ranges::count(player.frame().boxes, "hit", &Box::kind) > 0 ? '#' : '.';
  }
  nlohmann::json seen{{"total", ticks.size()}, {"active", nlohmann::json::array()}};
  if (const std::size_t first = ticks.find('#'); first != std::string::npos) {
    const std::size_t end = ticks.rfind('#') + 1;
    for (std::size_t at = first; at < end;) {
      const std::size_t next = std::min(ticks.find_first_not_of(ticks[at], at), end);
      seen["active"].push_back(next - std::exchange(at, next));
    }
    seen["startup"] = first + 1;
    seen["recovery"] = ticks.size() - end;
  }
  return seen;
}

TEST_F(Players, AgreeWithFrameData) {
  const test::Bouts bouts(folder);
  for (const auto& [name, file] : bouts.table.at("characters").items()) {
    const test::Output output = test::runRexbox({"frame-data", folder / file, "--json"});
    ASSERT_EQ(output.exitCode, 0) << output.err;
    const Character character = test::loaderOf(folder / file);
    const nlohmann::json printed = nlohmann::json::parse(output.out);
    for (const nlohmann::json& row : printed.at("animations")) {
      const nlohmann::json seen = frameDataSeen(character, row.at("name"));
      for (const auto& [figure, value] : seen.items()) {
        EXPECT_EQ(row.at(figure), value) << name << " " << row << " " << figure;
      }
    }
  }
}

/// The events and the hits of an attacker during 120 ticks.
std::array<std::string, 2> newsInStepsOf(int ticks, const Character& character) {
  Player attacker(character, "move0");
  Player target(character, "move1", 5, 0, -1);
  std::array<std::string, 2> news;
  for (int tick = 0; tick < 120; tick += ticks) {
    attacker.tick(ticks, [&](const std::string& event) { news[0] += event; });
    target.tick(ticks);
    attacker.hits(target,
                  [&](const Hit& landed) { news[1] += landed.hit.name + landed.hurt.name; });
  }
  return news;
}

TEST_F(Players, SeeInSlowStepsWhatTheySeeInQuickOnes) {
  int withHits = 0;
  for (unsigned seed = 1; seed <= 100; ++seed) {
    const Character character = readText(test::randomCharacter(seed));
    const auto quick = newsInStepsOf(1, character);
    withHits += quick[1].empty() ? 0 : 1;
    for (const int ticks : {2, 15, 120}) {
      EXPECT_EQ(newsInStepsOf(ticks, character), quick) << seed << " in steps of " << ticks;
    }
  }
  EXPECT_GT(withHits, 30);
}

TEST_F(Players, DoNotDriftInAnHourAtAnyUsualRate) {
  for (const int rate : {30, 60, 75, 120, 144, 165, 240}) {
    Player player(fighter, "idle");
    for (int step = 0; step < 3600 * rate; ++step) {
      player.advance(1000.0 / rate);
    }
    EXPECT_EQ(player.ms(), 3'600'000) << rate;
  }
}

TEST_F(Players, LandOneSwingOnEachTargetAndRememberEachAttacker) {
  std::vector<Player> attackers;
  std::vector<Player> targets;
  for (int index = 0; index < 8; ++index) {
    attackers.emplace_back(fighter, "kick");
    targets.emplace_back(fighter, "idle", 45, 0, -1);
  }
  int landed = 0;
  for (int tick = 0; tick < 30; ++tick) {
    for (Player& attacker : attackers) {
      attacker.tick();
      attacker.hits(attacker, [&](const Hit&) { ADD_FAILURE() << "it hit itself"; });
      for (Player& target : targets) {
        attacker.hits(target, [&](const Hit&) { ++landed; });
      }
    }
  }
  EXPECT_EQ(landed, 64);
}

TEST_F(Players, DoNotHitWithTheFrameThatIsHeldAfterTheEnd) {
  nlohmann::json file = nlohmann::json::parse(
      test::contentOf(test::sourceFolder() / "data/characters/fighter.hitboxes.json"));
  nlohmann::json& jab = file["animations"][2]["frames"];
  jab = nlohmann::json::array({jab[1]});
  const Character character = readText(file);
  for (const int ticksBefore : {4, 5}) {
    Player attacker(character, "jab");
    Player target(character, "idle", 45, 0, -1);
    attacker.tick(ticksBefore);
    attacker.tick();
    bool landed = false;
    attacker.hits(target, [&](const Hit&) { landed = true; });
    EXPECT_EQ(landed, ticksBefore == 4);
  }
}

TEST_F(Players, AllocateNothing) {
  Player attacker(fighter, "idle");
  Player target(fighter, "idle", 20, 0, -1);
  int landed = 0;
  const std::optional<std::size_t> before = test::allocationsSoFar();
  if (!before) {
    GTEST_SKIP() << "Allocations are not counted in this build";
  }
  attacker.play("kick");
  for (int tick = 0; tick < 40; ++tick) {
    const Player::State saved = target.state;
    attacker.tick();
    target.advance(5);
    target.state = saved;
    attacker.hits(target, [&](const Hit&) { ++landed; });
    attacker.separate(target);
  }
  EXPECT_EQ(test::allocationsSoFar(), before);
  EXPECT_EQ(landed, 1);
}

}  // namespace
}  // namespace rexbox::hitboxes
