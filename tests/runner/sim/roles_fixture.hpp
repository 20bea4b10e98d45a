#pragma once

#include <gtest/gtest.h>

#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/replay/replay.hpp"
#include "runner/sim/step.hpp"
#include "support/support.hpp"

namespace rexbox::test {

using sim::Ending;
using sim::Pose;

inline constexpr sim::Input jumpHeld{.jump = true};
inline constexpr sim::Input duckHeld{.duck = true};

/// The classic T-rex, whose hurt boxes span x 51 to 89 and y 93 to 136, among boxes of any role.
class Roles : public testing::Test {
 protected:
  Roles() {
    mod.types.clear();
    mod.trex.edit().outerBox = sim::OuterBox::Fit;
  }

  pack::ObstacleDef& add(int x, int y, sprite::Boxes boxes, int size = 1) {
    pack::ObstacleDef type = pack::newType("T" + std::to_string(mod.types.size()));
    type.width = boxes.front().rect.width;
    type.height = boxes.front().rect.height;
    type.single.boxes = std::move(boxes);
    stage.obstacles.push_back({static_cast<int>(mod.types.size()), size, x, y});
    return mod.types.emplace_back(type).edit();
  }
  pack::ObstacleDef& add(Rect place, Kind kind, int size = 1) {
    return add(place.x, place.y, {{{0, 0, place.width, place.height}, kind}}, size);
  }
  void giveStompingFeet() {
    mod.trex.edit().animation(sim::Pose::Jumping).boxes = {{{1, 0, 38, 47}, Kind::Hurt},
                                                           {{1, 40, 38, 7}, Kind::Hit}};
  }

  void run(int ticks, sim::Input input = {}) {
    if (!game) {
      game = pack::compile(mod);
      state = sim::start(*game, stage);
    }
    for (int tick = 0; tick < ticks; ++tick) {
      sim::step(*game, state, input);
    }
  }
  void runUntilLanded(sim::Input input = {}) {
    for (int tick = 0; tick < 200 && runner.airborne; ++tick) {
      run(1, input);
    }
  }
  /// Leaves the T-rex on a platform whose top is at y 110.
  void boardPlatform(int width) {
    add({180, 110, width, 8}, Kind::Push);
    run(20, jumpHeld);
    runUntilLanded();
  }
  std::string trace() const { return pack::traceLine(*game, state); }

  pack::Pack mod = loadGood("classic");
  sim::Stage stage{6, {}};
  std::optional<sim::Game> game;
  sim::State state;
  const sim::Runner& runner = state.player.runner;
};

}  // namespace rexbox::test
