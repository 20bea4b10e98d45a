// How a timing-window search plays the scene: the chains of moments, and the actions between them.

#include <span>
#include <utility>

#include "runner/sim/contacts.hpp"
#include "runner/timing/timing_window_search.hpp"

namespace rexbox::analysis {
namespace {

int airJumpsOf(Action action, const sim::TrexTraits& trex) {
  if (action == Action::EveryJump) {
    return trex.airJumps;
  }
  return action == Action::DoubleJump ? 1 : 0;
}

}  // namespace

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

}  // namespace rexbox::analysis
