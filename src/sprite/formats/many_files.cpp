#include <fmt/format.h>

#include <utility>

#include "base/io/text.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/formats/images/images.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

constexpr std::size_t maxFiles = 100'000;

/// Whether a name such as "run1.bak.png" marks a copy that some tool has kept.
bool isBackup(const io::Path& name) {
  return mentions(name.stem().extension().string(), {"bak", "backup", "orig"});
}

/// GameMaker reads only the .yy that is called like its folder. Others stay behind after a rename.
bool isStrayGameMakerFile(const io::Path& file) {
  const io::Path own = file.parent_path() / file.parent_path().filename().concat(".yy");
  return file.extension() == ".yy" && file != own && io::isFile(own);
}

/// An image set of Xcode's has one picture at up to three sizes, of which the first is enough.
bool isSpareInImageSet(const io::Path& file, const std::vector<io::Path>& earlier) {
  return file.parent_path().extension() == ".imageset" &&
         (!io::isImageFile(file) ||
          (!earlier.empty() && earlier.back().parent_path() == file.parent_path()));
}

/// The depth also ends a circle of links.
void gatherFiles(const io::Path& path, int depth, std::set<io::Path>& folders,
                 std::vector<io::Path>& files) {
  constexpr int maxDepth = 8;
  if (!io::isFolder(path)) {
    files.push_back(path);
  } else if (depth < maxDepth && folders.insert(io::resolved(path)).second) {
    for (const std::string& name : io::listNames(path)) {
      if (!name.starts_with('.') && name != "__MACOSX" && !isBackup(name) &&
          !isStrayGameMakerFile(path / name) && !isSpareInImageSet(path / name, files) &&
          files.size() + folders.size() <= maxFiles) {
        gatherFiles(path / name, depth + 1, folders, files);
      }
    }
  }
}

io::Path commonFolder(const std::vector<io::Path>& paths) {
  io::Path folder = io::isFolder(paths.front()) ? paths.front() : paths.front().parent_path();
  for (const io::Path& path : paths) {
    while (!folder.empty() && folder != folder.root_path() &&
           path.lexically_relative(folder).native().starts_with("..")) {
      folder = folder.parent_path();
    }
  }
  return folder;
}

/// Adds what the files that are no images hold.
class DataFiles {
 public:
  DataFiles(Reader& reader, const std::vector<io::Path>& images)
      : reader_(reader), options_(reader.options()) {
    if (images.size() == 1) {
      options_.onlyImage = images.front();
    }
  }

  void add(const io::Path& file, bool wasGiven) {
    const std::string ending = io::lowerCase(file.extension().string());
    const bool known = std::ranges::count(importEndings(), ending) > 0;
    if (reader_.source().parts.contains(io::resolved(file)) || file.filename() == exportManifest ||
        std::ranges::count(reader_.options().otherEndings, ending) > 0) {
      return;
    }
    if (!known && io::isFile(file)) {
      // An engine keeps an .import file beside each image.
      if (ending != ".import" && !addIfItListsFrames(file)) {
        others_.push_back(file.filename().string());
      }
      return;
    }
    io::Result<std::string> bytes = io::readFile(file, io::maxImageBytes);
    io::Result<SheetFile> sheet =
        bytes ? readSheet(std::move(*bytes), file, options_) : bytes.error();
    if (sheet) {
      include(std::move(*sheet));
    } else if (wasGiven) {
      reader_.fail(sheet.error());
    } else {
      addNote(reader_.source().notes,
              "left out " + sheet.error().message.substr(0, sheet.error().message.find(". ")));
    }
  }

  void noteOthers() {
    if (!others_.empty()) {
      addNote(
          reader_.source().notes,
          fmt::format("left out {} that {} no art, such as {}", io::counted(others_.size(), "file"),
                      others_.size() == 1 ? "is" : "are", others_.front()));
    }
  }

  /// The first that could be read.
  std::optional<SheetFile> first;

 private:
  /// A game's own list of frames may have any ending.
  bool addIfItListsFrames(const io::Path& file) {
    io::Result<std::string> bytes = io::readFile(file, maxBytesOfListInText);
    if (!bytes || rectanglesInText(*bytes).isNull()) {
      return false;
    }
    io::Result<SheetFile> sheet = readSheet(std::move(*bytes), file, options_);
    if (sheet) {
      include(std::move(*sheet));
    }
    return static_cast<bool>(sheet);
  }

  void include(SheetFile sheet) {
    if (!first) {
      first = sheet;
    }
    const std::string title = titleOf(sheet.file);
    for (SourceAnimation& animation : sheet.animations) {
      if (sheet.format == Format::Aseprite && animation.name != title) {
        animation.name = title + " " + animation.name;
      }
    }
    reader_.include(reader_.root(), std::move(sheet));
  }

  Reader& reader_;
  ReadOptions options_;
  std::vector<std::string> others_;
};

}  // namespace

io::Result<SheetFile> readFiles(const std::vector<io::Path>& paths, const ReadOptions& options,
                                const ImageClaim& claim) {
  std::vector<io::Path> given;
  std::vector<io::Path> files;
  std::set<io::Path> folders;
  for (const io::Path& path : paths) {
    // A link to a frame goes by its own name.
    const io::Path folder = io::resolved(path.has_parent_path() ? path.parent_path() : ".");
    given.push_back(io::isFolder(path) ? io::resolved(path) : folder / path.filename());
    gatherFiles(given.back(), 0, folders, files);
  }
  const io::Path root = commonFolder(given);
  // Its last part is the title, which "." lacks.
  SheetFile source{root == io::resolved(".") ? root : io::Path(io::forDisplay(root)),
                   Format::Collection, io::counted(files.size(), "file")};
  if (files.size() + folders.size() > maxFiles) {
    return io::Error{fmt::format("{}: it holds more than {} files. Choose only the art's folder.",
                                 source.file.string(), maxFiles)};
  }
  json::Document nowhere;
  nowhere.path = source.file;
  Reader reader(nowhere, options, source);
  std::vector<io::Path> rest = files;
  for (const Importer& importer : importers()) {
    if (importer.readTogether != nullptr) {
      importer.readTogether(reader, rest);
    }
  }
  // Data files come first, because the images that they name are not frames.
  const auto firstImage = std::ranges::stable_partition(rest, std::not_fn(io::isImageFile)).begin();
  std::vector<io::Path> images(firstImage, rest.end());
  rest.erase(firstImage, rest.end());
  DataFiles data(reader, images);
  for (const io::Path& file : rest) {
    if (!reader.failed()) {
      data.add(file, std::ranges::count(given, file) > 0);
    }
  }
  std::erase_if(images,
                [&](const io::Path& file) { return source.parts.contains(io::resolved(file)); });
  addImageFiles(reader, images, root, claim);
  data.noteOthers();
  const bool isOneDataFile =
      images.empty() && data.first && data.first->animations.size() == source.animations.size();
  if (reader.failed()) {
    return reader.outcome().error();
  }
  if (source.animations.empty()) {
    source.notes.insert(source.notes.begin(), "it holds no images, sheets or tilesets to import");
    return io::Error{fmt::format("{}: {}.", source.file.string(), fmt::join(source.notes, "; "))};
  }
  for (const io::Path& file : files) {
    source.parts.insert(io::resolved(file));
  }
  if (isOneDataFile) {
    return std::move(*data.first);
  }
  applyMaskFiles(source.animations);
  return source;
}

}  // namespace rexbox::sprite
