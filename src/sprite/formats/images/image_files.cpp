#include <fmt/format.h>

#include <numeric>

#include "base/io/pattern.hpp"
#include "base/tasks/worker.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/images/images.hpp"
#include "sprite/import/actions.hpp"

namespace rexbox::sprite {
namespace {

/// "Dino/DinoRun" gives "DinoRun", "bat/fly" gives "bat fly", and "run/frame" gives "run".
std::string nameOfGroup(const io::Path& group) {
  std::string name = group.filename().string();
  name.erase(0, name.find_first_not_of("_- "));
  if (wordsOf(name).size() <= 1 && mentions(name, {"frame", "tile", "sprite", "image", "img"})) {
    name.clear();
  }
  for (io::Path folder = group.parent_path(); folder.has_filename();
       folder = folder.parent_path()) {
    const std::string own = folder.filename().string();
    if (!mentions(own, {"png", "frames", "sprites", "assets", "images", "img", "animations",
                        "sheets", "spritesheets"}) &&
        typeNameFrom(name).find(typeNameFrom(own)) == std::string::npos) {
      name = name.empty() ? own : fmt::format("{} {}", own, name);
    }
  }
  return name;
}

/// Xcode keeps each picture in a folder of its own: "run1.imageset/a.png" is "run1.png".
std::string withoutImageSet(const io::Path& file) {
  io::Path folder = file.parent_path();
  return (folder.extension() == ".imageset" ? folder.replace_extension(file.extension()) : file)
      .generic_string();
}

/// Null unless the file is a still image.
const CutImage* cutImageOf(const SheetFile& sheet) {
  return sheet.animations.empty() ? nullptr : sheet.animations.front().cutFrom.get();
}

/// The cut of an image that is one row of even cells, or null.
const Lattice* stripLatticeOf(const SheetFile& sheet) {
  const CutImage* image = cutImageOf(sheet);
  const bool isStrip = image != nullptr && image->cut.lattice && !image->cut.hasSeveralRows();
  return isStrip ? &*image->cut.lattice : nullptr;
}

class ImageFiles {
 public:
  ImageFiles(Reader& reader, const std::vector<io::Path>& files, const io::Path& root,
             const ImageClaim& claim)
      : reader_(reader), options_(reader.options()), claim_(claim) {
    // As a well-known splitter of GIFs names its frames.
    static const io::Pattern delay(R"(_delay-(\d{1,4}(?:\.\d{1,4})?)s)");
    for (const io::Path& path : files) {
      File& file = files_.emplace_back(File{path});
      file.key = (root.empty() ? path : path.lexically_relative(root)).generic_string();
      file.name = withoutImageSet(file.key);
      if (const auto match = delay.findIn(file.name)) {
        file.name = match->remainder();
        file.duration = 1000 * std::stod(match->groups[1]);
      }
    }
  }

  void addAll() {
    const std::vector<FrameGroup> groups = groupFiles();
    areMoves_ =
        2 * std::ranges::count_if(groups, namesAnAction, &FrameGroup::name) > std::ssize(groups);
    for (const FrameGroup& group : groups) {
      readAlone(group.indices.front());
      for (const int index : samplesOf(group)) {
        if (!files_[index].alone) {
          readAlone(index);
        }
      }
    }
    findUsualWidths();
    for (const FrameGroup& group : groups) {
      for (const int index : samplesOf(group)) {
        readWithNeighbours(index);
      }
      if (reader_.failed()) {
        return;
      }
      if (holdsFrames(group)) {
        addFrames(group);
        continue;
      }
      for (const int index : group.indices) {
        readWithNeighbours(index);
        addAlone(index);
      }
    }
  }

 private:
  struct File {
    io::Path path;
    /// Its path from the root, and the same without any duration that it states.
    std::string key;
    std::string name;
    std::optional<double> duration;
    /// What it holds if it is taken on its own, once that has been read.
    std::optional<io::Result<SheetFile>> alone;
    bool knowsNeighbours = false;
  };

  std::vector<FrameGroup> groupFiles() const {
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (const File& file : files_) {
      names.push_back(file.name);
    }
    std::vector<FrameGroup> groups = groupNumbered(names);
    if (options_.animation && groups.size() == names.size() && groups.size() > 1) {
      groups = {{{}, std::vector<int>(names.size())}};
      std::iota(groups[0].indices.begin(), groups[0].indices.end(), 0);
    }
    return groups;
  }

  /// A few of its files tell whether a group is frames or strips. Of many, a first one that is a
  /// single picture tells enough.
  std::vector<int> samplesOf(const FrameGroup& group) const {
    constexpr std::size_t many = 10;
    const bool isEvident = group.indices.size() >= many && !isAnimation(group.indices.front());
    const std::ptrdiff_t enough = isEvident ? 1 : 3;
    return {group.indices.begin(),
            group.indices.begin() + std::min(enough, std::ssize(group.indices))};
  }

  bool isScenery(const File& file) const {
    return options_.namesScenery != nullptr &&
           options_.namesScenery(nameOfGroup(groupNumbered({file.name}).front().name));
  }

  /// Reads one file by itself. `widths` gives the expected width of a cell, by the image's height.
  void readAlone(int index, const std::map<int, double>& widths = {}) {
    File& file = files_[index];
    options_.progress("Reading images", index, files_.size());
    const io::Result<std::string> bytes =
        reader_.failed() ? reader_.outcome().error() : io::readFile(file.path, io::maxImageBytes);
    ReadOptions options = options_;
    if (isScenery(file) && !options.cuts()) {
      options.stripFrames = 1;
      options.keepBackground = !options.background;
    }
    file.alone =
        bytes ? readPlainImage(*bytes, file.path, options, claim_, {file.key, widths, areMoves_})
              : bytes.error();
    if (!*file.alone) {
      return;
    }
    for (SourceAnimation& animation : (*file.alone)->animations) {
      redrawFrames(animation.frames, compacted);
      for (const SourceFrame& frame : animation.frames) {
        reader_.spend(reader_.root(), frame.rect.area() * 4);
      }
    }
  }

  /// The files of one character share a cell size. Each strip votes with its frames.
  void findUsualWidths() {
    // By height and whole width, since resized strips differ by a fraction of a pixel.
    std::map<std::pair<int, int>, std::size_t> votes;
    std::map<int, std::size_t> mostVotes;
    for (const File& file : files_) {
      const Lattice* lattice = file.alone && *file.alone ? stripLatticeOf(**file.alone) : nullptr;
      if (lattice == nullptr) {
        continue;
      }
      const SourceAnimation& strip = (*file.alone)->animations.front();
      if (strip.frames.size() > 2) {
        stripsBySize_[{strip.cutFrom->size.width, strip.cutFrom->size.height}] = *lattice;
      }
      if (strip.frames.size() > 1 && strip.doubt.empty()) {
        const int height = strip.canvasHeight;
        const double width = lattice->across.pitch;
        const std::size_t count = votes[{height, static_cast<int>(width)}] += strip.frames.size();
        if (count > mostVotes[height]) {
          mostVotes[height] = count;
          usual_[height] = width;
        }
      }
    }
  }

  /// The cut of a strip that is just as large as this picture, as the same move facing the other
  /// way is.
  const Lattice* stripOfSize(const SourceAnimation& picture) const {
    const auto found = stripsBySize_.find({picture.canvasWidth, picture.canvasHeight});
    return found == stripsBySize_.end() ? nullptr : &found->second;
  }

  /// Reads a file, or reads it again if its cut is not that of its neighbours.
  void readWithNeighbours(int index) {
    File& file = files_[index];
    if (std::exchange(file.knowsNeighbours, true) || (file.alone && !*file.alone)) {
      return;
    }
    if (file.alone && !(*file.alone)->animations.empty()) {
      const SourceAnimation& first = (*file.alone)->animations.front();
      const Lattice* lattice = stripLatticeOf(**file.alone);
      const bool isUsual = lattice != nullptr && usual_.contains(first.canvasHeight) &&
                           std::abs(lattice->across.pitch - usual_[first.canvasHeight]) < 1;
      if (const Lattice* twin = first.frames.size() == 1 ? stripOfSize(first) : nullptr) {
        readAlone(index, {{first.canvasHeight, twin->across.pitch}});
        return;
      }
      if (usual_.empty() || (isUsual && first.doubt.empty())) {
        return;
      }
    }
    readAlone(index, usual_);
  }

  /// Whether it holds frames itself, as Attack1 and Attack2 may.
  bool isAnimation(int index) const {
    const File& file = files_[index];
    if (namesAStrip(file.name) || options_.sheets.contains(file.key) || isScenery(file)) {
      return true;
    }
    if (!*file.alone || (*file.alone)->animations.empty()) {
      return false;
    }
    const SourceAnimation& first = (*file.alone)->animations.front();
    // The sparks around one figure do not line up in so many cells.
    constexpr std::size_t evidentSheet = 8;
    if (const auto& image = first.cutFrom;
        image && image->cut.lattice && image->cut.cells.size() >= evidentSheet) {
      return true;
    }
    const bool isUsual = usual_.contains(first.canvasHeight) &&
                         std::abs(first.canvasWidth - usual_.at(first.canvasHeight)) < 1;
    const bool isStated = options_.cuts() || first.frames.front().duration;
    return first.frames.size() > 1 &&
           (isStated || (first.doubt.empty() && (first.frames.size() > 2 || isUsual)));
  }

  /// Strips of one size would have cells of one size. Where the guesses differ, the files are
  /// frames whose parts only happen to line up.
  bool areCutAtRandom(const std::vector<int>& indices) const {
    std::set<std::pair<int, int>> sizes;
    std::size_t whole = 0;
    for (const int index : indices) {
      const File& file = files_[index];
      const CutImage* image = *file.alone ? cutImageOf(**file.alone) : nullptr;
      if (image == nullptr || namesAStrip(file.name) || options_.cuts() ||
          options_.sheets.contains(file.key)) {
        return false;
      }
      sizes.emplace(image->size.width, image->size.height);
      // A strip with only its first cell drawn is no sign of anything.
      const SourceAnimation& art = (*file.alone)->animations.front();
      const Lattice* twin = stripOfSize(art);
      const bool isInFirstCell =
          twin != nullptr && visibleBounds(art).right() <= twin->across.pitch;
      whole += image->cut.cells.size() == 1 && !isInFirstCell ? 1 : 0;
    }
    return sizes.size() == 1 && whole > 0 && whole < indices.size();
  }

  bool holdsFrames(const FrameGroup& group) const {
    const std::vector<int> samples = samplesOf(group);
    const auto strips =
        std::ranges::count_if(samples, [&](int index) { return isAnimation(index); });
    return group.indices.size() > 1 && !options_.separate &&
           (2 * strips < std::ssize(samples) || areCutAtRandom(samples));
  }

  void addAlone(int index) {
    io::Result<SheetFile>& sheet = *files_[index].alone;
    if (!sheet) {
      reader_.fail(sheet.error());
      return;
    }
    if (sheet->animations.empty()) {
      sheet->notes = {"it has a layout of its own, and was left out. Import it alone"};
    }
    for (SourceAnimation& animation : sheet->animations) {
      const std::string own = options_.separate && sheet->animations.size() == 1
                                  ? titleOf(files_[index].path)
                                  : animation.name;
      // The only frame in "slide/" may well be called 0.
      const std::string unnumbered = groupNumbered({own}).front().name;
      animation.name =
          nameOfGroup(io::Path(files_[index].name).parent_path() /
                      (!options_.separate && nameOfGroup(unnumbered).empty() ? unnumbered : own));
      animation.notes = std::exchange(sheet->notes, {});
    }
    reader_.include(reader_.root(), std::move(*sheet));
  }

  io::Result<AtlasFrame> readFrame(const File& file, std::vector<std::string>& notes) const {
    io::Result<io::Image> image = io::readImage(file.path);
    if (!image) {
      return image.error();
    }
    io::Pictures still(1);
    still.front().image = std::move(*image);
    clearBackdrop(still, Holds::OneFrame, options_, notes);
    SourceFrame art = frameOf(std::move(still.front().image));
    art.duration = file.duration;
    return AtlasFrame{{}, compacted(art), art.rect.width, art.rect.height, &reader_.root()};
  }

  void addFrames(const FrameGroup& group) {
    Atlas atlas{std::vector<AtlasFrame>(group.indices.size())};
    std::vector<std::string> notes;
    std::mutex sharing;
    tasks::forEachIndex(group.indices.size(), [&](std::size_t at) {
      options_.progress("Reading images", group.indices[at], files_.size());
      if (const std::scoped_lock lock(sharing); reader_.failed()) {
        return;
      }
      std::vector<std::string> own;
      const io::Result<AtlasFrame> frame = readFrame(files_[group.indices[at]], own);
      const std::scoped_lock lock(sharing);
      if (!frame) {
        reader_.fail(frame.error());
        return;
      }
      reader_.spend(reader_.root(), frame->art.rect.area() * 4);
      atlas.frames[at] = *frame;
      if (at == 0) {
        notes = own;
      }
    });
    if (!reader_.failed()) {
      SourceAnimation animation = atlas.animation(reader_, nameOfGroup(group.name), atlas.all());
      std::ranges::copy(notes, std::back_inserter(animation.notes));
      reader_.add(reader_.root(), std::move(animation));
    }
  }

  Reader& reader_;
  const ReadOptions& options_;
  const ImageClaim& claim_;
  std::vector<File> files_;
  /// As in `Surroundings`.
  std::map<int, double> usual_;
  std::map<std::pair<int, int>, Lattice> stripsBySize_;
  bool areMoves_ = false;
};

}  // namespace

void addImageFiles(Reader& reader, const std::vector<io::Path>& files, const io::Path& root,
                   const ImageClaim& claim) {
  ImageFiles(reader, files, root, claim).addAll();
}

}  // namespace rexbox::sprite
