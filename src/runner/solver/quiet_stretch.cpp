#include <limits>

#include "runner/sim/body.hpp"
#include "runner/sim/runner.hpp"
#include "runner/solver/solver.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::uint32_t maxTicksBack = 8192;
constexpr std::uint32_t neverLands = std::numeric_limits<std::uint32_t>::max();

/// Bounds on where any player can be, tick by tick.
class PlayerBounds {
 public:
  PlayerBounds(const sim::Game& game, const sim::State& origin)
      : game_(game), extent_(aroundTrex(game)), left_(origin.player.runner.x), right_(left_) {
    for (const sim::Pose pose : sim::stances) {
      const sim::Clip& clip = game.trex().clip(pose);
      for (int frame = 0; frame < std::ssize(clip.frames()); ++frame) {
        const Rect solid = solidOf(game.trex(), pose, clip.timeline().startOf(frame));
        backs_ = enclosing(backs_, {solid.x, 0, 1, 1});
        fronts_ = enclosing(fronts_, {solid.right(), 0, 1, 1});
      }
    }
    maxStep_ = std::abs(game.trex().initialJumpVelocity) + game.rules().topSpeed();
    for (const sim::ObstacleType& type : game.types()) {
      const double step = -type.bounceVelocity * std::max(1.0, game.trex().speedDropCoefficient);
      maxStep_ = std::max({maxStep_, step + 1, static_cast<double>(type.motion.bounds().height)});
    }
    launchFrom(origin.course.tick, origin.player.runner.y, origin.player.runner.velocity);
  }

  /// Returns whether a platform, a hole or a bounce may have been met on this tick.
  bool advance(const sim::CourseTick& tick) {
    const sim::Trex& trex = game_.trex();
    reach_ = std::max(right_, trex.startXPos) + extent_.right();
    for (int* x : {&left_, &right_}) {
      *x += std::clamp(trex.startXPos - *x, -trex.returnSpeed, trex.returnSpeed);
    }
    bool lifts = false;
    for (sim::Obstacle obstacle : tick.before.obstacles) {
      obstacle.lastMove = sim::Motion(tick.before.speed, obstacle.speedOffset).pace();
      obstacle.x -= obstacle.lastMove;
      lifts |= meet(obstacle, tick.before.tick);
    }
    for (const sim::Obstacle& obstacle : tick.after.obstacles) {
      if (obstacle.id > tick.before.spawned) {
        lifts |= meet(obstacle, tick.before.tick);
      }
    }
    return lifts;
  }

  bool home() const { return left_ == game_.trex().startXPos && right_ == left_; }
  std::uint32_t landedBy() const { return landedBy_; }

 private:
  /// Widens the bounds if the obstacle may lift a player, and returns whether it may. An obstacle
  /// that has been reached counts until it is gone, since some players may have destroyed it.
  bool meet(const sim::Obstacle& obstacle, std::uint32_t tick) {
    const sim::ObstacleType& type = game_.type(obstacle.type);
    const Rect path = type.motion.bounds();
    const int x = obstacle.x - obstacle.offsetX;
    if ((type.kinds & (only(Kind::Push) | only(Kind::Hurt) | only(Kind::Hole))) == 0 ||
        (x + path.x - type.overhang >= reach_ && obstacle.lastMove >= 0)) {
      return false;
    }
    const int top = obstacle.y - obstacle.offsetY + path.y + type.top - extent_.bottom();
    const double bounce = type.has(Kind::Hurt) ? type.bounceVelocity : 0;
    // A T-rex that shoots up through a moving box bounces from wherever that took it.
    launchFrom(tick, top - (bounce != 0 && !type.motion.empty() ? maxStep_ : 0), bounce);
    if (type.has(Kind::Push)) {
      shoveBy(obstacle, tick, x + path.right() + obstacle.totalWidth + type.overhang);
    }
    return true;
  }

  void launchFrom(std::uint32_t tick, double y, double velocity) {
    const auto flight = flightLimit(game_, game_.trex().ground() - y, velocity);
    landedBy_ = std::max(landedBy_, flight ? tick + *flight : neverLands);
  }

  void shoveBy(const sim::Obstacle& obstacle, std::uint32_t tick, int rightEdge) {
    const sim::ObstacleType& type = game_.type(obstacle.type);
    const int maxFront = fronts_.right() - 1;
    if (!type.motion.empty() || type.clip(obstacle.size).varies() ||
        obstacle.lastMove < backs_.width) {
      left_ = std::min(left_, -maxFront);
      right_ = std::max(
          right_, rightEdge + std::abs(obstacle.lastMove) + type.motion.bounds().width - backs_.x);
      return;
    }
    // A box that only scrolls can do no more than put the T-rex against its open left side.
    const sim::Body body = bodyOf(game_, obstacle, tick);
    const int perCopy = body.count() / body.copies();
    for (int index = 0; index < body.count(); ++index) {
      const Box box = body[index];
      const Box before = index >= perCopy ? body[index - perCopy] : box;
      const bool covered = before.rect.x < box.rect.x && before.rect.right() >= box.rect.x;
      if (box.kind == Kind::Push && !covered && box.rect.x > 1 - fronts_.width) {
        left_ = std::min(left_, box.rect.x - maxFront);
      }
    }
  }

  const sim::Game& game_;
  /// Around all of the T-rex, and around the left and the right edges of its solid body.
  Rect extent_;
  Rect backs_;
  Rect fronts_;
  int left_;
  int right_;
  int reach_ = 0;
  double maxStep_ = 0;
  std::uint32_t landedBy_ = 0;
};

/// The lives of a player who has lost none, and has collected all that spawn until a tick.
sim::Lives mostLives(const sim::Game& game, const sim::State& origin, std::uint32_t end) {
  sim::Lives lives = origin.player.lives;
  sim::Course course = origin.course;
  std::uint32_t counted = 0;
  for (; game.maxSpareLives() > 0 && course.tick <= end; advanceProgress(game, course)) {
    for (const sim::Obstacle& obstacle : course.obstacles) {
      if (obstacle.id > counted && game.type(obstacle.type).givesLife()) {
        lives.spare += obstacle.size;
      }
    }
    counted = course.spawned;
    ++course.tick;
    advanceObstacles(game, course);
  }
  return std::min(lives, {game.maxSpareLives(), game.rules().grace});
}

struct TickBounds {
  bool lifts = false;
  bool home = false;
  std::uint32_t landedBy = 0;
};

}  // namespace

std::optional<QuietStretch> lastQuietStretch(const sim::Game& game, const sim::State& origin,
                                             std::uint32_t end) {
  const std::optional<std::uint32_t> flight = flightLimit(game);
  if (!flight || end <= origin.course.tick) {
    return std::nullopt;
  }
  const std::uint32_t first =
      std::max(origin.course.tick + 1, end - std::min(end, maxTicksBack + *flight));
  PlayerBounds bounds(game, origin);
  std::vector<TickBounds> history;
  sim::Course course = origin.course;
  for (sim::CourseTick tick; course.tick < end;) {
    stepCourse(game, course, tick);
    const bool lifts = bounds.advance(tick);
    if (course.tick >= first) {
      history.push_back({lifts, bounds.home(), bounds.landedBy()});
    }
  }
  std::uint32_t quietUntil = end;
  std::uint32_t homeBy = neverLands;
  for (std::uint32_t from = end; from >= first; --from) {
    const TickBounds& onTick = history[from - first];
    if (onTick.home) {
      homeBy = from;
    }
    const std::uint32_t landedBy = std::max(from + *flight, onTick.landedBy);
    if (std::max(landedBy, homeBy) <= quietUntil) {
      return QuietStretch{from, landedBy, homeBy, mostLives(game, origin, end)};
    }
    if (onTick.lifts) {
      quietUntil = from - 1;
    }
  }
  return std::nullopt;
}

}  // namespace rexbox::analysis
