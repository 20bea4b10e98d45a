// What the game keeps between runs: scores, ghosts and settings.

#include <thread>

#include "game/overlay/hud.hpp"
#include "game/playing.hpp"
#include "runner/replay/replay.hpp"

namespace rexbox::test {
namespace {

TEST_F(Playing, AKeyThatWasSavedKeepsItsUseBesideNewActions) {
  ASSERT_TRUE(io::writeFile(io::userConfigFolder() / "settings.json",
                            R"({"format": 1, "keys": {"duck": ["X"]}})"));
  launch();
  EXPECT_EQ(session().settings.bindings.actionOf("X"), game::Action::Duck);
  EXPECT_EQ(session().settings.bindings.hint(game::Action::Attack), "Right");
}

TEST_F(Playing, PractisesFromTheLevelReachedAndSetsNoRecord) {
  launch(folder.writeModInFormat(2, "mod", R"("levels": [{"name": "Caves", "from": 30}])"));
  tap({"Enter", "L"});
  EXPECT_FALSE(attempt().practising());
  play(400);
  const std::int64_t best = session().best().score;
  for (int round = 0; round < 2; ++round) {
    ASSERT_EQ(attempt().phase(), Phase::Over);
    tap({"L"});
    EXPECT_EQ(sim::score(attempt().run().state), 30);
    play(400);
    EXPECT_GT(sim::score(attempt().run().state), best);
    EXPECT_EQ(session().best().score, best);
  }
  tap({"Enter"});
  EXPECT_TRUE(attempt().earnsScore());
  EXPECT_EQ(sim::score(attempt().run().state), 0);
}

TEST_F(Playing, KeepsAHighScoreForEachPackAndModeButNoneForAutoplay) {
  launch();
  tap({"Enter"});
  play(300);
  launch("classic", {.seed = 3, .autoplay = true});
  play(600);
  session().saveResults();
  launch();
  EXPECT_EQ(session().best().score, 41);
  launch("moon");
  EXPECT_EQ(session().best().score, 0);
  launch("classic", {.switches = {&game::Settings::slow}});
  EXPECT_EQ(session().best().score, 0);
}

TEST_F(Playing, RecordsTheModeAndRacesTheBestRunAsAGhost) {
  launch("classic",
         {.seed = 3, .record = folder / "run.json", .switches = {&game::Settings::slow}});
  EXPECT_EQ(attempt().ghost(), nullptr);
  tap({"Space"});
  play(600);
  json::Diagnostics diagnostics;
  const auto recorded = pack::openReplay(folder / "run.json", "", diagnostics);
  ASSERT_TRUE(recorded);
  EXPECT_TRUE(recorded->replay.mode.slow);
  EXPECT_TRUE(pack::play(recorded->replay, recorded->game) == attempt().run().state);
  tap({"R"});
  play(5);
  ASSERT_NE(attempt().ghost(), nullptr);
  EXPECT_TRUE(attempt().ghost()->state.player.runner.airborne);
  EXPECT_FALSE(attempt().run().state.player.runner.airborne);
}

TEST_F(Playing, KeepsARecordWhenItsWindowIsLeftInMidRun) {
  launch();
  tap({"Enter"});
  play(200);
  app->handle({platform::InputEvent::Type::Blur});
  launch();
  EXPECT_EQ(session().best().score, 31);
}

TEST_F(Playing, TwoPacksThatPlayAlikeHaveTheirOwnGhosts) {
  launch();
  tap({"Enter"});
  play(300);
  launch(folder.writeMod("reskin", "{}").string());
  EXPECT_EQ(attempt().ghost(), nullptr);
  launch();
  EXPECT_NE(attempt().ghost(), nullptr);
}

TEST_F(Playing, OpensAGhostThatNamesNoPack) {
  launch();
  tap({"Enter"});
  play(300);
  const io::Path ghost = io::listFolder(io::userDataFolder() / "ghosts").front();
  std::filesystem::rename(ghost, ghost.string().substr(0, ghost.string().rfind('-')) + ".json");
  launch();
  EXPECT_NE(attempt().ghost(), nullptr);
}

TEST_F(Playing, SaysWhyARunWithAutoplaySetNoScore) {
  launch();
  tap({"A"});
  play(20);
  tap({"A"});
  play(300);
  EXPECT_THAT(game::summariseRun(session()).comparison, testing::HasSubstr("autoplay"));
}

TEST_F(Playing, RemembersMenuChoicesAndKeysButNotFlags) {
  launch("classic", {.switches = {&game::Settings::calm}});
  tap({"M", "Esc", "Up", "Up", "Enter", "Enter", "J"});
  launch();
  EXPECT_TRUE(session().settings.mute);
  EXPECT_FALSE(session().settings.calm);
  tap({"Space"});
  EXPECT_EQ(attempt().phase(), Phase::Waiting);
  tap({"J"});
  play(1);
  EXPECT_EQ(attempt().phase(), Phase::Running);
  EXPECT_THAT(session().sounds, testing::IsEmpty());
}

TEST_F(Playing, OpensTheSettingsAndScoresOfFormat1Whole) {
  ASSERT_TRUE(io::writeFile(io::userConfigFolder() / "settings.json",
                            contentOf(fixture("formats/1/settings.json"))));
  ASSERT_TRUE(io::writeFile(io::userDataFolder() / "scores.json",
                            contentOf(fixture("formats/1/scores.json"))));
  launch();
  const game::Settings& settings = session().settings;
  EXPECT_TRUE(settings.slow && settings.audioCues && settings.calm && settings.hideGhost &&
              settings.mute && settings.fullScreen);
  EXPECT_THAT(settings.bindings.buttons(game::Action::Jump), testing::ElementsAre("J", "Pad X"));
  EXPECT_EQ(session().best().score, 99);
  EXPECT_EQ(session().best().seed, ~0ULL);
}

TEST_F(Playing, SetsADamagedFileAsideAndLeavesANewerOneAlone) {
  ASSERT_TRUE(io::writeFile(io::userDataFolder() / "scores.json", "{\"format\": 1, \"sco"));
  ASSERT_TRUE(io::writeFile(io::userConfigFolder() / "settings.json", R"({"format": 2})"));
  launch();
  EXPECT_EQ(session().notices.size(), 2U);
  tap({"M"});
  EXPECT_EQ(contentOf(io::userDataFolder() / "scores.json.damaged"), "{\"format\": 1, \"sco");
  EXPECT_EQ(contentOf(io::userConfigFolder() / "settings.json"), R"({"format": 2})");
}

TEST_F(Playing, TwoCopiesLoseNoneOfEachOthersScores) {
  const pack::Pack classic = loadGood("classic");
  const std::array copies{scene::CompiledPack(classic, {}),
                          scene::CompiledPack(classic, {.slow = true})};
  const auto climb = [](const scene::CompiledPack& playable) {
    json::Notices notices;
    for (int score = 1; score <= 30; ++score) {
      EXPECT_EQ(game::loadHighScores({playable.pack.folder}, playable.mode, notices)[0].score,
                score - 1);
      game::offerHighScore(playable, {score, 0}, notices);
    }
    EXPECT_EQ(game::offerHighScore(playable, {5, 0}, notices).score, 30);
  };
  const std::jthread other(climb, copies[0]);
  climb(copies[1]);
}

}  // namespace
}  // namespace rexbox::test
