#include <fmt/core.h>

#include "sprite/formats/images/images.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/labels.hpp"
#include "sprite/slicing/pieces.hpp"

namespace rexbox::sprite {
namespace {

constexpr int nearlyWhite = 235;

/// White and black occur in the figures too, as eyes and outlines.
Keying keyingFor(io::Color color) {
  if (brightnessOf(color) >= nearlyWhite) {
    return Keying::FromEdges;
  }
  return brightnessOf(color) < 32 ? Keying::Exact : Keying::Everywhere;
}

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

/// A sheet may have its figures on panels of a second colour, or leave part of itself unused.
std::optional<io::Color> secondBackground(const io::Image& cleared) {
  const std::optional<io::Color> color = commonestColor(cleared, wholeOf(cleared));
  if (!color || std::ranges::count(cleared.pixels, *color) * 8 < std::ssize(cleared.pixels)) {
    return std::nullopt;
  }
  io::Image panels = cleared;
  eraseGridLines(panels);
  return isChromaKey(*color) || isSolid(panels) ? color : std::nullopt;
}

/// Whether taking its background away has left figures.
bool showsFigures(io::Image cleared, Holds holds) {
  constexpr std::size_t fewestFrames = 3;
  eraseGridLines(cleared);
  if (isSolid(cleared)) {
    return false;
  }
  if (holds != Holds::Anything) {
    return true;
  }
  eraseLettering(cleared);
  return guessCut(cleared).cut.cells.size() >= fewestFrames;
}

/// The colours to remove, of which `rim` is the first. None if the image seems to be all art.
std::vector<io::Color> backgroundsOf(io::Image image, io::Color rim, Holds holds, bool isEvident) {
  removeBackground(image, rim, Keying::Exact);
  if (const auto second = holds == Holds::OneFrame ? std::nullopt : secondBackground(image)) {
    io::Image figures = image;
    removeBackground(figures, *second, Keying::Exact);
    if (showsFigures(figures, Holds::Anything)) {
      return {rim, *second};
    }
  }
  if (isEvident || showsFigures(image, holds)) {
    return {rim};
  }
  // In a sheet that was scaled or once a JPEG, noise joins the figures.
  removeBackground(image, rim, keyingFor(rim));
  return showsFigures(image, Holds::Anything) ? std::vector{rim} : std::vector<io::Color>{};
}

}  // namespace

void clearBackdrop(io::Pictures& pictures, Holds holds, const ReadOptions& options,
                   std::vector<std::string>& notes) {
  const io::Image& first = pictures.front().image;
  const std::optional<io::Color> color =
      options.background || options.keepBackground ? options.background : detectBackground(first);
  if (!color) {
    return;
  }
  io::Image cleared = first;
  removeBackground(cleared, *color, keyingFor(*color));
  if (!options.background && visibleBounds(cleared, wholeOf(cleared)).empty()) {
    return;
  }
  // An artist who left any pixel clear meant the others to show.
  const bool usesAlpha =
      std::ranges::any_of(first.pixels, [](io::Color pixel) { return pixel.a < 128; });
  std::vector<io::Color> colors;
  if (options.background || (isChromaKey(*color) && usesAlpha)) {
    colors = {*color};
  } else if (!usesAlpha) {
    colors = backgroundsOf(first, *color, holds,
                           isChromaKey(*color) || brightnessOf(*color) >= nearlyWhite);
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
      removeBackground(picture.image, each,
                       options.background ? Keying::Everywhere : keyingFor(each));
    }
    addNote(notes, fmt::format("the background {} was made transparent{}", io::hexOf(each), undo));
  }
}

}  // namespace rexbox::sprite
