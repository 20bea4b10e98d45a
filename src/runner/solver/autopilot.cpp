#include "runner/solver/autopilot.hpp"

namespace rexbox::analysis {
namespace {

/// A search starts this far ahead on the present plan, which gives it that many ticks to finish.
constexpr std::uint32_t planningLead = 45;
/// A plan may end just before a crash, so a new one is sought while this many ticks are left.
constexpr std::uint32_t minTicksAhead = 300;
constexpr std::uint32_t planLength = 480;
/// Ticks to wait after a failed search, so that an impassable obstacle does not cause one a tick.
constexpr std::uint32_t restAfterFailure = 12;
// Steps of a player on one tick, at about 60 ns each.
constexpr std::int64_t usualSteps = 25'000;
constexpr std::int64_t urgentSteps = 80'000;

/// The state on tick `until`, or on the last tick before a crash. `from` must not be over.
sim::State simulate(const sim::Game& game, const sim::State& from, const sim::InputLog& inputs,
                    std::uint32_t until) {
  sim::State state = from;
  while (state.course.tick < until && !state.over()) {
    step(game, state, inputs.at(state.course.tick + 1));
  }
  return state.crashed() ? simulate(game, from, inputs, state.course.tick - 1) : state;
}

}  // namespace

sim::Input Autopilot::next(const sim::Game& game, const sim::State& state) {
  if (state.over()) {
    return {};
  }
  const std::uint32_t now = state.course.tick;
  if (state != expected_ || game.types().size() != typeCount_) {
    // The search holds indices of types, so it cannot outlive a change in their number.
    *this = {};
    typeCount_ = game.types().size();
  }
  // Playing the plan through on every tick is what notices an edited game.
  const sim::State last = simulate(game, state, inputs_, end_);
  const std::uint32_t safeUntil = last.course.tick;
  if (safeUntil < end_) {
    end_ = safeUntil;
    restUntil_ = 0;
    search_.reset();
  }
  if (!search_ && !last.finished() && end_ < now + minTicksAhead && now >= restUntil_) {
    searchFrom_ = end_ > now + (2 * planningLead) ? now + planningLead : now;
    search_ = std::make_unique<Solver>(simulate(game, state, inputs_, searchFrom_),
                                       searchFrom_ + planLength, Style::Scoring);
  }
  if (search_) {
    const bool due = now >= searchFrom_;
    if (search_->work(game, due ? urgentSteps : usualSteps) != Verdict::Open || due) {
      adopt(game, state);
    }
  }
  const sim::Input input = inputs_.at(now + 1);
  expected_ = state;
  step(game, expected_, input);
  return input;
}

/// Takes over the search's inputs if they get further, and forgets the past.
void Autopilot::adopt(const sim::Game& game, const sim::State& state) {
  const std::uint32_t now = state.course.tick;
  sim::InputLog joined;
  for (std::uint32_t tick = now + 1; tick <= search_->survived(); ++tick) {
    joined.hold(tick, tick <= searchFrom_ ? inputs_.at(tick) : search_->inputs().at(tick));
  }
  const std::uint32_t reach = simulate(game, state, joined, search_->survived()).course.tick;
  if (reach > end_) {
    inputs_ = std::move(joined);
    end_ = reach;
  } else {
    restUntil_ = now + restAfterFailure;
  }
  search_.reset();
}

}  // namespace rexbox::analysis
