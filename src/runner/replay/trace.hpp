#pragma once

#include <string>

#include "runner/pack/model/pack.hpp"
#include "runner/sim/state.hpp"

// A run's state in words.
namespace rexbox::pack {

/// `TICK STATE Y SCORE TYPE:SIZE:X:Y...`, without a newline.
std::string traceLine(const sim::Game& game, const sim::State& state);

/// What ended a run that is over, naming the two boxes that touched.
std::string describeEnding(const Pack& pack, const sim::Game& game, const sim::State& state);

/// One line: survived or crashed, when, and the score.
std::string describeOutcome(const Pack& pack, const sim::Game& game, const sim::State& state);

}  // namespace rexbox::pack
