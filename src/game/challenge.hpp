#pragma once

#include <string>
#include <string_view>

#include "runner/replay/replay.hpp"

namespace rexbox::game {

// A run as the text at the end of a link: its pack's hash, mode, seed and inputs, and a checksum.

inline constexpr std::size_t maxChallengeLength = 16'000;

/// The replay must be sealed. Both functions word their errors as sentences for the player.
io::Result<std::string> encodeChallenge(const pack::Replay& replay);
io::Result<pack::Replay> decodeChallenge(std::string_view text);

}  // namespace rexbox::game
