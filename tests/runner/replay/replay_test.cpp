#include "runner/replay/replay.hpp"

#include <gmock/gmock.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

std::string replayFault(const std::string& fields) {
  json::Diagnostics diagnostics;
  const auto replay =
      pack::parseReplay(R"({"pack": "classic", )" + fields + "}", "r.json", diagnostics);
  return replay ? "" : json::firstError(diagnostics)->code;
}

TEST(Replay, RoundTripsEveryField) {
  pack::Replay replay{.pack = "a/b",
                      .seed = ~0ULL,
                      .ticks = 9,
                      .mode = {true, true},
                      .stage = sim::Stage{6.5, {{1, 2, 3, 4, -0.8, 5}}, true},
                      .spawns = sim::Script{{7, {1, 2, 90, -0.8}}},
                      .packHash = 1,
                      .stateHash = ~0ULL};
  replay.inputs.hold(1, {true, true});
  replay.inputs.hold(5, {});
  json::Diagnostics diagnostics;
  EXPECT_TRUE(pack::parseReplay(json::format(pack::toJson(replay)), "r.json", diagnostics) ==
              replay);
}

TEST(Replay, RefusesWhatItCannotPlayExactly) {
  EXPECT_EQ(replayFault(R"("format": 1, "seed": 1, "ticks": 100000000, "inputs": [])"), "");
  EXPECT_EQ(replayFault(R"("format": 1, "seed": 1, "ticks": 100000001, "inputs": [])"),
            "out-of-range");
  EXPECT_EQ(replayFault(R"("format": 1, "seed": 18446744073709551616, "ticks": 1, "inputs": [])"),
            "out-of-range");
  EXPECT_EQ(replayFault(R"("format": 1, "seed": -1, "ticks": 1, "inputs": [])"), "out-of-range");
  EXPECT_EQ(replayFault(R"("format": 1, "seed": 1, "ticks": 1, "inputs": [[1, "X"]])"),
            "bad-value");
  EXPECT_EQ(replayFault(R"("format": 1, "seed": 1, "ticks": 1, "inputs": [[2, "J"], [1, ""]])"),
            "inputs-out-of-order");
  EXPECT_EQ(replayFault(R"("format": 1, "ticks": 1, "inputs": [])"), "missing-field");
  EXPECT_EQ(replayFault(R"("format": 2, "seed": 1, "ticks": 1, "inputs": [], "spawns": [
      {"tick": 2, "type": 0, "y": 105}, {"tick": 2, "type": 0, "y": 105}])"),
            "spawns-out-of-order");
  EXPECT_EQ(replayFault(R"("format": 4)"), "newer-format");
}

}  // namespace
}  // namespace rexbox::test
