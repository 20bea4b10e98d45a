#include "game/challenge.hpp"

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"

namespace rexbox::game {

namespace {

/// Format 1 has a bit for jump and one for duck. Format 2 adds one for attack.
constexpr std::uint64_t newestLinkFormat = 2;
/// This is over four hours of play, which still takes only a moment to simulate.
constexpr std::uint64_t maxChallengeTicks = 1'000'000;

/// Appends a number at seven bits to a byte, with the top bit set on all but the last.
void putVarint(std::string& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) {
    out += static_cast<char>(number | 0x80U);
  }
  out += static_cast<char>(number);
}

std::uint64_t takeVarint(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; !bytes.empty() && shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) {
      break;
    }
  }
  return number;
}

std::string withChecksum(std::string bytes) {
  io::putNumber(bytes, io::crcOf(bytes), 4);
  return bytes;
}

std::uint64_t bitsOf(bool first, bool second) {
  return (first ? 1U : 0U) | (second ? 2U : 0U);
}

}  // namespace

io::Result<std::string> encodeChallenge(const pack::Replay& replay) {
  const bool attacks = std::ranges::any_of(replay.inputs.changes(),
                                           [](const auto& each) { return each.input.attack; });
  const std::uint64_t format = attacks ? 2 : 1;
  std::string bytes;
  for (const std::uint64_t number :
       {format, replay.packHash.value_or(0), bitsOf(replay.mode.slow, replay.mode.audioCues),
        replay.seed, std::uint64_t{replay.ticks}}) {
    putVarint(bytes, number);
  }
  std::uint64_t last = 0;
  for (const auto& [tick, input] : replay.inputs.changes()) {
    putVarint(bytes, ((tick - last) << (format + 1)) | bitsOf(input.jump, input.duck) |
                         (input.attack ? 4U : 0U));
    last = tick;
  }
  std::string text = io::toUrlBase64(withChecksum(std::move(bytes)));
  if (text.size() > maxChallengeLength || replay.ticks > maxChallengeTicks) {
    return io::Error{"That run is too long to fit in a link."};
  }
  return text;
}

io::Result<pack::Replay> decodeChallenge(std::string_view text) {
  const io::Error damaged{"This challenge link is damaged or cut short. Ask for it again."};
  const io::Error tooLong{"This challenge link is too long to be played.", io::Cause::TooLarge};
  if (text.size() > maxChallengeLength) {
    return tooLong;
  }
  const std::string all = io::fromUrlBase64(std::string(text));
  std::string_view bytes = std::string_view(all).substr(0, all.size() - 4);
  if (all.size() <= 4 || io::toUrlBase64(all) != text || withChecksum(std::string(bytes)) != all) {
    return damaged;
  }
  const std::uint64_t format = takeVarint(bytes);
  if (format == 0 || format > newestLinkFormat) {
    return io::Error{"This challenge link needs a newer version of the page."};
  }
  pack::Replay replay{.packHash = takeVarint(bytes)};
  const std::uint64_t mode = takeVarint(bytes);
  replay.mode = {(mode & 1U) != 0, (mode & 2U) != 0};
  replay.seed = takeVarint(bytes);
  const std::uint64_t ticks = takeVarint(bytes);
  if (ticks > maxChallengeTicks) {
    return tooLong;
  }
  replay.ticks = static_cast<std::uint32_t>(ticks);
  for (std::uint64_t tick = 0; !bytes.empty();) {
    const std::uint64_t change = takeVarint(bytes);
    tick += change >> (format + 1);
    if (tick > ticks) {
      return damaged;
    }
    replay.inputs.hold(static_cast<std::uint32_t>(tick),
                       {.jump = (change & 1U) != 0,
                        .duck = (change & 2U) != 0,
                        .attack = format > 1 && (change & 4U) != 0});
  }
  return replay;
}

}  // namespace rexbox::game
