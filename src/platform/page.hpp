#pragma once

#include <string>
#include <string_view>
#include <vector>

// What a web page does in place of reading and writing the user's disk. The functions exist only
// there, so call them under `if constexpr (onPage)`.
namespace rexbox::platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool onPage = true;
#else
inline constexpr bool onPage = false;
#endif

void download(const std::string& name, std::string_view bytes);

/// Opens the browser's picker: for files with these endings, or with none for a folder. The choice
/// comes as a `Picked` event, with the paths of copies.
void pickFiles(const std::vector<std::string>& endings, bool several);

}  // namespace rexbox::platform
