#include <fmt/format.h>

#include "runner/fairness/remedies.hpp"
#include "runner/fairness/wording.hpp"

namespace rexbox::analysis {
namespace {

constexpr ProofOptions remedyProof{.budget = ProofOptions{}.budget / 10, .proofOnly = true};

void offerLaterOrSlower(RemedyTrial& trial, int type, const Variant& culprit, double speed) {
  if (culprit.size > 1) {
    trial.offer(type, "multipleSpeed", {});
  }
  if (culprit.speedOffset != 0) {
    trial.offer(type, "speedOffset", 0);
  }
  for (const double more : {0.1, 0.5, 1.0, 2.0, 4.0}) {
    trial.offerStartingAt(type, "minSpeed", &sim::ObstacleTraits::minSpeed, speed + more);
  }
  trial.offerSpreading(type);
  for (const double less : {0.1, 0.5, 1.0}) {
    trial.offerTopSpeedBelow(speed, less);
  }
}

/// A change with which every course of the culprits' types is proved.
std::optional<Remedy> provedRemedy(const FairnessCheck& check, const std::vector<Variant>& culprits,
                                   double speed) {
  std::vector<int> types;
  types.reserve(culprits.size());
  for (const Variant& culprit : culprits) {
    types.push_back(culprit.type);
  }
  RemedyTrial trial(check, types, [](const sim::Game& game, const std::vector<int>& /*types*/) {
    return prove(game, remedyProof).result == ProofResult::Proved;
  });
  const auto last = static_cast<int>(types.size()) - 1;
  for (const FairnessFinding& found : check.report.findings) {
    if (found.remedy && found.obstacles.back().type == types.back()) {
      trial.offer(*found.remedy);
    }
  }
  if (last > 0) {
    trial.offerMoreRoom(last - 1);
  }
  offerLaterOrSlower(trial, last, culprits.back(), speed);
  return trial.found();
}

bool hasFinding(const FairnessReport& report, std::string_view code, std::optional<int> type = {}) {
  return std::ranges::any_of(report.findings, [&](const FairnessFinding& found) {
    return found.diagnostic.code == code && (!type || found.obstacles.back().type == *type);
  });
}

void reportRefutation(FairnessCheck& check, const Refutation& refutation) {
  const sim::Game& game = check.game;
  const pack::Replay course = refutation.seed ? pack::Replay{.seed = *refutation.seed}
                                              : pack::Replay{.spawns = refutation.script};
  auto [culprits, speed] = obstructionAt(game, startOf(course, game).course, refutation.deadAt);
  if (check.report.proof.suspects.size() == 1 ||
      hasFinding(check.report, "impossible-obstacle", culprits.back().type)) {
    culprits.erase(culprits.begin(), culprits.end() - 1);
  }
  FairnessFinding found = check.finding(
      json::Severity::Error, "impossible-course", culprits.back().type,
      fmt::format("no input at all survives {}: it is {}",
                  refutation.seed ? fmt::format("the course of seed {}", *refutation.seed)
                                  : "a course that the spawner can draw",
                  describeStop(game, {culprits, speed}, refutation.deadAt)));
  found.obstacles = culprits;
  found.speeds = {speed, speed};
  found.replay = check.replayOf(course, {refutation.inputs, refutation.deadAt});
  found.remedy = provedRemedy(check, culprits, speed);
  if (found.remedy) {
    found.diagnostic.remedy = describe(*found.remedy) + " leaves no such course";
  }
  check.add(std::move(found));
}

}  // namespace

void checkProof(FairnessCheck& check) {
  Proof& proof = check.report.proof;
  if (!proof.refutation && check.earlyProof) {
    proof = *check.earlyProof;
  } else if (!proof.refutation) {
    check.forEach("every course", 1, [&](std::size_t) { proof = prove(check.game); });
  }
  if (proof.refutation && !hasFinding(check.report, "unbeatable-run")) {
    reportRefutation(check, *proof.refutation);
  }
}

}  // namespace rexbox::analysis
