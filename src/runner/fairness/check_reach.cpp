#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "runner/fairness/remedies.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/sim/body.hpp"
#include "runner/timing/sampling.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::size_t maxReachScenes = 10'000;
constexpr std::size_t maxLifts = 8;
constexpr std::size_t maxLifted = 100;

bool touches(const sim::Game& game, const sim::Course& course, const sim::Player& player,
             std::uint32_t id) {
  if (findInteraction(player.interactions, id) != nullptr ||
      ((player.ending == sim::Ending::Hit || player.ending == sim::Ending::Fell) &&
       player.contact.obstacleId == id)) {
    return true;
  }
  const sim::Obstacle* obstacle = findObstacle(course, id);
  if (obstacle == nullptr || !game.type(obstacle->type).has(Kind::Push)) {
    return false;
  }
  // Push boxes never overlap the T-rex, so lying against one counts.
  const sim::Runner& runner = player.runner;
  const Rect solid = solidOf(game.trex(), runner.pose, runner.poseAge);
  const Rect around{runner.x + solid.x - 1, runner.y + solid.y - 1, solid.width + 2,
                    solid.height + 2};
  const sim::Body body = bodyOf(game, *obstacle, course.tick);
  for (int index = 0; index < body.count(); ++index) {
    if (body[index].kind == Kind::Push && overlap(body[index].rect, around)) {
      return true;
    }
  }
  return false;
}

/// The obstacles among `ids` that no plain play of the stage touches.
std::vector<std::uint32_t> outOfReach(const sim::Game& game, const sim::Stage& stage,
                                      std::vector<std::uint32_t> ids) {
  const std::uint32_t length = TimingWindowSearch(game, stage).length();
  Frontier frontier(Style::Calm);
  frontier.observer = [&](const sim::Course& course, const sim::Player& player) {
    std::erase_if(ids, [&](std::uint32_t id) { return touches(game, course, player, id); });
  };
  frontier.reset(start(game, stage));
  while (!ids.empty() && frontier.tick() < length) {
    tasks::checkpoint();
    frontier.advance(game, Moves::Plain);
  }
  return ids;
}

/// Whether some plain play touches the last obstacle of a stage.
bool reachable(const sim::Game& game, const sim::Stage& stage) {
  return outOfReach(game, stage, {static_cast<std::uint32_t>(stage.obstacles.size())}).empty();
}

bool reachableAlone(const sim::Game& game, const Variant& variant, std::size_t maxSpeeds) {
  const std::vector<double> speeds =
      thinned(pairSpeeds(speedsOf(game, variant), variant.speedOffset, 0), maxSpeeds);
  return std::any_of(speeds.rbegin(), speeds.rend(),
                     [&](double speed) { return reachable(game, stageOf(game, variant, speed)); });
}

/// The largest group of each type that the T-rex can stand on or bounce off.
std::vector<Variant> liftsOf(const FairnessCheck& check) {
  std::vector<Variant> lifts;
  for (const Variant& variant : check.variants) {
    const sim::ObstacleType& type = check.game.type(variant.type);
    if (type.has(Kind::Push) || (type.has(Kind::Hurt) && type.bounceVelocity < 0)) {
      std::erase_if(lifts, [&](const Variant& smaller) { return smaller.type == variant.type; });
      lifts.push_back(variant);
    }
  }
  return thinned(std::move(lifts), maxLifts);
}

bool reachableAfter(const sim::Game& game, const Variant& lift, const Variant& variant) {
  const SpeedRange range = common(speedsOf(game, lift), speedsOf(game, variant));
  const std::vector<double> speeds =
      thinned(pairSpeeds(range, lift.speedOffset, variant.speedOffset), 4);
  return std::ranges::any_of(speeds, [&](double speed) {
    const sim::Stage stage = stageOf(game, lift, variant, speed);
    return stage.obstacles.size() > stageOf(game, lift, speed).obstacles.size() &&
           reachable(game, stage);
  });
}

FairnessFinding reachFinding(const FairnessCheck& check, const Variant& variant, bool lifted,
                             bool seekRemedy) {
  const sim::Game& game = check.game;
  const SpeedRange speeds = speedsOf(game, variant);
  FairnessFinding found =
      check.finding(json::Severity::Warning, "untouchable", variant.type,
                    fmt::format("no run, jump or duck touches {} at y {} at {}{}",
                                game.type(variant.type).name, variant.y, describe(speeds),
                                lifted ? ", even after a platform or a bounce" : ""));
  found.obstacles = {variant};
  found.speeds = speeds;
  // Holding jump throughout shows how far short the T-rex falls.
  const sim::Stage stage = stageOf(game, variant, speeds.high);
  Attempt attempt{.ticks = TimingWindowSearch(game, stage).length()};
  attempt.inputs.hold(1, {.jump = true});
  found.replay = check.replayOf({.stage = stage}, attempt);
  if (seekRemedy) {
    RemedyTrial trial(check, {variant.type},
                      [&](const sim::Game& tried, const std::vector<int>& /*types*/) {
                        const std::vector<int>& old = game.type(variant.type).yPos;
                        const std::vector<int>& now = tried.type(0).yPos;
                        const int y = now[std::ranges::find(old, variant.y) - old.begin()];
                        const Variant moved{0, variant.size, y, variant.speedOffset};
                        return reachableAlone(tried, moved, 1) &&
                               bestWindow(tried, moved, speeds.low).fair(check.options.minWindowMs);
                      });
    trial.offerShifts(0, {variant.y});
    found.remedy = trial.found();
    found.diagnostic.remedy =
        found.remedy ? describe(*found.remedy) + " brings it within reach" : "";
  }
  return found;
}

/// A hazard out of reach may be there to shape a pattern, but a pickup is not.
void checkPatternPickups(FairnessCheck& check) {
  const sim::Game& game = check.game;
  std::vector<Variant> patterns;
  std::ranges::copy_if(check.variants, std::back_inserter(patterns),
                       [&](const Variant& each) { return game.type(each.type).isPattern(); });
  std::vector<std::vector<std::uint32_t>> missed(patterns.size());
  check.forEach("patterns", patterns.size(), [&](std::size_t index) {
    const std::vector<sim::Part>& parts = game.type(patterns[index].type).parts;
    for (std::uint32_t part = 0; part < parts.size(); ++part) {
      if (game.type(parts[part].type).has(Kind::Pickup)) {
        missed[index].push_back(part + 1);
      }
    }
    for (const double speed : thinned(singleSpeeds(game, patterns[index]), 4)) {
      missed[index] = outOfReach(game, stageOf(game, patterns[index], speed), missed[index]);
    }
  });
  for (std::size_t index = 0; index < patterns.size(); ++index) {
    if (!missed[index].empty()) {
      FairnessFinding found = reachFinding(check, patterns[index], false, false);
      found.diagnostic.message =
          fmt::format("no run, jump or duck collects part{} {} of {} at {}",
                      missed[index].size() > 1 ? "s" : "", fmt::join(missed[index], ", "),
                      game.type(patterns[index].type).name, describe(found.speeds));
      check.add(std::move(found));
    }
  }
}

}  // namespace

void checkReach(FairnessCheck& check) {
  const sim::Game& game = check.game;
  std::map<std::pair<int, int>, std::vector<Variant>> byHeight;
  for (const Variant& variant : check.variants) {
    byHeight[{variant.type, variant.y}].push_back(variant);
  }
  for (const auto& [variant, windows] : check.report.variants) {
    if (game.type(variant.type).isPattern() ||
        !std::ranges::all_of(windows, [](const TimingWindow& each) { return each.safe; })) {
      byHeight.erase({variant.type, variant.y});
    }
  }
  std::vector<std::vector<Variant>> harmless;
  std::size_t variants = 0;
  for (auto& entry : byHeight) {
    variants += entry.second.size();
    harmless.push_back(std::move(entry.second));
  }
  const std::vector<Variant> lifts = liftsOf(check);
  const auto lifted = [&](std::size_t index) { return !lifts.empty() && index < maxLifted; };
  std::vector<char> touched(harmless.size());
  check.forEach("reach", harmless.size(), [&](std::size_t index) {
    const std::vector<Variant>& group = harmless[index];
    const auto alone = [&](const Variant& variant) {
      return reachableAlone(game, variant, std::max<std::size_t>(2, maxReachScenes / variants));
    };
    const auto after = [&](const Variant& lift) {
      return reachableAfter(game, lift, group.front());
    };
    touched[index] = static_cast<char>(std::ranges::any_of(group, alone) ||
                                       (lifted(index) && std::ranges::any_of(lifts, after)));
  });
  std::size_t count = 0;
  for (std::size_t index = 0; index < harmless.size(); ++index) {
    if (touched[index] == 0) {
      const bool seekRemedy = count < FairnessCheck::maxRemedies;
      check.add(reachFinding(check, harmless[index].front(), lifted(index), seekRemedy));
      ++count;
    }
  }
  check.noteFindingsOfAKind(count);
  checkPatternPickups(check);
}

}  // namespace rexbox::analysis
