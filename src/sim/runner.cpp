#include "sim/runner.hpp"

#include "sim/body.hpp"
#include "sim/solids.hpp"

namespace rexbox::sim {
namespace {

// Repeated bounces under absurd physics stop here, well short of overflow.
constexpr std::int64_t highestY = -100'000'000;

/// The heights between which the T-rex can move on this tick, in each pose.
class Headroom {
 public:
  Headroom(const Trex& trex, const Runner& runner, Clearance clearance)
      : trex_(trex), runner_(runner), clearance_(clearance) {}

  std::uint32_t nextAge(Pose pose) const { return pose == runner_.pose ? runner_.poseAge + 1 : 0; }
  int lowest(Pose pose) const {
    return clearance_.floor == Clearance::open
               ? trex_.ground()
               : std::min(trex_.ground(), clearance_.floor - solid(pose).bottom());
  }
  int highest(Pose pose) const {
    return clearance_.ceiling == -Clearance::open ? -Clearance::open
                                                  : clearance_.ceiling - solid(pose).y;
  }
  bool mustDuck() const { return !fits(Pose::Running) && fits(Pose::Ducking); }

 private:
  Rect solid(Pose pose) const { return solidOf(trex_, pose, nextAge(pose)); }
  bool fits(Pose pose) const { return highest(pose) <= lowest(pose); }

  const Trex& trex_;
  const Runner& runner_;
  Clearance clearance_;
};

void cutJump(const Trex& trex, Runner& runner) {
  if (runner.high && runner.velocity < trex.dropVelocity) {
    runner.velocity = trex.dropVelocity;
  }
}

void fly(const Trex& trex, const Headroom& room, Input input, Runner& runner) {
  const double rate = input.duck ? runner.velocity * trex.speedDropCoefficient : runner.velocity;
  runner.y = static_cast<int>(std::max(runner.y + roundHalfUp(rate), highestY));
  runner.velocity += trex.gravity;
  if (const int highest = room.highest(Pose::Jumping); runner.y < highest) {
    runner.y = highest;
    runner.velocity = std::max(runner.velocity, 0.0);
  }
  runner.high = runner.high || input.duck || runner.y < runner.takeOffY - trex.minJumpHeight;
  if (input.duck || runner.y < trex.maxJumpHeight) {
    cutJump(trex, runner);
  }
  if (runner.y > room.lowest(Pose::Jumping)) {
    runner.airborne = false;
    runner.high = false;
    runner.velocity = 0;
  }
}

/// Most packs have no push boxes, and then all that concerns them compiles away.
template <bool Solids>
void moveAmong(const Game& game, const Course& course, Input input, Player& player) {
  const Trex& trex = game.trex();
  Runner& runner = player.runner;
  Rect before;
  Clearance clearance;
  if constexpr (Solids) {
    before = solidOf(trex, runner.pose, runner.poseAge).moved(runner.x, runner.y);
    clearance = clearanceAround(game, course, player.marks, before);
  }
  const Headroom room(trex, runner, clearance);
  player.events = {};

  if (runner.airborne && runner.held.jump && !input.jump) {
    cutJump(trex, runner);
  }
  const bool ducks = input.duck || room.mustDuck();
  const bool staysDucked = runner.pose == Pose::Ducking && ducks;
  if (input.jump && !runner.airborne && !staysDucked) {
    launch(runner, trex.initialJumpVelocity - (course.speed / 10));
    player.events.jumped = true;
  }
  if (!runner.airborne && runner.y < trex.ground() && clearance.floor > before.bottom()) {
    launch(runner, 0);  // Its platform has ended.
  }
  if (runner.airborne && input.duck && !runner.held.duck) {
    runner.velocity = 1;
  }
  runner.held = input;

  if (runner.airborne) {
    fly(trex, room, input, runner);
  }
  Pose pose = Pose::Jumping;
  if (!runner.airborne) {
    pose = ducks ? Pose::Ducking : Pose::Running;
    runner.y = room.lowest(pose);
    runner.takeOffY = runner.y;
  }
  runner.poseAge = room.nextAge(pose);
  runner.pose = pose;
  if constexpr (Solids) {
    shove(game, course, before, player);
  }
}

}  // namespace

void moveRunner(const Game& game, const Course& course, Input input, Player& player) {
  if ((game.obstacleKinds() & only(Kind::Push)) != 0) {
    moveAmong<true>(game, course, input, player);
  } else {
    moveAmong<false>(game, course, input, player);
  }
}

}  // namespace rexbox::sim
