#include "runner/sim/traffic.hpp"

#include "runner/sim/runner.hpp"

namespace rexbox::sim {

Traffic::Traffic(const Game& game, const Rect& trex, std::span<const Obstacle> before,
                 std::span<const Obstacle> after, Kinds ignored) {
  // The last move of an obstacle that has gone is not known, nor the first of one that has come.
  if (!std::ranges::equal(before, after, {}, &Obstacle::id, &Obstacle::id)) {
    return;
  }
  left_ = top_ = topAtStart_ = Limits::max();
  right_ = Limits::min();
  for (std::size_t at = 0; at < after.size(); ++at) {
    const Obstacle& was = before[at];
    const Obstacle& is = after[at];
    const ObstacleType& type = game.type(is.type);
    const int left = std::min(was.x, is.x) - type.overhang - trex.right();
    const int right = std::max(was.x, is.x) + is.totalWidth + type.overhang - trex.x;
    if (left > game.trex().startXPos || (type.kinds & ~ignored) == 0) {
      continue;
    }
    int top = std::min(was.y, is.y) + type.top - trex.bottom();
    if (type.has(Kind::Hole)) {
      top = std::min(top, game.trex().ground());
    }
    left_ = std::min(left_, left);
    right_ = std::max(right_, right);
    top_ = std::min(top_, top);
    if (right >= game.trex().startXPos) {
      topAtStart_ = std::min(topAtStart_, top);
    }
  }
}

/// Touching is not clear, since that is how the T-rex stands on a platform.
bool Traffic::isClear(const Runner& from, const Runner& to, int startX) const {
  const int top = from.x == startX ? topAtStart_ : top_;
  return std::max(from.y, to.y) < top || to.x < left_ || from.x > right_;
}

[[gnu::flatten]] bool Traffic::moveIfClear(const Game& game, double speed, Input input,
                                           Player& player) const {
  const int startX = game.trex().startXPos;
  Runner& runner = player.runner;
  if (runner.x > startX || runner.y > game.trex().ground() || !isClear(runner, runner, startX)) {
    return false;
  }
  const Runner from = runner;
  moveFreely(game, speed, input, player);
  if (isClear(from, runner, startX)) {
    return true;
  }
  runner = from;
  return false;
}

}  // namespace rexbox::sim
