#include "runner/timing/timing_window_search.hpp"

#include <limits>

#include "base/tasks/checkpoint.hpp"
#include "runner/sim/contacts.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::int64_t maxSceneSteps = 1'000'000;
constexpr int maxActions = 64;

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
