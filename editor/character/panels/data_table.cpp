// Keys and values to edit: a box's, an animation's or the character's.

#include <fmt/format.h>

#include "base/json/document.hpp"
#include "editor/character/model/character_edits.hpp"
#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

void drawDataRow(CharacterWorkbench& bench, const DataOwner& owner, int index) {
  const json::Member member = owner.dataIn(bench.shown).members()[index];
  const float width =
      std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(8)) / 2);
  const bool isNew = bench.newDataKey == owner.title + member.key;
  const bool hasItsKey = member.key == owner.usualKey;
  if (isNew) {
    bench.newDataKey.clear();
  }
  ImGui::SetNextItemWidth(width);
  if (isNew && !hasItsKey) {
    ImGui::SetKeyboardFocusHere();
  }
  if (std::string key = member.key; textField("##key", key, "Key")) {
    bench.document.preview("Rename key", [&](Draft& draft) {
      const std::string old = owner.dataIn(draft).members()[index].key;
      const std::string free = freeKey(owner.dataIn(draft), key, old);
      owner.change(draft, [&](json::Value& data) { renameKey(data, old, free); });
    });
  }
  ImGui::SameLine(0, px(4));
  ImGui::SetNextItemWidth(width);
  if (isNew && hasItsKey) {
    ImGui::SetKeyboardFocusHere();
  }
  if (std::string text = textToEdit(member.value); textField("##value", text, "Value")) {
    bench.document.amend("Set data", [&](Draft& draft) {
      owner.change(draft,
                   [&](json::Value& data) { data.set(member.key, json::valueOfText(text)); });
    });
  }
  tooltip(
      fmt::format("It is {}. Numbers, true, false and JSON keep their type, and the rest is text.",
                  member.value.typeName()));
  ImGui::SameLine(0, px(4));
  if (iconButton(icon::close, "Remove it")) {
    bench.document.edit("Remove data", [&](Draft& draft) {
      owner.change(draft, [&](json::Value& data) { removeKey(data, member.key); });
    });
  }
}

}  // namespace

void drawDataTable(CharacterWorkbench& bench, const DataOwner& owner) {
  const json::Value& shown = owner.dataIn(bench.shown);
  ImGui::PushID(owner.title.c_str());
  section(owner.title);
  alignRight(buttonWidth("Add", true));
  if (button("Add", {.icon = icon::plus})) {
    const std::string key =
        freeKey(shown, shown.isNull() && !owner.usualKey.empty() ? owner.usualKey : "key");
    bench.newDataKey = owner.title + key;
    bench.document.edit("Add data", [&](Draft& draft) {
      owner.change(draft,
                   [&](json::Value& data) { data.set(key, data.mentions(key) ? data[key] : 0); });
    });
  }
  if (shown.members().empty() && owner.fields.empty()) {
    hint(owner.hint);
  }
  for (const json::Member& field : owner.fields) {
    drawRuledField(bench, owner, field);
  }
  for (int index = 0; index < std::ssize(shown.members()); ++index) {
    if (std::ranges::count(owner.fields, shown.members()[index].key, &json::Member::key) == 0) {
      ImGui::PushID(index);
      drawDataRow(bench, owner, index);
      ImGui::PopID();
    }
  }
  ImGui::PopID();
}

}  // namespace rexbox::editor
