#pragma once

#include "base/io/files.hpp"

// Which files an imported file may name. docs/safety.md states the rule.
namespace rexbox::sprite {

/// The resolved folder of the project that a file belongs to.
io::Path projectFolderOf(const io::Path& file);

/// Whether `file` is part of a project, once links are followed.
bool isInProject(const io::Path& file, const io::Path& project);

}  // namespace rexbox::sprite
