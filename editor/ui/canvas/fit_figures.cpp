#include <fmt/format.h>

#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {
namespace {

void meter(const char* name, double share, ImU32 color, const char* meaning) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(18)});
  const Bounds row = Bounds::ofItem();
  const float middle = row.centre().y;
  const Bounds track{{row.min.x + px(64), middle - px(3)}, {row.max.x - px(44), middle + px(3)}};
  drawText({row.min.x, middle}, {0, 0.5F}, name, ink::muted);
  fill(track, ink::well, px(3));
  fill(Bounds::at(track.min, {track.width() * real(share), track.height()}), color, px(3));
  drawText({row.max.x, middle}, {1, 0.5F}, fmt::format("{:.0f}%", share * 100), ink::text,
           Font::Strong);
  tooltip(meaning);
}

}  // namespace

bool drawFitFigures(const Panel& panel, const Coverage& coverage) {
  const sprite::FitFigures& figures = coverage.figures();
  section(panel.work.shown.info().bodyKind ? "Hurt boxes and art" : "Match with the art");
  if (figures.art == 0) {
    hint("With art, this shows how well the boxes match it.");
    return false;
  }
  alignRight(sizeOfText("Tint").x + px(42) + buttonWidth("Fit", true));
  toggleSwitch("Tint", panel.shell.settings.tints);
  tooltip("Tints air pink and uncovered art cyan  (T)");
  ImGui::SameLine();
  commandButton(panel.shell, "fit", "Fit", {.icon = icon::wand});
  meter("Cover", figures.cover(), ink::uncovered, "The share of the art that lies inside a box.");
  meter("Air", figures.air(), ink::air,
        "The share of the boxes that lies over no art. Hits there feel unfair.");
  meter("Match", figures.iou(), ink::accentLight, "Intersection over union of boxes and art.");
  return true;
}

}  // namespace rexbox::editor
