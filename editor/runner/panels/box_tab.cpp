#include <fmt/core.h>

#include "base/io/text.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/runner/panels/panels.hpp"
#include "sprite/fit/fit.hpp"

// The side panel's Boxes tab.
namespace rexbox::editor {
namespace {

/// What a box of this role does to a run.
const char* effectOf(Kind kind, bool onTrex) {
  static constexpr std::array trex{
      "Destroys an obstacle whose hurt box it touches.", "The run ends when a hit box touches it.",
      "What the hero stands and bumps with.", "Does nothing special on the hero.", ""};
  static constexpr std::array obstacle{
      "Ends the run when it touches the hero.", "A hit box of the hero here destroys the obstacle.",
      "Solid: the hero lands on it or is shoved.", "Collected on touch, for a score or a life.",
      "There is no ground along its width, at whatever height it is."};
  return (onTrex ? trex : obstacle)[static_cast<std::size_t>(kind)];
}

void drawBoxOverride(const Panel& panel) {
  const Override state = boxOverride(panel.work.shown);
  if (state == Override::None) {
    return;
  }
  const std::string& parent = packOf(panel.work.shown).parent->name;
  const bool changed = state == Override::Overridden;
  ImGui::AlignTextToFramePadding();
  label(fitted((changed ? "Changed from " : "Inherited from ") + parent,
               ImGui::GetContentRegionAvail().x - px(96), Font::Small),
        changed ? ink::accentLight : ink::muted, Font::Small);
  alignRight(buttonWidth("Revert", true));
  commandButton(panel.shell, "revert-boxes", "Revert",
                {.icon = icon::undo, .look = ButtonLook::Quiet});
}

}  // namespace

void drawBoxTab(const Panel& panel, const BackgroundAnalysis& background) {
  const Draft& draft = panel.work.shown;
  if (!draft.collides()) {
    emptyState(icon::boxes, "This pose is only drawn",
               "Running, Jumping, Ducking and Attacking have boxes.");
    return;
  }
  drawBoxList(
      panel, [&] { drawBoxOverride(panel); },
      [&](Kind kind) { return effectOf(kind, pack::isTrex(draft.selection.entity)); });
  if (sprite::mainKind(draft.model(), draft.selection.entity) == Kind::Hole ||
      !drawFitFigures(panel, background.coverage())) {
    return;
  }
  if (const auto& offsets = background.offsets(); offsets && !showsTrex(draft)) {
    hint(fmt::format("Against the running hero: {} without touching, and {} touch without a crash.",
                     io::counted(offsets->falseHits, "offset crashes", "offsets crash"),
                     offsets->missedHits));
  }
}

}  // namespace rexbox::editor
