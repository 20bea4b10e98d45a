#pragma once

#include <optional>

#include "runner/replay/replay.hpp"
#include "runner/scene/run.hpp"
#include "runner/solver/autopilot.hpp"

namespace rexbox::game {

/// One run from the waiting T-rex to its end: played, autoplayed or watched, perhaps with a ghost.
class Attempt {
 public:
  enum class Phase : std::uint8_t { Waiting, Running, Over };

  /// A moment of the run, to which it can go back.
  struct Moment {
    scene::Run run;
    pack::Replay replay;
    std::optional<scene::Run> ghost;
  };

  Attempt(const std::shared_ptr<const scene::CompiledPack>& playable, std::uint64_t seed,
          const std::optional<pack::Replay>& ghost);
  /// Practises from the start of a level.
  Attempt(const std::shared_ptr<const scene::CompiledPack>& playable, std::uint64_t seed,
          const sim::Level& level);
  /// Watches a replay, which must be playable on this pack.
  Attempt(const std::shared_ptr<const scene::CompiledPack>& playable, const pack::Replay& watched);

  void start() { phase_ = Phase::Running; }
  /// Returns the sounds that the tick makes.
  scene::Sounds tick(sim::Input input, bool autoplay);
  /// Carries on with edited data.
  void reload(const std::shared_ptr<const scene::CompiledPack>& playable);

  Moment moment() const { return {run_, replay_, ghost_}; }
  void goBackTo(const Moment& moment) {
    run_ = moment.run;
    replay_ = moment.replay;
    ghost_ = moment.ghost;
  }

  Phase phase() const { return phase_; }
  /// Ticks spent waiting, or since the end.
  std::uint32_t idleTicks() const { return idleTicks_; }
  const scene::Run& run() const { return run_; }
  const scene::Run* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
  const pack::Replay& replay() const { return replay_; }
  /// A description of what ended the run.
  const std::string& ending() const { return ending_; }

  /// Whether a person played the whole run, on data that did not change.
  bool earnsScore() const { return !watching_ && !assisted_ && !reloaded_ && !practising_; }
  bool practising() const { return practising_; }
  bool assisted() const { return assisted_; }
  bool watching() const { return watching_; }
  /// Whether `replay` reproduces the run.
  bool replayable() const { return !rulesChanged_; }

 private:
  scene::Run run_;
  pack::Replay replay_;
  std::optional<scene::Run> ghost_;
  pack::Replay ghostReplay_;
  analysis::Autopilot autopilot_;
  std::string ending_;
  std::uint32_t idleTicks_ = 0;
  Phase phase_ = Phase::Waiting;
  bool watching_ = false;
  bool assisted_ = false;
  bool practising_ = false;
  bool reloaded_ = false;
  bool rulesChanged_ = false;
};

}  // namespace rexbox::game
