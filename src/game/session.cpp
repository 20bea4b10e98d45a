#include "game/session.hpp"

#include <fmt/core.h>

#include <random>

#include "runner/pack/model/course.hpp"

namespace rexbox::game {
namespace {

/// A random seed that is short enough to read out to a friend.
std::uint64_t freshSeed() {
  return std::random_device()() % 1'000'000;
}

}  // namespace

std::uint64_t Session::todaysSeed() const {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(launch_.now()));
  return (static_cast<std::uint64_t>(int{date.year()}) * 10'000) +
         (std::uint64_t{unsigned{date.month()}} * 100) + unsigned{date.day()};
}

std::string dateOf(std::uint64_t dailySeed) {
  return fmt::format("{}-{:02}-{:02}", dailySeed / 10'000, dailySeed / 100 % 100, dailySeed % 100);
}

Session::Session(LivePack live, Launch launch)
    : settings(loadSettings(notices)),
      boxes(launch.boxes),
      autoplay(launch.autoplay),
      live_(std::move(live)),
      launch_(std::move(launch)) {
  for (const Switch which : launch_.switches) {
    settings.*which = true;
  }
  compile();
  restart();
}

void Session::compile() {
  pack::Mode mode{settings.slow, settings.audioCues};
  if (const std::optional<pack::Replay>& given = launch_.watch ? launch_.watch : rival_) {
    mode = given->mode;
  }
  playable_ = std::make_shared<scene::CompiledPack>(live_.pack(), mode);
  best_ = watching() || inEditor() ? HighScore{} : loadHighScore(*playable_, notices);
}

void Session::leaveChallenge() {
  if (rival_) {
    saveResults();
    rival_.reset();
    compile();
  }
}

void Session::begin(std::uint64_t seed, bool chosen) {
  saveResults();
  if (watching()) {
    attempt_.emplace(playable_, *launch_.watch);
  } else {
    if (rival_ && (rival_->seed != seed || rival_->packHash != pack::hashOf(playable_->game))) {
      leaveChallenge();
    }
    const std::optional<pack::Replay> ghost = rival_ ? rival_ : loadGhost(*playable_, seed);
    attempt_.emplace(playable_, seed, ghost);
    bestsBefore_ = {best_.score, ghost ? sim::score(pack::play(*ghost, playable_->game)) : 0};
  }
  seedChosen_ = chosen;
  resultsSaved_ = false;
}

void Session::restart() {
  std::optional<std::uint64_t> chosen = launch_.seed;
  if (rival_) {
    chosen = rival_->seed;
  } else if (launch_.daily) {
    dailySeed_ = todaysSeed();
    chosen = dailySeed_;
  }
  begin(chosen.value_or(freshSeed()), chosen.has_value());
}

int Session::levelToPractise() const {
  const scene::Run& run = attempt_->run();
  if (watching() || !run.state.crashed()) {
    return 0;
  }
  // A level without a name is no place that a player knows, unless none has one.
  const std::vector<pack::LevelDef>& levels = playable_->pack.levels;
  const auto isUnnamed = [](const pack::LevelDef& each) { return each.name.empty(); };
  int level = playable_->game.levelAt(run.state.course.distance);
  while (level > 0 && isUnnamed(levels[level - 1]) && !std::ranges::all_of(levels, isUnnamed)) {
    --level;
  }
  return level > firstLevelOf(playable_->pack) ? level : 0;
}

void Session::practise() {
  if (const int level = levelToPractise(); level > 0) {
    saveResults();
    attempt_.emplace(playable_, launch_.seed.value_or(freshSeed()), playable_->game.level(level));
    attempt_->start();
  }
}

bool Session::acceptChallenge(const pack::Replay& rival) {
  if (pack::hashOf(pack::compile(live_.pack(), rival.mode)) != rival.packHash) {
    return false;
  }
  saveResults();
  rival_ = rival;
  compile();
  restart();
  return true;
}

void Session::playDaily() {
  leaveChallenge();
  launch_.daily = true;
  restart();
}

void Session::playFreely() {
  leaveChallenge();
  launch_.daily = false;
  restart();
}

std::optional<std::int64_t> Session::scoreToBeat() const {
  return rival_ && !attempt_->practising() ? std::optional(bestsBefore_.onThisCourse)
                                           : std::nullopt;
}

void Session::race(std::uint64_t seed) {
  if (!inEditor() && attempt_->earnsScore() && attempt_->replay().seed == seed &&
      attempt_->replay().ticks > 0) {
    offerGhost(*attempt_->run().playable, attempt_->replay(), notices);
  }
  begin(seed, true);
}

void Session::switchPack(LivePack live) {
  saveResults();
  live_ = std::move(live);
  launch_.watch.reset();
  rival_.reset();
  compile();
  restart();
}

void Session::tick(sim::Input input) {
  const bool wasRunning = attempt_->phase() == Attempt::Phase::Running;
  const scene::Sounds made = attempt_->tick(input, autoplay);
  if (!settings.mute) {
    sounds.insert(sounds.end(), made.begin(), made.end());
  }
  if (wasRunning && attempt_->phase() == Attempt::Phase::Over) {
    saveResults();
  }
}

void Session::refreshPack() {
  if (!live_.refresh()) {
    return;
  }
  compile();
  if (watching() && !pack::checkPlayable(*launch_.watch, playable_->game)) {
    launch_.watch.reset();
    restart();
  } else if (watching() || attempt_->phase() == Attempt::Phase::Waiting) {
    begin(attempt_->replay().seed, seedChosen_);
  } else {
    attempt_->reload(playable_);
  }
  const bool midRun = !watching() && attempt_->phase() == Attempt::Phase::Running;
  notices.emplace_back(midRun ? "Reloaded. This run sets no high score." : "Reloaded.");
}

void Session::toggle(Switch which) {
  settings.*which = !(settings.*which);
  saveSwitch(settings, which, notices);
  if (!watching() && (which == &Settings::slow || which == &Settings::audioCues)) {
    saveResults();
    rival_.reset();
    compile();
    restart();
  }
}

void Session::saveResults() {
  if (!attempt_ || watching() || attempt_->replay().ticks == 0 || resultsSaved_ ||
      attempt_->practising()) {
    return;
  }
  resultsSaved_ = true;
  const scene::CompiledPack& played = *attempt_->run().playable;
  const pack::Replay& replay = attempt_->replay();
  if (!launch_.record.empty() && !attempt_->replayable()) {
    notices.emplace_back("The pack changed during this run, so it was not recorded.");
  } else if (!launch_.record.empty()) {
    const auto written = writeReplay(sealedFor(played, replay, launch_.record), launch_.record);
    recordingFailed_ = !written;
    if (!written) {
      notices.push_back("The run was not recorded: " + written.error().message);
    }
  }
  saveRecord();
}

void Session::saveRecord() {
  const scene::CompiledPack& played = *attempt_->run().playable;
  const pack::Replay& replay = attempt_->replay();
  if (!attempt_->earnsScore() || replay.ticks == 0) {
    return;
  }
  const std::int64_t score = sim::score(attempt_->run().state);
  if (score > best_.score) {
    const HighScore reached{score, replay.seed};
    best_ = inEditor() ? reached : offerHighScore(played, reached, notices);
    // Another copy of the game may have done better meanwhile.
    if (best_.score > score) {
      bestsBefore_.ever = best_.score;
    }
  }
  if (!inEditor() && (seedChosen_ || best_.seed == replay.seed)) {
    offerGhost(played, replay, notices);
  }
}

}  // namespace rexbox::game
