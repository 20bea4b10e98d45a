#include "runner/fairness/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/io/text.hpp"

namespace rexbox::analysis {

std::string labelOf(const sim::Game& game, const Variant& variant) {
  const sim::ObstacleType& type = game.type(variant.type);
  std::string details = type.yPos.size() > 1 ? fmt::format("y {}", variant.y) : "";
  if (variant.speedOffset != 0) {
    details += fmt::format("{}{:+}", details.empty() ? "" : ", ", variant.speedOffset);
  }
  return type.name + (variant.size > 1 ? fmt::format(" x{}", variant.size) : "") +
         (details.empty() ? "" : fmt::format(" ({})", details));
}

std::string speedText(double speed) {
  return fmt::format("{}", std::round(speed * 1000) / 1000);
}

std::string describe(SpeedRange speeds) {
  return speeds.low == speeds.high
             ? fmt::format("speed {}", speedText(speeds.low))
             : fmt::format("speeds {} to {}", speedText(speeds.low), speedText(speeds.high));
}

std::string describe(const TimingWindow& window) {
  if (window.ticks == 0) {
    const char* failure = window.undecided ? "undecided" : "no plain action";
    return window.safe ? "nothing" : failure;
  }
  return fmt::format("{}{}, {} ({:.0f} ms)", nameOf(window.action),
                     window.actions > 1 ? fmt::format(" and {} more", window.actions - 1) : "",
                     io::counted(window.ticks, "tick"), window.milliseconds());
}

std::string describe(const Remedy& remedy) {
  if (remedy.spread > 0) {
    return fmt::format("{} px more between the parts of {}", remedy.spread, remedy.type);
  }
  std::string value = json::format(remedy.value);
  value.pop_back();  // The final newline.
  return fmt::format("`{}` {} {}", remedy.field, value,
                     remedy.type.empty() ? "in `rules`" : "on " + remedy.type);
}

std::string describe(const sim::Game& game, const Proof& proof) {
  if (proof.result == ProofResult::Proved) {
    return fmt::format("Every course that the spawner can draw can be survived{}, {}.",
                       game.maxSpareLives() > 0 ? " without losing a life" : "",
                       game.rules().finish > 0 ? "to the finish" : "for ever");
  }
  if (proof.refutation) {
    return "The spawner can draw a course that no input survives.";
  }
  const std::string place =
      fmt::format("tick {}, at speed {}", proof.reached, speedText(proof.speed));
  std::string suspects;
  for (const sim::Spawn& spawn : proof.suspects) {
    suspects += (suspects.empty() ? "" : " then ") + labelOf(game, spawn.variant);
  }
  switch (proof.gap) {
    case Gap::Doubt:
      return fmt::format(
          "From {}, {} can spawn. No way past was found that {}has the T-rex back on the ground{} "
          "in time, but no dead course either.",
          place, suspects, game.anyObstacleHas(Kind::Push) ? "avoids being pushed and " : "",
          game.trex().canAttack() ? " and ready to attack" : "");
    case Gap::Crowded:
      return fmt::format(
          "The field may fill with {} obstacles, which holds spawns back in ways that the proof "
          "does not follow.",
          sim::maxObstacles);
    case Gap::Endless:
      return fmt::format("The run has not settled by {}, and later courses are open.", place);
    default:
      return fmt::format(
          "There are too many cases: the proof reached its limit on {}, and later courses are "
          "open.",
          place);
  }
}

}  // namespace rexbox::analysis
