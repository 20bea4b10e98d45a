#include "runner/sim/runner.hpp"

#include <cmath>
#include <tuple>

#include "runner/sim/body.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/holes.hpp"

namespace rexbox::sim {
namespace {

// Repeated bounces under absurd physics stop here, well short of overflow.
constexpr std::int64_t minRunnerY = -100'000'000;

/// The heights between which the T-rex can move on this tick, in each pose.
class Headroom {
 public:
  Headroom(const Trex& trex, const Runner& runner, Clearance clearance)
      : trex_(trex), runner_(runner), clearance_(clearance) {}

  std::uint32_t nextAge(Pose pose) const { return pose == runner_.pose ? runner_.poseAge + 1 : 0; }
  int maxY(Pose pose) const {
    const int ground = clearance_.overHoles ? Clearance::open : trex_.ground();
    return clearance_.floor == Clearance::open
               ? ground
               : std::min(ground, clearance_.floor - solid(pose).bottom());
  }
  int minY(Pose pose) const {
    return clearance_.ceiling == -Clearance::open ? -Clearance::open
                                                  : clearance_.ceiling - solid(pose).y;
  }
  bool fits(Pose pose) const { return minY(pose) <= maxY(pose); }
  bool mustDuck() const { return !fits(Pose::Running) && fits(Pose::Ducking); }

 private:
  Rect solid(Pose pose) const { return solidOf(trex_, pose, nextAge(pose)); }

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
  runner.y = static_cast<int>(std::max(runner.y + roundHalfUp(rate), minRunnerY));
  runner.velocity += trex.gravity;
  if (const int minY = room.minY(Pose::Jumping); runner.y < minY) {
    runner.y = minY;
    runner.velocity = std::max(runner.velocity, 0.0);
  }
  runner.high = runner.high || input.duck || runner.y < runner.takeOffY - trex.minJumpHeight;
  if (input.duck || runner.y < trex.maxJumpHeight) {
    cutJump(trex, runner);
  }
  if (runner.y > room.maxY(Pose::Jumping)) {
    runner.airborne = false;
    runner.high = false;
    runner.velocity = 0;
    runner.airJumps = 0;
  }
}

/// Moves the T-rex vertically and sets its pose. Returns whether it fits between floor and ceiling.
bool applyInput(const Trex& trex, double speed, Clearance clearance, Input input, Player& player) {
  Runner& runner = player.runner;
  const Headroom room(trex, runner, clearance);
  player.events = {};

  if (runner.airborne && runner.held.jump && !input.jump) {
    cutJump(trex, runner);
  }
  const bool ducks = input.duck || room.mustDuck();
  const bool staysDucked = runner.pose == Pose::Ducking && ducks;
  const auto startsAirJump = [&] {
    return !runner.held.jump && !input.duck && canJumpInAir(trex, runner);
  };
  if (input.jump && (runner.airborne ? startsAirJump() : !staysDucked)) {
    runner.airJumps = static_cast<std::uint8_t>(runner.airborne ? runner.airJumps + 1 : 0);
    launch(runner, jumpVelocity(trex, speed));
    player.events.jumped = true;
  }
  if (!runner.airborne && (runner.y < trex.ground() || clearance.overHoles) &&
      !clearance.supported) {
    launch(runner, 0);  // Its platform or the ground has ended.
  }
  if (runner.airborne && input.duck && !runner.held.duck) {
    runner.velocity = diveVelocity;
  }
  runner.held.jump = input.jump;
  runner.held.duck = input.duck;

  if (runner.airborne) {
    fly(trex, room, input, runner);
  }
  Pose pose = Pose::Jumping;
  if (!runner.airborne) {
    pose = ducks ? Pose::Ducking : Pose::Running;
    runner.y = room.maxY(pose);
    runner.takeOffY = runner.y;
  }
  const bool squeezed = clearance.shifting && !room.fits(pose);
  runner.poseAge = room.nextAge(pose);
  runner.pose = pose;
  return !squeezed;
}

Rect solidOnField(const Trex& trex, const Runner& runner) {
  return solidOf(trex, runner.pose, runner.poseAge).moved(runner.x, runner.y);
}

/// Most packs have no push boxes. They get a separate call, from which that handling compiles away.
void moveAmongSolids(const Game& game, const Course& course, bool overHoles, Input input,
                     Player& player) {
  const Trex& trex = game.trex();
  if (!game.anyObstacleHas(Kind::Push)) {
    applyInput(trex, course.speed, {.overHoles = overHoles}, input, player);
    return;
  }
  const Runner& runner = player.runner;
  const Rect before = solidOnField(trex, runner);
  Clearance clearance = clearanceAround(game, course, player.interactions, before);
  clearance.overHoles = overHoles;
  if (applyInput(trex, course.speed, clearance, input, player)) {
    shove(game, course, before, runner.airborne ? 0 : clearance.carry, player);
  } else {
    player.ending = Ending::Crushed;
  }
}

void moveAmongHoles(const Game& game, const Course& course, Input input, Player& player) {
  Runner& runner = player.runner;
  const Rect body = solidOnField(game.trex(), runner);
  const bool overHoles = isOverHoles(game, course, body);
  const bool meetsTheWall = !overHoles && runner.y > game.trex().ground() + ledgeHeight;
  if (meetsTheWall) {
    player.events = {};
    runner.held.jump = input.jump;
    runner.held.duck = input.duck;
  } else {
    moveAmongSolids(game, course, overHoles, input, player);
  }
  if (player.ending == Ending::None && (meetsTheWall || runner.y > fieldHeight)) {
    player.ending = Ending::Fell;
    player.contact = nearestHole(game, course, body);
  }
}

/// An attack has no effect on how the T-rex moves.
void advanceAttack(const Trex& trex, Input input, Player& player) {
  Runner& runner = player.runner;
  if (input.attack && isReadyToAttack(trex, runner)) {
    runner.attackClock = 1;
    player.events.attacked = true;
  } else if (runner.attackClock >= trex.attackTicks() + trex.attackCooldown) {
    runner.attackClock = 0;
  } else if (runner.attackClock > 0) {
    ++runner.attackClock;
  }
  runner.held.attack = input.attack && trex.canAttack();
}

[[gnu::noinline, gnu::flatten]] void moveInFull(const Game& game, const Course& course, Input input,
                                                Player& player) {
  const Offset from{player.runner.x, player.runner.y};
  if (game.anyObstacleHas(Kind::Hole)) {
    moveAmongHoles(game, course, input, player);
  } else {
    moveAmongSolids(game, course, false, input, player);
  }
  advanceAttack(game.trex(), input, player);
  player.events.moved = {player.runner.x - from.x, player.runner.y - from.y};
}

[[gnu::noinline, gnu::flatten]] void moveOnPlatforms(const Game& game, const Course& course,
                                                     Input input, Player& player) {
  moveAmongSolids(game, course, false, input, player);
}

}  // namespace

void moveRunner(const Game& game, const Course& course, Input input, Player& player) {
  if (game.isPlain()) [[likely]] {
    applyInput(game.trex(), course.speed, {}, input, player);
  } else if (game.isSimple()) {
    moveOnPlatforms(game, course, input, player);
  } else {
    moveInFull(game, course, input, player);
  }
}

[[gnu::flatten]] void moveFreely(const Game& game, double speed, Input input, Player& player) {
  applyInput(game.trex(), speed, {}, input, player);
  advanceAttack(game.trex(), input, player);
  player.runner.x += stepHome(game.trex(), player.runner);
}

bool jumpsAlike(const TrexTraits& trex, double speed, double otherSpeed) {
  const auto stepOf = [&](const Runner& runner) {
    return std::tuple(roundHalfUp(runner.velocity), runner.velocity < trex.dropVelocity,
                      runner.velocity < 0, ticksPastApex(trex, runner) == 0,
                      ticksPastApex(trex, runner) == 1);
  };
  Runner one{.velocity = jumpVelocity(trex, speed)};
  Runner other{.velocity = jumpVelocity(trex, otherSpeed)};
  for (int tick = 0; tick < 1000 && stepOf(one) == stepOf(other); ++tick) {
    one.y += static_cast<int>(roundHalfUp(one.velocity));
    if (one.y > (trex.airJumps + 1) * 2 * fieldHeight) {
      return true;
    }
    one.velocity += trex.gravity;
    other.velocity += trex.gravity;
  }
  return false;
}

std::optional<std::uint32_t> flightLimit(const Game& game, double height, double bounce) {
  const TrexTraits& trex = game.trex();
  const double drop = trex.speedDropCoefficient;
  if (drop < 0.5) {
    return std::nullopt;
  }
  // Gravity brings the velocity past 1, and from then on even drumming on duck falls at this pace.
  const auto pace = static_cast<double>(roundHalfUp(std::min(drop, diveVelocity + trex.gravity)));
  const auto rising = [&](double velocity) { return ((velocity + 1) / trex.gravity) + 2; };
  const double launch =
      std::max(std::abs(jumpVelocity(trex, game.rules().topSpeed())), std::abs(bounce));
  // A duck that is held through a bounce multiplies its first step, and what the cut leaves.
  const double cut = std::min(std::abs(bounce), std::abs(trex.dropVelocity));
  const double rise = std::max(rising(launch) * ((launch / 2) + 1),
                               (drop * std::abs(bounce)) + (rising(cut) * ((drop * cut / 2) + 1)));
  const double ticks =
      ((rising(launch) + 2 + (rise / pace)) * (trex.airJumps + 1)) + (std::max(height, 0.0) / pace);
  return ticks < 1e6 ? std::optional(static_cast<std::uint32_t>(ticks) + 1) : std::nullopt;
}

bool attackMayMeet(const Game& game, std::span<const Obstacle> obstacles, double speed, int trexX,
                   Kinds kinds) {
  const bool pushes = game.anyObstacleHas(Kind::Push);
  if (pushes && game.hasPaths()) {
    // A platform may carry the T-rex anywhere.
    trexX = std::numeric_limits<int>::max() / 2;
  }
  const double ticks = game.trex().attackTicks();
  const double fastest = speed + (ticks * game.rules().acceleration);
  const double front = std::max(trexX, game.trex().startXPos) + game.trexExtent().right();
  const auto comesBy = [&](const ObstacleType& type, int x) {
    const double offset = std::abs(type.speedOffset);
    return (type.kinds & kinds) != 0 &&
           x + type.motion.bounds().x - type.overhang - (ticks * (fastest + offset)) <= front;
  };
  // What moves backwards may push the T-rex towards anything.
  const auto pushesForward = [&](const ObstacleType& type) {
    return pushes && std::abs(type.speedOffset) > speed;
  };
  return std::ranges::any_of(obstacles,
                             [&](const Obstacle& each) {
                               return comesBy(game.type(each.type), each.x - each.offsetX);
                             }) ||
         std::ranges::any_of(game.types(), [&](const ObstacleType& type) {
           return comesBy(type, fieldWidth) || pushesForward(type);
         });
}

std::vector<Runner> groundedRunners(const Game& game) {
  std::vector<Runner> runners;
  const int y = game.trex().ground();
  for (const Pose pose : {Pose::Running, Pose::Ducking}) {
    const Clip& clip = game.trex().clip(pose);
    for (std::uint32_t age = 0; age < (clip.varies() ? clip.timeline().period() : 1); ++age) {
      runners.push_back({.x = game.trex().startXPos,
                         .y = y,
                         .takeOffY = y,
                         .poseAge = age,
                         .pose = pose,
                         .held = {.duck = pose == Pose::Ducking}});
    }
  }
  const std::size_t ready = runners.size();
  for (std::uint32_t clock = 1; clock <= game.trex().attackTicks(); ++clock) {
    for (std::size_t index = 0; index < ready; ++index) {
      runners.push_back(runners[index]);
      runners.back().attackClock = clock;
    }
  }
  return runners;
}

}  // namespace rexbox::sim
