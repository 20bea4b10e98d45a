#include <fmt/format.h>

#include "exchange/background.hpp"
#include "exchange/formats.hpp"
#include "exchange/names.hpp"
#include "exchange/pixels.hpp"
#include "pack/pack.hpp"

namespace rexbox::exchange {
namespace {

/// The rim of a crate or a tile is all one colour too, so only the usual backdrops are removed.
void clearBackdrop(io::Image& image, const ReadOptions& options, Source& source) {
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
    source.notes.push_back(fmt::format("the background {} was made transparent", hexOf(*color)));
  } else {
    source.notes.push_back(
        fmt::format("the image is opaque; if {0} is its background, --background '{0}' removes it",
                    hexOf(*color)));
  }
}

io::Result<std::vector<sim::Rect>> cellsOf(const io::Image& image, const ReadOptions& options,
                                           Source& source) {
  const std::size_t limit = options.separate ? pack::maxTypes : pack::maxFrames;
  std::vector<sim::Rect> cells;
  if (options.regions) {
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
    const sim::Rect art = visibleBounds(image, wholeOf(image));
    sim::Rect taken;
    for (const sim::Rect& cell : cells) {
      taken = sim::bounds(taken, cell);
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

/// Frames of different sizes stand on one line, centred.
Candidate animationOf(std::string name, const std::shared_ptr<const io::Image>& image,
                      const std::vector<sim::Rect>& cells) {
  Candidate candidate{.name = std::move(name)};
  for (const sim::Rect& cell : cells) {
    candidate.canvasWidth = std::max(candidate.canvasWidth, cell.width);
    candidate.canvasHeight = std::max(candidate.canvasHeight, cell.height);
  }
  for (const sim::Rect& cell : cells) {
    candidate.frames.push_back({image, cell, (candidate.canvasWidth - cell.width) / 2,
                                candidate.canvasHeight - cell.height});
  }
  return candidate;
}

}  // namespace

io::Failure readPlainPng(io::Image image, const ReadOptions& options, Source& source) {
  source.format = Format::Png;
  source.description = fmt::format("PNG image of {} x {}", image.width, image.height);
  clearBackdrop(image, options, source);
  const io::Result<std::vector<sim::Rect>> cells = cellsOf(image, options, source);
  if (!cells) {
    return io::Error{fmt::format("{}: {}.", source.file.string(), cells.error().message)};
  }
  const auto pixels = std::make_shared<const io::Image>(std::move(image));
  const std::string title = titleOf(source.file);
  if (!options.separate) {
    source.candidates.push_back(animationOf(title, pixels, *cells));
    return std::nullopt;
  }
  for (const sim::Rect& cell : *cells) {
    const std::string name = fmt::format("{}-{}", title, source.candidates.size() + 1);
    source.candidates.push_back(animationOf(name, pixels, {cell}));
  }
  return std::nullopt;
}

}  // namespace rexbox::exchange
