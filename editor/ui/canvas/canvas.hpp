#pragma once

#include "editor/core/coverage.hpp"
#include "editor/ui/canvas/panel.hpp"

namespace rexbox::editor {

// The canvas knows only the sprite model. Each of its views handles the pointer first, and is drawn
// once the edit has been taken in.

struct BoxView : Panel {
  const Coverage& coverage;
  /// Boxes that collided, to be marked.
  std::vector<Selection> crashed;
  BoxTool::Aim aim;
};
void handlePointer(BoxView& panel);
/// `overlay` goes over the boxes and under a drag.
void drawBoxView(const BoxView& panel, const Action& overlay);
void drawToolbar(const Panel& panel);
/// A frame may last from `shortest` to `longest` ms.
void drawTimeline(const Panel& panel, double shortest, double longest);

/// Fills the canvas with the chosen backdrop, and returns a colour that shows on it.
ImU32 drawBackdrop(const Panel& panel);
/// A plate on the canvas that holds ordinary widgets, as tall as they are.
void drawCard(const char* id, ImVec2 at, float width, const Action& content);
void showFitDialog(const Panel& panel);

}  // namespace rexbox::editor
