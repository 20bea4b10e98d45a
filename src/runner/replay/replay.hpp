#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/json/diagnostic.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/pack.hpp"
#include "runner/sim/inputs.hpp"
#include "runner/sim/state.hpp"
#include "runner/sim/step.hpp"

namespace rexbox::pack {

inline constexpr std::uint32_t maxReplayTicks = 100'000'000;
inline constexpr std::uintmax_t maxReplayBytes = 128ULL << 20U;

struct Replay {
  /// A pack's name, or a path from the replay's folder; see referenceTo.
  std::string pack;
  std::uint64_t seed = 0;
  std::uint32_t ticks = 0;
  sim::InputLog inputs;
  Mode mode;
  /// Replaces the seed's course. Type indices are the pack's.
  std::optional<sim::Stage> stage;
  /// Replaces the seed's course, unless there is a stage.
  std::optional<sim::Script> spawns;
  std::optional<std::uint64_t> packHash;
  std::optional<std::uint64_t> stateHash;

  bool isSeeded() const { return !stage && !spawns; }
  bool operator==(const Replay&) const = default;
};

std::optional<Replay> parseReplay(std::string bytes, const io::Path& path,
                                  json::Diagnostics& diagnostics);
std::optional<Replay> readReplay(const io::Path& path, json::Diagnostics& diagnostics);
json::Value toJson(const Replay& replay);
/// The text of its file, unless that would be too large to read again.
io::Result<std::string> formatReplay(const Replay& replay);
/// Fails if a replay may not be written there. It replaces only a replay or an empty file.
io::Result<void> checkReplayTarget(const io::Path& file);
io::Result<void> writeReplay(const Replay& replay, const io::Path& file);

/// Fails if the replay uses a type that the game lacks. A seeded replay always passes.
io::Result<void> checkPlayable(const Replay& replay, const sim::Game& game);

sim::State startOf(const Replay& replay, const sim::Game& game);
/// Plays to the replay's last tick or to the end of the run.
sim::State play(const Replay& replay, const sim::Game& game,
                const std::function<void(const sim::State&)>& afterTick = {});

/// Plays the replay to fill in both hashes. `game` must be compiled with the replay's mode.
void seal(Replay& replay, const sim::Game& game);

/// Whether `last` is the replay's recorded final state or, if it records none, is not a crash.
bool endsAsRecorded(const Replay& replay, const sim::State& last);

/// What the hashes reveal about a replay that ended in `last`: other gameplay data, or another
/// outcome. Empty if they agree or are absent.
std::string describeMismatch(const Replay& replay, const sim::Game& game, const sim::State& last);

/// A replay together with the pack that it is about to run on.
struct LoadedReplay {
  Replay replay;
  Pack pack;
  sim::Game game;
};

/// Reads a replay and loads its pack, or the one that `packReference` names if that is not empty.
std::optional<LoadedReplay> openReplay(const io::Path& file, const std::string& packReference,
                                       json::Diagnostics& diagnostics);

// A run's state in words.

/// `TICK STATE Y SCORE TYPE:SIZE:X:Y...`, without a newline.
std::string traceLine(const sim::Game& game, const sim::State& state);

/// What ended a run that has crashed, naming the two boxes that touched.
std::string describeEnding(const Pack& pack, const sim::Game& game, const sim::State& state);

/// One line: survived, finished or crashed, when, and the score.
std::string describeOutcome(const Pack& pack, const sim::Game& game, const sim::State& state);

}  // namespace rexbox::pack
