#include "base/io/sound.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace rexbox::io {

/// Bytes that libsndfile reads as it would a file.
struct MemoryFile {
  std::string_view bytes;
  sf_count_t position = 0;

  static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }
  static sf_count_t length(void* file) { return std::ssize(of(file).bytes); }
  static sf_count_t tell(void* file) { return of(file).position; }

  static sf_count_t seek(sf_count_t offset, int whence, void* file) {
    sf_count_t from = 0;
    if (whence != SEEK_SET) {
      from = whence == SEEK_CUR ? tell(file) : length(file);
    }
    of(file).position = from + std::clamp(offset, -from, length(file) - from);
    return tell(file);
  }

  static sf_count_t read(void* out, sf_count_t count, void* file) {
    const auto copied = static_cast<sf_count_t>(of(file).bytes.copy(
        static_cast<char*>(out), static_cast<std::size_t>(std::max<sf_count_t>(count, 0)),
        static_cast<std::size_t>(tell(file))));
    of(file).position += copied;
    return copied;
  }
};

/// An open sound file. Read it as floats: libsndfile does not scale float files to shorts.
struct OpenSound : NonCopyable {
  explicit OpenSound(std::string_view bytes)
      : file{bytes}, stream(sf_open_virtual(&access, SFM_READ, &info, &file), sf_close) {}

  MemoryFile file;
  SF_VIRTUAL_IO access{MemoryFile::length, MemoryFile::seek, MemoryFile::read, nullptr,
                       MemoryFile::tell};
  SF_INFO info{};
  std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> stream;
};

namespace {

constexpr int maxSampleRate = 192'000;
constexpr int maxChannels = 8;

bool isWithinLimits(const SF_INFO& info) {
  return info.samplerate <= maxSampleRate && info.channels <= maxChannels;
}

std::int16_t sampleOf(float level) {
  return static_cast<std::int16_t>(std::isfinite(level) ? std::clamp(level, -1.0F, 1.0F) * 32767
                                                        : 0);
}

}  // namespace

MusicStream::MusicStream(std::string_view bytes) : decoder_(std::make_unique<OpenSound>(bytes)) {}
MusicStream::~MusicStream() = default;

int MusicStream::sampleRate() const {
  const SF_INFO& info = decoder_->info;
  return decoder_->stream && isWithinLimits(info) ? info.samplerate : 0;
}

std::vector<std::int16_t> MusicStream::next(int frames) {
  const int channels = decoder_->info.channels;
  std::vector<std::int16_t> samples;
  std::vector<float> block(sampleRate() > 0 ? static_cast<std::size_t>(frames) * channels : 0);
  for (bool rewound = false; frames > 0 && !block.empty();) {
    const auto count =
        static_cast<int>(sf_readf_float(decoder_->stream.get(), block.data(), frames));
    if (count <= 0 && (rewound || sf_seek(decoder_->stream.get(), 0, SEEK_SET) != 0)) {
      break;
    }
    rewound = count <= 0;
    for (int frame = 0; frame < count; ++frame, --frames) {
      const std::size_t left = static_cast<std::size_t>(frame) * channels;
      samples.push_back(sampleOf(block[left]));
      samples.push_back(sampleOf(block[channels > 1 ? left + 1 : left]));
    }
  }
  return samples;
}

Result<Sound> readMusic(std::string bytes) {
  if (!looksLikeMusic(bytes) || MusicStream(bytes).next(1).empty()) {
    return Error{fmt::format(
        "it is not an Ogg, MP3, FLAC or WAV file of up to {} Hz and {} channels, or it is damaged",
        maxSampleRate, maxChannels)};
  }
  return Sound{.encoded = std::move(bytes)};
}

Result<Sound> decodeSound(std::string_view bytes) {
  constexpr sf_count_t maxSoundSeconds = 60;
  const Error overTheLimit{fmt::format("it is over the limit of {} s, {} Hz and {} channels",
                                       maxSoundSeconds, maxSampleRate, maxChannels)};
  const OpenSound open(bytes);
  const SF_INFO& info = open.info;
  if (!open.stream) {
    return Error{"it is not a WAV, Ogg or FLAC sound, or it is damaged"};
  }
  if (!isWithinLimits(info)) {
    return overTheLimit;
  }
  Sound sound{info.samplerate, {}};
  constexpr sf_count_t blockFrames = 4096;
  std::vector<float> block(static_cast<std::size_t>(blockFrames * info.channels));
  while (const sf_count_t frames = sf_readf_float(open.stream.get(), block.data(), blockFrames)) {
    // Counted here, because a file that was written as a stream does not state its length.
    if (std::ssize(sound.samples) + frames > maxSoundSeconds * info.samplerate) {
      return overTheLimit;
    }
    for (sf_count_t frame = 0; frame < frames; ++frame) {
      float sum = 0;
      for (int channel = 0; channel < info.channels; ++channel) {
        sum += block[static_cast<std::size_t>((frame * info.channels) + channel)];
      }
      sound.samples.push_back(sampleOf(sum / static_cast<float>(info.channels)));
    }
  }
  if (sound.samples.empty()) {
    return Error{"it holds no sound"};
  }
  return sound;
}

}  // namespace rexbox::io
