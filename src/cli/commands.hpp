#pragma once

#include "base/args/command.hpp"
#include "runner/replay/replay.hpp"

namespace rexbox::cli {

/// Loads a pack that has no errors, or else prints them to standard error.
std::optional<pack::Pack> loadOrReport(const std::string& reference);

/// Numbers of 0 or more with these separators between them in turn. Empty for any other text.
std::vector<int> parseNumbers(std::string_view text, std::string_view separators);

/// Shows a replay in the game's window, and returns the exit code.
int watchReplay(const std::string& reference, const pack::Replay& replay);

args::Command playCommand();
args::Command listCommand();
args::Command newCommand();
args::Command showCommand();
args::Command validateCommand();
args::Command replayCommand();
args::Command solveCommand();
args::Command checkCommand();
args::Command fitCommand();
args::Command importCommand();
args::Command exportCommand();

}  // namespace rexbox::cli
