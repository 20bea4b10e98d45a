#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/io/files.hpp"

namespace rexbox::io {

/// Mono samples.
struct Sound {
  int sampleRate = 0;
  std::vector<std::int16_t> samples;
  /// In place of those on a page, where the browser decodes it.
  std::string encoded;
};

inline constexpr std::uintmax_t maxSoundBytes = 768ULL << 20U;

/// Reads WAV, Ogg or FLAC of up to a minute.
Result<Sound> decodeSound(std::string_view bytes);

}  // namespace rexbox::io
