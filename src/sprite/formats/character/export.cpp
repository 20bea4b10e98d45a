#include <fmt/core.h>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "sprite/character/check.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/export/image_names.hpp"

namespace rexbox::sprite {

io::Result<Export> renderCharacterFiles(const Character& character) {
  for (const CharacterFinding& finding : checkCharacter(character)) {
    if (finding.diagnostic.severity == json::Severity::Error) {
      return io::Error{fmt::format("cannot export {}: {}. {}", character.name,
                                   finding.diagnostic.message, finding.diagnostic.remedy)};
    }
  }
  // The paths of the author's own folders are no business of a game's.
  Character exported = character;
  exported.sources = {};
  Export result{renderCharacter(exported)};
  const io::Path name = exportedFileOf(character);
  result.files.front().path = name;
  for (std::size_t index = 1; index < result.files.size(); ++index) {
    result.owners[result.files[index].path] = name;
  }
  return result;
}

io::Result<Export> renderForEngine(const Character& character, const std::string& engine) {
  io::Result<Export> result = renderCharacterFiles(character);
  if (!result) {
    return result;
  }
  if (character.animations.empty()) {
    return io::Error{
        fmt::format("{} has no animations yet. Import some art into it.", character.name)};
  }
  const io::Path folder = io::shareFolder() / "data" / "engines" / engine;
  if (!io::isFolder(folder)) {
    return io::Error{fmt::format("{} is missing. Install Rexbox again.", folder.string())};
  }
  const std::string name = result->files.front().path.string();
  for (const io::Path& file : io::listFolder(folder)) {
    io::Result<std::string> text = io::readFile(file, json::maxFileBytes);
    if (!text) {
      return text.error();
    }
    // The loader is called rexbox. The other files are the example, which names the fighter.
    if (file.stem() != "rexbox") {
      result->example.insert(file.filename());
      *text = io::replaceAll(std::move(*text), "fighter.hitboxes.json", name);
    }
    result->files.push_back({file.filename(), std::move(*text)});
  }
  return result;
}

std::vector<ExportedEntity> entitiesToExport(const Character& character) {
  if (character.animations.empty()) {
    return {};
  }
  json::Object roles;
  for (const Role& role : character.ownRoles) {
    roles.push_back({role.name, io::hexOf(role.color)});
  }
  ExportedEntity entity{character.stem()};
  for (int index = 0; index < character.animationCount(); ++index) {
    const NamedAnimation& animation = *character.animations[index];
    entity.animations.push_back(
        {.entity = animationRef(index),
         .tag = animation.name,
         .identity = json::object({{"loop", animation.loops}, {"roles", roles}}),
         .origin = character.origin});
  }
  return {entity};
}

}  // namespace rexbox::sprite
