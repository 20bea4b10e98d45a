#include "editor/runner/model/playtest.hpp"

#include <algorithm>

#include "editor/runner/model/edits/course_edits.hpp"
#include "runner/sim/contacts.hpp"

namespace rexbox::editor {
namespace {

constexpr std::uint32_t leadInTicks = 50;
constexpr std::uint32_t maxRetryTicks = 600;
constexpr double maxStrideSeconds = 0.25;
constexpr double shortClearTime = 300;

/// Makes one spawnable come endlessly, with the scenery and the speed at which it first spawns.
void keepOnly(pack::Pack& pack, int spawnable) {
  sim::Rules& rules = pack.rules;
  const int home = homeLevelOf(pack, spawnable);
  const int begins = startOfLevel(pack, home);
  pack.scenery = sceneryIn(pack, home);
  pack.music = pack::SoundAsset(musicIn(pack, home));
  pack::Pack kept = excerptOf(pack, {spawnable}).pack;
  pack.types = std::move(kept.types);
  pack.patterns = std::move(kept.patterns);
  pack.levels.clear();
  for (auto& type : pack.types) {
    type.edit().weight = pack.patterns.empty() ? 1 : 0;
  }
  double minSpeed = 0;
  if (pack.patterns.empty()) {
    minSpeed = std::exchange(pack.editType(0).minSpeed, 0);
  } else {
    minSpeed = std::exchange(pack.patterns.front().minSpeed, 0);
    pack.patterns.front().weight = 1;
  }
  rules.speed =
      std::max(rules.speedAfter(sim::distanceBefore(begins)), std::min(minSpeed, rules.maxSpeed));
  rules.clearTime = std::min(rules.clearTime, shortClearTime);
  rules.finish = 0;
}

pack::Pack arranged(pack::Pack pack, const PlaySetup& setup) {
  sim::Rules& rules = pack.rules;
  if (const int only = setup.only.empty() ? -1 : findSpawnable(pack, setup.only); only >= 0) {
    keepOnly(pack, only);
  } else if (setup.level > firstLevelOf(pack)) {
    rules.clearTime = std::min(rules.clearTime, shortClearTime);
  }
  if (setup.speed) {
    rules.speed = rules.maxSpeed = *setup.speed;
    rules.acceleration = 0;
    rules.clearTime = std::min(rules.clearTime, shortClearTime);
  }
  return pack;
}

Selection selectionOf(const pack::Pack& pack, sprite::EntityRef entity, std::uint32_t age,
                      const Rect& box) {
  Selection selection{entity, pack::timelineOf(artOf(pack, entity)).frameAt(age)};
  const sprite::Boxes boxes = shownBoxes(pack, entity, selection.frame);
  const auto found = std::ranges::find(boxes, box, &sprite::BoxDef::rect);
  if (found != boxes.end()) {
    selection.boxes = {static_cast<int>(found - boxes.begin())};
  }
  return selection;
}

/// Moves a selection in borrowed boxes to their owner, where an edit changes them for all.
Selection atOwner(const pack::Pack& pack, const Selection& selection, int sourceBox) {
  const sprite::BoxListRef source = boxSource(pack, selection.entity, selection.frame);
  return source.entity == selection.entity
             ? selection
             : Selection{source.entity, std::max(source.frame, 0), {sourceBox}};
}

sim::State startOf(const sim::Game& game, const PlaySetup& setup) {
  if (setup.stage) {
    return sim::start(game, *setup.stage);
  }
  if (setup.spawns) {
    return sim::start(game, *setup.spawns);
  }
  const std::size_t level = std::min<std::size_t>(setup.level, game.levels().size() - 1);
  return sim::startAt(game, setup.seed, game.levels()[level].from());
}

}  // namespace

PlayData::PlayData(pack::Pack source, PlaySetup chosen)
    : pack(std::move(source)), setup(std::move(chosen)) {
  if (setup.stage) {
    std::erase_if(setup.stage->obstacles,
                  [&](const sim::Placement& each) { return each.type >= std::ssize(pack.types); });
  }
  if (setup.spawns) {
    std::erase_if(*setup.spawns, [&](const sim::Spawn& each) {
      return each.variant.type >= countSpawnables(pack);
    });
  }
  // A finding is about the first hit, so its scene is played with one life.
  const pack::Mode mode{.oneLife = setup.stage || setup.spawns || setup.oneLife};
  playable = std::make_shared<const scene::CompiledPack>(arranged(pack, setup), mode);
}

Playtest::Playtest(const pack::Pack& pack)
    : data_(pack, {}), run_(data_.playable, sim::start(data_.playable->game, setup().seed)) {}

void Playtest::simulateTo(std::uint32_t tick) {
  run_ = {data_.playable, startOf(data_.playable->game, setup())};
  while (this->tick() < tick && !run_.state.over()) {
    run_.advance(inputs_.at(this->tick() + 1));
  }
}

void Playtest::noteEnd() {
  running_ = false;
  length_ = tick();
  if (!death_ && run_.state.crashed()) {
    death_ = {tick(), run_.state.player.contact.obstacleId};
  }
}

void Playtest::retryDeath() {
  running_ = false;
  simulateTo(death_->tick);
  scene::Run ahead = run_;
  const auto threatens = [&] {
    const sim::Obstacle* obstacle = sim::findObstacle(ahead.state.course, death_->obstacleId);
    const int trexX = ahead.state.player.runner.x;
    return obstacle != nullptr &&
           (obstacle->x > trexX || sim::withinReach(data_.playable->game, *obstacle, trexX));
  };
  while (!ahead.state.over() && threatens() && ahead.state.course.tick < tick() + maxRetryTicks) {
    ahead.advance(inputs_.at(ahead.state.course.tick + 1));
  }
  length_ = ahead.state.course.tick;
  verdict_ = ahead.state.crashed() ? Verdict::StillCrashes : Verdict::Survives;
  if (ahead.state.over()) {
    run_ = ahead;
  }
}

PlayData Playtest::load(PlayData data) {
  if (data.setup != setup()) {
    data = {data.pack, setup()};
  }
  std::swap(data_, data);
  replay();
  return data;
}

void Playtest::replay() {
  if (death_) {
    retryDeath();
    return;
  }
  simulateTo(tick());
  if (run_.state.crashed() && autoplay && running_) {
    // The autopilot played the old pack, so it gets another go at this one.
    length_ = tick() - std::min(tick(), 2 * leadInTicks);
    simulateTo(length_);
  } else if (run_.state.over()) {
    noteEnd();
  }
}

void Playtest::restart(PlaySetup setup, sim::InputLog inputs, std::uint32_t ticks) {
  data_ = {data_.pack, std::move(setup)};
  inputs_ = std::move(inputs);
  length_ = ticks;
  running_ = false;
  reviewing_ = ticks > 0;
  pressed_ = {};
  pendingTicks_ = 0;
  death_.reset();
  verdict_ = Verdict::None;
  simulateTo(0);
}

void Playtest::change(PlaySetup setup) {
  const bool wasRunning = running_;
  restart(std::move(setup));
  running_ = wasRunning;
}

void Playtest::play() {
  const bool nothingToCome = setup().spawns
                                 ? setup().spawns->empty() || setup().spawns->back().tick <= tick()
                                 : setup().stage.has_value();
  if (run_.state.over() || (nothingToCome && run_.state.course.obstacles.empty())) {
    restart(setup().seeded());
  }
  reviewing_ = reviewing_ && tick() < length_;
  running_ = true;
}

void Playtest::replayCrash() {
  if (death_) {
    const std::uint32_t end = std::min(death_->tick, length_);
    seek(end - std::min(end, leadInTicks));
    reviewing_ = true;
    running_ = true;
  }
}

void Playtest::holdKeys(sim::Input keys) {
  pressed_.jump = pressed_.jump || (keys.jump && !held_.jump);
  pressed_.duck = pressed_.duck || (keys.duck && !held_.duck);
  pressed_.attack = pressed_.attack || (keys.attack && !held_.attack);
  held_ = keys;
}

void Playtest::advance(double seconds) {
  if (!running_) {
    return;
  }
  pendingTicks_ += std::min(seconds, maxStrideSeconds) * rate * sim::ticksPerSecond;
  while (pendingTicks_ >= 1 && running_) {
    pendingTicks_ -= 1;
    step();
    const scene::Sounds made = run_.sounds();
    sounds_.insert(sounds_.end(), made.begin(), made.end());
    if (reviewing_ && tick() >= length_) {
      running_ = false;
    }
  }
  if (!running_) {
    pendingTicks_ = 0;
  }
}

sim::Input Playtest::nextInput() {
  const sim::Input pressed = std::exchange(pressed_, {});
  const sim::Input keys{held_.jump || pressed.jump, held_.duck || pressed.duck,
                        held_.attack || pressed.attack};
  const std::uint32_t next = tick() + 1;
  if (next <= length_ && keys == sim::Input{}) {
    return inputs_.at(next);
  }
  const bool usesAutopilot = autoplay && keys == sim::Input{};
  inputs_.hold(next, usesAutopilot ? autopilot_.next(data_.playable->game, run_.state) : keys);
  length_ = next;
  reviewing_ = false;
  death_.reset();
  verdict_ = Verdict::None;
  return inputs_.at(next);
}

void Playtest::step() {
  if (!run_.state.over()) {
    run_.advance(nextInput());
  }
  if (run_.state.over()) {
    noteEnd();
  }
}

void Playtest::seek(std::uint32_t tick) {
  running_ = false;
  pressed_ = {};
  simulateTo(std::min(tick, length_));
  if (run_.state.over()) {
    noteEnd();
  }
}

std::optional<CrashedBoxes> Playtest::crashedBoxes() const {
  const sim::State& state = run_.state;
  const sim::Contact& contact = state.player.contact;
  const sim::Obstacle* obstacle = sim::findObstacle(state.course, contact.obstacleId);
  if (state.player.ending != sim::Ending::Hit || obstacle == nullptr) {
    return std::nullopt;
  }
  const sim::Runner& runner = state.player.runner;
  const int type = pack().findType(data_.playable->game.type(obstacle->type).name);
  const auto [pose, age] = poseOf(data_.playable->game.trex(), runner);
  const Selection trex =
      selectionOf(pack(), pack::trexIn(pose), age, contact.trexRect.moved(-runner.x, -runner.y));
  const Selection other = selectionOf(pack(), pack::groupOf(type, obstacle->size),
                                      state.course.tick - obstacle->spawnTick,
                                      contact.obstacleRect.moved(-obstacle->x, -obstacle->y));
  return CrashedBoxes{atOwner(pack(), trex, contact.trexBox),
                      atOwner(pack(), other, contact.obstacleBox)};
}

}  // namespace rexbox::editor
