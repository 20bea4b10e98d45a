#pragma once

#include "cli/commands.hpp"
#include "sprite/formats/character/exchange.hpp"

// What the commands do with a character in place of a pack.
namespace rexbox::cli {

/// Loads a character that has no errors, or else prints them to standard error.
std::optional<sprite::Character> loadCharacterOrReport(const io::Path& file);

/// Saves what a command has changed, or says why it cannot. Returns the files written.
/// `keepsOld` keeps a copy of each file that is replaced.
std::optional<std::vector<io::Path>> saveOrReport(const sprite::Character& character,
                                                  const sprite::Character& asRead,
                                                  bool keepsOld = false);

struct CharacterImportCall {
  std::vector<io::Path> files;
  io::Path into;
  std::vector<std::string> only;
  std::vector<std::string> names;
  bool list = false;
  bool dryRun = false;
  sprite::ReadOptions reading;
  sprite::CharacterImport importing;
};

int importCharacter(const CharacterImportCall& call);

}  // namespace rexbox::cli
