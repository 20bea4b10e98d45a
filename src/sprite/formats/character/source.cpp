#include <fmt/core.h>

#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

SourceFrame sourceFrameOf(const Character& character, const Frame& frame) {
  SourceFrame source{character.image(frame.image),
                     frame.rect,
                     frame.offsetX,
                     frame.offsetY,
                     frame.duration,
                     {},
                     frame.events,
                     frame.data};
  for (const BoxDef& box : *frame.boxes) {
    source.boxes.push_back(sourceBoxOf(character, box, box.rect));
  }
  for (const auto& [name, at] : frame.points) {
    source.boxes.push_back(sourcePointOf(name, at));
  }
  return source;
}

/// A character is read from the disk, because it may be in a zip.
void readCharacter(Reader& reader) {
  SheetFile& source = reader.source();
  const LoadedCharacter loaded = loadCharacter(source.file);
  const json::Diagnostics findings = loaded.diagnostics();
  if (const json::Diagnostic* fault = json::firstError(findings)) {
    reader.fail({fmt::format("{}:{}:{}: {}. {}", fault->file, fault->line, fault->column,
                             fault->message, fault->remedy)});
    return;
  }
  const Character& character = *loaded.character;
  source.format = Format::Aseprite;
  source.description = "Rexbox character";
  source.roles = character.ownRoles;
  for (const auto& [path, image] : *character.images) {
    source.parts.insert(io::resolved(image.file));
  }
  for (const Shared<NamedAnimation>& animation : character.animations) {
    SourceAnimation offered{.name = animation->name,
                            .entity = typeNameFrom(character.stem() + " " + animation->name),
                            .canvasWidth = character.width,
                            .canvasHeight = character.height,
                            .pivot = character.origin,
                            .repeats = animation->loops ? 0 : 1,
                            .hasBoxes = true,
                            .extras = extrasOf(character, *animation)};
    for (const Frame& frame : animation->frames()) {
      reader.addFrame(reader.root(), offered, sourceFrameOf(character, frame));
    }
    reader.add(reader.root(), std::move(offered));
  }
}

}  // namespace

Importer characterImporter() {
  const auto owns = [](std::string_view /*bytes*/, const io::Path& file) {
    return holdsCharacter(file);
  };
  return {.endings = {".json"}, .ownsBytes = owns, .read = readCharacter};
}

}  // namespace rexbox::sprite
