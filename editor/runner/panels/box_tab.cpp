#include <fmt/core.h>

#include "base/io/text.hpp"
#include "editor/core/frame_edits.hpp"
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

/// A vanishing has no boxes, so its tab says where its art lies over the obstacle.
void drawVanishingPlace(const Panel& panel) {
  const Draft& draft = panel.work.shown;
  if (!draft.ownsArt()) {
    emptyState(icon::boxes, "This is only drawn", "Choose its art, and then place it here.");
    return;
  }
  const sprite::Sprite& art = *draft.art().sprite;
  const sprite::Frame& frame = art.frames[draft.selection.frame];
  sprite::Position corner{frame.offsetX, frame.offsetY};
  const auto place = [&](Draft& edited) { placeArt(edited, corner); };
  const auto field = [&](const char* id, const char* prefix, int& value, float width) {
    ImGui::SetNextItemWidth(width);
    const NumberStyle style{
        .minimum = -sprite::maxCoordinate, .maximum = sprite::maxCoordinate, .prefix = prefix};
    if (numberField(id, value, style)) {
      panel.work.document.preview("Move the art", place);
    }
  };
  label("Its place over the obstacle", ink::text, Font::Strong);
  const float width = ImGui::GetContentRegionAvail().x;
  const float half = halfWidth();
  field("##art-x", "X", corner.x, half);
  ImGui::SameLine();
  field("##art-y", "Y", corner.y, half);
  if (button("Centre it", {.width = width})) {
    const Rect obstacle = extentOf(draft.model(), draft.selection.entity);
    corner = {static_cast<int>(((obstacle.width * art.scale) - frame.rect.width) / 2),
              static_cast<int>(((obstacle.height * art.scale) - frame.rect.height) / 2)};
    panel.work.document.edit("Centre the art", place);
  }
  hint(draft.selection.hasRange() ? "The selected frames move."
                                  : "All frames move. Shift-click frames to move only some.");
}

}  // namespace

void drawBoxTab(const Panel& panel, const BackgroundAnalysis& background) {
  const Draft& draft = panel.work.shown;
  if (pack::isVanish(draft.selection.entity)) {
    drawVanishingPlace(panel);
    return;
  }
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
