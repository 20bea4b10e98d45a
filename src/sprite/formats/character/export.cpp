#include <fmt/core.h>

#include "base/io/folders.hpp"
#include "sprite/character/check.hpp"
#include "sprite/character/embedded.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::sprite {
namespace {

/// Lists what exports wrote into a folder, so that the next can tell what has been worked on.
constexpr const char* exportList = "rexbox-export.json";

io::Path engineFolder(const std::string& engine) {
  return io::shareFolder() / "data" / "engines" / engine;
}

bool isExample(const io::Path& file, const std::string& engine) {
  return file.stem() != "rexbox" && io::isFile(engineFolder(engine) / file);
}

std::string listedAs(std::string_view bytes) {
  return fmt::format("{:016x}", io::fingerprintOf(bytes));
}

}  // namespace

io::Result<Export> renderForEngine(const Character& character, const std::string& engine) {
  for (const CharacterFinding& finding : checkCharacter(character)) {
    if (finding.diagnostic.severity == json::Severity::Error) {
      return io::Error{fmt::format("cannot export {}: {}. {}", character.name,
                                   finding.diagnostic.message, finding.diagnostic.remedy)};
    }
  }
  Export result{renderCharacter(character)};
  const std::string name = fileNameFrom(character.stem()) + std::string(characterEnding);
  result.files.front().path = name;
  if (engine == "json") {
    return result;
  }
  if (character.animations.empty() || !io::isFolder(engineFolder(engine))) {
    return io::Error{
        character.animations.empty()
            ? fmt::format("{} has no animations yet. Import some art into it.", character.name)
            : fmt::format("{} is missing. Install Rexbox again.", engineFolder(engine).string())};
  }
  constexpr std::string_view placeholder = "fighter.hitboxes.json";
  for (const io::Path& file : io::listFolder(engineFolder(engine))) {
    io::Result<std::string> text = io::readFile(file, json::maxFileBytes);
    if (!text) {
      return text.error();
    }
    for (std::size_t at = 0; isExample(file.filename(), engine) &&
                             (at = text->find(placeholder, at)) != std::string::npos;
         at += name.size()) {
      text->replace(at, placeholder.size(), name);
    }
    result.files.push_back({file.filename(), std::move(*text)});
  }
  if (engine == "cpp") {
    result.files.push_back({"rexbox/hitboxes.hpp", std::string(embedded::hitboxesHeader)});
  }
  return result;
}

io::Result<Export> writeForEngine(const Character& character, const std::string& engine,
                                  const io::Path& folder, bool force) {
  const io::Result<Export> rendered = renderForEngine(character, engine);
  if (!rendered) {
    return rendered.error();
  }
  const io::SourcePtr disk = io::openFolder(io::resolved(folder)).source;
  json::Diagnostics ignored;
  const auto earlier = json::parseRead(disk->read(exportList, json::maxFileBytes), {}, ignored);
  std::map<std::string, std::string> listed;
  for (const json::Value none;
       const json::Member& file : (earlier ? earlier->root["files"] : none).members()) {
    listed[file.key] = file.value.text();
  }
  Export result;
  std::vector<io::FileChange> changes;
  // Any part of the example, such as its settings, could break a game that is there.
  const auto game = std::ranges::find_if(rendered->files, [&](const io::FileContent& file) {
    const io::Result<std::string> there =
        isExample(file.path, engine) ? disk->read(file.path, io::maxImageBytes) : io::Error{};
    return there && *there != file.bytes && listed[file.path.generic_string()] != listedAs(*there);
  });
  if (game != rendered->files.end()) {
    result.notes.push_back(
        fmt::format("{} is yours, so the example was not written", game->path.string()));
  }
  for (const io::FileContent& file : rendered->files) {
    if (game != rendered->files.end() && isExample(file.path, engine)) {
      continue;
    }
    io::Result<io::FileChange> change = io::replacing(*disk, file);
    if (!change) {
      return change.error();
    }
    const std::string path = file.path.generic_string();
    const bool differs = change->before && change->before != file.bytes;
    const bool foreign = differs && listed[path] != listedAs(*change->before);
    if (differs && io::resolved(folder) == character.folder &&
        ownFilesOf(character).contains(file.path)) {
      return io::Error{
          fmt::format("{} is the character's own file. Save it, or export to another folder.",
                      (folder / file.path).string())};
    }
    if (foreign && !force) {
      return io::Error{fmt::format("{} is not as an export left it, so nothing was written.",
                                   (folder / file.path).string()),
                       io::Cause::WouldOverwrite};
    }
    // A file that was there already, such as the character's own, does not become an export's.
    if (change->before != file.bytes) {
      listed[path] = listedAs(file.bytes);
    }
    result.files.push_back(file);
    changes.push_back(std::move(*change));
  }
  json::Object files;
  for (const auto& [path, checksum] : listed) {
    if (!checksum.empty()) {
      files.push_back({path, checksum});
    }
  }
  const io::Result<io::FileChange> list =
      io::replacing(*disk, {exportList, json::format(json::object({{"files", std::move(files)}}))});
  if (!list) {
    return list.error();
  }
  changes.push_back(*list);
  if (const auto written = io::writeTogether(folder, changes); !written) {
    return written.error();
  }
  return result;
}

std::vector<ExportedEntity> entitiesToExport(const Character& character) {
  json::Object roles;
  for (const Role& role : character.ownRoles) {
    roles.push_back({role.name, io::hexOf(role.color)});
  }
  ExportedEntity entity{character.stem()};
  for (int index = 0; index < character.animationCount(); ++index) {
    const NamedAnimation& animation = *character.animations[index];
    entity.animations.push_back({animationRef(index),
                                 animation.name,
                                 json::object({{"loop", animation.loops}, {"roles", roles}}),
                                 {},
                                 character.origin});
  }
  return character.animations.empty() ? std::vector<ExportedEntity>{} : std::vector{entity};
}

}  // namespace rexbox::sprite
