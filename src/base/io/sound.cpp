#include "base/io/sound.hpp"

#include <algorithm>
#include <array>

namespace rexbox::io {

bool looksLikeMusic(std::string_view bytes) {
  const bool mpegFrame = bytes.size() > 1 && bytes[0] == '\xFF' &&
                         (static_cast<unsigned char>(bytes[1]) & 0xE0U) == 0xE0U;
  return mpegFrame ||
         std::ranges::any_of(std::array{"RIFF", "OggS", "fLaC", "ID3"},
                             [&](const char* magic) { return bytes.starts_with(magic); });
}

}  // namespace rexbox::io
