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
  /// In place of those for music, and on a page, where the browser decodes it.
  std::string encoded;
};

inline constexpr std::uintmax_t maxSoundBytes = 768ULL << 20U;

/// Reads WAV, Ogg or FLAC of up to a minute.
Result<Sound> decodeSound(std::string_view bytes);

inline constexpr std::uintmax_t maxMusicBytes = 32ULL << 20U;

/// Whether it starts like one of the kinds that browsers play too: WAV, Ogg, FLAC or MP3.
bool looksLikeMusic(std::string_view bytes);
/// Checks its start, and keeps it encoded.
Result<Sound> readMusic(std::string bytes);

/// Decodes music piece by piece, round and round. Not on a page.
class MusicStream : NonCopyable {
 public:
  /// The bytes must outlive it.
  explicit MusicStream(std::string_view bytes);
  ~MusicStream();

  /// 0 if it cannot be played.
  int sampleRate() const;
  /// Left and right by turns. Short only if the file is damaged.
  std::vector<std::int16_t> next(int frames);

 private:
  struct Decoder;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace rexbox::io
