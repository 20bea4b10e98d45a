#pragma once

#include <stdexcept>

#include "sprite/character/file.hpp"
#include "support/support.hpp"

namespace rexbox::test {

/// Throws, failing the test, if it cannot be opened.
inline sprite::Character characterAt(const io::Path& file) {
  sprite::LoadedCharacter loaded = sprite::loadCharacter(file);
  if (!loaded.character) {
    throw std::runtime_error(json::describe(loaded.textFindings));
  }
  return std::move(*loaded.character);
}

inline io::Path knightFile() {
  return fixture("formats/1/character/knight.hitboxes.json");
}

/// Copies a character and its images into the folder, and returns the copy.
inline io::Path copyCharacter(const io::Path& file, const io::Path& folder) {
  std::filesystem::create_directories(folder);
  std::filesystem::copy(file.parent_path(), folder);
  return folder / file.filename();
}

/// Replaces the first `from` in a file, as another program would.
inline void replaceIn(const io::Path& file, const std::string& from, const std::string& to) {
  std::string text = contentOf(file);
  if (const auto written = io::writeFile(file, text.replace(text.find(from), from.size(), to));
      !written) {
    throw std::runtime_error(written.error().message);
  }
}

inline const sprite::Frame& frameOf(const sprite::Character& character,
                                    const std::string& animation, int frame) {
  return character.animations.at(character.indexOf(animation))->frames().at(frame);
}

inline sprite::Frame& editFrame(sprite::Character& character, const std::string& animation,
                                int frame) {
  return character.animations.at(character.indexOf(animation)).edit().sprite.frames.at(frame);
}

/// What a frame shows on the character's canvas.
inline io::Image pictureOf(const sprite::Character& character, const sprite::Frame& frame) {
  io::Image picture(character.width, character.height);
  const auto image = character.image(frame.image);
  for (int y = 0; y < frame.rect.height; ++y) {
    for (int x = 0; x < frame.rect.width; ++x) {
      if (image->opaqueAt(frame.rect.x + x, frame.rect.y + y)) {
        picture.at(frame.offsetX + x, frame.offsetY + y) =
            image->at(frame.rect.x + x, frame.rect.y + y);
      }
    }
  }
  return picture;
}

}  // namespace rexbox::test
