#include "editor/ui/shell/commands.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "editor/ui/shell/shell.hpp"

namespace rexbox::editor {
namespace {

std::string keyName(int key) {
  static const std::map<int, const char*> names{{GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_PAGE_UP, "Page Up"},
                                                {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                                {GLFW_KEY_EQUAL, "+"}};
  if (const auto found = names.find(key); found != names.end()) {
    return found->second;
  }
  return key >= GLFW_KEY_F1 ? fmt::format("F{}", key - GLFW_KEY_F1 + 1)
                            : std::string(1, static_cast<char>(key));
}

std::string tipOf(const Command& command, const std::string& more) {
  const std::string keys = shortcutOf(command);
  return command.label + (keys.empty() ? "" : fmt::format("  ({})", keys)) +
         (more.empty() ? "" : "\n" + more);
}

bool worksWhileTyping(const InputEvent& key) {
  const bool editsText =
      std::string_view("ACVXYZ").find(static_cast<char>(key.code)) != std::string_view::npos;
  return (key.modifiers & GLFW_MOD_CONTROL) != 0 && key.code <= GLFW_KEY_Z && !editsText;
}

}  // namespace

const Command& commandOf(const Shell& shell, std::string_view id) {
  for (const Menu& menu : shell.menus) {
    if (const auto found = std::ranges::find(menu.commands, id, &Command::id);
        found != menu.commands.end()) {
      return *found;
    }
  }
  throw std::logic_error("there is no command " + std::string(id));
}

std::string shortcutOf(const Command& command) {
  if (command.shortcuts.empty()) {
    return {};
  }
  const auto [key, modifiers] = command.shortcuts.front();
  return fmt::format("{}{}{}", (modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "",
                     (modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "", keyName(key));
}

void runShortcut(Shell& shell, const InputEvent& key) {
  if (shell.typing() && !worksWhileTyping(key)) {
    return;
  }
  const int modifiers = key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT);
  for (const Menu& menu : shell.menus) {
    for (const Command& command : menu.commands) {
      if (std::ranges::any_of(
              command.shortcuts,
              [&](Shortcut each) { return each.key == key.code && each.modifiers == modifiers; }) &&
          !(key.repeat && command.checked)) {
        closePopups(0);
        releaseActiveItem();
        runCommand(shell, command.id);
      }
    }
  }
}

void runCommand(Shell& shell, std::string_view id) {
  shell.later([&command = commandOf(shell, id)] {
    if (command.enabled()) {
      command.run();
    }
  });
}

void commandItem(Shell& shell, const Command& command) {
  if (command.id.empty()) {
    ImGui::Separator();
    return;
  }
  const bool enabled = command.enabled();
  if (ImGui::MenuItem(command.label.c_str(), shortcutOf(command).c_str(),
                      enabled && command.checked && command.checked(), enabled)) {
    runCommand(shell, command.id);
  }
}

void commandIcon(Shell& shell, std::string_view id, Icon icon, const std::string& more,
                 const std::string& text) {
  const Command& command = commandOf(shell, id);
  const bool on = command.checked && command.checked();
  if (button(text + "##" + command.id, {.icon = icon,
                                        .look = on ? ButtonLook::On : ButtonLook::Quiet,
                                        .enabled = command.enabled()})) {
    runCommand(shell, id);
  }
  tooltip(tipOf(command, more));
}

void commandButton(Shell& shell, std::string_view id, const std::string& text, ButtonStyle style) {
  const Command& command = commandOf(shell, id);
  style.enabled = style.enabled && command.enabled();
  if (button(text, style)) {
    runCommand(shell, id);
  }
  tooltip(tipOf(command, {}));
}

void commandPopup(Shell& shell, const char* id, const std::vector<std::string_view>& ids) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 12));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(12, 10));
  if (ImGui::BeginPopup(id)) {
    for (const std::string_view command : ids) {
      commandItem(shell, commandOf(shell, command));
    }
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace rexbox::editor
