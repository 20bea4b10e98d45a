#pragma once

#include "editor/runner/workbench/pack_workbench.hpp"

namespace rexbox::editor {

/// Runs `share` once the pack is known to have no fairness errors, or the user chooses to go on.
void checkBeforeSharing(PackWorkbench& bench, const Action& share);

}  // namespace rexbox::editor
