#pragma once

#include "runner/replay/replay.hpp"

namespace rexbox::pack {

/// A replay together with the pack that it is about to run on.
struct LoadedReplay {
  Replay replay;
  Pack pack;
  sim::Game game;
};

/// Reads a replay and loads its pack, or the one that `packReference` names if that is not empty.
std::optional<LoadedReplay> openReplay(const io::Path& file, const std::string& packReference,
                                       json::Diagnostics& diagnostics);

}  // namespace rexbox::pack
