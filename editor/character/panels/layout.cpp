#include <GLFW/glfw3.h>

#include "editor/character/model/follow_ups.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/ui/shell/desk.hpp"

namespace rexbox::editor {
namespace {

void drawCharacterCanvas(CharacterWorkbench& bench) {
  bench.camera.surface(ImGui::GetContentRegionAvail(), bench.shell.held(GLFW_KEY_SPACE));
  // Each view handles the pointer first, and is drawn once the edit has been taken in.
  if (bench.view == CharacterView::Boxes) {
    handlePointer(bench.boxView);
    bench.update();
    drawBoxView(bench.boxView, [&] { drawPointMarks(bench); });
  } else if (bench.view == CharacterView::Points) {
    dragPoints(bench);
    bench.update();
    drawPointView(bench);
  } else {
    dragOpponent(bench);
    bench.update();
    drawSparView(bench);
  }
  drawZoom(bench.camera);
}

void drawCharacterStage(CharacterWorkbench& bench, const Bounds& stage) {
  const auto toolbar = [&] {
    drawToolbar(bench.panel,
                {{"edit-boxes", "Boxes", "edit them"},
                 {"edit-points", "Points", "place the origin, the art, hands and muzzles"},
                 {"spar", "Spar", "try it against an opponent"}});
  };
  const auto timeline = [&] {
    drawTimeline(bench.panel, sprite::minDuration, sprite::maxDuration, [&](float width) {
      int once = shownAnimation(bench.shown).loops ? 0 : 1;
      if (segmented("loops", {"Loops", "Plays once"}, once, width)) {
        runCommand(bench.shell, "loops");
      }
      tooltip("After its last frame, the animation starts again or holds.");
    });
  };
  drawStage(stage, [&] { drawCharacterCanvas(bench); }, toolbar, timeline);
}

void drawSelectedBox(CharacterWorkbench& bench, const sprite::BoxDef& box) {
  // Hit and hurt boxes follow the art, so for them the menu is enough.
  bool shared = bench.selectsSharedBox;
  if (shared || (box.kind != Kind::Hit && box.kind != Kind::Hurt)) {
    if (toggleSwitch("The same in every animation", shared)) {
      runCommand(bench.shell, "everywhere");
    }
    tooltip("Puts it on every frame, where it then changes as one.  (Shift+E)");
  }
  const auto change = [&](Draft& draft, const std::function<void(json::Value&)>& edit) {
    bench.relabel(draft, [&](sprite::BoxDef& each) { edit(each.data); });
  };
  ImGui::PushID(bench.shown.selection.boxes.front());
  drawDataTable(bench,
                {"Data", "Whatever your game needs to know, such as damage.",
                 [](const Draft& draft) -> const json::Value& { return selectedBox(draft)->data; },
                 change, box.kind == Kind::Hit ? "damage" : "",
                 bench.rules.fieldsOf(bench.shown.model().roleName(box.kind))});
  ImGui::PopID();
}

void drawCharacterBoxes(CharacterWorkbench& bench) {
  const auto offerHitBoxes = [&] {
    const sprite::NamedAnimation& animation = shownAnimation(bench.shown);
    if (!animation.loops && std::ranges::none_of(animation.frames(), sprite::attacks)) {
      commandButton(bench.shell, "suggest-hits", "Suggest hit boxes",
                    {.icon = icon::wand, .width = ImGui::GetContentRegionAvail().x});
    }
  };
  drawBoxList(bench.panel, offerHitBoxes, [](Kind) { return ""; });
  if (const sprite::BoxDef* box = selectedBox(bench.shown)) {
    drawSelectedBox(bench, *box);
  }
  drawFitFigures(bench.panel, bench.coverage);
}

void drawCharacterSide(CharacterWorkbench& bench) {
  const auto view = static_cast<std::size_t>(bench.view);
  int tab = bench.showsProperties ? 1 : 0;
  tabs("tabs", {std::array{"Boxes", "Points", "Sparring"}[view], "Properties"}, tab);
  bench.showsProperties = tab == 1;
  gap(0);
  ImGui::PushID(tab);
  ImGui::BeginChild("content");
  if (bench.showsProperties) {
    drawProperties(bench);
  } else {
    constexpr std::array panels{drawCharacterBoxes, drawPointList, drawSparFields};
    panels[view](bench);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

void drawCharacterHistory(CharacterWorkbench& bench) {
  drawHistoryList(bench.panel, [](const Draft& before, const Draft& after) {
    const auto isAsShown = [&](const auto& each) { return *each == shownAnimation(after); };
    return hasAnimations(after) && std::ranges::none_of(characterOf(before).animations, isAsShown)
               ? shownAnimation(after).name
               : "";
  });
}

void drawCharacterDock(CharacterWorkbench& bench) {
  Shell& shell = bench.shell;
  const int problems = bench.count(json::Severity::Error) + bench.count(json::Severity::Warning);
  const int tab =
      drawDockTabs(shell, "Tracks", "Frame data", problems, static_cast<int>(bench.dockTab));
  const bool fills = tab == static_cast<int>(CharacterDock::Tracks);
  if (fills || tab < 0) {
    drawFrameDataLine(shownAnimation(bench.shown));
  }
  alignRight(ImGui::GetFrameHeight() + (fills ? buttonWidth("Fill in", true) + px(4) : 0));
  if (fills) {
    commandIcon(shell, "fill-between", icon::between,
                "Select a box whose track has a gap, or Shift-click a range of frames.", "Fill in");
    ImGui::SameLine(0, px(4));
  }
  drawFoldButton(shell);
  if (tab >= 0) {
    bench.dockTab = static_cast<CharacterDock>(tab);
    ImGui::PushID(tab);
    constexpr std::array panels{drawTracks, drawFrameData, drawFindings, drawCharacterHistory};
    panels[tab](bench);
    ImGui::PopID();
  }
}

void drawFirstStep(Shell& shell) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Bounds card = Bounds::at(rounded((screen - px(520, 270)) * 0.5F), px(520, 250));
  drawWindow("first step", card, px(24, 24), [&] {
    const float middle = card.centre().x;
    drawIcon(icon::person, {middle, card.min.y + px(48)}, px(40), ink::accentLight);
    drawText({middle, card.min.y + px(84)}, {0.5F, 0}, "Start with your art", ink::text,
             Font::Heading);
    drawText({middle, card.min.y + px(120)}, {0.5F, 0},
             "Drop an Aseprite file, a sheet, a GIF or a folder of frames here.", ink::muted);
    drawText({middle, card.min.y + px(142)}, {0.5F, 0},
             "Each animation keeps its name and size, and gets hurt boxes.", ink::muted);
    ImGui::SetCursorScreenPos({middle - px(80), card.min.y + px(186)});
    commandButton(shell, "import", "Choose art…",
                  {.icon = icon::image, .look = ButtonLook::Primary, .width = px(160)});
  });
}

}  // namespace

void CharacterWorkbench::draw() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  if (!hasAnimations(shown)) {
    drawFirstStep(shell);
    drawStatusBar(shell, {{0, screen.y - px(26)}, screen}, {});
    return;
  }
  const auto [list, stage, side, dock, status] =
      layOutDesk(shell.settings, [&](float) { return 0.29F * screen.y / uiScale(); });
  drawCharacterStage(*this, stage);
  drawWindow("list", list, px(8, 8), [&] { drawAnimationList(*this); });
  update();
  drawWindow("side", side, px(14, 6), [&] { drawCharacterSide(*this); });
  update();
  drawWindow("dock", dock, px(12, 6), [&] { drawCharacterDock(*this); });
  drawStatusBar(shell, status, {count(json::Severity::Error), count(json::Severity::Warning)});
}

}  // namespace rexbox::editor
