#pragma once

#include <limits>
#include <optional>

#include "runner/solver/frontier.hpp"

namespace rexbox::analysis {

enum class Verdict : std::uint8_t {
  /// More work is needed.
  Open,
  Survives,
  /// No input survives the tick after Solver::survived().
  Dead,
  /// An exact answer would need too much memory.
  TooLarge,
};

/// Ticks of a course on which no platform, hole or bounce is within anyone's reach, so that the
/// past no longer matters: whoever lives through them has stood on the ground in them.
struct QuietStretch {
  std::uint32_t from = 0;
  /// By this tick, every player has stood on the ground.
  std::uint32_t landedBy = 0;
  /// By this tick, every player who was shoved has walked back.
  std::uint32_t homeBy = 0;
  /// No player has more.
  sim::Lives lives;
};

/// The last quiet stretch that is over by tick `end`, for every player who starts from `origin`.
std::optional<QuietStretch> lastQuietStretch(const sim::Game& game, const sim::State& origin,
                                             std::uint32_t end);

/// Finds inputs that survive until a tick or the finish, or proves that there are none.
///
/// It plays plain moves for as long as they survive. Where they do not, it goes back a little and
/// tries every input, then further back, and gives up only once that has covered every player.
class Solver {
 public:
  /// `from` must not be over.
  Solver(const sim::State& from, std::uint32_t until, Style style = Style::Calm);

  /// Carries on for about this many steps of a player. Pass the same game each time.
  Verdict work(const sim::Game& game,
               std::int64_t steps = std::numeric_limits<std::int64_t>::max());

  /// Called before each tick of the search. It may throw to end it.
  void (*beforeTick)() = nullptr;

  /// The inputs that get furthest so far, and the last tick that they survive.
  const sim::InputLog& inputs() const { return inputs_; }
  std::uint32_t survived() const { return survived_; }
  /// The first tick that plain moves did not survive.
  std::optional<std::uint32_t> plainFailedAt() const { return plainFailedAt_; }
  /// The tick that the search is on.
  std::uint32_t tick() const { return frontier_.tick(); }

 private:
  void advanceSearch(const sim::Game& game);
  void advanceProof(const sim::Game& game);
  void keepIfFurther(std::uint32_t tick);
  void rewind(const sim::Game& game, std::uint32_t ticks);
  void retry(const sim::Game& game);
  bool beginProof(const sim::Game& game);

  sim::State origin_;
  /// Where the frontier began, on the way that `inputs_` takes.
  sim::State anchor_;
  std::uint32_t until_;
  Frontier frontier_;
  Verdict verdict_ = Verdict::Open;
  sim::InputLog inputs_;
  std::uint32_t survived_;
  std::optional<std::uint32_t> plainFailedAt_;
  std::int64_t spent_ = 0;

  /// How far behind `survived_` the next retry starts, and how far past it every input is tried.
  std::uint32_t back_ = 0;
  std::uint32_t ahead_ = 0;
  std::uint32_t everyInputUntil_ = 0;
  Moves everyInput_ = Moves::Skilled;
  /// During a proof, where grounded players are admitted.
  std::optional<QuietStretch> quiet_;
};

}  // namespace rexbox::analysis
