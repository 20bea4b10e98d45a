#include "sprite/formats/export/image_names.hpp"

#include <set>

#include "base/io/text.hpp"
#include "base/io/transaction.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

/// A form in which paths are equal if they mean one file on any system.
std::string comparablePath(const std::string& path) {
  return io::lowerCase(io::Path(io::replaceAll(path, "\\", "/")).lexically_normal().string());
}

/// The character's file is asked, because an export's manifest need not say who uses an image.
std::set<std::string> imagesNamedBy(const io::Source& folder, const io::Path& file) {
  const auto document = readJsonIn(folder, file);
  std::set<std::string> images;
  if (!document) {
    return images;
  }
  for (const json::Value& animation : document->root["animations"].items()) {
    for (const json::Value& frame : animation["frames"].items()) {
      images.insert(comparablePath(frame["image"].text()));
    }
  }
  return images;
}

}  // namespace

io::Path exportedFileOf(const Character& character) {
  return unicodeFileNameFrom(character.stem()) + std::string(characterEnding);
}

Character withImagesApart(Character character, const io::Path& folder) {
  const io::SourcePtr disk = io::openFolder(io::resolved(folder)).source;
  const io::Path ownFile = exportedFileOf(character);
  const std::set<std::string> usedBefore = imagesNamedBy(*disk, ownFile);
  std::set<std::string> usedByOthers;
  for (const io::Path& file : charactersIn(disk->root())) {
    if (file.filename() != ownFile) {
      usedByOthers.merge(imagesNamedBy(*disk, file.filename()));
    }
  }
  const auto images = *character.images;
  std::set<std::string> taken = usedByOthers;
  for (const auto& [path, image] : images) {
    taken.insert(comparablePath(path));
  }
  for (const auto& [path, image] : images) {
    if (!image.png) {
      continue;
    }
    const io::Path usual = io::Path(path).lexically_normal();
    const std::string ending = usual.extension().string();
    const io::Path stem =
        usual.parent_path() / fileNameFrom(character.stem() + " " + usual.stem().string());
    const auto isTaken = [&](const std::string& name) {
      return taken.contains(comparablePath(name + ending));
    };
    const std::string apart = io::firstFree(stem.string(), "-", isTaken) + ending;
    const io::Result<std::string> there = disk->read(usual, io::maxImageBytes);
    const bool clashes =
        usedByOthers.contains(comparablePath(path)) && (!there || *there != *image.png);
    if (clashes || usedBefore.contains(comparablePath(apart))) {
      taken.insert(comparablePath(apart));
      renameImage(character, path, apart);
    }
  }
  return character;
}

}  // namespace rexbox::sprite
