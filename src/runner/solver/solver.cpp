#include "runner/solver/solver.hpp"

#include "runner/sim/runner.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::uint32_t firstBack = 80;
constexpr std::uint32_t firstAhead = 30;
constexpr std::uint32_t maxTicksAhead = 2000;
/// A search from the start that is longer than this drops nobody, to save repeating it.
constexpr std::uint32_t maxSecondPassTicks = 600;
/// About 600 MB.
constexpr std::size_t maxPlayers = 2'000'000;

}  // namespace

Solver::Solver(const sim::State& from, std::uint32_t until, Style style)
    : origin_(from), anchor_(from), until_(until), frontier_(style), survived_(from.course.tick) {
  frontier_.reset(from);
  if (survived_ >= until_) {
    verdict_ = Verdict::Survives;
  }
}

Verdict Solver::work(const sim::Game& game, std::int64_t steps) {
  for (spent_ = 0; verdict_ == Verdict::Open && spent_ < steps; ++spent_) {
    if (beforeTick != nullptr) {
      beforeTick();
    }
    if (frontier_.size() > maxPlayers) {
      verdict_ = Verdict::TooLarge;
    } else if (quiet_) {
      advanceProof(game);
    } else {
      advanceSearch(game);
    }
  }
  if (!quiet_ && frontier_.size() > 0) {
    keepIfFurther(tick());
  }
  return verdict_;
}

void Solver::keepIfFurther(std::uint32_t tick) {
  if (tick > survived_) {
    survived_ = tick;
    inputs_.hold(anchor_.course.tick + 1, anchor_.player.runner.held);
    frontier_.appendBest(inputs_);
  }
}

void Solver::advanceSearch(const sim::Game& game) {
  const bool plain = tick() >= everyInputUntil_;
  spent_ += frontier_.advance(game, plain ? Moves::Plain : everyInput_);
  if (frontier_.size() > 0) {
    const bool done = tick() == until_ || hasFinished(game, frontier_.course());
    verdict_ = done ? Verdict::Survives : Verdict::Open;
    return;
  }
  keepIfFurther(tick() - 1);
  const bool fromOrigin = anchor_.course.tick == origin_.course.tick;
  if (plain) {
    // On a course that is hard throughout, going back each time would repeat most of the work.
    const bool soonAgain = plainFailedAt_ && tick() < everyInputUntil_ + (2 * firstBack);
    ahead_ = soonAgain ? std::min(2 * ahead_, maxTicksAhead) : firstAhead;
    plainFailedAt_ = plainFailedAt_.value_or(tick());
    back_ = firstBack;
    everyInput_ = Moves::Skilled;
    retry(game);
  } else if (fromOrigin && frontier_.complete()) {
    verdict_ = Verdict::Dead;
  } else if (fromOrigin) {
    everyInput_ = Moves::Exact;
    retry(game);
  } else if (!beginProof(game)) {
    retry(game);
  }
}

void Solver::rewind(const sim::Game& game, std::uint32_t ticks) {
  const std::uint32_t target = survived_ - std::min(ticks, survived_ - origin_.course.tick);
  if (anchor_.course.tick > target) {
    anchor_ = origin_;
  }
  while (anchor_.course.tick < target && !anchor_.over()) {
    step(game, anchor_, inputs_.at(anchor_.course.tick + 1));
    ++spent_;
  }
  frontier_.reset(anchor_.course);
}

void Solver::retry(const sim::Game& game) {
  rewind(game, back_);
  frontier_.admit(anchor_.player);
  everyInputUntil_ = survived_ + ahead_;
  if (tick() == origin_.course.tick && survived_ - tick() > maxSecondPassTicks) {
    everyInput_ = Moves::Exact;
  }
  back_ = std::min(back_, std::numeric_limits<std::uint32_t>::max() / 4) * 4;
}

// Whoever survives a quiet stretch has stood on the ground in it. So a search that admits every
// grounded player throughout the stretch covers all who came from the start, and if it dies out
// there is no need to go back that far.
bool Solver::beginProof(const sim::Game& game) {
  const std::uint32_t lead = (back_ / 4) - firstBack;
  quiet_ = lastQuietStretch(game, origin_, survived_ - std::min(lead, survived_));
  spent_ += survived_ - origin_.course.tick;
  if (quiet_) {
    rewind(game, survived_ - quiet_->from);
  }
  return quiet_.has_value();
}

void Solver::advanceProof(const sim::Game& game) {
  const bool admitting = tick() <= quiet_->landedBy;
  if (admitting) {
    for (const sim::Runner& runner : groundedRunners(game)) {
      frontier_.admit({runner, quiet_->lives});
    }
  }
  // A shoved player who is walking back flies as at the starting x, but may have nothing to hit.
  frontier_.ignoresObstacles = tick() < quiet_->homeBy;
  spent_ += frontier_.advance(game, Moves::Exact);
  frontier_.ignoresObstacles = false;
  if (tick() > survived_ && frontier_.size() > 0) {
    quiet_.reset();
    retry(game);
  } else if (frontier_.size() == 0 && tick() > quiet_->landedBy) {
    verdict_ = Verdict::Dead;
  }
}

}  // namespace rexbox::analysis
