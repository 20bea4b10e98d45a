#pragma once

#include "base/io/files.hpp"

namespace rexbox::io {

/// The folder with the bundled `data/` and `assets/`: $REXBOX_SHARE_DIR, or else found from the
/// running program, so that an installation can be moved.
Path shareFolder();
/// Where shareFolder looks last, for other programs that link the library.
void setLinkedShareFolder(const Path& folder);
/// The folder that holds the running program.
Path programFolder();

/// Rexbox's own folder under each XDG base folder. They may not exist yet.
Path userDataFolder();
Path userConfigFolder();
Path userStateFolder();
/// Where installed packs live.
Path userPackFolder();
Path homeFolder();

/// The first of these font files that is installed, or nothing.
std::string findFont(std::initializer_list<const char*> names);

}  // namespace rexbox::io
