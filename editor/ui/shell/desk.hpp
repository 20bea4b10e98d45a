#pragma once

#include "editor/ui/shell/shell.hpp"

// Where the panels go, whatever is being edited.
namespace rexbox::editor {

struct Desk {
  Bounds list;
  Bounds stage;
  Bounds side;
  Bounds dock;
  Bounds status;
};

/// Also draws the splitters. Until the user sets the dock's height, `dockHeightFor` gives it from
/// the dock's width, both before scaling.
Desk layOutDesk(Settings& settings, const std::function<float(float)>& dockHeightFor);

void drawWindow(const char* name, const Bounds& bounds, ImVec2 padding, const Action& draw);
/// Without a background of its own.
void drawClearWindow(const char* name, const Bounds& bounds, ImVec2 padding, const Action& draw);

/// A canvas between a toolbar and a timeline. The canvas comes first, so that they show its edits.
void drawStage(const Bounds& stage, const Action& canvas, const Action& toolbar,
               const Action& timeline);
void drawFoldButton(Shell& shell);

struct Health {
  int errors = 0;
  int warnings = 0;
  /// What is not known yet, if anything.
  std::string pending;
};

void drawStatusBar(Shell& shell, const Bounds& bar, const Health& health);

}  // namespace rexbox::editor
