#include <algorithm>
#include <numeric>

#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

constexpr int minCellSize = 8;

/// Opaque pixels counted along one axis, from which a division into equal cells can be judged.
struct Profile {
  /// For each column (or row): its opaque pixels, and those that continue from the one before.
  std::vector<int> ink;
  std::vector<int> joined;

  Profile(const io::Image& image, bool across)
      : ink(static_cast<std::size_t>(across ? image.width : image.height)), joined(ink.size()) {
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        if (image.opaqueAt(x, y)) {
          const int at = across ? x : y;
          const bool continues = across ? image.opaqueAt(x - 1, y) : image.opaqueAt(x, y - 1);
          ++ink[at];
          joined[at] += continues ? 1 : 0;
        }
      }
    }
  }

  /// The smallest cell at which no art is cut and the cells hold like amounts of it.
  int period(int minCell) const {
    const int length = static_cast<int>(ink.size());
    for (int cell = minCell; cell <= length / 2; ++cell) {
      if (length % cell == 0 && divides(cell)) {
        return cell;
      }
    }
    return length;
  }

  bool divides(int cell) const {
    for (std::size_t at = 0; at < ink.size(); at += cell) {
      if (joined[at] > 0) {
        return false;
      }
    }
    return isEven(cell);
  }

  bool isEven(int cell) const {
    std::vector<std::int64_t> amounts(ink.size() / static_cast<std::size_t>(cell));
    for (std::size_t at = 0; at < ink.size(); ++at) {
      amounts[at / cell] += ink[at];
    }
    const auto [minInk, maxInk] = std::ranges::minmax(amounts);
    constexpr int maxRatio = 4;
    return minInk > 0 && maxInk <= minInk * maxRatio;
  }
};

/// How unlike an image is to itself moved sideways, as shares of the pixels opaque in either.
struct ShiftDifference {
  ShiftDifference(const io::Image& image, int shift) {
    constexpr int tolerance = 48;
    double either = 1;
    for (int y = 0; y < image.height; y += 1 + (image.height / 64)) {
      for (int x = 0; x + shift < image.width; ++x) {
        const io::Color a = image.at(x, y);
        const io::Color b = image.at(x + shift, y);
        const bool both = image.opaqueAt(x, y) && image.opaqueAt(x + shift, y);
        const bool one = image.opaqueAt(x, y) != image.opaqueAt(x + shift, y);
        const int colorDistance = std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
        either += both || one ? 1 : 0;
        shape += one ? 1 : 0;
        look += one || (both && colorDistance > tolerance) ? 1 : 0;
      }
    }
    shape /= either;
    look /= either;
  }

  double shape = 0;
  double look = 0;
};

/// Frames resemble one another, but unlike the bricks of a wall they are not the same.
bool holdsTouchingFrames(const io::Image& image, const Profile& profile, int cell) {
  const int count = image.width / cell;
  double joined = 0;
  int repeats = 0;
  for (int x = cell; x < image.width; x += cell) {
    joined += profile.joined[x];
    const Rect area{x, 0, cell, image.height};
    if (cropped(image, area) == cropped(image, area.moved(-cell, 0))) {
      ++repeats;
    }
  }
  if (repeats > (count - 1) / 3 || !profile.isEven(cell)) {
    return false;
  }
  const double usualInk =
      std::accumulate(profile.ink.begin(), profile.ink.end(), 0.0) / image.width;
  const ShiftDifference whole(image, cell);
  const ShiftDifference half(image, cell / 2);
  const ShiftDifference third(image, cell / 3);
  const bool barelyTouch = joined / (count - 1) < 0.4 * usualInk;
  return (barelyTouch && whole.shape < std::min(0.65, half.shape)) ||
         2 * whole.shape < std::min(half.shape, third.shape) - 0.05 ||
         2 * whole.look < std::min(half.look, third.look) - 0.05;
}

/// How far from square, from 1 up.
double elongation(int width, int height) {
  return 1.0 * std::max(width, height) / std::min(width, height);
}

/// The smallest cells that cut through no art.
Grid cleanGrid(const io::Image& image) {
  const int height = Profile(image, false).period(minCellSize);
  // Cells far from square are more likely the parts of one picture, such as the posts of a fence.
  return {Profile(image, true).period(std::max(minCellSize, height * 2 / 5)), height};
}

}  // namespace

Grid guessGrid(const io::Image& image) {
  constexpr int maxCells = 256;
  const Grid whole{image.width, image.height};
  Grid grid = cleanGrid(image);
  const Profile profile(image, true);
  for (int cell = std::max(minCellSize, grid.height * 2 / 5);
       cell < std::min(grid.width, (3 * grid.height) + 1) && 3 * cell <= image.width; ++cell) {
    if (image.width % cell == 0 && holdsTouchingFrames(image, profile, cell)) {
      grid.width = cell;
    }
  }
  const int columns = image.width / grid.width;
  const int rows = image.height / grid.height;
  // Two jaws make a squarer picture together than apart, and a fine pattern is no set of frames.
  const bool splitsOnePicture =
      std::min(columns, rows) == 1 &&
      elongation(grid.width, grid.height) > 1.1 * elongation(image.width, image.height);
  if (splitsOnePicture || (grid.width > 3 * grid.height && rows > 1) || columns * rows > maxCells) {
    grid = whole;
  }
  // Nothing in the game is this long and thin, so these are square frames whose art touches.
  constexpr int surelyAStrip = 6;
  if (grid.width == image.width && image.height >= minCellSize && image.width % image.height == 0 &&
      image.width >= surelyAStrip * image.height) {
    grid = {image.height, image.height};
  }
  return grid;
}

std::optional<Grid> plausibleGrid(const io::Image& image) {
  if (const Grid clean = cleanGrid(image); clean != Grid{image.width, image.height}) {
    return clean;
  }
  const int side = std::min(image.width, image.height);
  const int length = std::max(image.width, image.height);
  const int minFrames = side == image.height ? 2 : 3;
  const bool isStrip = side >= minCellSize && length % side == 0 && length >= minFrames * side;
  return isStrip ? std::optional(Grid{side, side}) : std::nullopt;
}

}  // namespace rexbox::sprite
