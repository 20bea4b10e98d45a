#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/io/files.hpp"

// What a web page does in place of reading and writing the user's disk.
namespace rexbox::platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool onPage = true;
#else
inline constexpr bool onPage = false;
#endif

/// The text without the folders in which a page keeps files, which mean nothing to its user.
std::string withoutPageFolders(std::string text);
/// A message as the user should see it.
inline std::string forUser(const std::string& text) {
  return onPage ? withoutPageFolders(text) : text;
}
/// False for a page's own storage, and for the copies of files that it was given.
bool isOnUsersDisk(const io::Path& path);

// The rest exists only on a page, so call it under `if constexpr (onPage)`.

void download(const std::string& name, std::string_view bytes);

/// Opens the browser's picker: for files with these endings, or with none for a folder. The choice
/// comes as a `Picked` event, with the paths of copies or of an open folder.
void pickFiles(const std::vector<std::string>& endings, bool several);

/// Whether the browser can open a real folder. The page then keeps a path in step with it.
bool canOpenFolders();
bool isInOpenFolder(const io::Path& path);
/// The paths of the folders that were opened on earlier visits, and are not open now.
std::vector<io::Path> closedFolders();
/// Asks the browser for such a folder again. It comes as a `Picked` event.
void reopenFolder(const io::Path& folder);
void forgetFolder(const io::Path& folder);

/// What the user should know of the browser's storage. Empty if it will be kept.
std::string storageWarning();

}  // namespace rexbox::platform
