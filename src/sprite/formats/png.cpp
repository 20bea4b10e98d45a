#include <fmt/format.h>

#include "sprite/formats/formats.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/slicing/align.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

/// The rim of a crate or a tile is all one colour too, so only the usual backdrops are removed.
void clearBackdrop(io::Image& image, const ReadOptions& options, SheetFile& source) {
  constexpr int nearlyWhite = 235;
  const std::optional<io::Color> color =
      options.background || options.keepBackground ? options.background : detectBackground(image);
  if (!color) {
    return;
  }
  io::Image cleared = image;
  const bool everywhere = options.background || isChromaKey(*color);
  removeBackground(cleared, *color, everywhere ? Keying::Everywhere : Keying::FromEdges);
  if (!options.background && visibleBounds(cleared, wholeOf(cleared)).empty()) {
    return;
  }
  if (everywhere || brightnessOf(*color) >= nearlyWhite) {
    image = std::move(cleared);
    source.notes.push_back(
        fmt::format("the background {} was made transparent", io::hexOf(*color)));
  } else {
    source.notes.push_back(
        fmt::format("the image is opaque; if {0} is its background, --background '{0}' removes it",
                    io::hexOf(*color)));
  }
}

io::Result<std::vector<Rect>> cellsOf(const io::Image& image, const ReadOptions& options,
                                      SheetFile& source) {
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
                      "number, or the size of a frame with --grid",
                      image.width, count)};
    }
    const Grid grid = options.grid          ? *options.grid
                      : options.stripFrames ? Grid{image.width / count, image.height}
                                            : guessGrid(image);
    cells = cutByGrid(image, grid, limit + 1);
    if (cells.size() > 1) {
      source.description += fmt::format(", cut into cells of {} x {}", grid.width, grid.height);
    }
    if (cells.size() > 1 && !options.grid && !options.stripFrames) {
      source.notes.emplace_back("the frames were guessed; --frames 1 takes the image whole");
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

SourceAnimation animationOf(std::string name, const std::shared_ptr<const io::Image>& image,
                            const std::vector<Rect>& cells, bool marked = false) {
  const auto [canvas, places] = alignFrames(cells, marked);
  SourceAnimation candidate{
      .name = std::move(name), .canvasWidth = canvas.width, .canvasHeight = canvas.height};
  for (std::size_t index = 0; index < cells.size(); ++index) {
    candidate.frames.push_back({image, cells[index], places[index].x, places[index].y});
  }
  return candidate;
}

}  // namespace

io::Failure readPlainPng(io::Image image, const ReadOptions& options, SheetFile& source) {
  source.format = Format::Png;
  source.description = fmt::format("PNG image of {} x {}", image.width, image.height);
  clearBackdrop(image, options, source);
  const io::Result<std::vector<Rect>> cells = cellsOf(image, options, source);
  if (!cells) {
    return io::Error{fmt::format("{}: {}.", source.file.string(), cells.error().message)};
  }
  const auto pixels = std::make_shared<const io::Image>(std::move(image));
  const std::string title = titleOf(source.file);
  if (!options.separate) {
    source.animations.push_back(animationOf(title, pixels, *cells, !options.cells.empty()));
    return std::nullopt;
  }
  for (const Rect& cell : *cells) {
    const std::string name = fmt::format("{}-{}", title, source.animations.size() + 1);
    source.animations.push_back(animationOf(name, pixels, {cell}));
  }
  return std::nullopt;
}

}  // namespace rexbox::sprite
