#pragma once

#include "base/tasks/worker.hpp"
#include "editor/runner/model/pack_draft.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/timing/haul.hpp"

namespace rexbox::editor {

/// One plain run past a type or a pattern, kept tick by tick to be drawn.
struct Passage {
  struct Moment {
    sim::Runner runner;
    /// Leaves out destroyed and collected obstacles. Types are numbered as in the pack.
    std::vector<sim::Obstacle> obstacles;
  };

  /// The speeds at which it spawns, or the speeds of its level if it never does.
  analysis::SpeedRange speeds;
  /// The timing window at the speed of this run.
  analysis::TimingWindow window;
  /// The run that takes the most pickups or, where there are none, the one with the most leeway.
  analysis::Haul haul;
  sim::Stage stage;
  /// From tick 0.
  std::vector<Moment> moments;
  bool crashes = false;

  int pace() const { return sim::Motion(stage.speed, 0).pace(); }
};

/// Without a speed, it tries a few and takes the one with the tightest window.
Passage passageOf(const pack::Pack& pack, int spawnable, std::optional<double> speed);

/// The height of the T-rex's feet on each tick of its highest plain jump, with or without air
/// jumps.
std::vector<int> jumpHeights(const sim::TrexTraits& trex, double speed, int airJumps);

/// Keeps the passage of one type or pattern up to date, on another thread.
class PassageStudy {
 public:
  explicit PassageStudy(std::function<void()> wake) : worker_(std::move(wake)) {}

  /// A `spawnable` of -1 clears the passage.
  void update(const Document& document, int spawnable, std::optional<double> speed);
  bool deliver() {
    bool delivered = true;
    if (!io::guarded([&] { delivered = worker_.deliver(); })) {
      passage_.reset();
    }
    return delivered;
  }
  bool busy() const { return worker_.busy(); }
  /// May be slightly out of date during an edit.
  const std::optional<Passage>& passage() const { return passage_; }

 private:
  std::pair<int, std::size_t> subject_{-1, 0};
  std::pair<std::uint64_t, std::optional<double>> asked_;
  std::optional<Passage> passage_;
  tasks::Worker worker_;
};

}  // namespace rexbox::editor
