#include "editor/ui/commands.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <map>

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

/// The arrows move the selected boxes, or the T-rex of the probe.
bool nudge(App& app, const InputEvent& key) {
  const int stride = (key.modifiers & GLFW_MOD_SHIFT) != 0 ? 10 : 1;
  const auto along = [&](int less, int more) {
    return (key.code == more ? stride : 0) - (key.code == less ? stride : 0);
  };
  const int dx = along(GLFW_KEY_LEFT, GLFW_KEY_RIGHT);
  const int dy = along(GLFW_KEY_UP, GLFW_KEY_DOWN);
  if (!app.work || (dx == 0 && dy == 0)) {
    return false;
  }
  Workspace& work = *app.work;
  if (work.mode == CanvasMode::Probe && work.probeAt) {
    work.probeAt = Point{work.probeAt->x + real(dx), work.probeAt->y + real(dy)};
  } else if (work.mode == CanvasMode::Boxes) {
    // The app commits when the key is let go, so that holding it makes one step.
    if (!key.repeat) {
      work.document.commit();
    }
    work.document.amend("Nudge", [&](Draft& draft) { moveBoxes(draft, dx, dy); });
  }
  return true;
}

bool worksWhileTyping(const InputEvent& key) {
  const bool editsText =
      std::string_view("ACVXYZ").find(static_cast<char>(key.code)) != std::string_view::npos;
  return (key.modifiers & GLFW_MOD_CONTROL) != 0 && key.code <= GLFW_KEY_Z && !editsText;
}

}  // namespace

const Command& commandNamed(std::string_view label) {
  static const std::map<std::string_view, const Command*> byLabel = [] {
    std::map<std::string_view, const Command*> all;
    for (const Menu& menu : menus()) {
      for (const Command& command : menu.commands) {
        all.emplace(command.label, &command);
      }
    }
    return all;
  }();
  assert(byLabel.contains(label));
  return *byLabel.at(label);
}

bool isEnabled(const App& app, const Command& command) {
  return !command.needsPack ||
         (app.work && (!command.applies || command.applies(app.work->document.draft())) &&
          (!command.possible || command.possible(app)));
}

std::string shortcutOf(const Command& command) {
  if (command.shortcuts.empty()) {
    return {};
  }
  const auto [key, modifiers] = command.shortcuts.front();
  return fmt::format("{}{}{}", (modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "",
                     (modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "", keyName(key));
}

void runShortcut(App& app, const InputEvent& key) {
  if (app.typing() ? !worksWhileTyping(key) : nudge(app, key)) {
    return;
  }
  const int modifiers = key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT);
  for (const Menu& menu : menus()) {
    for (const Command& command : menu.commands) {
      if (std::any_of(
              command.shortcuts.begin(), command.shortcuts.end(),
              [&](Shortcut each) { return each.key == key.code && each.modifiers == modifiers; }) &&
          !(key.repeat && command.checked)) {
        closePopups(0);
        releaseActiveItem();
        runCommand(app, command.label);
      }
    }
  }
}

void runCommand(App& app, std::string_view label) {
  app.later([&command = commandNamed(label)](App& each) {
    if (isEnabled(each, command)) {
      command.run(each);
    }
  });
}

void commandItem(App& app, const Command& command) {
  if (command.label.empty()) {
    ImGui::Separator();
    return;
  }
  const bool enabled = isEnabled(app, command);
  if (ImGui::MenuItem(command.label.c_str(), shortcutOf(command).c_str(),
                      enabled && command.checked && command.checked(app), enabled)) {
    runCommand(app, command.label);
  }
}

void commandIcon(App& app, std::string_view label, Icon icon, const std::string& more,
                 const std::string& text) {
  const Command& command = commandNamed(label);
  const bool on = command.checked && command.checked(app);
  if (button(text + "##" + command.label, {.icon = icon,
                                           .look = on ? Look::On : Look::Quiet,
                                           .enabled = isEnabled(app, command)})) {
    runCommand(app, label);
  }
  tooltip(tipOf(command, more));
}

void commandButton(App& app, std::string_view label, const std::string& text, ButtonStyle style) {
  const Command& command = commandNamed(label);
  style.enabled = style.enabled && isEnabled(app, command);
  if (button(text, style)) {
    runCommand(app, label);
  }
  tooltip(tipOf(command, {}));
}

void commandPopup(App& app, const char* id, const std::vector<std::string_view>& labels) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 12));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(12, 10));
  if (ImGui::BeginPopup(id)) {
    for (const std::string_view label : labels) {
      commandItem(app, commandNamed(label));
    }
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace rexbox::editor
