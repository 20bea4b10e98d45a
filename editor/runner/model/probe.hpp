#pragma once

#include <optional>
#include <vector>

#include "editor/runner/model/pack_draft.hpp"

namespace rexbox::editor {

/// One of the collision tests that the game runs between the T-rex and an obstacle.
struct ProbeTest {
  /// "Crash", "Stomp" or "Pickup".
  const char* name = "";
  /// The pairs of inner boxes that it compared, in order.
  std::vector<sim::BoxPair> compared;
  std::optional<sim::BoxPair> contact;
  /// How many comparisons testing every pair would take.
  int pairs = 0;
};

struct Probe {
  Rect trexOuter;
  Rect obstacleOuter;
  bool outerOverlaps = false;
  /// The crash test, then each other test for which the T-rex and the obstacle have boxes.
  std::vector<ProbeTest> tests;
  /// Boxes that would crash overlap, but the outer test stops before them.
  bool hiddenContact = false;
};

/// Tests the T-rex, with its corner at (x, y) from the obstacle's, as the game would.
Probe probe(const pack::Pack& pack, sprite::EntityRef trex, int trexFrame,
            sprite::EntityRef obstacle, int frame, int x, int y);

}  // namespace rexbox::editor
