#pragma once

#include "editor/ui/app.hpp"

// Each of these has a file of the same name, and draws into the current window unless it says not.
namespace rexbox::editor {

// Whole windows.
void drawMenuBar(App& app);
void drawStartScreen(App& app);
/// layout.cpp
void drawWorkspace(App& app);

void drawEntityList(App& app);
void drawToolbar(App& app);
void drawCanvas(App& app);
void drawTimeline(App& app);
void drawBoxList(App& app);
void drawFitFigures(App& app);
/// inspector.cpp
void drawProperties(App& app);
void drawRules(App& app);
void drawPlaytestPanel(App& app);
/// The part of the play-test that shares a line with the tabs.
void drawCrashReport(App& app);
void drawFairnessPanel(App& app);
/// fairness_panel.cpp: as much of the same as fits below the box list.
void drawFairnessSummary(App& app);
void drawProblemList(App& app);
void drawHistoryList(App& app);

// The canvas's modes. Each frames its subject, handles the pointer and draws.
void drawBoxView(App& app);
void drawHeightView(App& app);
void drawProbeView(App& app);

/// canvas.cpp: fills the canvas with the chosen backdrop, and returns a colour that shows on it.
ImU32 drawBackdrop(App& app);
/// canvas.cpp: fills the canvas in a mode that has nothing to show for the T-rex.
void askForObstacle(App& app, const std::string& next);
/// canvas_notices.cpp: the title, and cards about the selection that offer a remedy.
void drawCanvasNotices(App& app);
void drawGroupPreviews(App& app);
/// canvas.cpp: a plate on the canvas that holds ordinary widgets, as tall as they are.
void drawCard(const char* id, ImVec2 at, float width, const std::function<void()>& content);

}  // namespace rexbox::editor
