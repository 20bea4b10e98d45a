#include "platform/page.hpp"

#include <array>

namespace rexbox::platform {

std::string withoutPageFolders(std::string text) {
  // Each is followed by one more folder, which is the page's own too.
  constexpr std::array<std::string_view, 4> starts{"/given/", "/folders/",
                                                   "/home/.local/share/rexbox/", "/share/"};
  for (const std::string_view start : starts) {
    for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
      const std::size_t end = text.find_first_of("/ ", at + start.size());
      const bool beginsPath =
          at == 0 || std::string_view(" \n\"(").find(text[at - 1]) != std::string_view::npos;
      if (beginsPath && end != std::string::npos && text[end] == '/') {
        text.erase(at, end + 1 - at);
      } else {
        ++at;
      }
    }
  }
  return text;
}

bool isOnUsersDisk(const io::Path& path) {
  if constexpr (onPage) {
    return isInOpenFolder(io::resolved(path));
  }
  return true;
}

}  // namespace rexbox::platform
