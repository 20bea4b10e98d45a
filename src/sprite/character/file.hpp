#pragma once

#include "sprite/character/character.hpp"
#include "sprite/storage/save.hpp"

namespace rexbox::sprite {

const DocumentFormat& characterFormat();

inline io::Result<SaveReport> saveCharacter(const Character& character,
                                            const SaveOptions& options = {}) {
  return save(characterFormat(), character, options);
}

// read.cpp

/// Whether it is named NAME.hitboxes.json.
bool namesCharacter(const io::Path& file);
/// Whether it is a character's file, or a zip that holds one and no pack.
bool holdsCharacter(const io::Path& file);
/// The characters' files that are directly in a folder, leaving out hidden ones.
std::vector<io::Path> charactersIn(const io::Path& folder);
/// Those at any depth, leaving out hidden folders.
std::vector<io::Path> charactersBelow(const io::Path& folder);
/// The example of that name, whether or not there is one.
io::Path bundledCharacter(const std::string& name);

struct LoadedCharacter {
  /// Absent unless saving it would keep all that the file says. It may still have errors.
  std::optional<Character> character;
  /// About the file's text.
  json::Diagnostics textFindings;
  io::FileWatch files;

  /// The text's findings and those of `checkCharacter`, in file order.
  json::Diagnostics diagnostics() const;
};

/// The folder or zip that holds the character's file. For a zip, this also sets the character's
/// `folder` and `fileName`. An error's details are the remedy.
io::Result<io::SourcePtr> openCharacterFiles(Character& character);

/// Loads a file or a zip, as if `unsaved` had been written beside it. It shares the pixels of each
/// image that `known` has already.
LoadedCharacter loadCharacter(const io::Path& file, std::vector<io::FileContent> unsaved = {},
                              const Model* known = nullptr);

// read_images.cpp

/// The most memory that the pixels of a character's images may take.
inline constexpr std::int64_t maxCharacterPixelBytes = std::int64_t{2} << 30U;

std::map<std::string, ImageAsset> loadCharacterImages(const io::Source& folder,
                                                      const std::set<std::string>& paths,
                                                      const Model* known);

// write.cpp

/// The character as JSON, with the keys that its file has and Rexbox does not know.
json::Value toJson(const Character& character);

/// Its file, changed as little as may be, and then each image that it uses and has.
std::vector<io::FileContent> renderCharacter(const Character& character);

/// The same character for another file. An image gets a new name where another has its place.
Character relocated(Character character, const io::Path& file);

// merge.cpp

struct MergedCharacter {
  Character character;
  std::vector<std::string> conflicts;
};

/// See `DocumentFormat::merge`.
MergedCharacter merge(Character base, Character mine, Character theirs, Side winner);

}  // namespace rexbox::sprite
