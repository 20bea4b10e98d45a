#include <fmt/format.h>

#include <regex>

#include "sprite/formats/formats.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/slicing/align.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

/// What "Run (32x32)", "walk_4x2" or "walk_strip8" says of an image. That part leaves the title.
std::optional<Grid> gridInName(std::string& title, const io::Image& image) {
  constexpr int minCellSize = 8;
  static const std::regex hint(
      R"([ _(\[-]*(?:(\d{1,5}) ?(?:x|×) ?(\d{1,5})|strip_?(\d{1,4}))(?: ?px)?[)\]]?)",
      std::regex::icase);
  std::smatch match;
  if (!std::regex_search(title, match, hint)) {
    return std::nullopt;
  }
  const int first = std::stoi(match[match[3].matched ? 3 : 1]);
  const int second = match[3].matched ? 1 : std::stoi(match[2]);
  if (first == 0 || second == 0 || image.width % first != 0 || image.height % second != 0) {
    return std::nullopt;
  }
  const bool counts = std::min(first, second) < minCellSize;
  const Grid grid = counts ? Grid{image.width / first, image.height / second} : Grid{first, second};
  // The size of the whole says nothing of its frames.
  if (grid == Grid{image.width, image.height} || std::min(grid.width, grid.height) < minCellSize) {
    return std::nullopt;
  }
  title = match.prefix().str() + match.suffix().str();
  return grid;
}

Grid chooseGrid(const io::Image& image, std::string& title, const ReadOptions& options,
                SheetFile& source) {
  const std::optional<Grid> named = gridInName(title, image);
  const Grid grid = named ? *named : guessGrid(image);
  const auto asGrid = [&](const Grid& other) {
    return options.howTo(ImportChoice::Grid, fmt::format("{}x{}", other.width, other.height));
  };
  if (grid != Grid{image.width, image.height}) {
    source.notes.push_back(
        fmt::format("the frames were {}; {} takes the image whole, and {} cuts it otherwise",
                    named ? "cut as its name says" : "guessed",
                    options.howTo(ImportChoice::WholeImage), options.howTo(ImportChoice::Grid)));
  } else if (const std::optional<Grid> other = plausibleGrid(image)) {
    source.notes.push_back(
        fmt::format("it was taken as one picture; if it holds frames, {} or {} cuts it",
                    asGrid(*other), options.howTo(ImportChoice::Strip, "N")));
  } else if (image.width >= 2 * image.height || cutByRegions(image, 3, 2).size() > 1) {
    source.notes.push_back(
        fmt::format("it was taken as one picture; if it holds several, {} or {} cuts it",
                    options.howTo(ImportChoice::Strip, "N"), options.howTo(ImportChoice::Regions)));
  }
  return grid;
}

io::Result<std::vector<Rect>> cellsOf(const io::Image& image, std::string& title,
                                      const ReadOptions& options, SheetFile& source) {
  const std::size_t limit = options.separate ? maxEntities : maxFrames;
  std::vector<Rect> cells;
  if (!options.cells.empty()) {
    std::ranges::copy_if(options.cells, std::back_inserter(cells),
                         [&](const Rect& cell) { return wholeOf(image).contains(cell); });
  } else if (options.regions) {
    cells = cutByRegions(image, 1, limit + 1);
    source.description += ", cut into its separate regions";
  } else {
    const int count = options.stripFrames.value_or(1);
    if (count < 1 || image.width % count != 0) {
      return io::Error{
          fmt::format("its width of {} does not divide into {} frames. Give another "
                      "number, or the size of a frame with {}",
                      image.width, count, options.howTo(ImportChoice::Grid))};
    }
    const Grid grid = options.grid          ? *options.grid
                      : options.stripFrames ? Grid{image.width / count, image.height}
                                            : chooseGrid(image, title, options, source);
    cells = cutByGrid(image, grid, limit + 1);
    if (cells.size() > 1) {
      source.description += fmt::format(", cut into cells of {} x {}", grid.width, grid.height);
    }

    const Rect art = visibleBounds(image, wholeOf(image));
    Rect taken;
    for (const Rect& cell : cells) {
      taken = enclosing(taken, cell);
    }
    if (!taken.contains(art)) {
      source.notes.emplace_back("art outside the grid's whole cells was left out");
    }
  }
  if (cells.empty()) {
    return io::Error{
        fmt::format("it is {} x {} and has no frame with anything visible in it. "
                    "Check the image, and any grid or background that you gave",
                    image.width, image.height)};
  }
  if (cells.size() > limit) {
    return io::Error{fmt::format("it makes more than {} frames. Use larger cells", limit)};
  }
  return cells;
}

SourceAnimation animationOf(std::string name, std::vector<SourceFrame> frames,
                            bool marked = false) {
  std::vector<Rect> cells(frames.size());
  std::ranges::transform(frames, cells.begin(), &SourceFrame::rect);
  const auto [canvas, places] = alignFrames(cells, marked);
  for (std::size_t index = 0; index < frames.size(); ++index) {
    moveFrame(frames[index], places[index].x, places[index].y);
  }
  return {.name = std::move(name),
          .frames = std::move(frames),
          .canvasWidth = canvas.width,
          .canvasHeight = canvas.height};
}

}  // namespace

// The rim of a crate or a tile is all one colour too, so only the usual backdrops are removed.
void clearBackdrop(io::Pictures& pictures, const ReadOptions& options, SheetFile& source) {
  constexpr int nearlyWhite = 235;
  const io::Image& first = pictures.front().image;
  const std::optional<io::Color> color =
      options.background || options.keepBackground ? options.background : detectBackground(first);
  if (!color) {
    return;
  }
  const bool everywhere = options.background || isChromaKey(*color);
  const Keying keying = everywhere ? Keying::Everywhere : Keying::FromEdges;
  io::Image cleared = first;
  removeBackground(cleared, *color, keying);
  if (!options.background && visibleBounds(cleared, wholeOf(cleared)).empty()) {
    return;
  }
  // An artist who left any pixel clear meant the white ones to show.
  const bool usesAlpha =
      std::ranges::any_of(first.pixels, [](io::Color pixel) { return pixel.a < 128; });
  const std::string hex = io::hexOf(*color);
  if (everywhere || (brightnessOf(*color) >= nearlyWhite && !usesAlpha)) {
    for (io::Picture& picture : pictures) {
      removeBackground(picture.image, *color, keying);
    }
    addNote(source.notes,
            fmt::format("the background {} was made transparent{}", hex,
                        options.background
                            ? ""
                            : "; " + options.howTo(ImportChoice::KeepBackground) + " leaves it"));
  } else {
    addNote(source.notes,
            fmt::format("the image is opaque; if {} is its background, {} removes it", hex,
                        options.howTo(ImportChoice::RemoveBackground, "'" + hex + "'")));
  }
}

namespace {

io::Result<void> readPictures(io::Pictures pictures, const ReadOptions& options,
                              SheetFile& source) {
  const Rect whole = wholeOf(pictures.front().image);
  source.format = Format::Image;
  source.description =
      fmt::format("{} {} of {} x {}", source.description,
                  pictures.size() > 1 ? "animation" : "image", whole.width, whole.height);
  if (pictures.size() > 1 && options.cuts()) {
    source.notes.emplace_back("only the animation's first picture was cut");
    pictures.resize(1);
  }
  clearBackdrop(pictures, options, source);
  std::string title = titleOf(source.file);
  std::vector<SourceFrame> frames;
  if (pictures.size() > 1) {
    for (io::Picture& picture : pictures) {
      frames.push_back(frameOf(std::move(picture.image)));
      frames.back().duration = picture.duration;
    }
  } else {
    const io::Result<std::vector<Rect>> cells =
        cellsOf(pictures.front().image, title, options, source);
    if (!cells) {
      return io::Error{fmt::format("{}: {}.", source.file.string(), cells.error().message)};
    }
    const auto pixels = std::make_shared<const io::Image>(std::move(pictures.front().image));
    for (const Rect& cell : *cells) {
      frames.push_back({pixels, cell});
    }
  }
  if (!options.separate) {
    source.animations.push_back(animationOf(title, frames, !options.cells.empty()));
    return {};
  }
  for (const SourceFrame& frame : frames) {
    source.animations.push_back(
        animationOf(fmt::format("{}-{}", title, source.animations.size() + 1), {frame}));
  }
  return {};
}

void readImageFile(Reader& reader) {
  SheetFile& source = reader.source();
  io::Result<io::Pictures> pictures = io::decodePictures(reader.bytes());
  if (!pictures) {
    reader.fail({fmt::format("{}: {}.", source.file.string(), pictures.error().message)});
  } else if (pictures->size() > 1 || !reader.claim(pictures->front().image)) {
    source.description = io::imageFormatOf(reader.bytes());
    reader.check(readPictures(std::move(*pictures), reader.options(), source));
  }
}

}  // namespace

Importer imageImporter() {
  const auto owns = [](std::string_view bytes, const io::Path& /*file*/) {
    return !io::imageFormatOf(bytes).empty();
  };
  return {.title = "PNG, GIF, JPEG, WebP and BMP images",
          .endings = {".png", ".apng", ".gif", ".jpg", ".jpeg", ".webp", ".bmp"},
          .ownsBytes = owns,
          .read = readImageFile};
}

}  // namespace rexbox::sprite
