#include "sprite/formats/project.hpp"

#include <algorithm>

#include "base/io/folders.hpp"

namespace rexbox::sprite {
namespace {

/// How far above a file its project reaches if no folder is marked as one.
constexpr int unmarkedProjectLevels = 2;

bool marksProject(const io::Path& entry) {
  const io::Path name = entry.filename();
  return name == ".git" || name == ".hg" || name == ".svn" || name == "project.godot" ||
         name == "ProjectSettings" || name.extension() == ".tiled-project" ||
         name.extension() == ".yyp";
}

bool holdsHomeFolder(const io::Path& folder) {
  return folder == folder.root_path() || io::isInside(io::homeFolder(), folder);
}

}  // namespace

io::Path projectFolderOf(const io::Path& file) {
  const io::Path own = io::resolved(file.parent_path() / ".");
  io::Path marked;
  io::Path nearby = own;
  int level = 0;
  for (io::Path folder = own; !holdsHomeFolder(folder); folder = folder.parent_path()) {
    if (std::ranges::any_of(io::listFolder(folder), marksProject)) {
      marked = folder;
    }
    // A folder at the top of the disk, such as /tmp or /mnt, holds unrelated things.
    if (level <= unmarkedProjectLevels && folder.parent_path() != folder.root_path()) {
      nearby = folder;
    }
    ++level;
  }
  return marked.empty() ? nearby : marked;
}

bool isInProject(const io::Path& file, const io::Path& project) {
  if (holdsHomeFolder(project)) {
    return io::resolved(file).parent_path() == project;
  }
  return io::isInside(file, project);
}

}  // namespace rexbox::sprite
