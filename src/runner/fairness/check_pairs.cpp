#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "runner/fairness/remedies.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/timing/sampling.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::size_t maxPairs = 4096;
constexpr std::size_t maxPairScenes = 16'384;
constexpr std::size_t maxPairsSolved = 400;

/// The scenes of one type following another.
struct TypePair {
  std::vector<PairReport> scenes;
  /// The scenes that are too tight, although each obstacle is fair alone.
  std::vector<PairReport> tight;
};

PairReport sceneOf(const sim::Game& game, const Variant& first, const Variant& second,
                   double speed) {
  return {first, second, TimingWindowSearch(game, stageOf(game, first, second, speed)).window()};
}

bool isTight(const sim::Game& game, const PairReport& scene, double limit) {
  const double speed = scene.window.speed;
  return !scene.window.fair(limit) && bestWindow(game, scene.first, speed).fair(limit) &&
         bestWindow(game, scene.second, speed).fair(limit);
}

/// Every ordered pair of positions, or else a fixed random choice that spreads over the first.
std::vector<std::pair<std::size_t, std::size_t>> choosePairs(std::size_t count) {
  std::set<std::pair<std::size_t, std::size_t>> chosen;
  Random random;
  // A random pair that was chosen already leaves the size as it is, and so is drawn again.
  while (chosen.size() < std::min(count * count, maxPairs)) {
    const std::size_t index = chosen.size();
    if (count * count <= maxPairs) {
      chosen.emplace(index / count, index % count);
    } else {
      chosen.emplace(index * count / maxPairs,
                     random.pick(0, static_cast<std::int64_t>(count) - 1));
    }
  }
  return {chosen.begin(), chosen.end()};
}

/// Counts the ordered pairs of all variants, not only of the checked ones.
std::uint64_t countPairs(const sim::Game& game, std::uint64_t variants) {
  std::uint64_t pairs = variants * variants;
  for (int type = 0; type < std::ssize(game.types()); ++type) {
    std::uint64_t spawning = 0;
    std::uint64_t repeating = 0;
    for (const Variant& variant : variantsOf(game, type)) {
      if (const SpeedRange range = speedsOf(game, variant); !range.empty()) {
        ++spawning;
        repeating += canFollow(game, type, type, range.low) ? 1 : 0;
      }
    }
    pairs -= (spawning * spawning) - (repeating * repeating);
  }
  return pairs;
}

/// The smallest wider gap, in tens and within reason, that makes every scene of the pair fair.
std::optional<Remedy> widerGap(const FairnessCheck& check, const TypePair& pair) {
  const int first = pair.tight.front().first.type;
  const double limit = check.options.minWindowMs;
  const auto fair = [&](const sim::Game& game, const std::vector<int>& types, PairReport scene) {
    scene.first.type = types[0];
    scene.second.type = types[1];
    return !isTight(game, sceneOf(game, scene.first, scene.second, scene.window.speed), limit);
  };
  RemedyTrial trial(
      check, {first, pair.tight.front().second.type},
      [&](const sim::Game& game, const std::vector<int>& types) {
        const auto passes = [&](const PairReport& scene) { return fair(game, types, scene); };
        return std::ranges::all_of(pair.tight, passes) && std::ranges::all_of(pair.scenes, passes);
      });
  for (int more = 10; more <= 2000 && !trial.found(); more += more < 300 ? 10 : 100) {
    trial.offerWiderGap(0, more);
  }
  return trial.found();
}

struct PairVerdict {
  FairnessFinding finding;
  /// Scenes without a plain action that were not proved possible or impossible.
  std::size_t undecided = 0;
};

PairVerdict judgePair(const FairnessCheck& check, const TypePair& pair, std::size_t solves) {
  const sim::Game& game = check.game;
  const auto stageFor = [&](const PairReport& scene) {
    return stageOf(game, scene.first, scene.second, scene.window.speed);
  };
  PairReport worst = pair.tight.front();
  SpeedRange speeds{worst.window.speed, worst.window.speed};
  std::vector<PairReport> blocked;
  for (const PairReport& scene : pair.tight) {
    if (scene.window.ticks < worst.window.ticks) {
      worst = scene;
    }
    speeds = {std::min(speeds.low, scene.window.speed), std::max(speeds.high, scene.window.speed)};
    if (scene.window.ticks == 0) {
      blocked.push_back(scene);
    }
  }
  PairVerdict verdict{.undecided = blocked.size()};
  StageAnswer shown{.attempt = TimingWindowSearch(game, stageFor(worst)).attempt()};
  for (const PairReport& scene : thinned(blocked, solves)) {
    StageAnswer answer = solveStage(game, stageFor(scene));
    if (answer.verdict == Verdict::Dead ||
        (answer.verdict == Verdict::Survives && shown.verdict == Verdict::Open)) {
      worst = scene;
      shown = answer;
    }
    verdict.undecided -= answer.verdict == Verdict::Survives ? 1 : 0;
    if (answer.verdict == Verdict::Dead) {
      verdict.undecided = 0;
      break;
    }
  }
  const bool impossible = shown.verdict == Verdict::Dead;
  const std::string scene = fmt::format("{} then {} at speed {}", labelOf(game, worst.first),
                                        labelOf(game, worst.second), speedText(worst.window.speed));
  std::string detail = fmt::format("the best for {} is {}", scene, describe(worst.window));
  if (worst.window.ticks == 0) {
    detail = fmt::format("no {} passes {}", impossible ? "input at all" : "plain action", scene);
  }
  FairnessFinding& found = verdict.finding;
  found = check.finding(
      impossible ? json::Severity::Error : json::Severity::Warning,
      impossible ? "impossible-pair" : "tight-pair", worst.first.type,
      fmt::format("{} can follow {} too closely at {}; {}", game.type(worst.second.type).name,
                  game.type(worst.first.type).name, describe(speeds), detail));
  found.obstacles = {worst.first, worst.second};
  found.speeds = speeds;
  found.window = worst.window;
  found.replay = check.replayOf({.stage = stageFor(worst)}, shown.attempt);
  return verdict;
}

void reportPairs(FairnessCheck& check, std::vector<const TypePair*> faulty) {
  const auto blocked = [](const TypePair* pair) {
    return std::ranges::any_of(pair->tight,
                               [](const PairReport& scene) { return scene.window.ticks == 0; });
  };
  // Pairs that may be errors come first, and so get the exact searches and the remedies.
  const std::size_t suspects = std::ranges::count_if(faulty, blocked);
  std::ranges::stable_partition(faulty, blocked);
  std::vector<PairVerdict> verdicts(faulty.size());
  check.forEach("tight pairs", faulty.size(), [&](std::size_t index) {
    const std::size_t share = std::max<std::size_t>(1, maxPairsSolved / (suspects + 1));
    verdicts[index] = judgePair(check, *faulty[index], index < maxPairsSolved ? share : 0);
    if (index < FairnessCheck::maxRemedies) {
      verdicts[index].finding.remedy = widerGap(check, *faulty[index]);
    }
  });
  check.noteFindingsOfAKind(verdicts.size());
  for (PairVerdict& verdict : verdicts) {
    check.noteUndecided(verdict.undecided,
                        {verdict.finding.obstacles, verdict.finding.window->speed});
    check.add(std::move(verdict.finding));
  }
}

}  // namespace

void checkPairs(FairnessCheck& check) {
  const sim::Game& game = check.game;
  const double limit = check.options.minWindowMs;
  const auto chosen = choosePairs(check.variants.size());
  std::vector<TypePair> results(chosen.size());
  check.forEach("pairs", chosen.size(), [&](std::size_t index) {
    const Variant& first = check.variants[chosen[index].first];
    const Variant& second = check.variants[chosen[index].second];
    for (const double speed :
         thinned(pairSpeeds(game, first, second), maxPairScenes / chosen.size())) {
      const PairReport scene = sceneOf(game, first, second, speed);
      results[index].scenes.push_back(scene);
      if (isTight(game, scene, limit)) {
        results[index].tight.push_back(scene);
      }
    }
  });
  Coverage& coverage = check.report.coverage;
  coverage.pairs = countPairs(game, coverage.variants);
  std::map<std::pair<int, int>, TypePair> byTypes;
  for (const auto& [scenes, tight] : results) {
    if (!scenes.empty()) {
      ++coverage.pairsChecked;
      coverage.pairSpeeds = std::max(coverage.pairSpeeds, static_cast<int>(scenes.size()));
      TypePair& pair = byTypes[{scenes.front().first.type, scenes.front().second.type}];
      pair.scenes.insert(pair.scenes.end(), scenes.begin(), scenes.end());
      pair.tight.insert(pair.tight.end(), tight.begin(), tight.end());
    }
  }
  if (game.levels().size() > 1 && chosen.size() == coverage.variants * coverage.variants) {
    coverage.pairs = coverage.pairsChecked;  // The others never meet.
  }
  std::vector<const TypePair*> faulty;
  for (const auto& [types, pair] : byTypes) {
    check.report.pairs.push_back(std::ranges::min(pair.scenes, tighter, &PairReport::window));
    for (const PairReport& scene : pair.scenes) {
      check.noteUndecided(scene.window.undecided ? 1 : 0,
                          {{scene.first, scene.second}, scene.window.speed});
    }
    if (!pair.tight.empty()) {
      faulty.push_back(&pair);
    }
  }
  reportPairs(check, std::move(faulty));
}

}  // namespace rexbox::analysis
