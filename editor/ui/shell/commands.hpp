#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/widgets/widgets.hpp"
#include "platform/input.hpp"

// One table gives the menus, the shortcuts, the buttons' tooltips and the shortcut sheet.
namespace rexbox::editor {

class Shell;

struct Shortcut {
  /// A GLFW key and modifier bits. A sign is given as a US keyboard types it, and matched by
  /// itself.
  int key = 0;
  int modifiers = 0;
};

struct Command {
  /// What code knows it by. Empty for a line between commands.
  std::string id;
  std::string label;
  /// The first is the one shown.
  std::vector<Shortcut> shortcuts;
  std::function<void()> run;
  std::function<bool()> enabled;
  /// Absent unless it is a switch or a choice.
  std::function<bool()> checked;
  /// For one that would only crowd a menu where it does not apply.
  bool hidesIfDisabled = false;
};

struct Menu {
  const char* title;
  std::vector<Command> commands;
};

/// Null if it is not among the menus of what is being edited.
const Command* findCommand(const Shell& shell, std::string_view id);
const Command& commandOf(const Shell& shell, std::string_view id);
/// "Ctrl+S", or nothing.
std::string shortcutOf(const Command& command);
/// Returns whether the key is a shortcut.
bool runShortcut(Shell& shell, const InputEvent& key);

/// Runs it after the frame, if it applies then.
void runCommand(Shell& shell, std::string_view id);
void commandItem(Shell& shell, const Command& command);
/// A quiet button that shows whether the command is on.
/// `more` follows the label and shortcut in its tooltip.
void commandIcon(Shell& shell, std::string_view id, Icon icon, const std::string& more = {},
                 const std::string& text = {});
void commandButton(Shell& shell, std::string_view id, const std::string& text, ButtonStyle style);
/// A popup of commands, which opens now if `opens`. An empty id is a line, and one that the menus
/// lack is left out. `more` draws further items.
void commandMenu(Shell& shell, const char* id, bool opens, const std::vector<std::string_view>& ids,
                 const std::function<void()>& more = {});

}  // namespace rexbox::editor
