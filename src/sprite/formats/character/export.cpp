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
  exported.lastExport.reset();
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

json::Value extrasOf(const Character& character, const NamedAnimation& animation) {
  json::Object roles;
  for (const Role& role : character.ownRoles) {
    roles.push_back({role.name, io::hexOf(role.color)});
  }
  json::Value extras = json::object({{"loop", animation.loops}, {"roles", roles}});
  json::Object frames;
  for (std::size_t at = 0; at < animation.frames().size(); ++at) {
    const Frame& frame = animation.frames()[at];
    if (!frame.events.empty() || !frame.data.isNull()) {
      const json::Array events(frame.events.begin(), frame.events.end());
      frames.push_back(
          {std::to_string(at), json::object({{"events", events}, {"data", frame.data}})});
    }
  }
  for (const json::Member& each : {json::Member{"data", animation.data},
                                   {"characterData", character.data},
                                   {"frames", frames}}) {
    if (!each.value.members().empty()) {
      extras.set(each.key, each.value);
    }
  }
  if (const std::vector<std::string>& shared = character.sharedBoxes; !shared.empty()) {
    extras.set("sharedBoxes", json::Array(shared.begin(), shared.end()));
  }
  return extras;
}

std::vector<ExportedEntity> entitiesToExport(const Character& character) {
  if (character.animations.empty()) {
    return {};
  }
  ExportedEntity entity{character.stem()};
  for (int index = 0; index < character.animationCount(); ++index) {
    const NamedAnimation& animation = *character.animations[index];
    entity.animations.push_back({.entity = animationRef(index),
                                 .tag = animation.name,
                                 .identity = extrasOf(character, animation),
                                 .origin = character.origin});
  }
  return {entity};
}

}  // namespace rexbox::sprite
