#include "runner/solver/frontier.hpp"

#include <cstdlib>
#include <iterator>

#include "runner/sim/body.hpp"
#include "runner/sim/contacts.hpp"

namespace rexbox::analysis {
namespace {

// Costs only choose among survivors, so they never affect whether a course can be beaten.
constexpr int costOfKey = 100;
constexpr int costOfJump = 1000;
constexpr int costOfDive = 3000;
constexpr int costOfAttack = 700;
constexpr int costOfAirTick = 3;
constexpr int costOfDuckTick = 8;
constexpr int costOfShovedTick = 60;
constexpr int rewardOfScore = 2500;
constexpr std::int64_t rewardOfCollecting = 1'000'000'000;
/// Passing a hazard closer than this, in pixels, costs a little.
constexpr int safetyMargin = 20;

constexpr std::size_t maxShovedWhenPlain = 48;
constexpr std::size_t maxShovedWhenSkilled = 2000;

}  // namespace

void InputTree::appendTo(sim::InputLog& log, Tip history) const {
  std::vector<Tip> path;
  for (Tip tip = history; tip != empty; tip = entries_[tip].parent) {
    path.push_back(tip);
  }
  for (auto tip = path.rbegin(); tip != path.rend(); ++tip) {
    log.hold(entries_[*tip].change.tick, entries_[*tip].change.input);
  }
}

void InputTree::keepOnly(const std::vector<Tip*>& histories) {
  // The first pass marks the entries that stay, and the second gives each its new number.
  std::vector<Tip> renumbered(entries_.size(), empty);
  for (const Tip* history : histories) {
    for (Tip tip = *history; tip != empty && renumbered[tip] == empty; tip = entries_[tip].parent) {
      renumbered[tip] = tip;
    }
  }
  Tip kept = 1;
  for (Tip tip = 1; tip < entries_.size(); ++tip) {
    if (renumbered[tip] != empty) {
      entries_[kept] = {renumbered[entries_[tip].parent], entries_[tip].change};
      renumbered[tip] = kept++;
    }
  }
  entries_.resize(kept);
  for (Tip* history : histories) {
    *history = renumbered[*history];
  }
  limit_ = (2 * entries_.size()) + slack;
}

void Frontier::reset(const sim::Course& course) {
  course_ = course;
  for (Layer* layer : {&layer_, &other_}) {
    layer->nodes.clear();
    layer->interactions.clear();
  }
  histories_ = {};
  complete_ = true;
}

void Frontier::storeInteractions(const sim::Player& player, Node& node, Layer& layer) {
  node.firstInteraction = static_cast<std::uint32_t>(layer.interactions.size());
  node.interactionCount = static_cast<std::uint16_t>(player.interactions.size());
  std::ranges::copy(player.interactions, std::back_inserter(layer.interactions));
}

void Frontier::admit(const sim::Player& player) {
  storeInteractions(player, layer_.nodes.emplace_back(Node{player.runner, player.lives}), layer_);
}

template <class Try>
void Frontier::forEachInput(const sim::Game& game, const Node& node, Moves moves, Try tryInput) {
  const sim::Runner& runner = node.runner;
  if (moves >= Moves::Skilled) {
    for (const bool duck : {false, true}) {
      tryInput(runner.held.jump, duck);
      if (jumpMatters(game, runner)) {
        tryInput(!runner.held.jump, duck);
      }
    }
  } else if (runner.airborne) {
    tryInput(runner.held.jump, runner.held.duck);
    const int pastApex =
        canJumpInAir(game.trex(), runner) ? ticksPastApex(game.trex(), runner) : -1;
    const bool presses =
        pastApex == 1 || (moves == Moves::Agile && pastApex > 0 && pastApex % 4 == 1);
    const bool releasesDuck = moves == Moves::Plain;
    const bool releasesJump = runner.held.jump && (node.justHigh || pastApex == 0);
    if (runner.held.duck ? releasesDuck : releasesJump) {
      tryInput(false, false);
    } else if (!runner.held.jump && !runner.held.duck && presses) {
      tryInput(true, false);
    }
    if (moves == Moves::Agile && !runner.held.duck) {
      tryInput(false, true);
    }
  } else {
    tryInput(false, false);
    tryInput(true, false);
    tryInput(false, true);
  }
}

std::int64_t Frontier::advance(const sim::Game& game, Moves moves) {
  stepCourse(game, course_, courseTick_);
  if (ignoresObstacles) {
    courseTick_.before.obstacles.clear();
    courseTick_.after.obstacles.clear();
  }
  traffic_ = {};
  // For a few players, or for ones whose grace runs down, whole steps are the better way.
  constexpr std::size_t crowd = 8;
  if (game.maxSpareLives() == 0 && size() >= crowd && !ignoresObstacles) {
    const auto& before = courseTick_.before.obstacles;
    const auto& after = courseTick_.after.obstacles;
    traffic_ = {
        game, aroundTrex(game), {before.begin(), before.end()}, {after.begin(), after.end()}};
  }
  findHazards(game);
  other_.nodes.clear();
  other_.interactions.clear();
  keys_.clear();
  const bool attacks = mayAttack(game, moves);
  // The shorter cooldown is then always the better. With lives, the two might disagree.
  mergesCooldowns_ = moves >= Moves::Skilled && game.maxSpareLives() == 0;
  // No player has more successors than this, so the table never fills.
  slots_.assign(std::bit_ceil(((attacks ? 8 : 4) * size()) + 1), 0);

  std::int64_t steps = 0;
  for (const Node& node : layer_.nodes) {
    // Holding attack gains nothing, so it is pressed for one tick.
    const bool canAttack = attacks && isReadyToAttack(game.trex(), node.runner);
    forEachInput(game, node, moves, [&](bool jump, bool duck) {
      expand(game, node, {jump, duck});
      ++steps;
      if (canAttack) {
        expand(game, node, {jump, duck, true});
        ++steps;
      }
    });
  }
  std::swap(layer_, other_);
  complete_ = complete_ && moves >= Moves::Skilled && !staysHome;
  if (moves != Moves::Exact && !staysHome && game.anyObstacleHas(Kind::Push)) {
    dropMostShoved(game, moves == Moves::Plain ? maxShovedWhenPlain : maxShovedWhenSkilled);
  }
  for (Node& node : layer_.nodes) {
    if (node.changedInput) {
      node.history = histories_.extend(node.history, tick(), node.runner.held);
    }
  }
  if (histories_.needsPruning() && size() > 0) {
    std::vector<InputTree::Tip*> alive;
    alive.reserve(size());
    for (Node& node : layer_.nodes) {
      alive.push_back(&node.history);
    }
    histories_.keepOnly(alive);
  }
  return steps;
}

/// Plain players attack only what can be destroyed. For the others, an attack may also dodge.
bool Frontier::mayAttack(const sim::Game& game, Moves moves) const {
  if (!game.trex().canAttack()) {
    return false;
  }
  int rightmost = 0;
  for (const Node& node : layer_.nodes) {
    rightmost = std::max(rightmost, node.runner.x);
  }
  const sim::Course& course = ignoresObstacles ? course_ : courseTick_.before;
  return attackMayMeet(game, {course.obstacles.begin(), course.obstacles.end()}, course.speed,
                       rightmost, moves >= Moves::Skilled ? anyKind : only(Kind::Hurt));
}

void Frontier::findHazards(const sim::Game& game) {
  hazards_.clear();
  if (style_ == Style::Brief) {
    return;
  }
  const Rect near{game.trex().startXPos + game.trexExtent().x - safetyMargin, 0,
                  game.trexExtent().width + (2 * safetyMargin), 1};
  for (const sim::Obstacle& obstacle : courseTick_.after.obstacles) {
    const sim::Body body = bodyOf(game, obstacle, tick());
    if ((body.kinds() & only(Kind::Hit)) != 0 && overlapInX(body.outer(), near)) {
      hazards_.push_back(body.outer());
    }
  }
}

std::int64_t Frontier::costOfStep(const sim::Game& game, sim::Input held) const {
  const sim::Runner& runner = player_.runner;
  std::int64_t cost =
      (runner.held != held ? costOfKey : 0) + (runner.airborne ? costOfAirTick : 0) +
      (runner.held.duck ? costOfDuckTick : 0) + (player_.events.jumped ? costOfJump : 0) +
      (runner.x != game.trex().startXPos ? costOfShovedTick : 0) +
      (player_.events.attacked ? costOfAttack : 0);
  if (runner.held.duck && !held.duck) {
    cost += runner.airborne ? costOfDive : costOfJump / 2;
  }
  if (style_ == Style::Brief &&
      (runner.airborne || runner.held != sim::Input{} || runner.attackClock > 0)) {
    cost += rewardOfScore;
  }
  if (style_ == Style::Scoring && (player_.events.collected || player_.events.stomped)) {
    cost -= rewardOfScore;
  }
  if (style_ == Style::Collecting && player_.events.collected) {
    cost -= rewardOfCollecting *
            std::ranges::count(player_.interactions, tick(), &sim::ObstacleInteraction::tick);
  }
  for (const Rect& hazard : hazards_) {
    const Rect body =
        game.trex().clip(runner.pose).shapeAt(runner.poseAge).extent.moved(runner.x, runner.y);
    const int apart = std::max({0, hazard.x - body.right(), body.x - hazard.right(),
                                hazard.y - body.bottom(), body.y - hazard.bottom()});
    const int tooClose = std::max(0, safetyMargin - apart);
    cost += tooClose * tooClose / 16;
  }
  return cost;
}

std::uint32_t& Frontier::slotOf(const sim::PlayerKey& key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = key.hash() & mask;
  while (slots_[at] != 0 && keys_[slots_[at] - 1] != key) {
    at = (at + 1) & mask;
  }
  return slots_[at];
}

sim::PlayerKey Frontier::keyOfStep(const sim::Game& game) const {
  sim::PlayerKey key(game, player_);
  if (mergesCooldowns_ && key.attackClock > game.trex().attackTicks()) {
    key.attackClock = 0;
  }
  if (style_ != Style::Collecting && game.maxSpareLives() == 0) {
    return key;
  }
  for (const sim::ObstacleInteraction& done : player_.interactions) {
    const sim::Obstacle& obstacle = *findObstacle(courseTick_.after, done.obstacleId);
    // A life that is still there may be collected later. To collect the most, players who took
    // different pickups stay distinct until the obstacle is behind them.
    if (game.maxSpareLives() > 0 && game.type(obstacle.type).givesLife()) {
      key.destroyed ^= Random{Random{done.collected}.next() + done.obstacleId}.next();
    } else if (style_ == Style::Collecting && withinReach(game, obstacle, player_.runner.x)) {
      key.destroyed ^= Random{~std::uint64_t{done.obstacleId}}.next();
    }
  }
  return key;
}

/// Compares the player who has just been stepped with one who has the same key.
bool Frontier::isWorseThan(const Node& rival, std::int64_t cost) const {
  if (player_.lives != rival.lives) {
    return player_.lives < rival.lives;
  }
  const std::uint32_t clock = player_.runner.attackClock;
  if (clock != rival.runner.attackClock) {
    return rival.runner.attackClock == 0 || (clock > 0 && clock < rival.runner.attackClock);
  }
  return rival.cost <= cost;
}

void Frontier::expand(const sim::Game& game, const Node& from, sim::Input input) {
  player_.runner = from.runner;
  player_.lives = from.lives;
  player_.ending = sim::Ending::None;
  player_.interactions.assign(
      std::span(layer_.interactions).subspan(from.firstInteraction, from.interactionCount));
  if (!traffic_.moveIfClear(game, courseTick_.before.speed, input, player_)) {
    stepPlayer(game, courseTick_, player_, input);
  }
  if (observer) {
    observer(courseTick_.after, player_);
  }
  if (player_.ending != sim::Ending::None || player_.runner.airJumps > maxAirJumps ||
      (staysHome && player_.runner.x != game.trex().startXPos)) {
    return;
  }
  const std::int64_t cost = from.cost + costOfStep(game, from.runner.held);
  const sim::PlayerKey key = keyOfStep(game);
  std::uint32_t& slot = slotOf(key);
  if (slot == 0) {
    keys_.push_back(key);
    other_.nodes.emplace_back();
    slot = static_cast<std::uint32_t>(keys_.size());
  } else if (isWorseThan(other_.nodes[slot - 1], cost)) {
    return;
  }
  Node& node = other_.nodes[slot - 1];
  node.runner = player_.runner;
  node.lives = player_.lives;
  node.cost = cost;
  node.history = from.history;
  node.changedInput = input != from.runner.held;
  node.justHigh = player_.runner.high && !from.runner.high;
  storeInteractions(player_, node, other_);
}

void Frontier::dropMostShoved(const sim::Game& game, std::size_t kept) {
  const auto shoved = [&](const Node& node) {
    return std::abs(node.runner.x - game.trex().startXPos);
  };
  std::vector<int> distances;
  for (const Node& node : layer_.nodes) {
    if (shoved(node) != 0) {
      distances.push_back(shoved(node));
    }
  }
  if (distances.size() > kept) {
    // Ties all stay, so the result does not depend on the standard library's ordering.
    const auto last = distances.begin() + static_cast<std::ptrdiff_t>(kept);
    std::nth_element(distances.begin(), last, distances.end());
    if (std::erase_if(layer_.nodes, [&](const Node& node) { return shoved(node) > *last; }) > 0) {
      complete_ = false;
    }
  }
}

bool Frontier::appendBest(sim::InputLog& log,
                          const std::function<bool(const sim::Runner&)>& wanted) const {
  const auto rank = [](const Node& node) { return std::pair(-node.lives.spare, node.cost); };
  const Node* best = nullptr;
  for (const Node& node : size() > 0 ? layer_.nodes : other_.nodes) {
    if ((!wanted || wanted(node.runner)) && (best == nullptr || rank(node) < rank(*best))) {
      best = &node;
    }
  }
  if (best != nullptr) {
    histories_.appendTo(log, best->history);
  }
  return best != nullptr;
}

}  // namespace rexbox::analysis
