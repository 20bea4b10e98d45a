#pragma once

#include <GLFW/glfw3.h>

#include "editor/runner/app/app.hpp"
#include "editor/ui/shell/commands.hpp"

// The parts from which `menusOf` is put together.
namespace rexbox::editor {

using Keys = std::vector<Shortcut>;
inline constexpr int withCtrl = GLFW_MOD_CONTROL;
inline constexpr int withShift = GLFW_MOD_SHIFT;
inline constexpr int withAlt = GLFW_MOD_ALT;

using AppAction = std::function<void(App&)>;
using AppTest = std::function<bool(const App&)>;
using Applies = std::function<bool(const Draft&)>;

/// A Command, before it is tied to an app.
struct AppCommand {
  const char* id = "";
  const char* label = "";
  Keys shortcuts;
  AppAction run;
  /// What it needs of the sprite on show. Such a command rests in the other rooms.
  Applies applies;
  AppTest checked;
  bool needsPack = true;
  /// What it needs beyond the draft.
  AppTest possible;
  bool hidesIfDisabled = false;
};

inline AppCommand command(const char* id, const char* label, Keys keys, AppAction run,
                          Applies applies = {}, AppTest checked = {}) {
  return {id, label, std::move(keys), std::move(run), std::move(applies), std::move(checked)};
}

std::vector<Menu> menusOf(App& app);

/// Switches a setting on and off.
AppCommand setting(const char* id, const char* label, Keys keys, bool Settings::* flag);

/// course_commands.cpp
std::vector<AppCommand> courseCommands();
/// The arrows, N, Delete and Ctrl+D where a path or a pattern is on show. False for any other key.
bool editCourseByKey(App& app, const InputEvent& key, int dx, int dy);

// edit_commands.cpp
std::vector<AppCommand> editCommands();
std::vector<AppCommand> boxCommands();
std::vector<AppCommand> arrangeCommands();
std::vector<AppCommand> entityCommands();
std::vector<AppCommand> frameCommands();

}  // namespace rexbox::editor
