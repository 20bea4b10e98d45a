#pragma once

#include <string>

#include "base/io/result.hpp"

namespace rexbox::editor {

/// Opens the window and runs the editor until the user quits. An empty `reference` shows the start
/// screen.
io::Failure runEditor(const std::string& reference);

}  // namespace rexbox::editor
