#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "editor/model/heritage.hpp"
#include "editor/model/type_edits.hpp"
#include "editor/ui/commands.hpp"
#include "editor/ui/panels.hpp"
#include "pack/fields.hpp"

namespace rexbox::editor {
namespace {

constexpr float controlWidth = 132;

const pack::FieldInfo& infoOf(pack::Section section, const std::string& key) {
  static std::map<std::pair<pack::Section, std::string>, pack::FieldInfo> known;
  const auto [entry, isNew] = known.try_emplace({section, key});
  if (isNew) {
    entry->second = pack::fieldInfo(section, key);
  }
  return entry->second;
}

/// A field's title, control and explanation. True if the user asks for the parent's value.
bool fieldRow(App& app, pack::Section section, const std::string& key, Heritage heritage,
              const std::function<void()>& control) {
  Workspace& work = *app.work;
  const pack::FieldInfo& info = infoOf(section, key);
  const bool overridden = heritage == Heritage::Overridden;

  ImGui::PushID(key.c_str());
  ImGui::AlignTextToFramePadding();
  label(info.title, overridden ? ink::accentLight : ink::text);
  tooltip(fmt::format("“{}” in the files", key));
  alignRight(px(controlWidth) + ImGui::GetFrameHeight());
  bool reverts = false;
  if (overridden) {
    reverts = iconButton(icon::undo, "This mod changes it. Revert to the parent's value.");
  } else {
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
  }
  if (heritage == Heritage::Inherited) {
    drawIcon(icon::link, Bounds::ofItem().centre(), px(13), ink::faint);
    tooltip("Inherited from " + work.shown.pack.parent->name);
  }
  ImGui::SameLine(0, 0);
  if (work.focusField == key) {
    work.focusField.clear();
    ImGui::SetScrollHereY();
  }
  const Bounds field =
      Bounds::at(ImGui::GetCursorScreenPos(), {px(controlWidth), ImGui::GetFrameHeight()});
  ImGui::SetNextItemWidth(px(controlWidth));
  control();
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(3));
  hint(info.description);
  if (work.culpritField == key && !work.insights.findings().empty()) {
    roundOutline(field, ink::warning, px(6));
  }
  gap(0);
  ImGui::PopID();
  return reverts;
}

NumberStyle styleOf(const pack::FieldInfo& info, bool whole) {
  // A field drags in steps of about a hundredth of its usual value.
  const double usual = std::isfinite(info.fallback) ? std::abs(info.fallback) : 0;
  const double step = std::pow(10.0, std::floor(std::log10(usual > 0 ? usual : 1)) - 1);
  return {info.minimum, info.maximum, whole, whole ? 0.2F : real(step),
          info.unit == "px/tick"    ? "px/t"
          : info.unit == "px/tick²" ? "px/t²"
                                    : info.unit};
}

/// The control of a number that may also be "never".
bool optionalNumber(double& value, const NumberStyle& style) {
  if (!std::isfinite(value)) {
    const bool pressed = button("Never", {.width = px(controlWidth)});
    value = pressed ? style.minimum : value;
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
void numberRows(App& app, pack::Section section, std::span<const pack::Field<Owner>> fields,
                const Owner& owner, const Owner* inherited,
                const std::function<void(Draft&, const pack::Field<Owner>&, double)>& set) {
  for (const pack::Field<Owner>& field : fields) {
    const pack::FieldInfo& info = infoOf(section, field.key);
    const NumberStyle style = styleOf(info, field.whole != nullptr);
    const double parents = inherited != nullptr ? field.get(*inherited) : 0;
    double value = field.get(owner);
    bool changed = false;
    const bool reverts = fieldRow(
        app, section, field.key, heritageOf(value, inherited != nullptr ? &parents : nullptr), [&] {
          changed = std::isfinite(info.fallback) ? numberField("##value", value, style)
                                                 : optionalNumber(value, style);
        });
    if (changed || reverts) {
      app.work->document.preview(
          fmt::format("{} {}", reverts ? "Revert" : "Set", field.key),
          [&](Draft& draft) { set(draft, field, reverts ? parents : value); });
    }
  }
}

/// For a field with two choices.
template <class Choice>
void choiceRow(App& app, pack::Section section, const char* key, Choice value,
               const Choice* inherited, const std::function<void(Draft&, Choice)>& set) {
  auto chosen = static_cast<int>(value);
  const bool reverts = fieldRow(app, section, key, heritageOf(value, inherited), [&] {
    segmented("choice", {pack::nameOf(Choice{0}), pack::nameOf(Choice{1})}, chosen,
              px(controlWidth));
  });
  if (const Choice next = reverts ? *inherited : static_cast<Choice>(chosen); next != value) {
    app.work->document.edit(fmt::format("Set {}", key), [&](Draft& draft) { set(draft, next); });
  }
}

void heightRow(App& app, const pack::ObstacleDef& type, const pack::ObstacleDef* inherited) {
  std::vector<int> heights = type.yPos;
  const std::vector<int>* parents = inherited != nullptr ? &inherited->yPos : nullptr;
  const bool reverts =
      fieldRow(app, pack::Section::Obstacle, "yPos", heritageOf(heights, parents), [&] {
        ImGui::BeginGroup();
        for (int index = 0; index < std::ssize(heights); ++index) {
          ImGui::PushID(index);
          ImGui::SetNextItemWidth(px(controlWidth) - ImGui::GetFrameHeight());
          numberField("##y", heights[index],
                      styleOf(infoOf(pack::Section::Obstacle, "yPos"), true));
          ImGui::SameLine(0, 0);
          if (index == 0) {
            commandIcon(app, "Set height", icon::pointer,
                        "Drag it beside the T-rex, or add heights.");
          } else if (iconButton(icon::close, "Remove this height")) {
            heights.erase(heights.begin() + index);
          }
          ImGui::PopID();
        }
        ImGui::EndGroup();
      });
  if (reverts || heights != type.yPos) {
    app.work->document.amend(
        "Set yPos", [&](Draft& draft) { draft.editType().yPos = reverts ? *parents : heights; });
  }
}

void nameRow(App& app) {
  Workspace& work = *app.work;
  std::string name = work.shown.type().name;
  formRow("Name", 60);
  if (work.focusField == "type") {
    work.focusField.clear();
    ImGui::SetKeyboardFocusHere();
    ImGui::SetScrollY(0);
  }
  if (textField("##type", name, "Name")) {
    work.document.amend("Rename obstacle", [&](Draft& draft) { renameType(draft, name); });
  }
  tooltip("The type's name  (F2)");
  if (const io::Failure failure =
          checkTypeName(work.document.pack(), name, work.document.selection().entity.type);
      failure && ImGui::IsItemActive()) {
    paragraph(failure->message, ink::error, Font::Small);
  }
}

void artRows(App& app) {
  const Draft& draft = app.work->shown;
  const pack::Art art = pack::artOf(draft.pack, draft.selection.entity);
  if (art.sprite->empty()) {
    hint("No art: the game draws its boxes.");
  } else {
    hint(fmt::format("{}, {}{}", art.sprite->frames[draft.selection.frame].image,
                     counted(art.sprite->frames.size(), "frame", "frames"),
                     draft.ownsArt() ? "" : ", borrowed"));
  }
  const float half = std::floor((ImGui::GetContentRegionAvail().x - px(8)) / 2);
  commandButton(app, "Choose art…", "Choose art…", {.width = half});
  ImGui::SameLine();
  commandButton(app, "Mark frames…", "Mark frames…", {.width = half});
  if (!draft.selection.entity.isTrex() && !draft.type().groups.empty()) {
    if (button("Drop the groups' own art and boxes", {.width = (2 * half) + px(8)})) {
      app.work->document.edit("Drop the groups' art and boxes",
                              [](Draft& edited) { edited.editType().groups.clear(); });
    }
    tooltip("They do not follow a change of size or art. Without them, groups repeat the single.");
  }
  if (differsFromParent(draft.pack, draft.selection.entity)) {
    commandButton(app, "Revert to the parent pack", "Revert art, boxes and values",
                  {.icon = icon::undo, .width = (2 * half) + px(8)});
  }
}

void obstacleRows(App& app) {
  using pack::ObstacleDef;
  const Draft& draft = app.work->shown;
  const ObstacleDef& type = draft.type();
  const ObstacleDef* inherited = inheritedType(draft.pack, draft.selection.entity.type);
  nameRow(app);
  artRows(app);
  section("Size and spawning");
  heightRow(app, type, inherited);
  numberRows<ObstacleDef>(app, pack::Section::Obstacle, pack::obstacleFields(), type, inherited,
                          [](Draft& edited, const pack::Field<ObstacleDef>& field, double value) {
                            if (field.whole == &ObstacleDef::height) {
                              setTypeHeight(edited.editType(), static_cast<int>(value));
                            } else if (field.whole == &ObstacleDef::numFrames) {
                              setStripFrames(edited.editType(), static_cast<int>(value));
                            }
                            field.set(edited.editType(), value);
                          });
  section("Collision");
  choiceRow<sim::OuterBox>(app, pack::Section::Obstacle, "outerBox", type.outerBox,
                           inherited != nullptr ? &inherited->outerBox : nullptr, setOuterBox);
  choiceRow<sim::Grouping>(
      app, pack::Section::Obstacle, "grouping", type.grouping,
      inherited != nullptr ? &inherited->grouping : nullptr,
      [](Draft& edited, sim::Grouping grouping) { edited.editType().grouping = grouping; });
}

void trexRows(App& app) {
  const pack::Pack& pack = app.work->shown.pack;
  const pack::TrexDef* inherited = pack.parent ? &*pack.parent->trex : nullptr;
  label(titleOf(pack, app.work->shown.selection.entity), ink::text, Font::Strong);
  artRows(app);
  section("Size and jump, for every pose");
  numberRows<pack::TrexDef>(app, pack::Section::Trex, pack::trexFields(), *pack.trex, inherited,
                            [](Draft& draft, const pack::Field<pack::TrexDef>& field,
                               double value) { field.set(draft.pack.trex.edit(), value); });
  section("Collision");
  choiceRow<sim::OuterBox>(app, pack::Section::Trex, "outerBox", pack.trex->outerBox,
                           inherited != nullptr ? &inherited->outerBox : nullptr, setOuterBox);
}

}  // namespace

void drawProperties(App& app) {
  if (app.work->shown.selection.entity.isTrex()) {
    trexRows(app);
  } else {
    obstacleRows(app);
  }
}

void drawRules(App& app) {
  Workspace& work = *app.work;
  const pack::Pack& pack = work.shown.pack;
  std::string name = pack.name;
  std::string description = pack.description;
  formRow("Name", 60);
  if (textField("##name", name, "The pack's name") && !name.empty()) {
    work.document.amend("Rename pack", [&](Draft& draft) { draft.pack.name = name; });
  }
  formRow("About", 60);
  if (textField("##description", description, "One sentence for menus")) {
    work.document.amend("Describe pack",
                        [&](Draft& draft) { draft.pack.description = description; });
  }
  hint(pack.folder.string());
  if (pack.parent) {
    hint(fmt::format("A mod of {}. An arrow marks an inherited value, and violet a changed one.",
                     pack.parent->name));
  }
  section("The course");
  numberRows<sim::Rules>(app, pack::Section::Rules, pack::ruleFields(), pack.rules,
                         pack.parent ? &pack.parent->rules : nullptr,
                         [](Draft& draft, const pack::Field<sim::Rules>& field, double value) {
                           field.set(draft.pack.rules, value);
                         });
}

}  // namespace rexbox::editor
