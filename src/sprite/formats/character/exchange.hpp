#pragma once

#include "sprite/character/character.hpp"
#include "sprite/formats/export.hpp"
#include "sprite/formats/sheet_file.hpp"
#include "sprite/import/boxes.hpp"

// Art into a character, and a character into an engine.
namespace rexbox::sprite {

/// Files and folders as a character's animations: at the art's own size, each under its own name.
io::Result<SheetFile> readForCharacter(const std::vector<io::Path>& paths, ReadOptions options);

struct CharacterImport {
  BoxPolicy boxes = BoxPolicy::Keep;
  /// The most hurt boxes to fit to one frame.
  int maxBoxes = 3;
  ChoiceNamer howTo = asFlag;
  tasks::Progress progress;
};

struct ImportedAnimation {
  std::string name;
  /// "updated, 5 frames; boxes kept"
  std::string summary;
  std::vector<std::string> notes;
};

struct CharacterReport {
  std::vector<ImportedAnimation> animations;
  std::vector<std::string> notes;
  /// Whether frames went, and their boxes with them.
  bool dropsFrames = false;
};

/// Adds the chosen animations, or updates those of the same names. On failure nothing changes.
io::Result<CharacterReport> importInto(Character& character, const SheetFile& sheet,
                                       const CharacterImport& options = {});

/// The engines that have a loader, in lower case, and "json" for none.
inline constexpr std::array engineNames{"love", "phaser", "cpp", "json"};

/// The character and its images, with the engine's loader and an example. Touches no disk.
io::Result<Export> renderForEngine(const Character& character, const std::string& engine);

/// Replaces only what an export wrote and nobody has changed, and otherwise fails with
/// Cause::WouldOverwrite unless forced. An example that has been worked on is left as it is.
io::Result<Export> writeForEngine(const Character& character, const std::string& engine,
                                  const io::Path& folder, bool force);

/// For `renderExport`.
std::vector<ExportedEntity> entitiesToExport(const Character& character);

}  // namespace rexbox::sprite
