#include <fmt/format.h>

#include "base/json/document.hpp"
#include "editor/character/model/character_edits.hpp"
#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

const json::Value& selectedData(const Draft& draft) {
  return (*shownFrame(draft).boxes)[draft.selection.boxes.front()].data;
}

void drawDataRow(CharacterWorkbench& bench, const json::Member& member, int index) {
  const float width =
      std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(8)) / 2);
  ImGui::SetNextItemWidth(width);
  if (bench.focusedRow == index) {
    bench.focusedRow = -1;
    ImGui::SetKeyboardFocusHere();
  }
  if (std::string key = member.key; textField("##key", key, "Key")) {
    bench.document.preview("Rename key", [&](Draft& draft) {
      const std::string old = selectedData(draft).members()[index].key;
      const std::string free = freeKey(selectedData(draft), key, old);
      bench.relabel(draft, [&](sprite::BoxDef& box) { renameKey(box, old, free); });
    });
  }
  ImGui::SameLine(0, px(4));
  ImGui::SetNextItemWidth(width);
  if (std::string text = textToEdit(member.value); textField("##value", text, "Value")) {
    bench.document.amend("Set data", [&](Draft& draft) {
      bench.relabel(
          draft, [&](sprite::BoxDef& box) { box.data.set(member.key, json::valueOfText(text)); });
    });
  }
  tooltip(
      fmt::format("It is {}. Numbers, true, false and JSON keep their type, and the rest is text.",
                  member.value.typeName()));
  ImGui::SameLine(0, px(4));
  if (iconButton(icon::close, "Remove it")) {
    bench.document.edit("Remove data", [&](Draft& draft) {
      bench.relabel(draft, [&](sprite::BoxDef& box) { removeKey(box, member.key); });
    });
  }
}

}  // namespace

void drawBoxData(CharacterWorkbench& bench) {
  const std::vector<Track> tracks = selectedTracks(bench.shown);
  if (tracks.size() != 1) {
    return;
  }
  const json::Value& data = selectedData(bench.shown);
  section("Data");
  alignRight(buttonWidth("Add", true));
  if (button("Add", {.icon = icon::plus})) {
    const std::string key =
        freeKey(data, data.isNull() && tracks.front().kind == Kind::Hit ? "damage" : "key");
    bench.focusedRow = static_cast<int>(data.members().size());
    bench.document.edit("Add data", [&](Draft& draft) {
      bench.relabel(draft, [&](sprite::BoxDef& box) {
        box.data.set(key, box.data.mentions(key) ? box.data[key] : 0);
      });
    });
  }
  if (data.members().empty()) {
    hint("Whatever your game needs to know, such as damage.");
  }
  ImGui::PushID(bench.shown.selection.boxes.front());
  for (int index = 0; index < std::ssize(data.members()); ++index) {
    ImGui::PushID(index);
    drawDataRow(bench, data.members()[index], index);
    ImGui::PopID();
  }
  ImGui::PopID();
}

}  // namespace rexbox::editor
