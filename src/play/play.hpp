#pragma once

#include "base/args/command.hpp"
#include "runner/replay/replay.hpp"

namespace rexbox::cli {

args::Command playCommand();

/// Shows a replay in the game's window, and returns the exit code.
int watchReplay(const std::string& reference, const pack::Replay& replay);

}  // namespace rexbox::cli
