#pragma once

#include <string>

#include "game/session.hpp"
#include "runner/scene/backdrop.hpp"

// The text that is drawn over the game.
namespace rexbox::game {

/// What the player is told at the end of a run. Any line may be empty.
struct RunSummary {
  std::string cause;
  std::string comparison;
  /// The title of the record that it set.
  std::string record;
};

RunSummary summariseRun(const Session& session);

/// The title and keys while waiting, the game-over sign, and from `tagsFrom` on, what mode is on.
void drawHud(scene::Painter& painter, const Session& session, const scene::Lighting& lighting,
             bool paused, float tagsFrom);

/// A strip along the bottom of the window.
void drawBanner(scene::Painter& painter, const std::string& message, io::Color color);

}  // namespace rexbox::game
