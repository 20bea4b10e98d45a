#include "documents/exporters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "runner/formats/exported.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/share/share.hpp"
#include "sprite/character/embedded.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/formats/export/image_names.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::documents {
namespace {

using sprite::Character;
using sprite::Export;
using sprite::Model;
using Only = Exporter::Only;

/// Drops the items that `only` does not name. Fails if it names something else.
template <class Item>
io::Result<void> keepOnly(const Model& model, const Only& only, std::vector<Item>& items,
                          auto nameOf) {
  std::vector<std::string> names;
  std::ranges::transform(items, std::back_inserter(names), nameOf);
  const auto means = [](const std::string& wanted, const std::string& name) {
    return json::sameName(wanted, name) || (name == "trex" && json::sameName(wanted, "t-rex"));
  };
  for (const std::string& wanted : only) {
    if (std::ranges::none_of(names, [&](const auto& name) { return means(wanted, name); })) {
      return io::Error{fmt::format("{} has nothing called {}. --only takes: {}", model.name, wanted,
                                   fmt::join(names, ", "))};
    }
  }
  std::erase_if(items, [&](const Item& item) {
    return !only.empty() && std::ranges::none_of(only, [&](const auto& wanted) {
      return means(wanted, nameOf(item));
    });
  });
  return {};
}

io::Result<Export> asOneFile(const io::Path& name, io::Result<std::string> bytes) {
  if (!bytes) {
    return bytes.error();
  }
  return Export{{{name, std::move(*bytes)}}};
}

io::Result<Export> packPage(const Model& model, const Only& /*only*/) {
  return asOneFile("index.html", exchange::sharedPage(pack::asPack(model)));
}

io::Result<Export> packZip(const Model& model, const Only& /*only*/) {
  return asOneFile(sprite::fileNameFrom(model.name) + ".zip",
                   exchange::sharedZip(pack::asPack(model)));
}

io::Result<Export> packSheets(const Model& model, const Only& only, sprite::SheetWriter write,
                              const char* kind) {
  std::vector<sprite::ExportedEntity> entities = exchange::entitiesToExport(pack::asPack(model));
  const auto kept = keepOnly(model, only, entities, [](const auto& entity) { return entity.name; });
  return kept ? renderSheets(model, entities, write, kind) : kept.error();
}

io::Result<Export> packAseprite(const Model& model, const Only& only) {
  return packSheets(model, only, sprite::writeAseprite, "aseprite");
}

io::Result<Export> packTiled(const Model& model, const Only& only) {
  return packSheets(model, only, sprite::writeTiled, "tiled");
}

/// Makes a row's function of one that renders a whole character.
template <io::Result<Export> (*Render)(const Character&)>
io::Result<Export> ofCharacter(const Model& model, const Only& only) {
  Character character = sprite::asCharacter(model);
  const auto kept =
      keepOnly(model, only, character.animations, [](const auto& each) { return each->name; });
  return kept ? Render(character) : kept.error();
}

io::Result<Export> forLove(const Character& character) {
  io::Result<Export> made = renderForEngine(character, "love");
  if (made) {
    made->projectFile = "main.lua";
  }
  return made;
}

io::Result<Export> forPhaser(const Character& character) {
  return renderForEngine(character, "phaser");
}

io::Result<Export> forCpp(const Character& character) {
  io::Result<Export> made = renderForEngine(character, "cpp");
  if (made) {
    made->files.push_back({"rexbox/hitboxes.hpp", std::string(sprite::embedded::hitboxesHeader)});
  }
  return made;
}

io::Result<Export> forAseprite(const Character& character) {
  return renderSheets(character, entitiesToExport(character), sprite::writeAseprite, "aseprite");
}

io::Result<Export> forTiled(const Character& character) {
  return renderSheets(character, entitiesToExport(character), sprite::writeTiled, "tiled");
}

io::Result<Export> asZip(const Character& character) {
  const io::Result<Export> made = renderCharacterFiles(character);
  return asOneFile(sprite::fileNameFrom(character.stem()) + ".zip",
                   made ? io::sealedZip(made->files) : made.error());
}

/// Renders an export so that it can stand beside the characters that are in `target`.
io::Result<Export> renderFor(const Exporter& exporter, const Model& model, const io::Path& target,
                             const Only& only) {
  if (exporter.from == &sprite::characterFormat() && exporter.output == Exporter::Output::Folder) {
    return exporter.render(withImagesApart(sprite::asCharacter(model), target), only);
  }
  return exporter.render(model, only);
}

/// Where a page or a zip goes: `target` itself, or a file in it that has the usual name.
io::Path fileFor(const Exporter& exporter, const io::Path& target, const io::Path& usualName) {
  const bool isFolder = exporter.output == Exporter::Output::Page
                            ? target.extension() != ".html"
                            : io::isFolder(target) || !target.has_filename();
  return isFolder ? target / usualName : target;
}

}  // namespace

const std::vector<Exporter>& exporters() {
  using enum Exporter::Output;
  const sprite::DocumentFormat* pack = &pack::packFormat();
  const sprite::DocumentFormat* character = &sprite::characterFormat();
  constexpr const char* sheetsOfPack =
      "A sheet for the T-rex and for each obstacle, with the boxes of every frame, their names and "
      "their roles.";
  constexpr const char* sheetOfCharacter = "One sheet, with its boxes, points and data.";
  static const std::vector<Exporter> all{
      {"web", pack, Page, "A page to play",
       "One HTML file that plays in any browser, also on a phone. Send it as it is, or put it on "
       "itch.io or any other host.",
       packPage, false},
      {"zip", pack, Zip, "A zip to edit",
       "The pack with all that it needs, for anyone who has Rexbox or its editor's page.", packZip,
       false},
      {"aseprite", pack, Folder, "Aseprite", sheetsOfPack, packAseprite},
      {"tiled", pack, Folder, "Tiled", sheetsOfPack, packTiled},
      {"godot", character, Folder, "Godot",
       "A scene for Godot 4, with its images and a small script. An empty folder also gets an "
       "example.",
       ofCharacter<sprite::renderGodotScene>},
      {"love", character, Folder, "LÖVE",
       "The character, a loader for LÖVE and an example. Run it with “love .” in the folder.",
       ofCharacter<forLove>},
      {"phaser", character, Folder, "Phaser",
       "The character, a loader for Phaser and an example. Run it with “npm install” and “npm "
       "start”.",
       ofCharacter<forPhaser>},
      {"cpp", character, Folder, "C++",
       "The character, a header that loads it, and an example to build with CMake.",
       ofCharacter<forCpp>},
      {"json", character, Folder, "JSON",
       "Only the character and its images, for any engine, or to open again in Rexbox.",
       ofCharacter<sprite::renderCharacterFiles>},
      {"aseprite", character, Folder, "Aseprite", sheetOfCharacter, ofCharacter<forAseprite>},
      {"tiled", character, Folder, "Tiled", sheetOfCharacter, ofCharacter<forTiled>},
      {"zip", character, Zip, "A zip to edit", "The character and its images.",
       ofCharacter<asZip>}};
  return all;
}

const Exporter* findExporter(const std::string& name, const sprite::DocumentFormat& from) {
  const auto found = std::ranges::find_if(
      exporters(), [&](const Exporter& each) { return each.name == name && each.from == &from; });
  return found == exporters().end() ? nullptr : &*found;
}

io::Result<Export> exportAgain(const Character& character) {
  const sprite::LastExport& last = *character.lastExport;
  const Exporter* exporter = findExporter(last.format, sprite::characterFormat());
  // The file may be a stranger's, so its word alone never leads into a folder.
  if (exporter == nullptr || exporter->output != Exporter::Output::Folder ||
      !io::isFile(last.folder / sprite::exportManifest)) {
    return io::Error{fmt::format("{} holds no export as {} any more. Export the character anew.",
                                 io::forDisplay(last.folder), io::printable(last.format))};
  }
  return exportTo(*exporter, character, last.folder, false);
}

io::Result<Export> exportTo(const Exporter& exporter, const Model& model, const io::Path& target,
                            bool force, const Only& only) {
  io::Result<Export> made = renderFor(exporter, model, target, only);
  if (!made) {
    return made;
  }
  if (exporter.output != Exporter::Output::Folder) {
    io::FileContent& file = made->files.front();
    file.path = fileFor(exporter, target, file.path);
    const io::Result<void> written = io::writeSealedFile(file.path, file.bytes, force);
    return written ? made : written.error();
  }
  made->originals.insert(io::resolved(exporter.from->placeOf(model)));
  for (const auto& [path, image] : *model.images) {
    made->originals.insert(io::resolved(image.file));
  }
  io::Result<Export> written = writeExport(std::move(*made), target, force);
  if (written) {
    for (io::FileContent& file : written->files) {
      file.path = target / file.path;
    }
  }
  return written;
}

}  // namespace rexbox::documents
