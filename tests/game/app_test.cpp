#include "game/overlay/hud.hpp"
#include "game/playing.hpp"
#include "runner/replay/replay.hpp"

namespace rexbox::test {
namespace {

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

}  // namespace
}  // namespace rexbox::test
