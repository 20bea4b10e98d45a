#include "base/io/sound.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace rexbox::io {

namespace {

/// Bytes that libsndfile reads as it would a file.
struct MemoryFile {
  std::string_view bytes;
  sf_count_t position = 0;

  static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }
  static sf_count_t length(void* file) { return std::ssize(of(file).bytes); }
  static sf_count_t tell(void* file) { return of(file).position; }

  static sf_count_t seek(sf_count_t offset, int whence, void* file) {
    const sf_count_t from =
        whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? tell(file) : length(file));
    return of(file).position = from + std::clamp(offset, -from, length(file) - from);
  }

  static sf_count_t read(void* out, sf_count_t count, void* file) {
    const auto copied = static_cast<sf_count_t>(of(file).bytes.copy(
        static_cast<char*>(out), static_cast<std::size_t>(std::max<sf_count_t>(count, 0)),
        static_cast<std::size_t>(tell(file))));
    of(file).position += copied;
    return copied;
  }
};

}  // namespace

Result<Sound> decodeSound(std::string_view bytes) {
  constexpr sf_count_t longestSeconds = 60;
  constexpr int highestRate = 192'000;
  constexpr int mostChannels = 8;
  const auto overTheLimit = [&] {
    return Error{fmt::format("it is over the limit of {} s, {} Hz and {} channels", longestSeconds,
                             highestRate, mostChannels)};
  };
  MemoryFile file{bytes};
  SF_VIRTUAL_IO access{MemoryFile::length, MemoryFile::seek, MemoryFile::read, nullptr,
                       MemoryFile::tell};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> stream(
      sf_open_virtual(&access, SFM_READ, &info, &file), sf_close);
  if (!stream) {
    return Error{"it is not a WAV, Ogg or FLAC sound, or it is damaged"};
  }
  if (info.samplerate > highestRate || info.channels > mostChannels) {
    return overTheLimit();
  }
  Sound sound{info.samplerate, {}};
  // Read as floats: libsndfile does not scale float files when asked for shorts.
  constexpr sf_count_t blockFrames = 4096;
  std::vector<float> block(static_cast<std::size_t>(blockFrames * info.channels));
  while (const sf_count_t frames = sf_readf_float(stream.get(), block.data(), blockFrames)) {
    // Counted here, because a file that was written as a stream does not state its length.
    if (std::ssize(sound.samples) + frames > longestSeconds * info.samplerate) {
      return overTheLimit();
    }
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
    return Error{"it holds no sound"};
  }
  return sound;
}

}  // namespace rexbox::io
