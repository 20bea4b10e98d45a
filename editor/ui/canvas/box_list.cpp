#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/io/text.hpp"
#include "editor/core/box_edits.hpp"
#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {
namespace {

void drawBoxRow(const Panel& panel, const sprite::BoxDef& box, int index) {
  Editing& work = panel.work;
  Selection selection = work.shown.selection;
  const bool hidden = has(selection.hidden, index);
  const float side = ImGui::GetFrameHeight();
  if (listRow("row", has(selection.boxes, index), side,
              ImGui::GetContentRegionAvail().x - (2 * side))) {
    Indices boxes = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl ? selection.boxes : Indices{};
    toggle(boxes, index);
    work.document.selectBoxes(boxes);
    work.previewHasKeys = false;
  }
  const Bounds row = Bounds::ofItem();
  const Rect& rect = box.rect;
  const std::string numbers =
      fmt::format("{}, {}   {} × {}", rect.x, rect.y, rect.width, rect.height);
  const float room = row.width() - sizeOfText(numbers, Font::Small).x - px(42);
  drawIcon(iconOf(box.kind), {row.min.x + px(13), row.centre().y}, px(12),
           faded(colorOf(work.shown.model(), box.kind), hidden ? 0.4F : 1));
  drawTextLeft(row, 27, fitted(titleOf(box, index), room), hidden ? ink::faint : ink::text);
  drawTextRight(row, 8, numbers, ink::muted, Font::Small);
  tooltip(fmt::format("{} box. Drag to reorder.", titleOf(work.shown.model(), box.kind)));
  if (const std::optional<int> from = dragToReorder("box", index)) {
    work.document.edit("Reorder boxes", [&](Draft& draft) { reorderBox(draft, *from, index); });
  }
  ImGui::SameLine();
  if (iconButton(hidden ? icon::eyeShut : icon::eye, "Hide it while you edit. It still collides.",
                 hidden)) {
    toggle(selection.hidden, index);
    work.document.select(selection);
  }
  ImGui::SameLine();
  if (iconButton(box.locked ? icon::lock : icon::unlocked, "Lock it against the pointer and Fit.",
                 box.locked)) {
    sprite::BoxDef changed = box;
    changed.locked = !box.locked;
    work.document.edit(box.locked ? "Unlock box" : "Lock box",
                       [&](Draft& draft) { replaceBox(draft, index, changed); });
  }
}

void drawBoxNumbers(const Panel& panel, sprite::BoxDef box) {
  Editing& work = panel.work;
  ImGui::SetNextItemWidth(-1);
  if (textField("##name", box.name, "Name (optional)")) {
    // Each keystroke renames from the original, because a half-typed name may be another box's.
    work.document.preview("Rename box", [&](Draft& draft) {
      work.relabel(draft, [&](sprite::BoxDef& each) { each.name = box.name; });
    });
  }
  const Rect was = box.rect;
  if (const char* changed = rectFields(box.rect, -sprite::maxCoordinate, sprite::maxCoordinate)) {
    const auto setNumber = [&](sprite::BoxDef& each) {
      for (const auto number : {&Rect::x, &Rect::y, &Rect::width, &Rect::height}) {
        if (box.rect.*number != was.*number) {
          each.rect.*number = box.rect.*number;
        }
      }
    };
    work.document.amend(fmt::format("Set box {}", changed),
                        [&](Draft& draft) { changeOnSelectedFrames(draft, setNumber); });
  }
}

bool chooseAmongRoles(const Draft& draft, int& role) {
  const sprite::Model& model = draft.model();
  std::vector<std::string> titles = roleTitles();
  if (draft.info().takesOwnRoles) {
    std::ranges::transform(model.ownRoles, std::back_inserter(titles), &sprite::Role::name);
  }
  const auto letters = [](std::size_t sum, const std::string& title) { return sum + title.size(); };
  constexpr std::size_t lettersThatFit = 21;
  if (std::accumulate(titles.begin(), titles.end(), std::size_t{0}, letters) <= lettersThatFit) {
    return segmented("role", titles, role, ImGui::GetContentRegionAvail().x);
  }
  if (role < 0) {
    role = static_cast<int>(titles.size());
    titles.emplace_back("Several roles");
  }
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  return dropdown("##role", titles, role) && role < model.roleCount();
}

void drawTrackSwitch(Editing& work) {
  if (work.selectsSharedBox || !tracksReachOtherFrames(work.shown)) {
    return;
  }
  if (work.shown.info().boxesHaveData) {
    toggleSwitch("Name, role and data go for all its frames", work.wholeTracks);
    tooltip("Switch it off to give one frame other data, as for a weaker late hit.");
  } else {
    toggleSwitch("Name and role go for all its frames", work.wholeTracks);
    tooltip("Switch it off to give the box another role on this frame only.");
  }
}

std::string titleOfSelection(const Draft& draft) {
  if (draft.selection.boxes.empty()) {
    return "No box selected";
  }
  const std::string boxes = io::counted(draft.selection.boxes.size(), "box", "boxes");
  const auto [first, last] = selectedSpan(draft);
  if (first == last) {
    return boxes + " selected";
  }
  return draft.selection.allFrames ? boxes + ", all frames"
                                   : fmt::format("{}, frames {}–{}", boxes, first + 1, last + 1);
}

void drawSelectedBoxes(const Panel& panel, const sprite::Boxes& boxes,
                       const std::function<std::string(Kind)>& effectOf) {
  Editing& work = panel.work;
  const Selection& selection = work.shown.selection;
  const std::size_t count = selection.boxes.size();
  section(titleOfSelection(work.shown));
  if (count == 0) {
    alignRight(buttonWidth("Add a box", true));
    commandButton(panel.shell, "add-box", "Add a box", {.icon = icon::plus});
    hint("Click one to edit its name, role and numbers.");
    return;
  }
  alignRight(5 * ImGui::GetFrameHeight());
  const bool arranges = iconButton(icon::align, "Align, match sizes or mirror");
  commandMenu(panel.shell, "arrange", arranges,
              {"align-left", "align-centre", "align-right", "", "align-top", "align-middle",
               "align-bottom", "", "same-width", "same-height", "", "mirror", "mirror-down"});
  ImGui::SameLine(0, 0);
  commandIcon(panel.shell, "raise", icon::up);
  ImGui::SameLine(0, 0);
  commandIcon(panel.shell, "lower", icon::down);
  ImGui::SameLine(0, 0);
  commandIcon(panel.shell, "duplicate", icon::copy);
  ImGui::SameLine(0, 0);
  commandIcon(panel.shell, "delete", icon::trash);

  const int first = selection.boxes.front();
  if (count == 1) {
    ImGui::PushID(first);
    drawBoxNumbers(panel, boxes[first]);
    ImGui::PopID();
  }
  const bool alike = std::ranges::all_of(
      selection.boxes, [&](int index) { return boxes[index].kind == boxes[first].kind; });
  int role = alike ? static_cast<int>(boxes[first].kind) : -1;
  if (chooseAmongRoles(work.shown, role)) {
    work.document.edit("Change role", [&](Draft& draft) {
      work.relabel(draft, [&](sprite::BoxDef& box) { box.kind = static_cast<Kind>(role); });
    });
  }
  if (const std::string effect = alike ? effectOf(boxes[first].kind) : ""; !effect.empty()) {
    hint(effect);
  }
  drawTrackSwitch(work);
}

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

void drawBoxList(const Panel& panel, const Action& belowList,
                 const std::function<std::string(Kind)>& effectOf) {
  const Draft& draft = panel.work.shown;
  const sprite::Boxes boxes = draft.boxes();
  const float row = ImGui::GetFrameHeight();
  const float maxHeight = std::max(3.5F * row, ImGui::GetContentRegionAvail().y - px(430));
  ImGui::BeginChild("boxes", {0, std::clamp(real(boxes.size()) * row, 3 * row, maxHeight)});
  followRow(draft.selection.boxes.empty() ? -1 : draft.selection.boxes.front(), row);
  if (boxes.empty()) {
    emptyState(nullptr, "No boxes here", "Drag on the canvas to draw one.");
  }
  forEachRow(boxes.size(), row, [&](int index) { drawBoxRow(panel, boxes[index], index); });
  ImGui::EndChild();
  belowList();
  drawSelectedBoxes(panel, boxes, effectOf);
}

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
