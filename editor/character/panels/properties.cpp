#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/character/model/character_edits.hpp"
#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

constexpr float propertyColumn = 70;

void drawSilenced(CharacterWorkbench& bench, const std::vector<std::string>& codes,
                  bool ofAnimation) {
  for (const std::string& code : codes) {
    ImGui::PushID(code.c_str());
    inlineLabel(
        fitted(code + " is silenced", ImGui::GetContentRegionAvail().x - px(100), Font::Small),
        ink::muted, Font::Small);
    alignRight(buttonWidth("Warn again"));
    if (button(ofAnimation ? "Warn again##animation" : "Warn again", {.look = ButtonLook::Quiet})) {
      bench.document.edit("Warn again", [&](Draft& draft) {
        std::erase(ofAnimation ? editShownAnimation(draft).silence : characterOf(draft).silence,
                   code);
      });
    }
    ImGui::PopID();
  }
}

void drawOwnRole(CharacterWorkbench& bench, Kind kind) {
  sprite::Role role = *bench.shown.model().ownRole(kind);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - px(116) - ImGui::GetFrameHeight());
  if (bench.focusedRow == static_cast<int>(kind)) {
    bench.focusedRow = -1;
    ImGui::SetKeyboardFocusHere();
  }
  if (textField("##name", role.name, "Its name")) {
    bench.document.preview("Rename role",
                           [&](Draft& draft) { renameRole(draft, kind, role.name); });
  }
  ImGui::SameLine(0, px(4));
  ImGui::SetNextItemWidth(px(108));
  if (colorField("colour", role.color)) {
    bench.document.amend("Recolour role",
                         [&](Draft& draft) { recolourRole(draft, kind, role.color); });
  }
  ImGui::SameLine(0, px(4));
  const int uses = countBoxes(characterOf(bench.shown), kind);
  if (iconButton(icon::trash,
                 uses == 0 ? "Remove the role"
                           : fmt::format("{} this role, so it stays.",
                                         io::counted(uses, "box has", "boxes have")),
                 false, uses == 0)) {
    bench.document.edit("Remove role", [&](Draft& draft) { removeRole(draft, kind); });
  }
}

}  // namespace

void drawProperties(CharacterWorkbench& bench) {
  const sprite::Character& character = characterOf(bench.shown);
  label("Animation", ink::text, Font::Strong);
  formRow("Name", propertyColumn);
  if (std::exchange(bench.focusesName, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::PushID(shownIndex(bench.shown));
  if (std::string name = shownAnimation(bench.shown).name; textField("##animation", name)) {
    bench.document.preview("Rename animation", [&](Draft& draft) { renameAnimation(draft, name); });
  }
  ImGui::PopID();
  hint("Your game asks for it by this name.");
  drawSilenced(bench, shownAnimation(bench.shown).silence, true);
  ImGui::PushID(shownIndex(bench.shown));
  drawDataTable(
      bench, {"The animation's data", "Such as the moves that it can be cancelled into.",
              [](const Draft& draft) -> const json::Value& { return shownAnimation(draft).data; },
              [](Draft& draft, const auto& edit) { edit(editShownAnimation(draft).data); }});
  ImGui::PopID();

  section("Character");
  formRow("Name", propertyColumn);
  if (std::string name = character.name; textField("##character", name)) {
    bench.document.preview("Rename character", [&](Draft& draft) {
      characterOf(draft).name = sprite::usableName(name, characterOf(draft).name);
    });
  }
  hint(fmt::format("Its canvas is {} × {} pixels, with the origin at {}, {}.", character.width,
                   character.height, character.origin.x, character.origin.y));
  drawSilenced(bench, character.silence, false);
  drawDataTable(bench,
                {"The character's data", "Such as its health and its walking speed.",
                 [](const Draft& draft) -> const json::Value& { return characterOf(draft).data; },
                 [](Draft& draft, const auto& edit) { edit(characterOf(draft).data); }});

  section("Your own roles");
  alignRight(buttonWidth("Add a role", true));
  commandButton(bench.shell, "add-role", "Add a role", {.icon = icon::plus});
  for (int index = allKinds.size(); index < character.roleCount(); ++index) {
    ImGui::PushID(index);
    drawOwnRole(bench, static_cast<Kind>(index));
    ImGui::PopID();
  }
  hint("For what hit, hurt, push and pickup do not cover, such as a guard or a grab.");
}

}  // namespace rexbox::editor
