#include "sprite/import/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <vector>

#include "base/io/accents.hpp"
#include "base/io/text.hpp"

namespace rexbox::sprite {
namespace {

constexpr std::size_t maxNameLength = 56;

std::string joinedWords(std::string_view name, std::string_view separator) {
  std::string text = fmt::format("{}", fmt::join(wordsOf(name), separator));
  std::size_t length = std::min(text.size(), maxNameLength);
  // Never cut inside a UTF-8 character.
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
    --length;
  }
  text.resize(length);
  return text;
}

}  // namespace

std::vector<std::string> wordsOf(std::string_view name) {
  std::vector<std::string> words;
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

bool mentions(std::string_view name, std::initializer_list<std::string_view> wanted) {
  const auto isWanted = [&](std::string_view word) { return std::ranges::count(wanted, word) > 0; };
  return std::ranges::any_of(wordsOf(name), [&](std::string_view word) {
    word = word.substr(0, word.find_last_not_of("0123456789") + 1);
    // The way that a figure faces is often joined on, as in "walkleft".
    const auto isWantedBefore = [&](std::string_view side) {
      return word.ends_with(side) && isWanted(word.substr(0, word.size() - side.size()));
    };
    return isWanted(word) || isWantedBefore("left") || isWantedBefore("right");
  });
}

std::string typeNameFrom(std::string_view name) {
  std::string text = joinedWords(name, "_");
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') {
      letter = static_cast<char>(letter - 'a' + 'A');
    }
  }
  return text;
}

std::string unicodeFileNameFrom(std::string_view name) {
  const std::string text = joinedWords(name, "-");
  return text.empty() ? "art" : text;
}

std::string fileNameFrom(std::string_view name) {
  std::string words = fmt::format("{}", fmt::join(wordsOf(name), "-"));
  if (io::isAscii(words)) {
    return unicodeFileNameFrom(name);
  }
  // The checksum keeps names apart that differ only in the letters that are dropped.
  const std::string checksum = fmt::format("-{:08x}", io::fingerprintOf(words) & 0xFFFFFFFFU);
  std::erase_if(words, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
  return unicodeFileNameFrom(words.substr(0, maxNameLength - checksum.size())) + checksum;
}

std::string titleOf(const io::Path& file) {
  io::Path title = file.stem();
  for (const char* inner : {".aseprite", ".ase", ".png", ".tiled", ".hitboxes"}) {
    if (title.extension() == inner) {
      title = title.stem();
    }
  }
  return title.string();
}

bool namesBoxes(std::string_view name) {
  return std::ranges::any_of(wordsOf(name), [](std::string word) {
    word.erase(word.find_last_not_of("0123456789") + 1);
    return word.ends_with("box") || word.ends_with("boxes") || word.ends_with("mask") ||
           word == "hb";
  });
}

bool namesTheOrigin(std::string_view name) {
  return wordsOf(name).size() == 1 || mentions(name, {"origin", "feet", "foot", "root"});
}

std::optional<Kind> roleFrom(std::string_view name) {
  // Word by word, so that the first decides in "hit: solid rock".
  for (const std::string& word : wordsOf(name)) {
    if (mentions(word, {"hurt", "hurtbox", "hurtboxes", "weak", "weakspot", "vulnerable"})) {
      return Kind::Hurt;
    }
    if (mentions(word, {"hit", "hitbox", "hitboxes", "hb", "attack", "attackbox", "damage"})) {
      return Kind::Hit;
    }
    if (mentions(word, {"push", "pushbox", "pushboxes", "solid", "platform"})) {
      return Kind::Push;
    }
    if (mentions(word, {"pickup", "pickupbox", "pick", "collect", "collectible"})) {
      return Kind::Pickup;
    }
  }
  return std::nullopt;
}

}  // namespace rexbox::sprite
