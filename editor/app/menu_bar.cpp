

#include "editor/app/app.hpp"
#include "editor/ui/widgets/focus.hpp"

namespace rexbox::editor {
namespace {

std::pair<const char*, ImU32> stateOf(const OpenDocument& opened) {
  if (opened.brokenOnDisk() || !opened.conflicts().empty()) {
    return {opened.brokenOnDisk() ? "broken on disk" : "in conflict with the disk", ink::error};
  }
  if (opened.document.modified()) {
    return {"edited", ink::warning};
  }
  // By Home.
  constexpr std::array states{"saved", "bundled", "zip", "new"};
  return {states[static_cast<std::size_t>(opened.home())], ink::faint};
}

void drawDocumentControls(App& app) {
  const OpenDocument& opened = app.bench()->opened;
  const Document& document = opened.document;
  const std::string save = opened.isTemplate() ? app.bench()->saveAsLabel() : "Save";
  const bool shares = findCommand(app, "share") != nullptr;
  const std::string share = shares ? "Share" : "Export";
  const float right = ImGui::GetWindowWidth() - px(12) - buttonWidth(share, true);
  const float left = right - buttonWidth(save) - (2 * ImGui::GetFrameHeight()) - px(12);

  const float middle = ImGui::GetWindowHeight() / 2;
  const bool offersUpdate = app.bench()->sourceWatch.hasNewerArt();
  const float textEnd = offersUpdate ? left - buttonWidth("Update art") - px(8) : left;
  const auto [state, stateColor] = stateOf(opened);
  const float stateWidth = sizeOfText(state, Font::Small).x;
  const float room = textEnd - ImGui::GetCursorPosX() - stateWidth - px(40);
  drawText({textEnd - px(14), middle}, {1, 0.5F}, state, stateColor, Font::Small);
  drawText({textEnd - px(22) - stateWidth, middle}, {1, 0.5F},
           fitted(opened.name(), room, Font::Strong), ink::text, Font::Strong);

  const float top = std::round(middle - (ImGui::GetFrameHeight() / 2));
  const auto history = [&](const char* command, Icon icon, bool possible, std::size_t step) {
    const std::string tip = commandOf(app, command).label +
                            (possible ? ": " + document.steps()[step].label : "") + "  (" +
                            shortcutOf(commandOf(app, command)) + ")";
    if (iconButton(icon, tip, false, possible)) {
      runCommand(app, command);
    }
  };
  if (offersUpdate) {
    ImGui::SetCursorPos({textEnd, top});
    commandButton(app, "update-art", "Update art", {.look = ButtonLook::On});
  }
  ImGui::SetCursorPos({left, top});
  history("undo", icon::undo, document.canUndo(), document.position());
  ImGui::SetCursorPos({left + ImGui::GetFrameHeight() + px(2), top});
  history("redo", icon::redo, document.canRedo(), document.position() + 1);
  ImGui::SetCursorPos({right - buttonWidth(save), top});
  commandButton(app, opened.isTemplate() ? "save-as" : "save", save,
                {.look = document.modified() ? ButtonLook::Primary : ButtonLook::Normal});
  ImGui::SetCursorPos({right + px(6), top});
  commandButton(app, shares ? "share" : "export", share, {.icon = icon::share});
}

void drawMenus(App& app) {
  const std::vector<Menu>& menus = app.menus;
  const auto count = static_cast<int>(menus.size());
  const MenuBar was = std::exchange(app.menuBar, {});
  if (const int wanted = was.step != 0 ? (was.open + was.step + count) % count : was.wanted;
      wanted >= 0) {
    closePopups(0);
    ImGui::OpenPopup(menus[wanted].title);
    focusIntoPopup(true);
  }
  for (int index = 0; index < count; ++index) {
    if (ImGui::BeginMenu(menus[index].title)) {
      app.menuBar.open = index;
      for (const Command& command : menus[index].commands) {
        commandItem(app, command);
      }
      ImGui::EndMenu();
    }
  }
}

}  // namespace

void drawMenuBar(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(9, 11));
  const bool open = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar();
  if (!open) {
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(10, 10));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 12));
  drawMenus(app);
  ImGui::PopStyleVar(2);
  if (app.bench() != nullptr) {
    drawDocumentControls(app);
  }
  ImGui::EndMainMenuBar();
}

}  // namespace rexbox::editor
