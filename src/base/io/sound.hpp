#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/io/files.hpp"

namespace rexbox::io {

/// Mono samples.
struct Sound {
  int sampleRate = 0;
  std::vector<std::int16_t> samples;
  /// The file's bytes. Music has them instead of `samples`, and so does every sound on a page.
  std::string encoded;
};

inline constexpr std::uintmax_t maxSoundBytes = 768ULL << 20U;

/// Reads WAV, Ogg or FLAC of up to a minute.
Result<Sound> decodeSound(std::string_view bytes);

inline constexpr std::uintmax_t maxMusicBytes = 32ULL << 20U;

/// Whether the bytes start like a format that browsers play too: WAV, Ogg, FLAC or MP3.
inline bool looksLikeMusic(std::string_view bytes) {
  const bool mpegFrame = bytes.size() > 1 && bytes[0] == '\xFF' &&
                         (static_cast<unsigned char>(bytes[1]) & 0xE0U) == 0xE0U;
  return mpegFrame || bytes.starts_with("RIFF") || bytes.starts_with("OggS") ||
         bytes.starts_with("fLaC") || bytes.starts_with("ID3");
}

/// Checks the start of a music file, and keeps it encoded.
Result<Sound> readMusic(std::string bytes);

struct OpenSound;

/// Decodes music piece by piece, in a loop. Not available on a page.
class MusicStream : NonCopyable {
 public:
  /// The bytes must outlive the stream.
  explicit MusicStream(std::string_view bytes);
  ~MusicStream();

  /// 0 if the music cannot be played.
  int sampleRate() const;
  /// The next interleaved stereo samples. Fewer than asked for only if the file is damaged.
  std::vector<std::int16_t> next(int frames);

 private:
  std::unique_ptr<OpenSound> decoder_;
};

}  // namespace rexbox::io
