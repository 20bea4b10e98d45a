#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/runner/panels/field_controls.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/fields.hpp"

// The side panel's Properties and Rules tabs.
namespace rexbox::editor {
namespace {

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
          fmt::format("{} “{}”", reverts ? "Revert" : "Set", info.title),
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
    panel.work.document.amend("Set the height", [&](Draft& draft) {
      editType(draft).yPos = reverts ? *parents : heights;
    });
  }
}

void gapRow(Inspector& panel, const pack::ObstacleDef& type, const pack::ObstacleDef* inherited) {
  std::vector<int> gap = type.gap;
  const std::vector<int>* parents = inherited != nullptr ? &inherited->gap : nullptr;
  const bool reverts = fieldRow(panel, pack::Section::Obstacle, "gap", overrideOf(gap, parents),
                                [&] { gapControl(gap, px(controlWidth)); });
  if (reverts || gap != type.gap) {
    panel.work.document.amend(
        "Set the gap", [&](Draft& draft) { editType(draft).gap = reverts ? *parents : gap; });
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

}  // namespace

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

}  // namespace rexbox::editor
