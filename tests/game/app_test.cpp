#include "game/app.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "base/io/folders.hpp"
#include "game/overlay/hud.hpp"
#include "runner/replay/replay.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

using Phase = game::Attempt::Phase;

/// Seed 3 of classic ends at tick 270 with 41 points, unless the player jumps at the right time.
class Playing : public testing::Test {
 protected:
  Playing() {
    std::filesystem::remove_all(io::userDataFolder());
    std::filesystem::remove_all(io::userConfigFolder());
  }

  void launch(const std::string& reference = "classic", game::Launch options = {.seed = 3}) {
    app.emplace(*game::LivePack::open(reference), std::move(options));
  }
  void tap(std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) {
      app->press(button, true);
      app->press(button, false);
    }
  }
  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      app->advance(1.0 / 60);
    }
  }
  game::Session& session() { return app->session(); }
  const game::Attempt& attempt() { return session().attempt(); }
  std::uint32_t ticks() { return attempt().run().state.course.tick; }

  std::optional<game::App> app;
  TempFolder folder;
};

TEST_F(Playing, WaitsForAJumpFromAnyDevice) {
  for (const char* button : {"Space", "Up", "Mouse left", "Pad A"}) {
    launch();
    play(30);
    EXPECT_EQ(ticks(), 0U);
    tap({button});
    play(1);
    EXPECT_TRUE(attempt().run().state.player.runner.airborne) << button;
  }
}

TEST_F(Playing, AttacksFromAnyDeviceOnlyIfThePackHasAnAttack) {
  for (const char* button : {"X", "Mouse middle", "Pad RB"}) {
    for (const bool hasAttack : {true, false}) {
      launch(hasAttack ? fixture("formats/3/pack").string() : "classic");
      tap({"Enter", button});
      play(1);
      EXPECT_EQ(attempt().run().state.player.events.attacked, hasAttack) << button;
      EXPECT_EQ(attempt().replay().inputs.changes().empty(), !hasAttack) << button;
    }
  }
}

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

TEST_F(Playing, RunsAtTheSameSpeedOnAnyRefreshRate) {
  for (const int rate : {30, 60, 75, 144, 500}) {
    launch();
    tap({"Enter"});
    for (int frame = 0; frame < 3 * rate; ++frame) {
      app->advance(1.0 / rate);
    }
    EXPECT_NEAR(ticks(), 180, 1) << rate;
  }
}

TEST_F(Playing, LosesNoTapHoweverShort) {
  launch();
  tap({"Enter", "Down", "Down"});
  play(6);
  EXPECT_EQ(attempt().replay().inputs.changes().size(), 4U);
}

TEST_F(Playing, PausesOnRequestOnLosingFocusAndUnderTheMenu) {
  launch();
  tap({"Enter"});
  for (const auto& halt : std::vector<std::function<void()>>{
           [&] { tap({"P"}); }, [&] { app->handle({platform::InputEvent::Type::Blur}); },
           [&] { tap({"Esc", "Esc"}); }}) {
    const std::uint32_t before = ticks();
    halt();
    play(10);
    EXPECT_EQ(ticks(), before);
    tap({"P"});
    play(10);
    EXPECT_EQ(ticks(), before + 10);
  }
}

TEST_F(Playing, EnterRestartsAtOnceAndJumpAfterAMoment) {
  launch();
  tap({"Enter"});
  play(270 + 60);
  tap({"Space"});
  EXPECT_EQ(attempt().phase(), Phase::Over);
  play(12);
  tap({"Space"});
  EXPECT_EQ(attempt().phase(), Phase::Running);
  play(270);
  tap({"Enter"});
  EXPECT_EQ(ticks(), 0U);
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

TEST_F(Playing, ReloadsASaveAndPlaysOnThroughABrokenOne) {
  launch(folder.writeMod("mod", ""));
  tap({"Enter"});
  play(10);
  folder.write("mod/trex.json", R"({"gravity": 0.5})");
  play(8);
  EXPECT_EQ(attempt().run().playable->game.trex().gravity, 0.5);
  folder.write("mod/trex.json", R"({"gravity": )");
  play(8);
  EXPECT_THAT(session().live().problem(), testing::StartsWith("trex.json:1:"));
  EXPECT_EQ(ticks(), 26U);
  folder.write("mod/trex.json", "{}");
  folder.write("mod/classic/restart.png", io::encodePng(imageFromRows({"#"})));
  play(300);
  EXPECT_EQ(session().live().problem(), "");
  EXPECT_EQ(attempt().run().playable->pack.image("classic/restart.png")->width, 1);
  EXPECT_EQ(session().best().score, 0);
  tap({"Enter"});
  play(300);
  EXPECT_EQ(session().best().score, 41);
}

TEST_F(Playing, SwitchesPacksByMenuOrDropButNotToABrokenOne) {
  launch();
  tap({"Tab", "Down", "Enter"});
  EXPECT_EQ(session().live().pack().folder.filename(), "candy");
  app->drop(folder.writeMod("broken", "{"));
  EXPECT_EQ(session().live().pack().folder.filename(), "candy");
  app->drop(folder.writeMod("good", ""));
  EXPECT_EQ(session().live().pack().folder.filename(), "good");
}

TEST_F(Playing, TakesADroppedZip) {
  launch();
  app->drop(fixture("zips/windows.zip"));
  EXPECT_EQ(session().live().pack().name, "Zipped");
}

TEST_F(Playing, AChallengeBringsItsCourseAndGhostToEveryRunOfItsPack) {
  launch();
  tap({"Space"});
  play(600);
  pack::Replay rival = attempt().replay();
  pack::seal(rival, attempt().run().playable->game);
  launch("moon", {});
  EXPECT_FALSE(session().acceptChallenge(rival));
  launch("classic", {});
  ASSERT_TRUE(session().acceptChallenge(rival));
  for (int run = 0; run < 2; ++run) {
    tap({"Enter"});
    play(5);
    EXPECT_EQ(attempt().replay().seed, 3U);
    EXPECT_TRUE(attempt().ghost()->state.player.runner.airborne);
    EXPECT_EQ(session().scoreToBeat(), 41);
    play(600);
  }
  session().playFreely();
  EXPECT_FALSE(session().scoreToBeat());
}

TEST_F(Playing, AChallengesModeEndsWithIt) {
  launch("classic", {.seed = 3, .switches = {&game::Settings::slow}});
  tap({"Enter"});
  play(2000);
  pack::Replay rival = attempt().replay();
  pack::seal(rival, attempt().run().playable->game);
  launch();
  ASSERT_TRUE(session().acceptChallenge(rival));
  EXPECT_TRUE(attempt().replay().mode.slow);
  session().playFreely();
  EXPECT_FALSE(attempt().replay().mode.slow);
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

TEST_F(Playing, TakingAnActionsOnlyKeySwapsTheTwo) {
  game::Bindings keys;
  keys.rebind(game::Action::Jump, "J");
  EXPECT_EQ(keys.rebind(game::Action::Pause, "J"), game::Action::Jump);
  EXPECT_EQ(keys.actionOf("P"), game::Action::Jump);
}

TEST_F(Playing, TheSecondHalfOfADoubleClickBindsNothing) {
  launch();
  tap({"Esc", "Up", "Up", "Enter", "Down", "Enter", "Mouse left"});
  EXPECT_EQ(session().settings.bindings.actionOf("Mouse left"), game::Action::Jump);
  play(60);
  tap({"Mouse left"});
  EXPECT_EQ(session().settings.bindings.actionOf("Mouse left"), game::Action::Duck);
}

TEST_F(Playing, SaysWhyARunWithAutoplaySetNoScore) {
  launch();
  tap({"A"});
  play(20);
  tap({"A"});
  play(300);
  EXPECT_THAT(game::summariseRun(session()).comparison, testing::HasSubstr("autoplay"));
}

TEST_F(Playing, SaysWhatEndedARunAndHowItCompares) {
  const auto runOut = [&](bool jumps) {
    tap({"Enter"});
    play(250);
    app->press("Space", jumps);
    play(30);
    app->press("Space", false);
    play(600);
    return game::summariseRun(session());
  };
  launch();
  const game::RunSummary first = runOut(false);
  EXPECT_EQ(first.cause, "Ran into CACTUS SMALL");
  EXPECT_EQ(first.comparison, "41 is your score to beat");
  EXPECT_EQ(first.record, "");
  EXPECT_EQ(runOut(false).comparison, "Level with your best, 41");

  const game::RunSummary better = runOut(true);
  const std::int64_t best = session().best().score;
  ASSERT_GT(best, 41);
  EXPECT_EQ(better.comparison, std::to_string(best - 41) + " more than your old best, 41");
  EXPECT_EQ(better.record, "NEW RECORD");
  const game::RunSummary worse = runOut(false);
  EXPECT_EQ(worse.comparison,
            std::to_string(best - 41) + " short of your best, " + std::to_string(best));
  EXPECT_EQ(worse.record, "");
}

TEST_F(Playing, NamesTheWallThatShovedTheTrexOff) {
  launch(folder.writeMod("wall", R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"],
    "types": [{"type": "BRICK_WALL", "width": 20, "height": 60, "yPos": 80, "collisionBoxes":
      [{"x": 0, "y": 0, "width": 20, "height": 60, "kind": "push"}]}]})"));
  tap({"Enter"});
  play(600);
  EXPECT_EQ(game::summariseRun(session()).cause, "Shoved off by BRICK WALL");
}

TEST_F(Playing, TheDailyCourseFollowsTheDateInUtcUntilThePlayerLeavesIt) {
  using namespace std::chrono;
  system_clock::time_point now = sys_days(2024y / February / 29) + 23h + 59min;
  launch("classic", {.now = [&] { return now; }});
  tap({"Esc", "Down", "Down", "Enter"});
  EXPECT_EQ(attempt().replay().seed, 20240229U);
  EXPECT_EQ(game::dateOf(session().todaysSeed()), "2024-02-29");
  tap({"Enter"});
  play(600);
  tap({"Enter"});
  EXPECT_NE(attempt().ghost(), nullptr);
  now += 1min;
  play(600);
  EXPECT_TRUE(session().onDailyCourse());
  EXPECT_THAT(game::summariseRun(session()).comparison, testing::HasSubstr("your best today"));
  tap({"Enter"});
  EXPECT_EQ(attempt().replay().seed, 20240301U);
  tap({"Esc", "Down", "Enter"});
  EXPECT_FALSE(session().onDailyCourse());
}

TEST_F(Playing, ThePackMenuGetsAPictureForEachRowOnShow) {
  const auto pictures = [&] {
    return std::ranges::count_if(app->draw(1200, 450).quads, [](const scene::Quad& quad) {
      return quad.image && quad.image->width == game::MenuPicture::size.width &&
             quad.image->height == game::MenuPicture::size.height;
    });
  };
  launch();
  tap({"Tab"});
  for (const int expected : {1, 2, 3, 4, 4}) {
    EXPECT_EQ(pictures(), expected);
  }
}

TEST_F(Playing, AFinishEndsTheRunAndSetsAScore) {
  launch(folder.writeModInFormat(2, "short", R"("rules": {"finish": 20})"));
  tap({"Enter"});
  play(200);
  EXPECT_EQ(game::summariseRun(session()).cause, "Finished in 0:02, with 0 bonus points");
  EXPECT_EQ(session().best().score, 20);
}

TEST_F(Playing, MusicPlaysDuringARunAtItsOwnRememberedVolume) {
  launch("ember");
  EXPECT_EQ(app->music().piece, nullptr);
  tap({"Enter"});
  EXPECT_FLOAT_EQ(app->music().volume, 0.6F);
  tap({"Esc"});
  EXPECT_EQ(app->music().volume, 0);
  tap({"Up", "Up", "Up", "Up", "Enter"});
  EXPECT_FLOAT_EQ(app->music().volume, 0.4F);
  launch("ember");
  tap({"Enter"});
  EXPECT_FLOAT_EQ(app->music().volume, 0.4F);
  tap({"M"});
  EXPECT_EQ(app->music().volume, 0);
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
