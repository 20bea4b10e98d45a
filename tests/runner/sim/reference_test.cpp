#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "runner/pack/model/entity.hpp"
#include "runner/replay/replay.hpp"
#include "support/support.hpp"

// The fixtures are measurements of the browser game; docs/rules.md describes them.
namespace rexbox::test {
namespace {

class BrowserRun : public testing::TestWithParam<const char*> {};

TEST_P(BrowserRun, IsReproducedLineForLine) {
  const std::string stem = fixture("reference/runs/") / GetParam();
  json::Diagnostics diagnostics;
  const auto replay = pack::readReplay(stem + ".replay.json", diagnostics);
  ASSERT_TRUE(replay) << json::describe(diagnostics);
  const sim::Game game = pack::compile(
      loadGood(replay->pack == "classic" ? "classic" : fixture("reference/packs/" + replay->pack)));
  std::vector<std::string> lines;
  pack::play(*replay, game,
             [&](const sim::State& state) { lines.push_back(pack::traceLine(game, state)); });

  std::istringstream expected(contentOf(stem + ".trace.txt"));
  std::size_t index = 0;
  for (std::string line; std::getline(expected, line); ++index) {
    ASSERT_LT(index, lines.size());
    ASSERT_EQ(lines[index], line);
  }
  EXPECT_EQ(index, lines.size());
}

INSTANTIATE_TEST_SUITE_P(Reference, BrowserRun,
                         testing::Values("busy-hands", "crash-ducking", "crash-holding-jump",
                                         "low-gravity", "no-input", "to-top-speed"));

using Offset = std::pair<int, int>;

std::map<std::string, std::set<Offset>> measuredContacts() {
  std::map<std::string, std::set<Offset>> contacts;
  std::istringstream file(contentOf(fixture("reference/contacts.txt")));
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string type;
    std::string size;
    std::string pose;
    int dy = 0;
    words >> type >> size >> pose >> dy;
    std::set<Offset>& offsets = contacts[type.append(" ").append(size).append(" ").append(pose)];
    for (std::string range; words >> range;) {
      for (int dx = std::stoi(range); dx <= std::stoi(range.substr(range.find("..") + 2)); ++dx) {
        offsets.emplace(dx, dy);
      }
    }
  }
  return contacts;
}

TEST(BrowserContacts, AgreeAtEveryOffset) {
  const pack::Pack classic = loadGood("classic");
  const auto measured = measuredContacts();
  std::size_t compared = 0;
  for (const sprite::EntityRef obstacle : pack::collidingEntities(classic)) {
    if (pack::isTrex(obstacle)) {
      continue;
    }
    for (const sim::Pose pose : {sim::Pose::Running, sim::Pose::Ducking}) {
      const sim::Shape trexShape = pack::shapeOf(classic, pack::trexIn(pose), 0);
      const sim::Shape shape = pack::shapeOf(classic, obstacle, 0);
      const sim::Body trex = pack::bodyOf(classic, pack::trexIn(pose), trexShape);
      std::set<Offset> found;
      for (int dy = -60; dy <= 60; ++dy) {
        for (int dx = -90; dx <= 70; ++dx) {
          if (sim::firstOverlap(trex, Kind::Hurt, pack::bodyOf(classic, obstacle, shape, dx, dy),
                                Kind::Hit)) {
            found.emplace(dx, dy);
          }
        }
      }
      const std::string key = classic.type(obstacle.id).name + " " +
                              std::to_string(pack::groupSize(obstacle)) + " " + nameOf(pose);
      EXPECT_TRUE(found == measured.at(key)) << key;
      ++compared;
    }
  }
  EXPECT_EQ(compared, measured.size());
}

}  // namespace
}  // namespace rexbox::test
