#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/io/text.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/runner/panels/panels.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/fields.hpp"
#include "sprite/fit/fit.hpp"

// The side panel's tabs: Boxes, Properties and Rules.
namespace rexbox::editor {
namespace {

constexpr float controlWidth = 132;

/// A field's title, control and explanation. True if the user asks for the parent's value.
bool fieldRow(Inspector& panel, pack::Section section, const std::string& key, Override state,
              const std::function<void()>& control) {
  const pack::FieldInfo info = pack::fieldInfo(section, key);
  const bool overridden = state == Override::Overridden;

  ImGui::PushID(key.c_str());
  ImGui::AlignTextToFramePadding();
  const float room =
      ImGui::GetContentRegionAvail().x - px(controlWidth + 8) - ImGui::GetFrameHeight();
  label(fitted(info.title, room), overridden ? ink::accentLight : ink::text);
  tooltip(fmt::format("{}: “{}” in the files", info.title, key));
  alignRight(px(controlWidth) + ImGui::GetFrameHeight());
  bool reverts = false;
  if (overridden) {
    reverts = iconButton(icon::undo, "This mod changes it. Revert to the parent's value.");
  } else {
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
  }
  if (state == Override::Inherited) {
    drawIcon(icon::link, Bounds::ofItem().centre(), px(13), ink::faint);
    tooltip("Inherited from " + packOf(panel.work.shown).parent->name);
  }
  ImGui::SameLine(0, 0);
  if (panel.focusField == key) {
    panel.focusField.clear();
    ImGui::SetScrollHereY();
  }
  const Bounds field =
      Bounds::at(ImGui::GetCursorScreenPos(), {px(controlWidth), ImGui::GetFrameHeight()});
  ImGui::SetNextItemWidth(px(controlWidth));
  control();
  endRow(info.description);
  if (panel.culpritField == key && !panel.background.findings().empty()) {
    roundOutline(field, ink::warning, px(6));
  }
  ImGui::PopID();
  return reverts;
}

std::string shortUnit(const std::string& unit) {
  if (unit == "px/tick") {
    return "px/t";
  }
  return unit == "px/tick²" ? "px/t²" : unit;
}

NumberStyle styleOf(const pack::FieldInfo& info, bool whole) {
  // A field drags in steps of about a hundredth of its usual value.
  const double usual = std::isfinite(info.fallback) ? std::abs(info.fallback) : 0;
  const double step = std::pow(10.0, std::floor(std::log10(usual > 0 ? usual : 1)) - 1);
  return {info.minimum, info.maximum, whole, whole ? 0.2F : real(step), shortUnit(info.unit)};
}

/// The control of a number that may also be "never".
bool optionalNumber(double& value, const NumberStyle& style) {
  if (!std::isfinite(value)) {
    const bool pressed = button("Never", {.width = px(controlWidth)});
    if (pressed) {
      value = style.minimum;
    }
    return pressed;
  }
  ImGui::SetNextItemWidth(px(controlWidth) - ImGui::GetFrameHeight());
  const bool changed = numberField("##value", value, style);
  ImGui::SameLine(0, 0);
  if (iconButton(icon::close, "Never")) {
    value = std::numeric_limits<double>::infinity();
    return true;
  }
  return changed;
}

template <class Owner>
void setField(Owner& owner, const pack::Field<Owner>& field, const json::Value& value) {
  if constexpr (std::is_same_v<Owner, pack::ObstacleDef>) {
    if (field.member == decltype(field.member)(&Owner::height)) {
      setTypeHeight(owner, value.integer());
    } else if (field.member == decltype(field.member)(&Owner::numFrames)) {
      setStripFrames(owner, value.integer());
    }
  }
  field.set(owner, value);
}

/// Returns the new value, if the user changed it. Null stands for "never".
std::optional<json::Value> numberControl(const pack::FieldInfo& info, const json::Value& present,
                                         bool whole) {
  const NumberStyle style = styleOf(info, whole);
  double value = present.isNull() ? info.fallback : present.number();
  const bool changed = std::isfinite(info.fallback) ? numberField("##value", value, style)
                                                    : optionalNumber(value, style);
  if (!changed) {
    return std::nullopt;
  }
  return std::isfinite(value) ? json::Value(value) : json::Value();
}

/// Returns the new choice, if the user changed it.
std::optional<json::Value> choiceControl(const pack::FieldInfo& info, const json::Value& present) {
  auto chosen =
      static_cast<int>(std::ranges::find(info.choices, present.text()) - info.choices.begin());
  if (!segmented("choice", info.choices, chosen, px(controlWidth))) {
    return std::nullopt;
  }
  return json::Value(info.choices[chosen]);
}

enum class FieldRows : std::uint8_t { Numbers, Choices };

/// Whether a field is left out, because the pack has nothing for it to act on.
bool isIdle(const Draft& draft, std::string_view key) {
  const pack::Pack& pack = packOf(draft);
  const auto typeHas = [&](int type, Kind kind) {
    return (pack::shapeOf(pack, pack::groupOf(type), 0).kinds & only(kind)) != 0;
  };
  if (key == "attackCooldown") {
    return !pack.trex->canAttack();
  }
  if (key == "gives") {
    return !typeHas(draft.selection.entity.id, Kind::Pickup) &&
           typeOf(draft).gives == sim::Gift::Score;
  }
  if (key == "minGap") {
    return !typeOf(draft).gap.empty();
  }
  return (key == "maxLives" || key == "grace" || key == "fallCosts") && !hasSpareLives(pack);
}

template <class Owner>
void fieldRows(Inspector& panel, pack::Section section, FieldRows which, const Owner& owner,
               const Owner* inherited, const std::function<Owner&(Draft&)>& edit) {
  const bool numbers = which == FieldRows::Numbers;
  for (const pack::Field<Owner>& field : pack::fieldsOf<Owner>()) {
    const json::Value present = field.get(owner);
    if ((numbers ? !field.isNumber() : !present.isString()) ||
        isIdle(panel.work.shown, field.key)) {
      continue;
    }
    const pack::FieldInfo info = pack::fieldInfo(section, field.key);
    const json::Value parents = inherited != nullptr ? field.get(*inherited) : json::Value();
    std::optional<json::Value> changed;
    const Override state = overrideOf(present, inherited != nullptr ? &parents : nullptr);
    const bool reverts = fieldRow(panel, section, field.key, state, [&] {
      const bool whole = std::holds_alternative<int Owner::*>(field.member);
      changed = numbers ? numberControl(info, present, whole) : choiceControl(info, present);
    });
    if (changed || reverts) {
      panel.work.document.preview(
          fmt::format("{} {}", reverts && numbers ? "Revert" : "Set", field.key),
          [&](Draft& draft) { setField(edit(draft), field, reverts ? parents : *changed); });
    }
  }
}

void heightRow(Inspector& panel, const pack::ObstacleDef& type,
               const pack::ObstacleDef* inherited) {
  std::vector<int> heights = type.yPos;
  const std::vector<int>* parents = inherited != nullptr ? &inherited->yPos : nullptr;
  const bool reverts =
      fieldRow(panel, pack::Section::Obstacle, "yPos", overrideOf(heights, parents), [&] {
        ImGui::BeginGroup();
        for (int index = 0; index < std::ssize(heights); ++index) {
          ImGui::PushID(index);
          ImGui::SetNextItemWidth(px(controlWidth) - ImGui::GetFrameHeight());
          numberField("##y", heights[index],
                      styleOf(pack::fieldInfo(pack::Section::Obstacle, "yPos"), true));
          ImGui::SameLine(0, 0);
          if (index == 0) {
            commandIcon(panel.shell, "set-height", icon::pointer,
                        "Drag it beside the hero, or add heights.");
          } else if (iconButton(icon::close, "Remove this height")) {
            heights.erase(heights.begin() + index);
          }
          ImGui::PopID();
        }
        ImGui::EndGroup();
      });
  if (reverts || heights != type.yPos) {
    panel.work.document.amend(
        "Set yPos", [&](Draft& draft) { editType(draft).yPos = reverts ? *parents : heights; });
  }
}

void gapRow(Inspector& panel, const pack::ObstacleDef& type, const pack::ObstacleDef* inherited) {
  std::vector<int> gap = type.gap;
  const std::vector<int>* parents = inherited != nullptr ? &inherited->gap : nullptr;
  const bool reverts = fieldRow(panel, pack::Section::Obstacle, "gap", overrideOf(gap, parents),
                                [&] { gapControl(gap, px(controlWidth)); });
  if (reverts || gap != type.gap) {
    panel.work.document.amend(
        "Set gap", [&](Draft& draft) { editType(draft).gap = reverts ? *parents : gap; });
  }
}

void nameRow(Inspector& panel) {
  Editing& work = panel.work;
  std::string name = typeOf(work.shown).name;
  formRow("Name", 60);
  if (panel.focusField == "type") {
    panel.focusField.clear();
    ImGui::SetKeyboardFocusHere();
    ImGui::SetScrollY(0);
  }
  if (textField("##type", name, "Name")) {
    std::ranges::replace(name, ' ', '_');
    work.document.amend("Rename obstacle", [&](Draft& draft) { renameType(draft, name); });
  }
  tooltip("The type's name  (F2)");
  const auto checked =
      checkTypeName(packOf(work.document), name, work.document.selection().entity.id);
  if (!checked && ImGui::IsItemActive()) {
    paragraph(checked.error().message, ink::error, Font::Small);
  }
}

bool canVanish(const pack::Pack& pack, int type) {
  const Kinds kinds = pack::shapeOf(pack, pack::groupOf(type), 0).kinds;
  return (kinds & (only(Kind::Hurt) | only(Kind::Pickup))) != 0 ||
         !pack.type(type).vanish.sprite.empty();
}

void artRows(Inspector& panel) {
  const Draft& draft = panel.work.shown;
  const sprite::Art art = draft.art();
  if (art.sprite->empty()) {
    hint(draft.collides() ? "No art: the game draws its boxes." : "No art.");
  } else {
    hint(fmt::format("{}, {}{}", art.sprite->frames[draft.selection.frame].image,
                     io::counted(art.sprite->frames.size(), "frame"),
                     draft.ownsArt() ? "" : ", borrowed"));
  }
  const float half = halfWidth();
  commandButton(panel.shell, "choose-art", "Choose art…", {.width = half});
  ImGui::SameLine();
  commandButton(panel.shell, "mark-frames", "Mark frames…", {.width = half});
  if (double scale = art.sprite->scale; !art.sprite->empty()) {
    const pack::FieldInfo info = pack::fieldInfo(pack::Section::Sprite, "scale");
    beginRow(info.title);
    if (numberField("##scale", scale, {info.minimum, info.maximum, false, 0.01F, "×"})) {
      panel.work.document.preview("Scale the art",
                                  [&](Draft& edited) { setArtScale(edited, scale); });
    }
    tooltip("Image pixels for each pixel of the game. The size and the boxes follow.");
  }
  if (!showsTrex(draft) && canVanish(packOf(draft), draft.selection.entity.id)) {
    commandButton(panel.shell, "vanishing",
                  pack::isVanish(draft.selection.entity)
                      ? "Back to the obstacle"
                      : "Art for when it is stomped or collected",
                  {.width = (2 * half) + px(8)});
  }
  if (!showsTrex(draft) && !typeOf(draft).groups.empty()) {
    if (button("Drop the groups' own art and boxes", {.width = (2 * half) + px(8)})) {
      panel.work.document.edit("Drop the groups' art and boxes",
                               [](Draft& edited) { editType(edited).groups.clear(); });
    }
    tooltip("They do not follow a change of size or art. Without them, groups repeat the single.");
  }
  if (differsFromParent(packOf(draft), draft.selection.entity)) {
    commandButton(panel.shell, "revert", "Revert art, boxes and values",
                  {.icon = icon::undo, .width = (2 * half) + px(8)});
  }
}

void obstacleRows(Inspector& panel) {
  using pack::ObstacleDef;
  const Draft& draft = panel.work.shown;
  const ObstacleDef& type = typeOf(draft);
  const ObstacleDef* inherited = inheritedType(packOf(draft), draft.selection.entity.id);
  nameRow(panel);
  artRows(panel);
  section("Size and spawning");
  heightRow(panel, type, inherited);
  fieldRows<ObstacleDef>(panel, pack::Section::Obstacle, FieldRows::Numbers, type, inherited,
                         editType);
  gapRow(panel, type, inherited);
  section("Collision");
  fieldRows<ObstacleDef>(panel, pack::Section::Obstacle, FieldRows::Choices, type, inherited,
                         editType);
}

void trexRows(Inspector& panel) {
  const pack::Pack& pack = packOf(panel.work.shown);
  const pack::TrexDef* inherited = pack.parent ? &*pack.parent->trex : nullptr;
  label(titleOf(pack, panel.work.shown.selection.entity), ink::text, Font::Strong);
  artRows(panel);
  section("Size and jump, for every pose");
  const auto edit = [](Draft& draft) -> pack::TrexDef& { return packOf(draft).trex.edit(); };
  fieldRows<pack::TrexDef>(panel, pack::Section::Trex, FieldRows::Numbers, *pack.trex, inherited,
                           edit);
  section("Collision");
  fieldRows<pack::TrexDef>(panel, pack::Section::Trex, FieldRows::Choices, *pack.trex, inherited,
                           edit);
}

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

void gapControl(std::vector<int>& gap, float width) {
  if (gap.empty()) {
    if (button("By the formula", {.width = width})) {
      gap = {200, 200};
    }
    return;
  }
  const NumberStyle style{0, sprite::maxCoordinate, true, 0.5F};
  const float each = std::floor((width - ImGui::GetFrameHeight() - px(2)) / 2);
  ImGui::BeginGroup();
  ImGui::SetNextItemWidth(each);
  numberField("##low", gap.front(), style);
  // The other end follows only afterwards, because typing 180 passes through 1.
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    gap.back() = std::max(gap.front(), gap.back());
  }
  ImGui::SameLine(0, px(2));
  ImGui::SetNextItemWidth(each);
  numberField("##high", gap.back(), style);
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    gap.front() = std::min(gap.front(), gap.back());
  }
  ImGui::SameLine(0, 0);
  if (iconButton(icon::close, "Use the formula again")) {
    gap.clear();
  }
  ImGui::EndGroup();
}

void drawProperties(Inspector& panel) {
  if (showsTrex(panel.work.shown)) {
    trexRows(panel);
  } else {
    obstacleRows(panel);
  }
}

void drawRules(Inspector& panel) {
  const pack::Pack& pack = packOf(panel.work.shown);
  if (pack.parent) {
    hint(fmt::format("A mod of {}. An arrow marks an inherited value, and violet a changed one.",
                     pack.parent->name));
  }
  section("The course");
  for (const FieldRows which : {FieldRows::Numbers, FieldRows::Choices}) {
    fieldRows<sim::Rules>(panel, pack::Section::Rules, which, pack.rules,
                          pack.parent ? &pack.parent->rules : nullptr,
                          [](Draft& draft) -> sim::Rules& { return packOf(draft).rules; });
  }
}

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
