#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/app.hpp"

// One table gives the menus, the shortcuts, the buttons' tooltips and the shortcut sheet.
namespace rexbox::editor {

struct Shortcut {
  /// A GLFW key and modifier bits.
  int key = 0;
  int modifiers = 0;
};

struct Command {
  /// Unique, so that a button can name it. Empty for a line between commands.
  std::string label;
  /// The first is the one shown.
  std::vector<Shortcut> shortcuts;
  std::function<void(App&)> run;
  /// What it needs besides an open pack.
  std::function<bool(const Draft&)> applies;
  std::function<bool(const App&)> checked;
  bool needsPack = true;
  /// What it needs beyond the draft.
  std::function<bool(const App&)> possible;
};

struct Menu {
  const char* title;
  std::vector<Command> commands;
};

/// command_table.cpp
const std::vector<Menu>& menus();
const Command& commandNamed(std::string_view label);
bool isEnabled(const App& app, const Command& command);
/// "Ctrl+S", or nothing.
std::string shortcutOf(const Command& command);
void runShortcut(App& app, const InputEvent& key);

/// Runs it after the frame, if it applies then.
void runCommand(App& app, std::string_view label);
void commandItem(App& app, const Command& command);
/// A quiet button that shows whether the command is on.
/// `more` follows the label and shortcut in its tooltip.
void commandIcon(App& app, std::string_view label, Icon icon, const std::string& more = {},
                 const std::string& text = {});
void commandButton(App& app, std::string_view label, const std::string& text, ButtonStyle style);
/// A popup of commands, opened with ImGui::OpenPopup(id). An empty label is a line.
void commandPopup(App& app, const char* id, const std::vector<std::string_view>& labels);

}  // namespace rexbox::editor
