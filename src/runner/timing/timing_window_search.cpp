#include "runner/timing/timing_window_search.hpp"

#include <limits>
#include <span>
#include <utility>

#include "base/tasks/checkpoint.hpp"
#include "runner/sim/contacts.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::int64_t maxSceneSteps = 1'000'000;
constexpr int maxActions = 64;

int airJumpsOf(Action action, const sim::TrexTraits& trex) {
  if (action == Action::EveryJump) {
    return trex.airJumps;
  }
  return action == Action::DoubleJump ? 1 : 0;
}

/// Whether some frame of the attack leaves unguarded what running does not, so that it can dodge.
bool attackCanDodge(const sim::Trex& trex) {
  const auto hurtBounds = [](const sim::Shape& shape) {
    Rect all;
    for (const Box& box : shape.boxes) {
      all = enclosing(all, box.kind == Kind::Hurt ? box.rect : Rect{});
    }
    return all;
  };
  const Rect running = hurtBounds(trex.clip(sim::Pose::Running).shapeAt(0));
  return std::ranges::any_of(trex.attack.frames(), [&](const auto& shape) {
    return 4 * hurtBounds(*shape).height < 3 * running.height;
  });
}

struct Span {
  int length = 0;
  int end = 0;
};

/// The largest N such that N consecutive values are all at minValue N.
Span widestSpan(const std::vector<int>& values) {
  Span widest;
  int start = 0;
  int minValue = 0;
  for (int end = 1; end <= std::ssize(values); ++end) {
    minValue = start == end - 1 ? values[start] : std::min(minValue, values[end - 1]);
    if (minValue <= widest.length) {
      minValue = std::numeric_limits<int>::max();
      const int oldStart = start;
      for (start = end; start > oldStart && values[start - 1] > widest.length; --start) {
        minValue = std::min(minValue, values[start - 1]);
      }
    }
    if (end - start > widest.length) {
      widest = {widest.length + 1, end};
    }
  }
  return widest;
}

}  // namespace

TimingWindowSearch::TimingWindowSearch(const sim::Game& game, const sim::Stage& stage)
    : game_(game),
      speed_(stage.speed),
      accelerates_(stage.accelerates),
      tape_(game, stage),
      byTick_(length() + 1, none),
      player_(start(game, 0).player),
      undecided_(tape_.tooLong()) {
  tasks::checkpoint();
  const auto isPlatformInReach = [&](const sim::Obstacle& obstacle) {
    return game.type(obstacle.type).has(Kind::Push) &&
           withinReach(game, obstacle, game.trex().startXPos);
  };
  if (game.hasPaths() || game.maxParts() > 1) {
    for (int tick = tape_.length(); tick >= 0; --tick) {
      if (std::ranges::any_of(tape_.obstaclesAfter(tick), isPlatformInReach)) {
        firstPlatformTick_ = tick;
      }
    }
  }
  const sim::Trex& trex = game.trex();
  if (trex.airJumps > 0) {
    usable_.push_back(Action::DoubleJump);
  }
  if (trex.airJumps > 1) {
    usable_.push_back(Action::EveryJump);
  }
  if (trex.canAttack() && attackCanDodge(trex)) {
    targets_ |= only(Kind::Hit);
  }
  const auto isTarget = [&](const sim::Placement& each) {
    return (game.type(each.type).kinds & targets_) != 0;
  };
  if (trex.canAttack() && std::ranges::any_of(stage.obstacles, isTarget)) {
    usable_.insert(usable_.end(), {Action::Attack, Action::JumpAndAttack});
  }
  moments_.reserve(length() + 1);
  momentNow();
}

/// Whether doing nothing leads from one moment to the other.
bool TimingWindowSearch::idlesInto(int start, int end) const {
  while (start != none && moments_[start].tick < moments_[end].tick) {
    start = moments_[start].next;
  }
  return start == end;
}

void TimingWindowSearch::restore(int moment) {
  const Moment& from = moments_[moment];
  now_ = from.tick;
  player_.runner = from.runner;
  player_.ending = sim::Ending::None;
  player_.interactions.assign(
      std::span(interactions_).subspan(from.firstInteraction, from.interactionCount));
}

/// Returns whether the player survived.
bool TimingWindowSearch::play(sim::Input input) {
  ++steps_;
  tape_.play(++now_, input, player_);
  return player_.ending == sim::Ending::None;
}

int TimingWindowSearch::findMoment() const {
  const sim::PlayerKey key(game_, player_);
  int moment = byTick_[now_];
  while (moment != none && moments_[moment].key != key) {
    moment = moments_[moment].sameTick;
  }
  return moment;
}

std::uint32_t TimingWindowSearch::culpritNow() const {
  if (player_.ending == sim::Ending::Hit || player_.ending == sim::Ending::Fell) {
    return player_.contact.obstacleId;
  }
  for (const sim::Obstacle& obstacle : tape_.obstaclesAfter(now_)) {
    if (withinReach(game_, obstacle, player_.runner.x + 1)) {
      return obstacle.id;
    }
  }
  return 0;
}

/// Finds or adds the player's moment. Adding one plays out its whole chain, which moves the player.
int TimingWindowSearch::momentNow() {
  const auto first = static_cast<int>(moments_.size());
  int known = findMoment();
  if (known != none) {
    return known;
  }
  bool alive = true;
  while (alive && known == none) {
    const auto index = static_cast<int>(moments_.size());
    Moment& moment = moments_.emplace_back();
    moment.tick = now_;
    moment.key = sim::PlayerKey(game_, player_);
    moment.runner = player_.runner;
    moment.firstInteraction = static_cast<std::uint32_t>(interactions_.size());
    moment.interactionCount = static_cast<std::uint32_t>(player_.interactions.size());
    std::ranges::copy(player_.interactions, std::back_inserter(interactions_));
    moment.sameTick = std::exchange(byTick_[now_], index);
    if (atEnd()) {
      break;
    }
    alive = play({});
    moment.doomed = !alive;
    if (!alive || player_.runner.x < moment.runner.x) {
      moment.trouble = now_;
      moment.culprit = culpritNow();
    }
    if (alive) {
      known = findMoment();
      moment.next = known != none ? known : index + 1;
    }
  }
  for (auto index = std::ssize(moments_) - 1; index >= first; --index) {
    if (Moment& moment = moments_[index]; moment.next != none) {
      const Moment& next = moments_[moment.next];
      moment.doomed = next.doomed;
      if (moment.trouble == unlimited) {
        moment.trouble = next.trouble;
        moment.culprit = next.culprit;
      }
    }
  }
  return first;
}

bool TimingWindowSearch::stillToPass(std::uint32_t obstacleId) const {
  return std::ranges::any_of(tape_.obstaclesAfter(now_), [&](const sim::Obstacle& obstacle) {
    return obstacle.id == obstacleId && withinReach(game_, obstacle, player_.runner.x);
  });
}

/// An attack is over for the player once it has destroyed something, or has dodged the trouble.
/// Returns that moment, or none if it does neither.
int TimingWindowSearch::attack(int moment, sim::InputLog* log) {
  restore(moment);
  const int began = now_;
  const int trouble = moments_[moment].trouble;
  if (log != nullptr) {
    log->hold(now_ + 1, {.attack = true});
    log->hold(now_ + 2, {});
  }
  const auto length = static_cast<int>(game_.trex().attackTicks());
  while (!atEnd() && now_ < began + length && play({.attack = now_ == began})) {
    if (player_.events.stomped || now_ >= trouble) {
      return momentNow();
    }
  }
  return none;
}

/// The first part of a full jump, until letting go no longer shortens it. From there on it is a
/// chain like any other, in which an attack can be timed.
int TimingWindowSearch::leap(int moment, sim::InputLog* log) {
  restore(moment);
  if (log != nullptr) {
    log->hold(now_ + 1, {.jump = true});
  }
  do {
    if (!play({.jump = true})) {
      return none;
    }
  } while (!atEnd() && cutMatters(game_.trex(), player_.runner));
  if (log != nullptr) {
    log->hold(now_ + 1, {});
  }
  return momentNow();
}

bool TimingWindowSearch::mayAttack(int moment) const {
  const Moment& from = moments_[moment];
  return attackMayMeet(game_, tape_.obstaclesAfter(from.tick), tape_.speedOn(tape_.length()),
                       from.runner.x, targets_);
}

/// Returns the moment at which the action is over, or none after a crash.
int TimingWindowSearch::perform(int moment, Action action, sim::InputLog* log) {
  if (action == Action::Attack) {
    return attack(moment, log);
  }
  if (action == Action::JumpAndAttack) {
    return leap(moment, log);
  }
  restore(moment);
  const int began = now_;
  const int trouble = moments_[moment].trouble;
  const std::uint32_t culprit = moments_[moment].culprit;
  sim::Input input{.jump = action != Action::Duck, .duck = action == Action::Duck};
  const int airJumps = airJumpsOf(action, game_.trex());
  do {
    const sim::Runner& runner = player_.runner;
    if (runner.airborne && runner.airJumps < airJumps) {
      input.jump = ticksPastApex(game_.trex(), runner) != 0;
    } else if (action == Action::ShortHop && runner.high) {
      input.jump = false;
    }
    if (log != nullptr) {
      log->hold(now_ + 1, input);
    }
    if (!play(input)) {
      return none;
    }
    if (log == nullptr && now_ > tape_.lastAhead() && player_.runner.x == game_.trex().startXPos) {
      // How it comes down no longer matters.
      now_ = tape_.length();
      player_.runner = moments_.front().runner;
      break;
    }
    if (input.duck && now_ == began + 1) {
      moments_[moment].ducked = sim::PlayerKey(game_, player_);
    } else if (input.duck && now_ == began + 2 && log == nullptr && moments_[moment].next != none) {
      // Ducking a tick earlier usually comes to the same, which saves playing it out.
      const Moment& later = moments_[moments_[moment].next];
      if (later.outcomes[0] != unknown && later.trouble == trouble &&
          later.ducked == sim::PlayerKey(game_, player_)) {
        return later.outcomes[0];
      }
    }
  } while (!atEnd() &&
           (input.duck ? now_ < trouble || stillToPass(culprit) : player_.runner.airborne));
  if (log != nullptr) {
    log->hold(now_ + 1, {});
  }
  return momentNow();
}

int TimingWindowSearch::outcome(int moment, Action action) {
  const auto index = std::ranges::find(actions, action) - actions.begin();
  if (moments_[moment].outcomes[index] == unknown) {
    const sim::Runner& runner = moments_[moment].runner;
    const bool canStart =
        action == Action::Attack ? isReadyToAttack(game_.trex(), runner) : !runner.airborne;
    const int result = canStart ? perform(moment, action, nullptr) : none;
    moments_[moment].outcomes[index] = result;
  }
  return moments_[moment].outcomes[index];
}

/// The moment's chain, the latest first.
std::vector<int> TimingWindowSearch::startsFrom(int moment) const {
  std::vector<int> starts;
  for (int start = moment; start != none; start = moments_[start].next) {
    starts.push_back(start);
  }
  std::ranges::reverse(starts);
  return starts;
}

/// The moment at which the action is over, none if it gains nothing, or tooEarly if no earlier
/// start is worth trying either.
int TimingWindowSearch::leadsTo(int start, Action action, int depth) {
  undecided_ = undecided_ || steps_ > maxSceneSteps || depth > maxActions;
  if (undecided_) {
    return tooEarly;
  }
  if (action == Action::Attack) {
    return mayAttack(start) ? outcome(start, action) : tooEarly;
  }
  if (action == Action::JumpAndAttack) {
    return leadsTo(start, Action::FullJump, depth) == tooEarly ? tooEarly : outcome(start, action);
  }
  const int end = outcome(start, action);
  if (end == none || moments_[end].tick >= moments_[start].trouble) {
    return end;
  }
  if (moments_[end].tick < firstPlatformTick_) {
    return tooEarly;  // Over before the trouble begins.
  }
  return idlesInto(start, end) ? none : end;
}

TimingWindowSearch::Choice TimingWindowSearch::choose(int moment, int depth) {
  if (!moments_[moment].doomed) {
    return {.ticks = unlimited};
  }
  if (moments_[moment].best.ticks != unknown) {
    return moments_[moment].best;
  }
  Choice best{.ticks = 0};
  const std::vector<int> starts = startsFrom(moment);
  std::vector<int> values;
  values.reserve(starts.size());
  for (const Action action : usable_) {
    values.clear();
    for (const int start : starts) {
      const int end = leadsTo(start, action, depth);
      if (end == tooEarly) {
        break;
      }
      values.push_back(end == none ? 0 : choose(end, depth + 1).ticks);
    }
    if (Span span = widestSpan(values); span.length > best.ticks) {
      const int latest = span.end - span.length;
      while (span.end < std::ssize(values) && values[span.end] >= span.length) {
        ++span.end;
      }
      best = {span.length, action, starts[span.end - 1], starts[latest]};
    }
  }
  moments_[moment].best = best;
  return best;
}

bool TimingWindowSearch::reachesFrom(int moment, int ticks, Action likely, int depth) {
  if (!moments_[moment].doomed) {
    return true;
  }
  if (const std::optional<bool> known = moments_[moment].reaches) {
    return *known;
  }
  const std::vector<int> starts = startsFrom(moment);
  const auto reachesWith = [&](Action action) {
    int run = 0;
    for (auto start = starts.begin(); run < ticks && run + (starts.end() - start) >= ticks;
         ++start) {
      const int end = leadsTo(*start, action, depth);
      if (end == tooEarly) {
        break;
      }
      run = end != none && reachesFrom(end, ticks, likely, depth + 1) ? run + 1 : 0;
    }
    return run == ticks;
  };
  const bool found = reachesWith(likely) || std::ranges::any_of(usable_, [&](Action other) {
                       return other != likely && reachesWith(other);
                     });
  moments_[moment].reaches = found;
  return found;
}

int TimingWindowSearch::midWindow(const Choice& choice) const {
  // Ducking as soon as an obstacle spawns would work, but is not what anyone does.
  constexpr int maxEarly = 20;
  const int last = moments_[choice.last].tick;
  const int tick = std::max((moments_[choice.first].tick + last + 1) / 2, last - maxEarly);
  int moment = choice.first;
  while (moments_[moment].tick < tick) {
    moment = moments_[moment].next;
  }
  return moment;
}

bool TimingWindowSearch::reaches(int ticks, Action likely) {
  return reachesFrom(0, ticks, likely, 0) && !undecided_;
}

TimingWindow TimingWindowSearch::window() {
  const Choice best = choose(0, 0);
  TimingWindow window{.speed = speed_, .undecided = undecided_, .accelerates = accelerates_};
  window.safe = !undecided_ && best.ticks == unlimited;
  if (undecided_ || window.safe || best.ticks == 0) {
    return window;
  }
  window.action = best.action;
  window.ticks = best.ticks;
  window.firstTick = moments_[best.first].tick + 1;
  window.lastTick = moments_[best.last].tick + 1;
  for (Choice choice = best; choice.ticks != unlimited; ++window.actions) {
    choice = choose(perform(midWindow(choice), choice.action, nullptr), 0);
  }
  return window;
}

Attempt TimingWindowSearch::attempt() {
  Attempt best{.ticks = length()};
  Choice choice = choose(0, 0);
  if (undecided_) {
    return best;
  }
  if (choice.ticks > 0) {
    while (choice.ticks != unlimited) {
      choice = choose(perform(midWindow(choice), choice.action, &best.inputs), 0);
    }
    return best;
  }
  std::pair<int, int> furthestAndHighest{0, 0};
  for (int start = 0; start != none; start = moments_[start].next) {
    sim::InputLog inputs;
    int end = perform(start, Action::FullJump, &inputs);
    if (end != none && moments_[end].tick < moments_[start].trouble) {
      continue;
    }
    std::pair crash{now_, -player_.runner.y};
    for (; end != none; end = moments_[end].next) {
      crash = {moments_[end].tick + 1, -moments_[end].runner.y};
    }
    if (crash > furthestAndHighest) {
      furthestAndHighest = crash;
      best = {inputs, static_cast<std::uint32_t>(crash.first)};
    }
  }
  return best;
}

}  // namespace rexbox::analysis
