#pragma once

#include <GLFW/glfw3.h>

#include "editor/ui/commands.hpp"

// The parts from which `menus` is put together.
namespace rexbox::editor {

using Keys = std::vector<Shortcut>;
inline constexpr int withCtrl = GLFW_MOD_CONTROL;
inline constexpr int withShift = GLFW_MOD_SHIFT;

/// Switches a setting on and off.
Command setting(const char* label, Keys keys, bool Settings::* flag);

// edit_commands.cpp
std::vector<Command> editCommands();
std::vector<Command> boxCommands();
std::vector<Command> entityCommands();
std::vector<Command> frameCommands();

}  // namespace rexbox::editor
