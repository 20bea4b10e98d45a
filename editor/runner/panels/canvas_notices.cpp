#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/core/box_edits.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/panels/panels.hpp"
#include "runner/pack/model/attack.hpp"
#include "sprite/fit/fit.hpp"

namespace rexbox::editor {
namespace {

constexpr float cardWidth = 176;

bool lacksAttack(const Draft& draft) {
  return draft.selection.entity == pack::trexIn(sim::Pose::Attacking) &&
         !packOf(draft).trex->canAttack();
}

std::string scopeOf(const Draft& draft) {
  if (pack::isVanish(draft.selection.entity)) {
    return "Plays once where it is stomped or collected.";
  }
  if (!draft.collides() &&
      (draft.ownsArt() || pack::poseOf(draft.selection.entity) != sim::Pose::Falling)) {
    return "Only drawn: it has no boxes.";
  }
  if (lacksAttack(draft)) {
    return "The hero has no attack.";
  }
  if (!draft.collides()) {
    return "Without art of its own, a fall looks like the jump.";
  }
  if (draft.borrowsBoxes()) {
    return showsTrex(draft)
               ? "Uses the running pose's boxes. An edit gives it its own."
               : "Follows the single obstacle. An edit gives this group its own boxes.";
  }
  if (draft.frameCount() == 1) {
    return io::counted(draft.boxes().size(), "box", "boxes");
  }
  if (draft.frameOwnsBoxes()) {
    return fmt::format("Boxes of frame {} only", draft.selection.frame + 1);
  }
  const int own = draft.framesOwningBoxes();
  return own == 0 ? "Boxes shared by all frames"
                  : fmt::format("Shared by {} of {} frames", draft.frameCount() - own,
                                draft.frameCount());
}

/// Draws a card with one button, below the previous card. True if the button was pressed.
bool notice(const char* text, ImU32 color, const char* remedy) {
  bool pressed = false;
  drawCard(text, ImGui::GetCursorScreenPos() + px(8, 0), px(cardWidth), [&] {
    paragraph(text, color, Font::Small);
    pressed = button(remedy, {.width = ImGui::GetContentRegionAvail().x});
  });
  return pressed;
}

bool outerBoxHidesParts(const Draft& draft) {
  const Rect outer = packOf(draft).outerBoxOf(draft.selection.entity, draft.selection.frame);
  const sprite::Boxes boxes = draft.boxes();
  return std::ranges::any_of(boxes, [&](const sprite::BoxDef& box) {
    return box.kind != Kind::Hole && !outer.contains(box.rect);
  });
}

bool breaksStretch(const Editing& work, const std::vector<pack::Finding>& findings) {
  return !showsTrex(work.shown) && typeOf(work.shown).grouping == sim::Grouping::Stretch &&
         std::ranges::any_of(findings, [&](const pack::Finding& finding) {
           return finding.subject.entity &&
                  finding.subject.entity->id == work.shown.selection.entity.id &&
                  finding.diagnostic.severity == json::Severity::Error &&
                  finding.diagnostic.code.starts_with("stretch");
         });
}

}  // namespace

void drawCanvasNotices(const Panel& panel, const std::vector<pack::Finding>& findings) {
  Editing& work = panel.work;
  const Draft& draft = work.shown;
  const bool vanishing = pack::isVanish(draft.selection.entity);
  if (!draft.collides() && !vanishing) {
    panel.shell.advice =
        "This pose is only drawn. Running, Jumping, Ducking and Attacking have boxes.";
  }
  drawCard("title", work.camera.bounds().min + px(8, 8), px(cardWidth), [&] {
    label(fitted(titleOf(packOf(draft), draft.selection.entity), ImGui::GetContentRegionAvail().x,
                 Font::Strong),
          ink::text, Font::Strong);
    hint(scopeOf(draft));
    if (vanishing) {
      commandButton(panel.shell, "vanishing", "Back to the obstacle",
                    {.width = ImGui::GetContentRegionAvail().x});
    } else if (canBorrowBoxes(draft)) {
      commandButton(panel.shell, "borrow-boxes", "Drop its own boxes",
                    {.width = ImGui::GetContentRegionAvail().x});
    }
  });
  if (lacksAttack(draft)) {
    if (notice("An attack destroys obstacles that have a hurt box.", ink::muted,
               "Choose its art…")) {
      runCommand(panel.shell, "choose-art");
    }
    if (notice("Or begin with a hit box before the running hero.", ink::muted, "Add an attack")) {
      work.document.edit("Add an attack", [](Draft& edited) {
        edited.model().editAnimation(edited.selection.entity).boxes =
            pack::attackWithoutArt(packOf(edited));
      });
    }
    return;
  }
  if (breaksStretch(work, findings) &&
      notice("Stretched groups need three boxes that span the width.", ink::error,
             "Repeat boxes instead")) {
    work.document.edit("Repeat boxes in groups",
                       [](Draft& edited) { editType(edited).grouping = sim::Grouping::Repeat; });
  }
  if (draft.collides() && outerBoxHidesParts(draft) &&
      notice("Hatched parts are outside the dashed outer box, so they can miss.", ink::warning,
             "Switch to fit")) {
    work.document.edit("Fit the outer box",
                       [](Draft& edited) { setOuterBox(edited, sim::OuterBox::Fit); });
  }
  if (draft.art().sprite->empty() &&
      (vanishing || sprite::mainKind(draft.model(), draft.selection.entity) != Kind::Hole) &&
      notice(vanishing ? "No art yet, so it sinks and fades, or is simply taken."
                       : "No art yet, so the game draws its boxes.",
             ink::muted, "Choose art…")) {
    runCommand(panel.shell, "choose-art");
  }
}

void drawGroupPreviews(const Panel& panel) {
  Editing& work = panel.work;
  const Selection& selection = work.shown.selection;
  const int maxSize = pack::isTrex(selection.entity)
                          ? 1
                          : pack::maxShownGroup(packOf(work.shown), selection.entity.id);
  if (maxSize == 1 || pack::isVanish(selection.entity)) {
    return;
  }
  const Bounds& canvas = work.camera.bounds();
  const float room = canvas.height() - px(46);
  const float grown = canvas.height() >= px(440) && canvas.width() >= px(860) ? 1.5F : 1;
  const ImVec2 card{px((maxSize > 3 ? 132 : 122) * grown),
                    std::clamp(std::floor(room / 3) - px(6), px(40), px(78 * grown))};
  ImGui::SetCursorScreenPos({canvas.max.x - card.x - px(8), canvas.min.y + px(8)});
  ImGui::BeginChild("groups", {card.x, std::min(room, real(maxSize) * (card.y + px(6)))});
  for (int size = 1; size <= maxSize; ++size) {
    const auto entity = pack::groupOf(selection.entity.id, size);
    ImGui::PushID(size);
    if (ImGui::InvisibleButton("size", {ImGui::GetContentRegionAvail().x, card.y})) {
      work.document.show(entity);
    }
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) {
      continue;
    }
    const Bounds bounds = Bounds::ofItem();
    const int frame = selection.frame % artOf(packOf(work.shown), entity).frameCount();
    const bool own = size > 1 && boxSource(packOf(work.shown), entity, frame).entity == entity;
    fill(bounds, faded(ImGui::IsItemHovered() ? ink::well : ink::panel, 0.94F), px(8));
    panel.painter().thumbnail({bounds.min + px(34, 6), bounds.max - px(6, 6)}, entity, frame, true);
    drawText(bounds.min + px(9, 7), {0, 0}, fmt::format("×{}", size), ink::muted, Font::Small);
    drawText({bounds.min.x + px(7), bounds.max.y - px(6)}, {0, 1}, own ? "own" : "",
             ink::accentLight, Font::Small);
    if (size == pack::groupSize(selection.entity)) {
      roundOutline(bounds, ink::accent, px(8), px(2));
    }
    tooltip(size == 1 ? "The single obstacle" : fmt::format("A group of {}  (G)", size));
  }
  ImGui::EndChild();
}

const char* titleOf(sim::Pose pose) {
  static constexpr std::array titles{"Running", "Jumping",   "Ducking", "Waiting",
                                     "Crashed", "Attacking", "Falling"};
  return titles[static_cast<std::size_t>(pose)];
}

std::string titleOf(const pack::Pack& pack, sprite::EntityRef entity) {
  if (pack::isTrex(entity)) {
    return "Hero " + json::folded(titleOf(pack::poseOf(entity)));
  }
  const std::string& name = pack.type(entity.id).name;
  if (pack::isVanish(entity)) {
    return name + " vanishing";
  }
  return pack::groupSize(entity) == 1 ? name
                                      : fmt::format("{} × {}", name, pack::groupSize(entity));
}

std::string changedEntityTitle(const Draft& before, const Draft& after) {
  const pack::Pack& pack = packOf(after);
  const sprite::EntityRef entity = after.selection.entity;
  if (entity.id >= std::ssize(pack.types)) {
    return "";
  }
  const bool isChanged = pack::isTrex(entity)
                             ? pack.trex != packOf(before).trex
                             : std::ranges::count(packOf(before).types, pack.types[entity.id]) == 0;
  return isChanged ? titleOf(pack, entity) : "";
}

void askForObstacle(const Panel& panel, const std::string& next) {
  fill(panel.work.camera.bounds(), ink::well);
  ImGui::SetCursorScreenPos(panel.work.camera.bounds().min);
  emptyState(icon::boxes, "Select an obstacle on the left", next);
}

}  // namespace rexbox::editor
