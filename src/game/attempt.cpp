#include "game/attempt.hpp"

#include "runner/pack/model/compile.hpp"

namespace rexbox::game {

Attempt::Attempt(const std::shared_ptr<const scene::CompiledPack>& playable, std::uint64_t seed,
                 const std::optional<pack::Replay>& ghost)
    : run_(playable, sim::start(playable->game, seed)),
      replay_{.seed = seed, .mode = playable->mode} {
  if (ghost) {
    ghost_ = run_;
    ghostReplay_ = *ghost;
  }
}

Attempt::Attempt(const std::shared_ptr<const scene::CompiledPack>& playable, std::uint64_t seed,
                 const sim::Level& level)
    : run_(playable, sim::startAt(playable->game, seed, level.from())),
      replay_{.seed = seed, .mode = playable->mode},
      practising_(true) {}

Attempt::Attempt(const std::shared_ptr<const scene::CompiledPack>& playable,
                 const pack::Replay& watched)
    : run_(playable, pack::startOf(watched, playable->game)),
      replay_(watched),
      phase_(watched.ticks > 0 ? Phase::Running : Phase::Over),
      watching_(true) {}

scene::Sounds Attempt::tick(sim::Input input, bool autoplay) {
  if (phase_ != Phase::Running) {
    ++idleTicks_;
    return {};
  }
  const scene::CompiledPack& playable = *run_.playable;
  const std::uint32_t tick = run_.state.course.tick + 1;
  if (watching_) {
    input = replay_.inputs.at(tick);
  } else {
    if (autoplay) {
      input = autopilot_.next(playable.game, run_.state);
      assisted_ = true;
    }
    input.attack = input.attack && playable.game.trex().canAttack();
    replay_.inputs.hold(tick, input);
    replay_.ticks = tick;
  }
  run_.advance(input);
  if (ghost_ && tick <= ghostReplay_.ticks) {
    ghost_->advance(ghostReplay_.inputs.at(tick));
  }
  if (run_.state.over() || tick >= (watching_ ? replay_.ticks : pack::maxReplayTicks)) {
    phase_ = Phase::Over;
    idleTicks_ = 0;
    ending_ = pack::describeOutcome(playable.pack, playable.game, run_.state);
  }
  return run_.sounds();
}

void Attempt::reload(const std::shared_ptr<const scene::CompiledPack>& playable) {
  reloaded_ = true;
  if (pack::hashOf(playable->game) != pack::hashOf(run_.playable->game)) {
    rulesChanged_ = true;
    ghost_.reset();
  }
  run_.swapPlayable(playable);
}

}  // namespace rexbox::game
