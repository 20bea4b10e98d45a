#pragma once

#include <GLFW/glfw3.h>

#include "editor/app/app.hpp"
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

/// What must be open for a command to be offered.
enum class Scope : std::uint8_t { Anywhere, Document, Pack, Character };

/// A Command, before it is tied to an app.
struct AppCommand {
  const char* id = "";
  const char* label = "";
  Keys shortcuts;
  AppAction run;
  /// What it needs of the sprite on show. Such a command rests in the other rooms.
  Applies applies;
  AppTest checked;
  /// By default, that of its menu.
  std::optional<Scope> scope;
  /// What it needs beyond the draft.
  AppTest possible;
  bool hidesIfDisabled = false;
};

inline AppCommand command(const char* id, const char* label, Keys keys, AppAction run,
                          Applies applies = {}, AppTest checked = {}) {
  return {id, label, std::move(keys), std::move(run), std::move(applies), std::move(checked)};
}

inline AppCommand only(Scope scope, AppCommand narrowed) {
  narrowed.scope = scope;
  return narrowed;
}

/// An edit whose undo step has the command's label.
inline AppCommand editing(const char* id, const char* label, Keys keys, const Edit& edit,
                          Applies applies) {
  return command(
      id, label, std::move(keys),
      [label, edit](App& app) { app.bench()->document.edit(label, edit); }, std::move(applies));
}

/// For a character while one is open, and otherwise for a pack.
std::vector<Menu> menusOf(App& app);

/// Switches a setting on and off.
AppCommand setting(const char* id, const char* label, Keys keys, bool Settings::* flag);

/// course_commands.cpp
std::vector<AppCommand> courseCommands();
/// The arrows, N, Delete and Ctrl+D where a path or a pattern is on show. False for any other key.
bool editCourseByKey(App& app, const InputEvent& key, int dx, int dy);

// character_commands.cpp
std::vector<AppCommand> animationCommands();
std::vector<AppCommand> trackCommands();
std::vector<AppCommand> characterViewCommands();
/// The arrows and Delete where points or an opponent are on show. False for any other key.
bool editCharacterByKey(App& app, const InputEvent& key, int dx, int dy);

// entity_commands.cpp
std::vector<AppCommand> entityCommands();
/// Those for the frames of a pack's sprites alone.
std::vector<AppCommand> packFrameCommands();

// edit_commands.cpp
std::vector<AppCommand> editCommands();
std::vector<AppCommand> boxCommands();
std::vector<AppCommand> arrangeCommands();
std::vector<AppCommand> frameCommands();

}  // namespace rexbox::editor
