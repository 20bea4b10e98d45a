#pragma once

#include <bit>

#include "runner/sim/runner.hpp"
#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// All of a player that bears on survival, but its lives. On the same tick of a course, players
/// with equal keys and lives survive the same inputs, so a search keeps only one of them.
struct PlayerKey {
  PlayerKey() = default;
  PlayerKey(const Game& game, const Player& player) {
    const Runner& runner = player.runner;
    const Clip& clip = game.trex().clip(runner.pose);
    const bool cuttable = cutMatters(game.trex(), runner);
    const bool heldMatters = cuttable || canJumpInAir(game.trex(), runner);
    const auto pair = [](int a, int b) {
      return (std::uint64_t{static_cast<std::uint32_t>(a)} << 32U) | static_cast<std::uint32_t>(b);
    };
    // Bits 0 and 1 hold the pose, bits 2 to 6 a flag each, and the rest count the air jumps.
    const int flags = static_cast<int>(runner.pose) + (runner.airborne ? 4 : 0) +
                      (runner.held.duck ? 8 : 0) + (heldMatters && runner.held.jump ? 16 : 0) +
                      (cuttable && runner.high ? 32 : 0) + (runner.held.attack ? 64 : 0) +
                      (runner.airJumps * 128);
    position = pair(runner.x, runner.y);
    velocity = std::bit_cast<std::uint64_t>(runner.velocity);
    stance = pair(cuttable && !runner.high ? runner.takeOffY : 0, flags);
    age = clip.varies() ? runner.poseAge % clip.timeline().period() : 0;
    attackClock = runner.attackClock;
    for (const ObstacleInteraction& done : player.interactions) {
      destroyed ^= done.destroyed ? Random{done.obstacleId}.next() : 0;
    }
  }

  std::uint64_t hash() const {
    return Random{
        (position * 0xD6E8FEB86659FD93ULL) ^ std::rotl(velocity, 21) ^
        (((stance << 16U) + age + (std::uint64_t{attackClock} << 32U)) * 0xA0761D6478BD642FULL) ^
        destroyed}
        .next();
  }
  bool operator==(const PlayerKey&) const = default;

  std::uint64_t position = 0;
  std::uint64_t velocity = 0;
  std::uint64_t stance = 0;
  std::uint32_t age = 0;
  std::uint32_t attackClock = 0;
  std::uint64_t destroyed = 0;
};

}  // namespace rexbox::sim
