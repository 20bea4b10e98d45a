#pragma once

#include <cstdint>
#include <vector>

#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// The keys held on every tick of a run, stored as their changes.
class InputLog {
 public:
  struct Change {
    std::uint32_t tick = 0;
    Input input;
    bool operator==(const Change&) const = default;
  };

  /// Holds `input` from `tick` on, forgetting anything logged for that tick or later.
  void hold(std::uint32_t tick, Input input) {
    while (!changes_.empty() && changes_.back().tick >= tick) {
      changes_.pop_back();
    }
    if (input != (changes_.empty() ? Input{} : changes_.back().input)) {
      changes_.push_back({tick, input});
    }
  }

  Input at(std::uint32_t tick) const {
    const auto later = std::partition_point(changes_.begin(), changes_.end(),
                                            [&](const Change& each) { return each.tick <= tick; });
    return later == changes_.begin() ? Input{} : (later - 1)->input;
  }

  const std::vector<Change>& changes() const { return changes_; }
  bool operator==(const InputLog&) const = default;

 private:
  std::vector<Change> changes_;
};

}  // namespace rexbox::sim
