#pragma once

#include <string>

#include "game/session.hpp"

namespace rexbox::game {

/// What the player is told at the end of a run. Any line may be empty.
struct RunSummary {
  std::string cause;
  std::string comparison;
  /// The title of the record that it set.
  std::string record;
};

RunSummary summariseRun(const Session& session);

}  // namespace rexbox::game
