#include "base/io/folders.hpp"

#include <array>
#include <cstdlib>

namespace rexbox::io {
namespace {

/// Empty unless the variable holds an absolute path, as the XDG specification asks.
Path folderFromEnvironment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && Path(value).is_absolute() ? Path(value) : Path();
}

Path xdgFolder(const char* variable, const char* belowHome) {
  const Path base = folderFromEnvironment(variable);
  return (base.empty() ? homeFolder() / belowHome : base) / "rexbox";
}

Path& linkedShareFolder() {
  static Path folder = REXBOX_SOURCE_DIR;
  return folder;
}

}  // namespace

Path programFolder() {
  std::error_code error;
  return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

void setLinkedShareFolder(const Path& folder) {
  linkedShareFolder() = folder;
}

Path shareFolder() {
  if (const char* chosen = std::getenv("REXBOX_SHARE_DIR"); chosen != nullptr && *chosen != 0) {
    return resolved(chosen);
  }
  // An installation, then a build folder inside a checkout that may have moved.
  for (const char* relative : {REXBOX_SHARE_FROM_BIN, "../.."}) {
    if (const Path folder = programFolder() / relative;
        isFile(folder / "data/schemas/obstacles.schema.json") && isFolder(folder / "assets")) {
      return resolved(folder);
    }
  }
  return resolved(linkedShareFolder());
}

Path homeFolder() {
  const Path home = folderFromEnvironment("HOME");
  return home.empty() ? resolved(".") : home;
}

Path userDataFolder() {
  return xdgFolder("XDG_DATA_HOME", ".local/share");
}

Path userConfigFolder() {
  return xdgFolder("XDG_CONFIG_HOME", ".config");
}

Path userStateFolder() {
  return xdgFolder("XDG_STATE_HOME", ".local/state");
}

Path userPackFolder() {
  return userDataFolder() / "packs";
}

std::string findFont(std::initializer_list<const char*> names) {
  const std::array<Path, 3> roots{"/usr/share/fonts", "/usr/local/share/fonts",
                                  userDataFolder().parent_path() / "fonts"};
  for (const char* name : names) {
    for (const Path& root : roots) {
      std::error_code error;
      for (std::filesystem::recursive_directory_iterator entry(root, error), end;
           !error && entry != end; entry.increment(error)) {
        if (entry->path().filename() == name && isFile(entry->path())) {
          return entry->path().string();
        }
      }
    }
  }
  return {};
}

}  // namespace rexbox::io
