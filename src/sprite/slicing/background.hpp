#pragma once

#include <optional>

#include "base/geometry/boxes.hpp"
#include "base/io/image.hpp"

// Turning an opaque background into transparency.
namespace rexbox::sprite {

/// Whether two colours are the same but for noise. Alpha does not count.
bool areAlike(io::Color a, io::Color b);

/// The commonest colour among the opaque pixels of an area, if it has any.
std::optional<io::Color> commonestColor(const io::Image& image, const Rect& area);

/// Whether the image makes next to no use of transparency.
bool isOpaque(const io::Image& image);
/// The colour that fills most of the image's rim, unless the image uses transparency.
std::optional<io::Color> detectBackground(const io::Image& image);
/// Pure magenta, green or cyan: a colour chosen to be removed, not seen.
bool isChromaKey(io::Color color);
/// From 0 to 255.
int brightnessOf(io::Color color);

enum class Keying : std::uint8_t {
  /// Only the exact colour, as a colour key demands.
  Exact,
  /// The colour and those close to it, wherever they are.
  Everywhere,
  /// The colour and those close to it, except where the art encloses them: an eye stays white.
  FromEdges
};

/// Except with `Exact`, soft edges become partly transparent and lose their tinge.
void removeBackground(io::Image& image, io::Color background, Keying keying);

}  // namespace rexbox::sprite
