#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/runner/panels/panels.hpp"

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

void drawFitFigures(const Panel& panel, const BackgroundAnalysis& background) {
  const Editing& work = panel.work;
  if (!work.shown.collides()) {
    return;
  }
  const sprite::FitFigures& figures = background.coverage().figures();
  section("Match with the art");
  if (figures.art == 0) {
    hint("With art, this shows how well the boxes match it.");
    return;
  }
  alignRight(sizeOfText("Tint").x + px(42) + buttonWidth("Fit", true));
  toggleSwitch("Tint", panel.shell.settings.tints);
  tooltip("Tints air pink and uncovered art cyan  (T)");
  ImGui::SameLine();
  commandButton(panel.shell, "fit", "Fit", {.icon = icon::wand});
  meter("Cover", figures.cover(), ink::uncovered, "The share of the art that lies inside a box.");
  meter("Air", figures.air(), ink::air,
        "The share of the boxes that lies over no art. Air kills unfairly.");
  meter("Match", figures.iou(), ink::accentLight, "Intersection over union of boxes and art.");
  if (const auto& offsets = background.offsets(); offsets && !showsTrex(work.shown)) {
    hint(fmt::format(
        "Against the running T-rex: {} without touching, and {} touch without a crash.",
        io::counted(offsets->falseHits, "offset crashes", "offsets crash"), offsets->missedHits));
  }
}

}  // namespace rexbox::editor
