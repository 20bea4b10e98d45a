#include <fmt/format.h>
#include <gmock/gmock.h>

#include "runner/fairness/fairness.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

class Reaction : public testing::Test {
 protected:
  /// `spike` holds further fields of the type SPIKE, and `more` further fields of the file.
  bool isShort(const std::string& spike, const std::string& more = {}) const {
    const io::Path mod = temp.writeModInFormat(
        2, "mod", R"("rules": {"acceleration": 0})",
        R"({"remove": ["CACTUS_LARGE", "PTERODACTYL"], "types": [{"type": "SPIKE", "width": 24,
        "height": 40, "collisionBoxes": [[0, 0, 24, 40]], )" +
            spike + "}]" + more + "}");
    const json::Diagnostics found =
        diagnosticsOf(analysis::checkFairness(loadGood(mod), {.seeds = 0}));
    return std::ranges::count(found, "short-reaction", &json::Diagnostic::code) > 0;
  }

  static std::string arriving(int from, int distance) {
    return fmt::format(
        R"("yPos": 100, "motion": {{"by": "distance", "path": [[0, 0, {0}], [{1}, 0, {0}], [{2}, 0, 0]]}})",
        from, distance, distance + 10);
  }

  TempFolder temp;
};

TEST_F(Reaction, StartsWhenAPathBringsTheDangerIntoTheField) {
  EXPECT_TRUE(isShort(arriving(51, 520)));
  EXPECT_TRUE(isShort(arriving(-200, 520)));
  EXPECT_FALSE(isShort(arriving(51, 100)));
}

TEST_F(Reaction, IsMeasuredForALaterPartOfAPattern) {
  const std::string pattern = R"(, "patterns": [{"name": "TRAP", "parts": [
      {"type": "CACTUS_SMALL", "x": 0}, {"type": "SPIKE", "x": 400}]}])";
  EXPECT_TRUE(isShort(R"("weight": 0, )" + arriving(51, 900), pattern));
  EXPECT_FALSE(isShort(R"("weight": 0, )" + arriving(51, 100), pattern));
}

TEST_F(Reaction, DoesNotStartOnBlankOrHarmlessFrames) {
  temp.write("mod/art.png", io::encodePng(imageFromRows({".#"})));
  const auto startingWith = [](const std::string& first) {
    return R"("yPos": 100, "sprite": {"image": "art.png", "frames": [
        {"y": 0, "width": 1, "height": 1, "duration": 1350, )" +
           first + R"(},
        {"x": 1, "y": 0, "width": 1, "height": 1, "duration": 2000}]})";
  };
  EXPECT_TRUE(isShort(startingWith(R"("x": 0)")));
  EXPECT_TRUE(isShort(startingWith(R"("x": 1, "collisionBoxes": [])")));
  EXPECT_FALSE(isShort(startingWith(R"("x": 1)")));
}

}  // namespace
}  // namespace rexbox::test
