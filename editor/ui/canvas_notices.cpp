#include <fmt/format.h>

#include <algorithm>

#include "editor/ui/commands.hpp"
#include "editor/ui/panels.hpp"

namespace rexbox::editor {
namespace {

constexpr float cardWidth = 176;

std::string scopeOf(const Draft& draft) {
  if (!draft.collides()) {
    return "Only drawn: it has no boxes.";
  }
  if (draft.borrowsBoxes()) {
    return draft.selection.entity.isTrex()
               ? "Uses the running pose's boxes. An edit gives it its own."
               : "Follows the single obstacle. An edit gives this group its own boxes.";
  }
  if (draft.frameCount() == 1) {
    return counted(draft.boxes().size(), "box", "boxes");
  }
  if (draft.frameOwnsBoxes()) {
    return fmt::format("Boxes of frame {} only", draft.selection.frame + 1);
  }
  const int own = draft.framesOwningBoxes();
  return own == 0 ? "Boxes shared by all frames"
                  : fmt::format("Shared by {} of {} frames", draft.frameCount() - own,
                                draft.frameCount());
}

/// A card below the last, with one button. True if that was pressed.
bool notice(const char* text, ImU32 color, const char* remedy) {
  bool pressed = false;
  drawCard(text, ImGui::GetCursorScreenPos() + px(8, 0), px(cardWidth), [&] {
    paragraph(text, color, Font::Small);
    pressed = button(remedy, {.width = ImGui::GetContentRegionAvail().x});
  });
  return pressed;
}

bool outerBoxHidesParts(const Draft& draft) {
  const sim::Rect outer = outerBoxOf(draft.pack, draft.selection.entity, draft.selection.frame);
  const pack::Boxes boxes = draft.boxes();
  return std::any_of(boxes.begin(), boxes.end(),
                     [&](const pack::BoxDef& box) { return !outer.contains(box.rect); });
}

bool breaksStretch(const Workspace& work) {
  const std::vector<pack::Finding>& findings = work.insights.findings();
  return !work.shown.selection.entity.isTrex() &&
         work.shown.type().grouping == sim::Grouping::Stretch &&
         std::any_of(findings.begin(), findings.end(), [&](const pack::Finding& finding) {
           return finding.subject.entity &&
                  finding.subject.entity->type == work.shown.selection.entity.type &&
                  finding.diagnostic.severity == json::Severity::Error &&
                  finding.diagnostic.code.starts_with("stretch");
         });
}

}  // namespace

void drawCanvasNotices(App& app) {
  Workspace& work = *app.work;
  const Draft& draft = work.shown;
  drawCard("title", work.camera.bounds().min + px(8, 8), px(cardWidth), [&] {
    label(fitted(titleOf(draft.pack, draft.selection.entity), ImGui::GetContentRegionAvail().x,
                 Font::Strong),
          ink::text, Font::Strong);
    hint(scopeOf(draft));
    if (canBorrowBoxes(draft)) {
      commandButton(app, "Drop its own boxes", "Drop its own boxes",
                    {.width = ImGui::GetContentRegionAvail().x});
    }
  });
  if (breaksStretch(work) && notice("Stretched groups need three boxes that span the width.",
                                    ink::error, "Repeat boxes instead")) {
    work.document.edit("Repeat boxes in groups",
                       [](Draft& edited) { edited.editType().grouping = sim::Grouping::Repeat; });
  }
  if (draft.collides() && outerBoxHidesParts(draft) &&
      notice("Hatched parts are outside the dashed outer box, so they can miss.", ink::warning,
             "Switch to fit")) {
    work.document.edit("Fit the outer box",
                       [](Draft& edited) { setOuterBox(edited, sim::OuterBox::Fit); });
  }
  if (pack::artOf(draft.pack, draft.selection.entity).sprite->empty() &&
      notice("No art yet, so the game draws its boxes.", ink::muted, "Choose a PNG…")) {
    runCommand(app, "Choose art…");
  }
}

void drawGroupPreviews(App& app) {
  Workspace& work = *app.work;
  const Selection& selection = work.shown.selection;
  const int largest =
      selection.entity.isTrex() ? 1 : largestShownGroup(work.shown.pack, selection.entity.type);
  if (largest == 1) {
    return;
  }
  const Bounds& canvas = work.camera.bounds();
  const float room = canvas.height() - px(46);
  const float grown = canvas.height() >= px(440) && canvas.width() >= px(860) ? 1.5F : 1;
  const ImVec2 card{px((largest > 3 ? 132 : 122) * grown),
                    std::clamp(std::floor(room / 3) - px(6), px(40), px(78 * grown))};
  ImGui::SetCursorScreenPos({canvas.max.x - card.x - px(8), canvas.min.y + px(8)});
  ImGui::BeginChild("groups", {card.x, std::min(room, real(largest) * (card.y + px(6)))});
  for (int size = 1; size <= largest; ++size) {
    const auto entity = pack::EntityRef::obstacle(selection.entity.type, size);
    ImGui::PushID(size);
    if (ImGui::InvisibleButton("size", {ImGui::GetContentRegionAvail().x, card.y})) {
      work.document.show(entity);
    }
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) {
      continue;
    }
    const Bounds bounds = Bounds::ofItem();
    const int frame = selection.frame % pack::artOf(work.shown.pack, entity).frameCount();
    const bool own = size > 1 && pack::boxSource(work.shown.pack, entity, frame).entity == entity;
    fill(bounds, faded(ImGui::IsItemHovered() ? ink::well : ink::panel, 0.94F), px(8));
    app.painter().thumbnail({bounds.min + px(34, 6), bounds.max - px(6, 6)}, entity, frame, true);
    drawText(bounds.min + px(9, 7), {0, 0}, fmt::format("×{}", size), ink::muted, Font::Small);
    drawText({bounds.min.x + px(7), bounds.max.y - px(6)}, {0, 1}, own ? "own" : "",
             ink::accentLight, Font::Small);
    if (size == selection.entity.size) {
      roundOutline(bounds, ink::accent, px(8), px(2));
    }
    tooltip(size == 1 ? "The single obstacle" : fmt::format("A group of {}  (G)", size));
  }
  ImGui::EndChild();
}

}  // namespace rexbox::editor
