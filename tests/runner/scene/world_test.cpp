#include "runner/scene/world.hpp"

#include <gmock/gmock.h>

#include "base/draw/palette.hpp"
#include "runner/scene/text.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

scene::Run runOf(const pack::Pack& played, pack::Mode mode = {}) {
  const auto playable = std::make_shared<scene::CompiledPack>(played, mode);
  return {playable, sim::start(playable->game, 3)};
}

scene::Run emptyCourse() {
  return runOf(modOfClassic("", "", R"({"clearTime": 1e9})"));
}

void advanceToScore(scene::Run& run, int score) {
  while (sim::score(run.state) < score && !run.state.over()) {
    run.advance({});
  }
}

void advanceBy(scene::Run& run, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    run.advance({});
  }
}

std::vector<scene::Quad> quadsOf(const scene::Run& run, const scene::WorldOptions& options,
                                 const char* image) {
  std::vector<scene::Quad> quads = scene::drawWorld(run, scene::fitField(600, 150), options).quads;
  std::erase_if(quads, [&](const scene::Quad& quad) {
    return quad.image != run.playable->pack.image(image);
  });
  return quads;
}

TEST(View, FillsTheWidthUnlessTheWindowIsWiderThanTheField) {
  for (const auto& [width, height] :
       {std::pair{1280, 720}, {1366, 768}, {3840, 2160}, {390, 700}}) {
    EXPECT_EQ(scene::fitField(width, height).originX, 0) << width;
  }
  EXPECT_EQ(scene::fitField(1600, 320).scale, 2);
  EXPECT_EQ(scene::fitField(1600, 320).originX, 200);
  EXPECT_EQ(scene::fitField(900, 900).scale, 1.5);
  EXPECT_GT(scene::fitField(0, 0).scale, 0);
}

TEST(Night, FallsAtSevenHundredForTwelveSecondsWithTheNextMoon) {
  scene::Run run = emptyCourse();
  advanceToScore(run, 699);
  EXPECT_EQ(run.ambience.darkness, 0);
  advanceToScore(run, 700);
  advanceBy(run, 700);
  EXPECT_EQ(quadsOf(run, {}, "classic/trex.png").at(0).inversion, 1);
  EXPECT_FALSE(quadsOf(run, {}, "classic/stars.png").empty());
  EXPECT_EQ(quadsOf(run, {.calm = true}, "classic/trex.png").at(0).inversion, 0);
  const Rect firstMoon = quadsOf(run, {}, "classic/moon.png").at(0).source;
  advanceBy(run, 60);
  EXPECT_TRUE(quadsOf(run, {}, "classic/moon.png").empty());
  advanceToScore(run, 1420);
  EXPECT_NE(quadsOf(run, {}, "classic/moon.png").at(0).source, firstMoon);
}

TEST(Score, ChimesAndFlashesAtEachHundredUnlessCalm) {
  scene::Run run = emptyCourse();
  EXPECT_EQ(quadsOf(run, {}, "classic/digits.png").size(), 5U);
  advanceToScore(run, 100);
  EXPECT_THAT(run.sounds(), testing::ElementsAre(run.playable->pack.sounds.at("score").sound));
  EXPECT_EQ(quadsOf(run, {}, "classic/digits.png").size(), 0U);
  EXPECT_EQ(quadsOf(run, {.calm = true}, "classic/digits.png").size(), 5U);
  run.state.player.runner.bonus = 100'000;
  EXPECT_EQ(quadsOf(run, {.calm = true}, "classic/digits.png").size(), 6U);
}

TEST(Clouds, AreNeverMoreThanSix) {
  scene::Run run = emptyCourse();
  for (int sample = 0; sample < 100; ++sample) {
    advanceBy(run, 37);
    EXPECT_THAT(quadsOf(run, {}, "classic/clouds.png").size(),
                testing::AllOf(testing::Gt(2U), testing::Le(6U)));
  }
}

TEST(AudioCues, BeepOnceAsEachObstaclePassesTheLine) {
  scene::Run run =
      runOf(modOfClassic("", R"({"collisionBoxes": {"RUNNING": []}})"), {.audioCues = true});
  std::uint32_t beeps = 0;
  while (run.state.course.tick < 9000 || run.state.course.obstacles.back().x > 100) {
    run.advance({});
    if (run.ambience.cued && beeps++ == 0) {
      EXPECT_NEAR(run.state.course.obstacles[0].x, 190, 6);
    }
  }
  EXPECT_EQ(beeps, run.state.course.spawned);
}

TEST(Drawing, InterpolatesBetweenTicks) {
  scene::Run run = runOf(loadGood("classic"));
  advanceBy(run, 200);
  const auto xAt = [&](float blend) {
    return quadsOf(run, {.blend = blend}, "classic/cactus-small.png").at(0).area.x;
  };
  EXPECT_EQ(xAt(1), run.state.course.obstacles[0].x);
  EXPECT_EQ(xAt(0.5), xAt(1) + 3);
}

TEST(Drawing, ShowsATypeWithoutArtAsItsBoxesAndMarksTheContact) {
  scene::Run run = runOf(loadGood(fixture("reference/packs/fence")));
  advanceBy(run, 400);
  const auto covers = [&](bool overlay, const Rect& rect, io::Color color) {
    return std::ranges::any_of(quadsOf(run, {.boxes = overlay}, ""), [&](const scene::Quad& quad) {
      const scene::Area wanted = scene::areaOf(rect);
      return quad.area.x == wanted.x && quad.area.bottom() == wanted.bottom() &&
             quad.area.width == wanted.width && quad.color.r == color.r;
    });
  };
  const sim::Contact& contact = run.state.player.contact;
  const Rect touching = intersection(contact.trexRect, contact.obstacleRect);
  EXPECT_TRUE(covers(false, contact.obstacleRect, scene::colorOf(Kind::Hit)));
  EXPECT_TRUE(covers(true, touching, scene::contactColor));
  EXPECT_FALSE(covers(false, touching, scene::contactColor));
}

TEST(Run, CarriesOnWhenItsTypesAreRemoved) {
  scene::Run run = runOf(loadGood("classic"));
  advanceBy(run, 200);
  run.swapPlayable(runOf(modOfClassic(R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE"]})")).playable);
  advanceBy(run, 200);
  EXPECT_FALSE(run.state.over());
}

TEST(Text, WrapsAtSpacesAndMarksWhatIsCut) {
  EXPECT_THAT(scene::wrapText("one two three", scene::textWidth("one two"), 2),
              testing::ElementsAre("one two", "three"));
  EXPECT_THAT(scene::wrapText("one two three", scene::textWidth("one two"), 1),
              testing::ElementsAre(testing::EndsWith("...")));
  EXPECT_EQ(scene::textWidth("é"), scene::textWidth("e"));
}

}  // namespace
}  // namespace rexbox::test
