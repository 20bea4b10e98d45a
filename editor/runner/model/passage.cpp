#include "editor/runner/model/passage.hpp"

#include "runner/pack/model/compile.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/runner.hpp"
#include "runner/timing/sampling.hpp"

namespace rexbox::editor {
namespace {

constexpr std::uint32_t maxPassageTicks = 1200;

analysis::TimingWindow tightestWindow(const sim::Game& game, const analysis::Variant& variant,
                                      analysis::SpeedRange speeds) {
  std::vector<analysis::TimingWindow> windows;
  for (const double speed : analysis::thinned(analysis::pairSpeeds(speeds, 0, 0), 6)) {
    windows.push_back(analysis::bestWindow(game, variant, speed));
  }
  return std::ranges::min(windows, analysis::tighter);
}

}  // namespace

Passage passageOf(const pack::Pack& pack, int spawnable, std::optional<double> speed) {
  const pack::Excerpt excerpt = excerptOf(pack, {spawnable});
  const sim::Game game = compile(excerpt.pack, {.oneLife = true});
  const int own = excerpt.spawnables.front();
  const analysis::Variant variant{own, 1, game.type(own).yPos.front()};
  Passage passage{analysis::speedsOf(game, variant)};
  if (passage.speeds.empty()) {
    const analysis::SpeedRange home = analysis::speedsOfLevel(game, homeLevelOf(pack, spawnable));
    passage.speeds = home.empty() ? analysis::speedsOf(game) : home;
  }
  passage.window = speed ? analysis::bestWindow(game, variant, *speed)
                         : tightestWindow(game, variant, passage.speeds);
  passage.stage = analysis::stageOf(game, variant, passage.window.speed);
  if ((game.type(own).kinds & only(Kind::Pickup)) != 0) {
    passage.haul = analysis::bestHaul(game, passage.stage);
  } else {
    passage.haul.attempt = analysis::TimingWindowSearch(game, passage.stage).attempt();
  }

  std::vector<int> inPack;
  inPack.reserve(excerpt.pack.types.size());
  for (const auto& type : excerpt.pack.types) {
    inPack.push_back(pack.findType(type->name));
  }
  const analysis::Attempt& attempt = passage.haul.attempt;
  for (sim::State state = start(game, passage.stage);;
       step(game, state, attempt.inputs.at(state.course.tick + 1))) {
    Passage::Moment& moment = passage.moments.emplace_back(Passage::Moment{state.player.runner});
    for (const sim::Obstacle& obstacle : state.course.obstacles) {
      if (!isGone(game, obstacle, state.player.interactions)) {
        moment.obstacles.emplace_back(obstacle).type = inPack[obstacle.type];
      }
    }
    passage.crashes = state.crashed();
    if (state.over() || state.course.tick >= maxPassageTicks ||
        (state.course.tick >= attempt.ticks && !state.player.runner.airborne)) {
      break;
    }
  }
  std::erase_if(passage.stage.obstacles,
                [&](const auto& each) { return each.type >= std::ssize(inPack); });
  for (sim::Placement& placement : passage.stage.obstacles) {
    placement.type = inPack[placement.type];
  }
  return passage;
}

std::vector<int> jumpHeights(const sim::TrexTraits& traits, double speed, int airJumps) {
  const sim::Game game = sim::emptyGame(traits);
  sim::State state = start(game, sim::Stage{speed, {}});
  const sim::Runner& runner = state.player.runner;
  std::vector<int> heights{0};
  do {
    step(game, state,
         {.jump = !runner.airborne || runner.airJumps >= airJumps ||
                  ticksPastApex(traits, runner) != 0});
    heights.push_back(traits.ground() - runner.y);
  } while (runner.airborne && state.course.tick < maxPassageTicks);
  return heights;
}

void PassageStudy::update(const Document& document, int spawnable, std::optional<double> speed) {
  const pack::Pack& pack = packOf(document);
  const std::pair subject(spawnable, pack.types.size());
  // The passage must never name a type that is gone.
  if (subject != subject_) {
    subject_ = subject;
    worker_.abandon();
    passage_.reset();
    asked_ = {0, std::nullopt};
  }
  const std::pair question(document.revision(), speed);
  if (spawnable >= 0 && question != asked_) {
    asked_ = question;
    worker_.submitInSteps([this, pack = pack, spawnable, speed](const std::atomic<bool>& /*stop*/) {
      return std::optional<tasks::Worker::Outcome>(
          [this, found = passageOf(pack, spawnable, speed)] { passage_ = found; });
    });
  }
}

}  // namespace rexbox::editor
