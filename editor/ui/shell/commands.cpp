#include "editor/ui/shell/commands.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/focus.hpp"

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

/// The sign that a shortcut stands for, or 0 if its key is no sign.
char32_t signOf(Shortcut shortcut) {
  constexpr std::string_view plain = "-=[],./";
  constexpr std::string_view shifted = "_+{}<>?";
  const std::size_t at =
      shortcut.key < 0x80 ? plain.find(static_cast<char>(shortcut.key)) : plain.npos;
  const std::string_view signs = (shortcut.modifiers & GLFW_MOD_SHIFT) != 0 ? shifted : plain;
  return at == plain.npos ? 0 : signs[at];
}

/// Signs are in other places, and need other shifts, on each keyboard.
bool matchesByCharacter(Shortcut shortcut, const InputEvent& key) {
  return key.character != 0 && signOf(shortcut) == key.character &&
         ((shortcut.modifiers ^ key.modifiers) & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == 0;
}

bool matchesByKey(Shortcut shortcut, const InputEvent& key) {
  // A Greek or Cyrillic layout has letters where the signs are, so there the place counts. The
  // codes of the comma and the full stop already follow the layout.
  constexpr char32_t firstGreek = 0x370;
  const bool typesAnother = signOf(shortcut) != 0 && key.character != 0 &&
                            key.character < firstGreek && key.code != ',' && key.code != '.';
  return shortcut.key == key.code && !typesAnother &&
         shortcut.modifiers == (key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT));
}

const Command* commandFor(const Shell& shell, const InputEvent& key) {
  for (const auto matches : {matchesByCharacter, matchesByKey}) {
    for (const Menu& menu : shell.menus) {
      for (const Command& command : menu.commands) {
        if (std::ranges::any_of(command.shortcuts,
                                [&](Shortcut each) { return matches(each, key); })) {
          return &command;
        }
      }
    }
  }
  return nullptr;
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

const Command* findCommand(const Shell& shell, std::string_view id) {
  for (const Menu& menu : shell.menus) {
    if (const auto found = std::ranges::find(menu.commands, id, &Command::id);
        found != menu.commands.end()) {
      return &*found;
    }
  }
  return nullptr;
}

const Command& commandOf(const Shell& shell, std::string_view id) {
  if (const Command* command = findCommand(shell, id)) {
    return *command;
  }
  throw std::logic_error("there is no command " + std::string(id));
}

std::string shortcutOf(const Command& command) {
  if (command.shortcuts.empty()) {
    return {};
  }
  const auto [key, modifiers] = command.shortcuts.front();
  const bool shifted = (modifiers & GLFW_MOD_SHIFT) != 0;
  const auto sign = static_cast<int>(signOf({key, modifiers}));
  return fmt::format("{}{}{}{}", (modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "",
                     (modifiers & GLFW_MOD_ALT) != 0 ? "Alt+" : "",
                     shifted && sign == 0 ? "Shift+" : "", keyName(sign != 0 ? sign : key));
}

bool runShortcut(Shell& shell, const InputEvent& key) {
  const Command* command =
      !shell.typing() || worksWhileTyping(key) ? commandFor(shell, key) : nullptr;
  if (command != nullptr && !(key.repeat && command->checked)) {
    closePopups(0);
    releaseActiveItem();
    dropFocus();
    runCommand(shell, command->id);
  }
  return command != nullptr;
}

void runCommand(Shell& shell, std::string_view id) {
  shell.later([&shell, known = commandOf(shell, id).id] {
    // By then the menus may be those of another document.
    if (const Command* command = findCommand(shell, known);
        command != nullptr && command->enabled()) {
      // A copy, because a command that opens another document replaces the menus.
      const Action run = command->run;
      run();
    }
  });
}

void commandItem(Shell& shell, const Command& command) {
  if (command.id.empty()) {
    ImGui::Separator();
    return;
  }
  const bool enabled = command.enabled();
  if (!enabled && command.hidesIfDisabled) {
    return;
  }
  const bool checked = enabled && command.checked && command.checked();
  if (menuItem(command.id, command.label, checked, enabled, shortcutOf(command))) {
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

void commandMenu(Shell& shell, const char* id, bool opens, const std::vector<std::string_view>& ids,
                 const std::function<void()>& more) {
  if (opens) {
    ImGui::OpenPopup(id);
  }
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 12));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(12, 10));
  if (ImGui::BeginPopup(id)) {
    if (ImGui::IsWindowAppearing()) {
      focusIntoPopup();
    }
    const float top = ImGui::GetCursorPosY();
    bool wantsLine = false;
    for (const std::string_view each : ids) {
      const Command* command = each.empty() ? nullptr : findCommand(shell, each);
      wantsLine = wantsLine || (each.empty() && ImGui::GetCursorPosY() > top);
      if (command != nullptr && std::exchange(wantsLine, false)) {
        ImGui::Separator();
      }
      if (command != nullptr) {
        commandItem(shell, *command);
      }
    }
    if (more) {
      more();
    }
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace rexbox::editor
