#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "game/attempt.hpp"
#include "game/live_pack.hpp"
#include "game/records.hpp"
#include "game/settings.hpp"

namespace rexbox::game {

/// What the command line asked for.
struct Launch {
  /// Without a seed, every run has a new course.
  std::optional<std::uint64_t> seed;
  /// Where the latest run is written.
  io::Path record;
  std::optional<pack::Replay> watch;
  /// Settings that are on for this launch, whatever is saved.
  std::vector<Switch> switches;
  bool boxes = false;
  bool autoplay = false;
  /// Hides the pack menu, on a page that was made for one pack.
  bool onlyThisPack = false;
  /// Unsaved work in the editor's window: no score is kept, and quitting goes back.
  bool inEditor = false;
  /// Starts on the daily course.
  bool daily = false;
  std::function<std::chrono::system_clock::time_point()> now = std::chrono::system_clock::now;
};

/// The date of a daily seed, as YYYY-MM-DD.
std::string dateOf(std::uint64_t dailySeed);

/// The scores that an attempt set out to beat. 0 where there was none.
struct Bests {
  std::int64_t ever = 0;
  /// The score of the attempt's ghost.
  std::int64_t onThisCourse = 0;
};

/// The game without its screens: the pack, the current attempt, and what is kept of each.
class Session {
 public:
  Session(LivePack live, Launch launch);

  /// These three begin a new attempt, in which the T-rex waits for the first key.
  void restart();
  void race(std::uint64_t seed);
  void switchPack(LivePack live);
  /// The last level with a name that a run has crashed in or after, unless it is the first. Else 0.
  int levelToPractise() const;
  /// Begins an attempt at that level, which sets no record.
  void practise();
  /// Until the player leaves it, every run is on the rival's course and in its mode, against its
  /// ghost. False if the rival ran on other gameplay data.
  bool acceptChallenge(const pack::Replay& rival);
  /// Both end any challenge, and choose the course for all the runs that follow.
  void playDaily();
  void playFreely();

  void tick(sim::Input input);
  void refreshPack();
  /// Flips a setting and saves it. A change of mode begins a new attempt.
  void toggle(Switch which);
  /// Saves the score, ghost and recording of the attempt so far, at most once for each attempt.
  void saveResults();
  /// Saves the score and ghost so far, if they are records. The attempt can go on.
  void saveRecord();

  const LivePack& live() const { return live_; }
  const HighScore& best() const { return best_; }
  bool watching() const { return launch_.watch.has_value(); }
  bool onlyThisPack() const { return launch_.onlyThisPack || inEditor(); }
  bool inEditor() const { return launch_.inEditor; }
  bool inChallenge() const { return rival_.has_value(); }
  /// The rival's score, if this attempt is against a challenge.
  std::optional<std::int64_t> scoreToBeat() const;
  const Bests& bestsBefore() const { return bestsBefore_; }
  /// The date in UTC as YYYYMMDD, so that the whole world shares a course.
  std::uint64_t todaysSeed() const;
  bool onDailyCourse() const { return dailySeed_ == attempt_->replay().seed && !watching(); }
  bool recordingFailed() const { return recordingFailed_; }
  Attempt& attempt() { return *attempt_; }
  const Attempt& attempt() const { return *attempt_; }

  json::Notices notices;
  Settings settings;
  bool boxes;
  bool autoplay;
  /// Whether the player last used a finger, and so has no use for the names of keys.
  bool touch = false;
  /// The sounds that the owner has yet to play and clear.
  scene::Sounds sounds;

 private:
  void compile();
  /// Returns to the player's own mode.
  void leaveChallenge();
  void begin(std::uint64_t seed, bool chosen);

  LivePack live_;
  Launch launch_;
  std::shared_ptr<const scene::CompiledPack> playable_;
  std::optional<Attempt> attempt_;
  HighScore best_;
  Bests bestsBefore_;
  /// The seed of the latest daily run, which may have begun before midnight.
  std::optional<std::uint64_t> dailySeed_;
  std::optional<pack::Replay> rival_;
  /// Only a seed that the player chose is worth a ghost file.
  bool seedChosen_ = false;
  bool resultsSaved_ = false;
  bool recordingFailed_ = false;
};

}  // namespace rexbox::game
