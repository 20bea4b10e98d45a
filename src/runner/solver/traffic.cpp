#include "runner/solver/traffic.hpp"

#include "runner/sim/runner.hpp"

namespace rexbox::analysis {

Traffic::Traffic(const sim::Game& game, const Rect& trex, std::span<const sim::Obstacle> before,
                 std::span<const sim::Obstacle> after, Kinds ignored) {
  // The last move of an obstacle that has gone is not known, nor the first of one that has come.
  if (!std::ranges::equal(before, after, {}, &sim::Obstacle::id, &sim::Obstacle::id)) {
    return;
  }
  left_ = top_ = topAtStart_ = Limits::max();
  right_ = Limits::min();
  for (std::size_t at = 0; at < after.size(); ++at) {
    const sim::Obstacle& was = before[at];
    const sim::Obstacle& is = after[at];
    const sim::ObstacleType& type = game.type(is.type);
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
bool Traffic::isClear(const sim::Runner& from, const sim::Runner& to, int startX) const {
  const int top = from.x == startX ? topAtStart_ : top_;
  return std::max(from.y, to.y) < top || to.x < left_ || from.x > right_;
}

bool Traffic::moveIfClear(const sim::Game& game, double speed, sim::Input input,
                          sim::Player& player) const {
  const int startX = game.trex().startXPos;
  sim::Runner& runner = player.runner;
  if (runner.x > startX || runner.y > game.trex().ground() || !isClear(runner, runner, startX)) {
    return false;
  }
  const sim::Runner from = runner;
  moveFreely(game, speed, input, player);
  if (isClear(from, runner, startX)) {
    return true;
  }
  runner = from;
  return false;
}

}  // namespace rexbox::analysis
