#pragma once

#include <cstdint>
#include <vector>

#include "runner/sim/inputs.hpp"

namespace rexbox::analysis {

/// The input histories of many players, sharing their common beginnings.
class InputTree {
 public:
  /// The last change of one history.
  using Tip = std::uint32_t;
  static constexpr Tip empty = 0;

  Tip extend(Tip history, std::uint32_t tick, sim::Input input) {
    entries_.push_back({history, {tick, input}});
    return static_cast<Tip>(entries_.size() - 1);
  }
  void appendTo(sim::InputLog& log, Tip history) const;

  bool needsPruning() const { return entries_.size() > limit_; }
  /// Forgets every other history, and renumbers these.
  void keepOnly(const std::vector<Tip*>& histories);

 private:
  struct Entry {
    Tip parent = empty;
    sim::InputLog::Change change;
  };
  static constexpr std::size_t slack = 1U << 16U;

  /// Parents come before their children.
  std::vector<Entry> entries_{1};
  std::size_t limit_ = slack;
};

}  // namespace rexbox::analysis
