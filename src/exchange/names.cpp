#include "exchange/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <vector>

#include "io/text.hpp"

namespace rexbox::exchange {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t longestName = 56;

/// In lower case, split at punctuation and at the humps of camelCase.
Words wordsOf(std::string_view name) {
  Words words;
  unsigned char previous = ' ';
  for (const char letter : io::printable(name)) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool foreign = byte >= 0x80;
    if (foreign || std::isalnum(byte) != 0) {
      const bool follows = previous >= 0x80 || std::isalnum(previous) != 0;
      if (!follows || (std::islower(previous) != 0 && std::isupper(byte) != 0)) {
        words.emplace_back();
      }
      words.back() += foreign ? letter : static_cast<char>(std::tolower(byte));
    }
    previous = byte;
  }
  return words;
}

std::string joinedWords(std::string_view name, std::string_view separator) {
  std::string text = fmt::format("{}", fmt::join(wordsOf(name), separator));
  std::size_t length = std::min(text.size(), longestName);
  // Never cut inside a UTF-8 character.
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
    --length;
  }
  text.resize(length);
  return text;
}

/// Ignores a word's trailing number.
bool mentions(const Words& words, std::initializer_list<std::string_view> wanted) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    word = word.substr(0, word.find_last_not_of("0123456789") + 1);
    return std::ranges::find(wanted, word) != wanted.end();
  });
}

}  // namespace

std::string typeNameFrom(std::string_view name) {
  std::string text = joinedWords(name, "_");
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') {
      letter = static_cast<char>(letter - 'a' + 'A');
    }
  }
  return text;
}

std::string fileNameFrom(std::string_view name) {
  const std::string text = joinedWords(name, "-");
  return text.empty() ? "art" : text;
}

std::string titleOf(const io::Path& file) {
  io::Path title = file.stem();
  for (const char* inner : {".aseprite", ".ase", ".png", ".tiled"}) {
    if (title.extension() == inner) {
      title = title.stem();
    }
  }
  return title.string();
}

std::optional<sim::Kind> roleFrom(std::string_view name) {
  // Word by word, so that the first decides in "hit: solid rock".
  for (const std::string& word : wordsOf(name)) {
    if (mentions({word}, {"hurt", "hurtbox", "hurtboxes", "weak", "weakspot", "vulnerable"})) {
      return sim::Kind::Hurt;
    }
    if (mentions({word}, {"hit", "hitbox", "hitboxes", "attack", "attackbox", "damage"})) {
      return sim::Kind::Hit;
    }
    if (mentions({word}, {"push", "pushbox", "pushboxes", "solid", "platform"})) {
      return sim::Kind::Push;
    }
    if (mentions({word}, {"pickup", "pickupbox", "pick", "collect", "collectible"})) {
      return sim::Kind::Pickup;
    }
  }
  return std::nullopt;
}

std::optional<pack::Pose> poseFrom(std::string_view name) {
  const Words words = wordsOf(name);
  if (mentions(words, {"duck", "ducking", "crouch", "crouching", "slide", "sliding", "crawl"})) {
    return pack::Pose::Ducking;
  }
  if (mentions(words, {"crash", "crashed", "dead", "death", "die", "dying", "hurt"})) {
    return pack::Pose::Crashed;
  }
  if (mentions(words, {"jump", "jumping", "leap"})) {
    return pack::Pose::Jumping;
  }
  if (mentions(words, {"run", "running", "walk", "walking"})) {
    return pack::Pose::Running;
  }
  if (mentions(words, {"idle", "wait", "waiting", "stand", "standing", "blink"})) {
    return pack::Pose::Waiting;
  }
  return std::nullopt;
}

bool namesTheRunner(std::string_view name) {
  return mentions(wordsOf(name), {"trex", "rex", "dino", "player", "hero", "runner"});
}

bool namesAStockType(std::string_view name) {
  return mentions({joinedWords(name, "")}, {"cactussmall", "cactuslarge", "pterodactyl"});
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace rexbox::exchange
