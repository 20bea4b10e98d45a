#pragma once

#include <vector>

#include "base/geometry/rect.hpp"
#include "base/io/image.hpp"

// What an artist draws on a sheet for the reader, and not for the game.
namespace rexbox::sprite {

/// Erases the words that label a sheet, and its boxes of credits. Returns where they were.
std::vector<Rect> eraseLettering(io::Image& sheet);

/// Erases the lines between cells, if one runs across most of the sheet. Returns whether it
/// did.
bool eraseGridLines(io::Image& sheet);

/// palette.cpp: erases the swatches of a palette. Returns whether it did.
bool erasePalette(io::Image& sheet);

}  // namespace rexbox::sprite
