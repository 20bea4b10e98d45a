#pragma once

#include <GLFW/glfw3.h>

#include "editor/ui/workbench/workbench.hpp"

// The tables from which a workbench makes its menus.
namespace rexbox::editor {

using Keys = std::vector<Shortcut>;
inline constexpr int withCtrl = GLFW_MOD_CONTROL;
inline constexpr int withShift = GLFW_MOD_SHIFT;
inline constexpr int withAlt = GLFW_MOD_ALT;

inline bool isDeleteKey(const InputEvent& key) {
  return key.code == GLFW_KEY_DELETE || key.code == GLFW_KEY_BACKSPACE;
}

using Applies = std::function<bool(const Draft&)>;

/// A command, before it is tied to a workbench. An empty row is a line in the menu.
template <class Bench>
struct CommandRow {
  using Run = std::function<void(Bench&)>;
  using Test = std::function<bool(const Bench&)>;

  const char* id = "";
  const char* label = "";
  Keys shortcuts;
  Run run;
  /// What it needs of the sprite on show. With this, it is disabled in views that show no sprite.
  Applies applies;
  Test checked;
  /// Whatever else it needs.
  Test possible;
  bool hidesIfDisabled = false;
  bool aboutSharedBoxes = false;

  /// An edit whose undo step has the command's label.
  static CommandRow editing(const char* id, const char* label, Keys keys, const Edit& edit,
                            Applies applies = {}) {
    return {id, label, std::move(keys),
            [label, edit](Bench& bench) { bench.document.edit(label, edit); }, std::move(applies)};
  }

  /// Switches a setting on and off.
  static CommandRow setting(const char* id, const char* label, const Keys& keys,
                            bool Settings::* flag) {
    return {
        .id = id,
        .label = label,
        .shortcuts = keys,
        .run = [flag](Bench& bench) { bench.shell.settings.*flag = !(bench.shell.settings.*flag); },
        .checked = [flag](const Bench& bench) { return bench.shell.settings.*flag; }};
  }

  /// Opens the dock at one of the workbench's tabs, with Ctrl and a key.
  static CommandRow docking(const char* id, const char* label, int key, auto tab) {
    const auto show = [tab](Bench& bench) {
      bench.dockTab = tab;
      bench.shell.settings.dockOpen = true;
    };
    return {id, label, {{key, withCtrl}}, show};
  }

  bool isEnabled(const Bench& bench) const {
    if (applies && !(bench.showsSprites() && applies(bench.document.draft()))) {
      return false;
    }
    return !possible || possible(bench);
  }
};

/// The menu with these commands at its end.
template <class Bench>
Menu withRows(Menu menu, Bench& bench, const std::vector<CommandRow<Bench>>& rows) {
  for (const CommandRow<Bench>& row : rows) {
    if (row.aboutSharedBoxes && bench.document.draft().info().framesOwnBoxes) {
      continue;
    }
    Command command{row.id, row.label, row.shortcuts, [&bench, run = row.run] { run(bench); },
                    [&bench, row] { return row.isEnabled(bench); }};
    if (row.checked) {
      command.checked = [&bench, checked = row.checked] { return checked(bench); };
    }
    command.hidesIfDisabled = row.hidesIfDisabled;
    menu.commands.push_back(std::move(command));
  }
  return menu;
}

// edit_commands.cpp: the menus that every workbench has.
Menu editMenu(Workbench& bench);
Menu boxMenu(Workbench& bench);
Menu arrangeMenu(Workbench& bench);
Menu frameMenu(Workbench& bench);
/// Adds the zoom and the canvas's settings to a workbench's own views.
Menu viewMenu(Workbench& bench, Menu views);

}  // namespace rexbox::editor
