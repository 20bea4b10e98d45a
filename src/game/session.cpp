#include "game/session.hpp"

#include <random>

namespace rexbox::game {
namespace {

/// Short enough to read out to a friend.
std::uint64_t freshSeed() {
  return std::random_device()() % 1'000'000;
}

}  // namespace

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
  const pack::Mode mode =
      watching() ? launch_.watch->mode : pack::Mode{settings.slow, settings.audioCues};
  playable_ = std::make_shared<scene::CompiledPack>(live_.pack(), mode);
  best_ = watching() || inEditor() ? HighScore{} : loadHighScore(*playable_, notices);
}

void Session::begin(std::uint64_t seed, bool chosen) {
  saveResults();
  if (watching()) {
    attempt_.emplace(playable_, *launch_.watch);
  } else {
    if (rival_ && (rival_->seed != seed || rival_->packHash != pack::hashOf(playable_->game))) {
      rival_.reset();
    }
    attempt_.emplace(playable_, seed, rival_ ? rival_ : loadGhost(*playable_, seed));
  }
  seedChosen_ = chosen;
  resultsSaved_ = false;
  beatBest_ = false;
}

void Session::restart() {
  const std::optional<std::uint64_t> chosen = rival_ ? rival_->seed : launch_.seed;
  begin(chosen.value_or(freshSeed()), chosen.has_value());
}

bool Session::acceptChallenge(const pack::Replay& rival) {
  if (pack::hashOf(pack::compile(live_.pack(), rival.mode)) != rival.packHash) {
    return false;
  }
  saveResults();
  settings.slow = rival.mode.slow;
  settings.audioCues = rival.mode.audioCues;
  settings.hideGhost = false;
  compile();
  rival_ = rival;
  rivalScore_ = sim::score(pack::play(rival, playable_->game));
  restart();
  return true;
}

void Session::declineChallenge() {
  rival_.reset();
}

std::optional<std::int64_t> Session::scoreToBeat() const {
  return rival_ ? std::optional(rivalScore_) : std::nullopt;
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
  if (watching() && pack::checkPlayable(*launch_.watch, playable_->game)) {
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
  if (!watching() && pack::Mode{settings.slow, settings.audioCues} != playable_->mode) {
    saveResults();
    compile();
    restart();
  }
}

void Session::saveResults() {
  if (!attempt_ || watching() || attempt_->replay().ticks == 0 ||
      std::exchange(resultsSaved_, true)) {
    return;
  }
  const scene::CompiledPack& played = *attempt_->run().playable;
  const pack::Replay& replay = attempt_->replay();
  if (!launch_.record.empty() && !attempt_->replayable()) {
    notices.emplace_back("The pack changed during this run, so it was not recorded.");
  } else if (!launch_.record.empty()) {
    const io::Failure failure =
        writeReplay(sealedFor(played, replay, launch_.record), launch_.record);
    recordingFailed_ = failure.has_value();
    if (failure) {
      notices.push_back("The run was not recorded: " + failure->message);
    }
  }
  if (!attempt_->earnsScore()) {
    return;
  }
  const std::int64_t score = sim::score(attempt_->run().state);
  if (inEditor()) {
    best_ = score > best_.score ? HighScore{score, replay.seed} : best_;
    return;
  }
  if (score > best_.score) {
    const bool first = best_.score == 0;
    best_ = offerHighScore(played, {score, replay.seed}, notices);
    beatBest_ = !first && best_.score == score;
  }
  if (seedChosen_ || best_.seed == replay.seed) {
    offerGhost(played, replay, notices);
  }
}

}  // namespace rexbox::game
