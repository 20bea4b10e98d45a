#pragma once

#include <set>
#include <string>
#include <tuple>

#include "runner/pack/model/pack.hpp"
#include "runner/timing/timing_window.hpp"

// How long a player can see a danger before it is too late to act.
namespace rexbox::analysis {

/// The frames that draw nothing, each as its type's name, its group size and its index.
using BlankFrames = std::set<std::tuple<std::string, int, int>>;
BlankFrames blankFramesOf(const pack::Pack& pack);

/// The time from when a variant's danger can be seen until the last tick on which to act against
/// it. `window` is the variant's own, and must have ticks.
double reactionMs(const sim::Game& game, const BlankFrames& blanks, const Variant& variant,
                  const TimingWindow& window);

}  // namespace rexbox::analysis
