#pragma once

#include <cstdint>
#include <vector>

#include "io/files.hpp"

namespace rexbox::io {

/// Mono samples.
struct Sound {
  int sampleRate = 0;
  std::vector<std::int16_t> samples;
};

/// Reads WAV, Ogg or FLAC of up to a minute. The error names the file.
Result<Sound> readSound(const Path& file);

}  // namespace rexbox::io
