#pragma once

#include <optional>
#include <utility>

#include "editor/runner/model/pack_draft.hpp"
#include "runner/scene/run.hpp"
#include "runner/sim/inputs.hpp"
#include "runner/solver/autopilot.hpp"

namespace rexbox::editor {

/// What a play-test spawns, and how fast it goes.
struct PlaySetup {
  std::uint64_t seed = 1;
  /// Holds this speed throughout.
  std::optional<double> speed;
  /// The name of the only type or pattern that spawns. Empty for all.
  std::string only;
  /// The run starts where this level does.
  int level = 0;
  /// Chosen obstacles in place of a course.
  std::optional<sim::Stage> stage;
  /// Chosen spawns in place of the seed's.
  std::optional<sim::Script> spawns;
  /// The first hit ends it. That is always so on a stage or with chosen spawns.
  bool oneLife = false;

  PlaySetup seeded() const { return {seed, speed, only, level}; }
  bool operator==(const PlaySetup&) const = default;
};

/// A pack, compiled for one setup.
struct PlayData {
  /// The slow part of loading, which any thread may do.
  PlayData(pack::Pack source, PlaySetup chosen);

  pack::Pack pack;
  PlaySetup setup;
  std::shared_ptr<const scene::CompiledPack> playable;
};

/// The two boxes that touched, each as the selection that shows it.
struct CrashedBoxes {
  Selection trex;
  Selection obstacle;
};

/// The real game on an unsaved pack. A run is its inputs, so any tick can be simulated afresh.
class Playtest {
 public:
  /// What the last edit did to the crash that came before it.
  enum class Verdict : std::uint8_t { None, StillCrashes, Survives };

  explicit Playtest(const pack::Pack& pack);

  /// Game seconds for each real second.
  double rate = 1;
  bool autoplay = false;

  /// Plays the same inputs on an edited pack.
  void load(const pack::Pack& pack) { load(PlayData(pack, setup())); }
  /// Returns the data that it replaces. Data for an earlier setup is compiled again.
  PlayData load(PlayData data);
  /// Begins a new run, paused. `inputs` play for the first `ticks`.
  void restart(PlaySetup setup, sim::InputLog inputs = {}, std::uint32_t ticks = 0);
  /// Begins a new run, which plays if the last one was playing.
  void change(PlaySetup setup);
  /// Goes on from here, or begins again after a crash.
  void play();
  void pause() { running_ = false; }
  /// Plays the moments around the last crash again, and stops.
  void replayCrash();

  /// A press counts for the next tick even if it has ended by then.
  void holdKeys(sim::Input keys);
  /// Lets real time pass.
  void advance(double seconds);
  /// Plays one tick: as recorded, unless a key is pressed, which drops the rest of the recording.
  void step();
  void seek(std::uint32_t tick);
  /// What has sounded in real time since the last call.
  scene::Sounds takeSounds() { return std::exchange(sounds_, {}); }

  const scene::Run& run() const { return run_; }
  const pack::Pack& pack() const { return data_.pack; }
  const PlaySetup& setup() const { return data_.setup; }
  bool running() const { return running_; }
  std::uint32_t tick() const { return run_.state.course.tick; }
  /// How far the recording goes.
  std::uint32_t length() const { return length_; }
  /// How far real time is into the next tick, from 0 to 1.
  float blend() const { return running_ ? static_cast<float>(pendingTicks_) : 1; }
  Verdict verdict() const { return verdict_; }
  /// Present while the run shows a crash on a box. The selections refer to `pack()`.
  std::optional<CrashedBoxes> crashedBoxes() const;

 private:
  struct Death {
    std::uint32_t tick = 0;
    std::uint32_t obstacleId = 0;
  };

  void simulateTo(std::uint32_t tick);
  void replay();
  void retryDeath();
  void noteEnd();
  sim::Input nextInput();

  PlayData data_;
  scene::Run run_;
  sim::InputLog inputs_;
  std::uint32_t length_ = 0;
  bool running_ = false;
  /// Pauses where the recording ends.
  bool reviewing_ = false;
  double pendingTicks_ = 0;
  sim::Input held_;
  sim::Input pressed_;
  std::optional<Death> death_;
  Verdict verdict_ = Verdict::None;
  scene::Sounds sounds_;
  analysis::Autopilot autopilot_;
};

}  // namespace rexbox::editor
