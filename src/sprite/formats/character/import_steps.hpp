#pragma once

#include <set>

#include "sprite/formats/character/canvas.hpp"
#include "sprite/formats/character/twins.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::sprite {

/// What the animations of one import into a character share, once their art is lined up.
struct CharacterImport {
  /// The character that is being changed.
  Character& character;
  const SheetFile& sheet;
  const ImportOptions& options;
  /// Where the sheet's animations go, chosen or not.
  const std::set<std::string>& destinations;
  /// Searches the character as it was before.
  TwinFinder twins;
  Figure figure;
  std::vector<Loss> losses;
  /// The old frames whose work has gone to another animation, and so is not lost.
  std::set<const Frame*> copied;
};

// start_afresh.cpp

/// Gives an animation the art's frames, with nothing carried over. Returns whether the import made
/// all of their boxes.
bool startAfresh(CharacterImport& context, int index, const Arrival& arrival, const Sprite& stored,
                 Imported& item);

// carry_over.cpp

/// Whether the file's own boxes and points differ from those that it gave last time.
bool marksHaveChanged(const Arrival& arrival);

/// Gives one user of the arrival's update the new art, and keeps the designer's work on it.
io::Result<void> carryWorkOver(CharacterImport& context, const Arrival& arrival, std::size_t user,
                               const Sprite& stored, Imported& item);

}  // namespace rexbox::sprite
