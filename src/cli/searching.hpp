#pragma once

#include <chrono>

#include "base/args/command.hpp"
#include "runner/pack/model/compile.hpp"

// What the commands that search a pack have in common.
namespace rexbox::cli {

/// Adds --slow and --audio-cues.
void addModeFlags(args::Command& command, pack::Mode& mode);

/// How a replay on standard output names its pack, given that it may be saved anywhere.
std::string nameFromAnywhere(const pack::Pack& pack);

/// Writes a line to standard error every few seconds, so that quick work stays silent.
class Progress {
 public:
  void show(const std::string& phase, std::size_t done, std::size_t total);

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace rexbox::cli
