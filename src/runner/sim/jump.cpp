#include "runner/sim/jump.hpp"

#include "runner/sim/step.hpp"

namespace rexbox::sim {

JumpProfile measureJump(const TrexTraits& traits, double speed, Input held) {
  Trex trex{traits, {}};
  for (Clip& clip : trex.clips) {
    clip.addFrame(std::make_shared<Shape>(std::vector<Box>{}, false), 1);
  }
  const Game game({}, std::move(trex), {});
  State state = start(game, Stage{speed, {}});
  JumpProfile profile;
  while (!profile.lands && profile.ticks < 60 * ticksPerSecond) {
    step(game, state, profile.ticks++ == 0 ? Input{.jump = true} : held);
    profile.height = std::max(profile.height, traits.ground() - state.player.runner.y);
    profile.lands = !state.player.runner.airborne;
  }
  return profile;
}

}  // namespace rexbox::sim
