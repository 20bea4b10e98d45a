#include "runner/solver/input_tree.hpp"

namespace rexbox::analysis {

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

}  // namespace rexbox::analysis
