#pragma once

#include "editor/runner/workbench/pack_workbench.hpp"
#include "editor/ui/workbench/command_row.hpp"

// The parts from which a pack's menus are put together.
namespace rexbox::editor {

using PackRow = CommandRow<PackWorkbench>;

// entity_commands.cpp
std::vector<PackRow> entityCommands();
/// The commands that hand the frames of one of the T-rex's poses to another.
std::vector<PackRow> poseCommands();

// course_commands.cpp
std::vector<PackRow> courseCommands();

}  // namespace rexbox::editor
