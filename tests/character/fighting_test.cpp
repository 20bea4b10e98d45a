#include "sprite/character/fighting.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <sstream>

#include "api/include/rexbox/hitboxes.hpp"
#include "base/geometry/random.hpp"
#include "sprite/character/check.hpp"
#include "support/characters.hpp"

namespace rexbox::sprite {
namespace {

/// Each frame's duration, negative where it has a hit box.
std::string frameDataText(const std::vector<double>& durations) {
  NamedAnimation animation;
  for (const double duration : durations) {
    animation.sprite.frames.push_back(
        {.duration = std::abs(duration), .boxes = Boxes(duration < 0 ? 1 : 0)});
  }
  const FrameData data = frameDataOf(animation);
  return fmt::format("{} / {} / {} of {}", data.startup, activeText(data), data.recovery,
                     data.total());
}

TEST(FrameData, IsCountedAsPlayersCountIt) {
  EXPECT_EQ(frameDataText({50, -50, 100}), "4 / 3 / 6 of 12");
  EXPECT_EQ(frameDataText({-100}), "1 / 6 / 0 of 6");
  EXPECT_EQ(frameDataText({50, -17, -33, 83, -33, 17}), "4 / 3(5)2 / 1 of 14");
  EXPECT_EQ(frameDataText({100, 100}), "0 /  / 0 of 12");
  EXPECT_EQ(frameDataText({50, -1, 49}), "4 / 1 / 2 of 6") << "a tick falls on this brief hit";
  EXPECT_EQ(frameDataText({51, -1, 48}), "0 /  / 0 of 6") << "no tick falls on this one";
  EXPECT_EQ(frameDataText({60, 60, 60, 60, -60}), "16 / 3 / 0 of 18");
  EXPECT_EQ(frameDataText({50, 50, 50, 50, -50}), "13 / 3 / 0 of 15");
  EXPECT_EQ(frameDataText({25, 25, 25, 25, -25, -25}), "7 / 3 / 0 of 9") << "errors do not add up";
}

/// The same text as `frameDataText`, from playing the frames in the loader tick by tick.
std::string textFromLoader(const std::vector<double>& durations) {
  auto file = nlohmann::json::parse(test::contentOf(test::knightFile()));
  nlohmann::json& frames = file["animations"][1]["frames"];
  const nlohmann::json quiet = frames[0];
  const nlohmann::json hitting = frames[1];
  frames.clear();
  for (const double duration : durations) {
    frames.push_back(duration < 0 ? hitting : quiet);
    frames.back()["duration"] = std::abs(duration);
  }
  std::istringstream stream(file.dump());
  const hitboxes::Character loaded(stream, "knight");

  FrameData seen;
  int tick = 0;
  int sinceHit = 0;
  for (;; ++tick) {
    const hitboxes::Pose pose = loaded.pose("slash", tick * 1000.0 / 60, 0, 0);
    if (pose.finished) {
      break;
    }
    if (pose.boxes.empty()) {
      ++sinceHit;
      continue;
    }
    if (seen.active.empty()) {
      seen.startup = tick + 1;
      seen.active = {0};
    } else if (sinceHit > 0) {
      seen.active.insert(seen.active.end(), {sinceHit, 0});
    }
    ++seen.active.back();
    sinceHit = 0;
  }
  return fmt::format("{} / {} / {} of {}", seen.startup, activeText(seen),
                     seen.active.empty() ? 0 : sinceHit, tick);
}

TEST(FrameData, AgreesWithTheLoader) {
  Random random{5};
  for (int round = 0; round < 500; ++round) {
    std::vector<double> durations;
    for (auto left = random.pick(1, 10); left > 0; --left) {
      // Whole ticks put the ends of frames where rounding matters most.
      const std::array choices{static_cast<double>(random.pick(1, 120)), 1 + (20 * random.unit()),
                               static_cast<double>(random.pick(1, 6)) * 1000 / 60};
      const double duration = choices.at(random.pick(0, 2));
      durations.push_back(random.pick(0, 1) == 0 ? duration : -duration);
    }
    ASSERT_EQ(frameDataText(durations), textFromLoader(durations))
        << testing::PrintToString(durations);
  }
}

TEST(FrameData, AHitThatNoTickShowsHasNoReachAndIsWarnedOf) {
  Character knight = test::characterAt(test::knightFile());
  test::editFrame(knight, "slash", 0).duration = 51;
  test::editFrame(knight, "slash", 1).duration = 10;
  EXPECT_FALSE(reachOf({&knight, 1}));
  const std::vector<CharacterFinding> findings = checkCharacter(knight);
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings.front().diagnostic.code, "hit-between-ticks");
  EXPECT_EQ(findings.front().frame, 1);
}

}  // namespace
}  // namespace rexbox::sprite
