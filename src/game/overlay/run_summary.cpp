#include <fmt/core.h>

#include "base/io/text.hpp"
#include "game/overlay/hud.hpp"

namespace rexbox::game {
namespace {

/// The obstacle that the T-rex touched last. Null if it cannot be told.
const sim::Obstacle* culpritOf(const sim::Game& game, const sim::State& state) {
  if (state.player.ending == sim::Ending::Hit || state.player.ending == sim::Ending::Fell) {
    return sim::findObstacle(state.course, state.player.contact.obstacleId);
  }
  const sim::Runner& runner = state.player.runner;
  const int front = runner.x + game.trexExtent().right();
  const auto distanceTo = [&](const sim::Obstacle& each) {
    return std::max({0, each.x - front, runner.x - each.x - each.totalWidth});
  };
  const sim::Obstacle* nearest = nullptr;
  for (const sim::Obstacle& each : state.course.obstacles) {
    if ((game.type(each.type).kinds & only(Kind::Push)) != 0 &&
        (nearest == nullptr || distanceTo(each) < distanceTo(*nearest))) {
      nearest = &each;
    }
  }
  return nearest;
}

std::string causeOf(const sim::Game& game, const sim::State& state) {
  if (state.finished()) {
    const std::uint32_t seconds = state.course.tick / sim::ticksPerSecond;
    return fmt::format("Finished in {}:{:02}, with {} bonus points", seconds / 60, seconds % 60,
                       state.player.runner.bonus);
  }
  const sim::Obstacle* culprit = state.over() ? culpritOf(game, state) : nullptr;
  if (culprit == nullptr) {
    return "";
  }
  std::string name = io::printable(game.type(culprit->type).name);
  std::ranges::replace(name, '_', ' ');
  switch (state.player.ending) {
    case sim::Ending::ShovedOff:
      return "Shoved off by " + name;
    case sim::Ending::Crushed:
      return "Crushed by " + name;
    case sim::Ending::Fell:
      return "Fell into " + name;
    default:
      return "Ran into " + name;
  }
}

const char* whyNoScore(const Attempt& attempt) {
  if (attempt.watching()) {
    return "";
  }
  if (attempt.practising()) {
    return "Practice sets no score";
  }
  return attempt.assisted() ? "A run that used autoplay sets no score"
                            : "The pack changed, so this run sets no score";
}

std::string compared(std::int64_t score, std::int64_t best, const char* whose) {
  if (score == best) {
    return fmt::format("Level with {}, {}", whose, best);
  }
  return fmt::format("{} {} {}, {}", std::abs(score - best),
                     score > best ? "more than" : "short of", whose, best);
}

}  // namespace

RunSummary summariseRun(const Session& session) {
  const Attempt& attempt = session.attempt();
  const scene::Run& run = attempt.run();
  RunSummary summary{causeOf(run.playable->game, run.state)};
  if (const int finish = run.playable->game.rules().finish;
      finish > 0 && run.state.crashed() && !run.state.course.staged) {
    summary.cause += fmt::format(", {}% of the way",
                                 100 * sim::distanceScore(run.state.course.distance) / finish);
  }
  if (!attempt.earnsScore()) {
    summary.comparison = whyNoScore(attempt);
    return summary;
  }
  const std::int64_t score = sim::score(run.state);
  const auto [ever, onThisCourse] = session.bestsBefore();
  if (session.scoreToBeat()) {
    summary.comparison = compared(score, onThisCourse, "your rival");
  } else if (ever == 0) {
    summary.comparison = fmt::format("{} is your score to beat", score);
  } else if (session.onDailyCourse() && onThisCourse > 0 && score <= ever) {
    summary.comparison = compared(score, onThisCourse, "your best today");
    summary.record = score > onThisCourse ? "BEST TODAY" : "";
  } else {
    summary.comparison = compared(score, ever, score > ever ? "your old best" : "your best");
  }
  if (ever > 0 && score > ever) {
    summary.record = "NEW RECORD";
  }
  return summary;
}

}  // namespace rexbox::game
