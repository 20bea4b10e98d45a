#include <cmath>

#include "base/json/document.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/embedded.hpp"
#include "runner/sim/step.hpp"

namespace rexbox::pack {
namespace {

std::pair<double, double> slowPair(const char* key) {
  static const auto table = [] {
    json::Diagnostics faults;
    return json::parse(std::string(embedded::slowMode), "slow-mode.json", faults);
  }();
  const json::Array& pair = table->root[key].items();
  return {pair[0].number(), pair[1].number()};
}

/// Divides first, so that the classic value gives the slow one to the last bit.
double slowed(const char* key, double value) {
  const auto [normal, slow] = slowPair(key);
  return value / normal * slow;
}

/// Slows a speed, but never so far that a moving obstacle comes to a halt.
double slowedSpeed(const char* key, double speed, double maxOffset) {
  return std::max(slowed(key, speed), std::min(speed, 1 + maxOffset));
}

}  // namespace

void slowDown(sim::Rules& rules, sim::TrexTraits& trex, std::vector<sim::ObstacleType>& types) {
  // Under weaker gravity, this much less velocity reaches the same height.
  const double sameHeight = std::sqrt(slowed("gravity", 1));
  double maxOffset = 0;
  for (sim::ObstacleType& type : types) {
    type.multipleSpeed = slowed("multipleSpeed", type.multipleSpeed);
    type.minSpeed = slowed("minSpeed", type.minSpeed);
    type.minGap = slowed("minGap", type.minGap);
    type.bounceVelocity *= sameHeight;
    type.yPos.resize(1);
    for (sim::PathPoint& point : type.motion.points) {
      // A path that is timed in ticks is stretched, so that it covers about as much ground.
      const double stretch = type.motion.by == sim::PathClock::Tick ? slowed("speed", 1) : 1;
      point.at = static_cast<int>(roundHalfUp(point.at / stretch));
    }
    maxOffset = std::max(maxOffset, std::abs(type.speedOffset));
  }

  const int normalHeight = sim::measureJump(trex, rules.speed, {.jump = true}).height;
  rules.speed = slowedSpeed("speed", rules.speed, maxOffset);
  rules.maxSpeed = slowedSpeed("maxSpeed", rules.maxSpeed, maxOffset);
  rules.acceleration = slowed("acceleration", rules.acceleration);
  rules.gapCoefficient = slowed("gapCoefficient", rules.gapCoefficient);
  if (rules.lives > 1 ||
      std::ranges::count(types, sim::Gift::Life, &sim::ObstacleType::gives) > 0) {
    // The grace covers as much ground as before.
    rules.grace = static_cast<int>(roundHalfUp(rules.grace / slowed("speed", 1)));
  }
  trex.gravity = slowed("gravity", trex.gravity);

  sim::TrexTraits scaled = trex;
  const auto [normalCeiling, slowCeiling] = slowPair("maxJumpHeight");
  scaled.initialJumpVelocity = slowed("initialJumpVelocity", trex.initialJumpVelocity);
  scaled.minJumpHeight = static_cast<int>(std::lround(slowed("minJumpHeight", trex.minJumpHeight)));
  scaled.maxJumpHeight += static_cast<int>(slowCeiling - normalCeiling);
  const int height = sim::measureJump(scaled, rules.speed, {.jump = true}).height;
  const auto [minFactor, maxFactor] = slowPair("jumpHeightFactor");
  if (height >= minFactor * normalHeight && height <= maxFactor * normalHeight) {
    trex = scaled;
  } else {
    trex.initialJumpVelocity *= sameHeight;
    trex.dropVelocity *= sameHeight;
  }
}

}  // namespace rexbox::pack
