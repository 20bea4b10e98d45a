#include <fmt/core.h>

#include "sprite/formats/images/images.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pieces.hpp"

namespace rexbox::sprite {
namespace {

/// Whether the largest piece nearly fills its bounds, as a crate or a panel does and no figure.
bool isSolid(const io::Image& image) {
  constexpr std::size_t enoughPieces = 2000;
  const std::vector<Piece> pieces = piecesOf(image, enoughPieces);
  if (pieces.empty()) {
    return true;
  }
  const Piece largest = std::ranges::max(pieces, {}, &Piece::area);
  return largest.area * 10 > largest.bounds.area() * 9;
}

/// The colours behind the figures of an opaque image, or none if it seems to be all art. A sheet
/// may have its figures on panels of a second colour.
std::vector<io::Color> colorsBehindFigures(io::Image image, io::Color rim, Holds holds) {
  constexpr std::size_t fewestFrames = 3;
  std::vector<io::Color> colors{rim};
  removeBackground(image, rim, Keying::Exact);
  const std::optional<io::Color> second = commonestColor(image, wholeOf(image));
  const bool hasPanels = second && holds == Holds::Anything &&
                         std::ranges::count(image.pixels, *second) * 8 > std::ssize(image.pixels) &&
                         isSolid(image);
  if (hasPanels) {
    colors.push_back(*second);
    removeBackground(image, *second, Keying::Exact);
  }
  const bool showsFigures = !isSolid(image) && (holds == Holds::OneFrame ||
                                                guessCut(image).cut.cells.size() >= fewestFrames);
  return showsFigures ? colors : std::vector<io::Color>{};
}

}  // namespace

void clearBackdrop(io::Pictures& pictures, Holds holds, const ReadOptions& options,
                   std::vector<std::string>& notes) {
  constexpr int nearlyWhite = 235;
  const io::Image& first = pictures.front().image;
  const std::optional<io::Color> color =
      options.background || options.keepBackground ? options.background : detectBackground(first);
  if (!color) {
    return;
  }
  Keying keying =
      options.background || isChromaKey(*color) ? Keying::Everywhere : Keying::FromEdges;
  io::Image cleared = first;
  removeBackground(cleared, *color, keying);
  if (!options.background && visibleBounds(cleared, wholeOf(cleared)).empty()) {
    return;
  }
  // An artist who left any pixel clear meant the others to show.
  const bool usesAlpha =
      std::ranges::any_of(first.pixels, [](io::Color pixel) { return pixel.a < 128; });
  std::vector<io::Color> colors;
  if (keying == Keying::Everywhere || (brightnessOf(*color) >= nearlyWhite && !usesAlpha)) {
    colors = {*color};
  } else if (!usesAlpha) {
    colors = colorsBehindFigures(first, *color, holds);
    // A black background would take the figures' outlines with it.
    keying = brightnessOf(*color) < 32 ? Keying::Exact : Keying::Everywhere;
  }
  if (colors.empty()) {
    const std::string hex = io::hexOf(*color);
    addNote(notes, fmt::format("the image is opaque; if {} is its background, {} removes it", hex,
                               options.howTo(ImportChoice::RemoveBackground, "'" + hex + "'")));
  }
  const std::string undo =
      options.background ? "" : "; " + options.howTo(ImportChoice::KeepBackground) + " leaves it";
  for (const io::Color each : colors) {
    for (io::Picture& picture : pictures) {
      removeBackground(picture.image, each, keying);
    }
    addNote(notes, fmt::format("the background {} was made transparent{}", io::hexOf(each), undo));
  }
}

}  // namespace rexbox::sprite
