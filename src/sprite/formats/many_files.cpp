#include <fmt/format.h>

#include <numeric>
#include <regex>
#include <utility>

#include "base/io/text.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/export/export.hpp"
#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

constexpr std::size_t maxFiles = 20'000;

/// The depth also ends a circle of links.
void gatherFiles(const io::Path& path, int depth, std::set<io::Path>& folders,
                 std::vector<io::Path>& files) {
  constexpr int maxDepth = 8;
  if (!io::isFolder(path)) {
    files.push_back(path);
  } else if (depth < maxDepth && folders.insert(io::resolved(path)).second) {
    for (const std::string& name : io::listNames(path)) {
      if (!name.starts_with('.') && name != "__MACOSX" &&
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

/// "Dino/DinoRun" gives "DinoRun", "bat/fly" gives "bat fly", and "run/frame" gives "run".
std::string nameOfGroup(const io::Path& group) {
  std::string name = group.filename().string();
  if (wordsOf(name).size() <= 1 && mentions(name, {"frame", "tile", "sprite", "image", "img"})) {
    name.clear();
  }
  for (io::Path folder = group.parent_path(); folder.has_filename();
       folder = folder.parent_path()) {
    const std::string own = folder.filename().string();
    if (!mentions(own, {"png", "frames", "sprites", "assets", "images", "img", "animations"}) &&
        !typeNameFrom(name).starts_with(typeNameFrom(own))) {
      name = name.empty() ? own : fmt::format("{} {}", own, name);
    }
  }
  return name;
}

class FileSet {
 public:
  FileSet(Reader& reader, const ImageClaim& claim)
      : reader_(reader), options_(reader.options()), claim_(claim) {}

  /// Data files come first, because the images that they name are not frames.
  void addData(const io::Path& file, bool wasGiven) {
    const bool known =
        std::ranges::count(importEndings(), io::lowerCase(file.extension().string())) > 0;
    if (reader_.source().parts.contains(io::resolved(file)) || file.filename() == exportManifest) {
      return;
    }
    io::Result<SheetFile> sheet = known || !io::isFile(file) ? read(file, options_) : io::Error{};
    if (sheet) {
      onlySheet.reset();
      if (!std::exchange(hasSheet_, true)) {
        onlySheet = *sheet;
      }
      for (SourceAnimation& animation : sheet->animations) {
        const bool isTag = sheet->format == Format::Aseprite && animation.name != titleOf(file);
        if (isTag) {
          animation.name = titleOf(file) + " " + animation.name;
        }
      }
      reader_.include(reader_.root(), std::move(*sheet));
    } else if (sheet.error().message.empty()) {
      others_.push_back(file.filename().string());
    } else if (wasGiven) {
      reader_.fail(sheet.error());
    } else {
      addNote(reader_.source().notes,
              "left out " + sheet.error().message.substr(0, sheet.error().message.find(". ")));
    }
  }

  void addImages(std::vector<io::Path> files, const io::Path& root) {
    std::erase_if(files, [&](const io::Path& file) {
      return reader_.source().parts.contains(io::resolved(file));
    });
    // As a well-known splitter of GIFs names its frames.
    static const std::regex delay(R"(_delay-(\d{1,4}(?:\.\d{1,4})?)s)");
    std::vector<std::string> names;
    for (const io::Path& file : files) {
      const std::string name =
          (root.empty() ? file : file.lexically_relative(root)).generic_string();
      names.push_back(std::regex_replace(name, delay, ""));
      std::smatch match;
      durations_.push_back(std::regex_search(name, match, delay)
                               ? std::optional(1000 * std::stod(match[1]))
                               : std::nullopt);
      onlySheet.reset();
    }
    files_ = std::move(files);
    std::vector<FrameGroup> groups = groupNumbered(names);
    if (options_.animation && groups.size() == names.size() && groups.size() > 1) {
      groups = {{{}, std::vector<int>(names.size())}};
      std::iota(groups[0].indices.begin(), groups[0].indices.end(), 0);
    }
    for (const FrameGroup& group : groups) {
      if (group.indices.size() > 1 && !options_.separate &&
          !(isAnimation(group.indices[0]) && isAnimation(group.indices[1]))) {
        addFrames(group);
        continue;
      }
      for (const int index : group.indices) {
        addAlone(index, io::Path(names[index]).parent_path());
      }
    }
    if (!others_.empty()) {
      addNote(
          reader_.source().notes,
          fmt::format("left out {} that {} no art, such as {}", io::counted(others_.size(), "file"),
                      others_.size() == 1 ? "is" : "are", others_.front()));
    }
  }

  /// Set while one data file has supplied everything.
  std::optional<SheetFile> onlySheet;

 private:
  io::Result<SheetFile> read(const io::Path& file, const ReadOptions& options,
                             const ImageClaim& claim = {}) const {
    io::Result<std::string> bytes = io::readFile(file, io::maxImageBytes);
    return bytes ? readSheet(std::move(*bytes), file, options, claim) : bytes.error();
  }

  /// Whether it holds frames itself, as Attack1 and Attack2 may.
  bool isAnimation(int index) const {
    const io::Result<SheetFile> sheet = read(files_[index], options_);
    const std::size_t count = sheet ? sheet->animations.front().frames.size() : 0;
    return count > 2 ||
           (count == 2 && (options_.cuts() || sheet->animations.front().frames.front().duration));
  }

  void addAlone(int index, const io::Path& folder) {
    options_.progress("Reading images", index, files_.size());
    io::Result<SheetFile> sheet =
        reader_.failed() ? reader_.outcome().error() : read(files_[index], options_, claim_);
    if (!sheet) {
      reader_.fail(sheet.error());
      return;
    }
    if (sheet->animations.empty()) {
      sheet->notes = {"it has a layout of its own, and was left out. Import it alone"};
    }
    for (SourceAnimation& animation : sheet->animations) {
      const std::string own = options_.separate && sheet->animations.size() == 1
                                  ? titleOf(files_[index])
                                  : animation.name;
      // The only frame in "slide/" may well be called 0.
      const std::string unnumbered = groupNumbered({own}).front().name;
      animation.name = nameOfGroup(
          folder / (!options_.separate && nameOfGroup(unnumbered).empty() ? unnumbered : own));
      animation.notes = std::exchange(sheet->notes, {});
    }
    reader_.include(reader_.root(), std::move(*sheet));
  }

  void addFrames(const FrameGroup& group) {
    Atlas atlas;
    SheetFile notes;
    for (const int index : group.indices) {
      options_.progress("Reading images", index, files_.size());
      io::Result<io::Image> image =
          reader_.failed() ? reader_.outcome().error() : io::readImage(files_[index]);
      if (!image || !reader_.spend(reader_.root(), std::ssize(image->pixels) * 2)) {
        reader_.fail(image ? reader_.outcome().error() : image.error());
        return;
      }
      io::Pictures still(1);
      still.front().image = std::move(*image);
      clearBackdrop(still, options_, notes);
      const SourceFrame art = frameOf(std::move(still.front().image));
      atlas.frames.push_back({{}, art, art.rect.width, art.rect.height, &reader_.root()});
      atlas.frames.back().art.duration = durations_[index];
    }
    SourceAnimation animation = atlas.animation(reader_, nameOfGroup(group.name), atlas.all());
    animation.notes.insert(animation.notes.end(), notes.notes.begin(), notes.notes.end());
    reader_.add(reader_.root(), std::move(animation));
    // Whoever imports a source again has been told.
    if (options_.recorded.isNull()) {
      addNote(
          reader_.source().notes,
          fmt::format(
              "files whose names differ only by a number became one animation; {} keeps them apart",
              options_.howTo(ImportChoice::Separate)));
    }
  }

  Reader& reader_;
  const ReadOptions& options_;
  const ImageClaim& claim_;
  std::vector<io::Path> files_;
  std::vector<std::optional<double>> durations_;
  std::vector<std::string> others_;
  bool hasSheet_ = false;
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
  FileSet set(reader, claim);
  std::vector<io::Path> images;
  for (const io::Path& file : files) {
    if (io::isImageFile(file)) {
      images.push_back(file);
    } else if (!reader.failed()) {
      set.addData(file, std::ranges::count(given, file) > 0);
    }
  }
  set.addImages(std::move(images), root);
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
  return set.onlySheet ? std::move(*set.onlySheet) : std::move(source);
}

}  // namespace rexbox::sprite
