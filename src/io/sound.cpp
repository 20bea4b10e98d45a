#include "io/sound.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace rexbox::io {

Result<Sound> readSound(const Path& file) {
  constexpr sf_count_t longestSeconds = 60;
  constexpr int highestRate = 192'000;
  constexpr int mostChannels = 8;
  const auto problem = [&](const std::string& reason) {
    return Error{fmt::format("cannot read {}: {}", file.string(), reason)};
  };
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> stream(
      isFile(file) ? sf_open(file.c_str(), SFM_READ, &info) : nullptr, sf_close);
  if (!stream) {
    return problem("it is not a WAV, Ogg or FLAC sound, or it is damaged");
  }
  if (info.samplerate > highestRate || info.channels > mostChannels ||
      info.frames > longestSeconds * info.samplerate) {
    return problem(fmt::format("it is over the limit of {} s, {} Hz and {} channels",
                               longestSeconds, highestRate, mostChannels));
  }
  Sound sound{info.samplerate, {}};
  // Read as floats: libsndfile does not scale float files when asked for shorts.
  constexpr sf_count_t blockFrames = 4096;
  std::vector<float> block(static_cast<std::size_t>(blockFrames * info.channels));
  while (const sf_count_t frames = sf_readf_float(stream.get(), block.data(), blockFrames)) {
    for (sf_count_t frame = 0; frame < frames; ++frame) {
      float sum = 0;
      for (int channel = 0; channel < info.channels; ++channel) {
        sum += block[static_cast<std::size_t>((frame * info.channels) + channel)];
      }
      const float level = std::isfinite(sum) ? sum / static_cast<float>(info.channels) : 0;
      sound.samples.push_back(static_cast<std::int16_t>(std::clamp(level, -1.0F, 1.0F) * 32767));
    }
  }
  if (sound.samples.empty()) {
    return problem("it holds no sound");
  }
  return sound;
}

}  // namespace rexbox::io
