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
/// Points a camera that has been reset at the art and its boxes.
void frameTheArt(const Panel& panel);
void handlePointer(BoxView& panel);
/// The frame on show, with the grid, the onion skin and the tints.
void drawArtLayers(const BoxView& panel, ImU32 contrast);
/// `overlay` goes over the boxes and under a drag.
void drawBoxView(const BoxView& panel, const Action& overlay);
/// A view of the canvas, and the command that shows it. The first is the one for boxes.
struct CanvasView {
  const char* command;
  const char* title;
  const char* use;
};

void drawToolbar(const Panel& panel, const std::vector<CanvasView>& views);
/// A menu item for each role that the model adds to the built-in four.
void ownRoleItems(const Panel& panel);
/// Gives the selected boxes a role, which newly drawn boxes get too.
void chooseRole(Editing& work, Kind kind);
/// The durations limit a frame's, in ms. `topControl` gets a width, and replaces the choice between
/// shared boxes and per-frame boxes.
void drawTimeline(const Panel& panel, double minDuration, double maxDuration,
                  const std::function<void(float)>& topControl = {});

/// `belowList` comes before the fields of the selected boxes. `effectOf` explains a role.
void drawBoxList(const Panel& panel, const Action& belowList,
                 const std::function<std::string(Kind)>& effectOf);
/// False if there is no art to match.
bool drawFitFigures(const Panel& panel, const Coverage& coverage);
// dock.cpp: what every dock has.
/// The workbench's own two tabs, then Problems and History. Returns the one on show, or -1 while
/// the dock is folded.
int drawDockTabs(Shell& shell, const char* first, const char* second, int problems, int chosen);
/// `titleOf` names the selected animation if a step has changed it.
using StepTitle = std::function<std::string(const Draft& before, const Draft& after)>;
void drawHistoryList(const Panel& panel, const StepTitle& titleOf);
/// A finding in a list. True if it was clicked.
bool findingRow(const json::Diagnostic& diagnostic, const std::string& place, float height,
                float width = 0, bool stale = false);
/// A button in the room that the last finding has left at its right.
bool findingButton(const std::string& text, const ButtonStyle& style, const std::string& tip);
/// "pack.json, line 3"
std::string placeOf(const json::Diagnostic& diagnostic);

/// Fills the canvas with the chosen backdrop, and returns a colour that shows on it.
ImU32 drawBackdrop(const Panel& panel);
void drawZoom(const Camera& camera);
/// How near a guide pulls a drag, in field pixels. Negative while snapping is off or Ctrl is held.
float snapReach(const Panel& panel, float screenPixels);
/// A plate on the canvas that holds ordinary widgets, as tall as they are.
void drawCard(const char* id, ImVec2 at, float width, const Action& content);
void showFitDialog(const Panel& panel);

}  // namespace rexbox::editor
