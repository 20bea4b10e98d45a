#pragma once

#include <set>

#include "base/io/transaction.hpp"
#include "sprite/character/character.hpp"

namespace rexbox::sprite {

// read.cpp

/// Whether it is named NAME.hitboxes.json.
bool namesCharacter(const io::Path& file);
/// The same, or a zip that holds such a file and no pack.
bool holdsCharacter(const io::Path& file);
/// The example of that name, whether or not there is one.
io::Path bundledCharacter(const std::string& name);

struct LoadedCharacter {
  /// Absent unless saving it would keep all that the file says. It may still have errors.
  std::optional<Character> character;
  /// About the file's text.
  json::Diagnostics textFindings;
  io::FileWatch files;

  /// Those, and the findings of `checkCharacter`.
  json::Diagnostics diagnostics() const;
};

/// From a file or a zip, as if `unsaved` had been written beside it.
LoadedCharacter loadCharacter(const io::Path& file, std::vector<io::FileContent> unsaved = {});

// write.cpp

/// With the keys that its file has and Rexbox does not know.
json::Value toJson(const Character& character);

/// Its file, changed as little as may be, and then each image that it uses and has.
std::vector<io::FileContent> renderCharacter(const Character& character);

/// The same character for another file. An image gets a new name where another has its place.
Character relocated(Character character, const io::Path& file);

/// The fingerprints of its file, as that was read, and of its images.
std::map<io::Path, std::uint64_t> ownFilesOf(const Character& character);

struct SavedCharacter {
  /// As it will be read again.
  Character character;
  std::vector<io::Path> written;
  /// Copies of files whose content would otherwise have been lost.
  std::vector<io::Path> keptOriginals;
};

struct CharacterSaving {
  /// What the disk is believed to hold. Null for a new file.
  const Character* lastRead = nullptr;
  /// Replaces files that differ from that, where the save would fail with Cause::WouldOverwrite.
  bool overwrite = false;
  /// The fingerprints of further files to keep copies of.
  std::set<std::uint64_t> keep;
};

/// All files or none.
io::Result<SavedCharacter> saveCharacter(const Character& character, const CharacterSaving& saving);

// merge.cpp

struct MergedCharacter {
  Character character;
  /// What the two changed in different ways.
  std::vector<std::string> conflicts;
};

/// Both sets of changes to `base`, on the text of `theirs`.
MergedCharacter merge(const Character& base, const Character& mine, const Character& theirs,
                      bool mineWins);

}  // namespace rexbox::sprite
