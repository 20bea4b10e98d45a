// Many sheets hold each move twice, facing right and facing left.

#include <algorithm>
#include <cstdlib>

#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/pixels.hpp"
#include "sprite/slicing/sheet_cut.hpp"

namespace rexbox::sprite {
namespace {

constexpr int fewestFrames = 3;

/// Whether two cells show one figure that faces two ways. The artist may have touched either up.
bool faceEachWay(const io::Image& image, const Cell& first, const Cell& second) {
  const Rect a = visibleBounds(image, first.rect);
  const Rect b = visibleBounds(image, second.rect);
  if (a.empty() || 4 * std::abs(a.width - b.width) > a.width ||
      4 * std::abs(a.height - b.height) > a.height) {
    return false;
  }
  // Both stand on the bottom of a canvas, side by side, so that a speck above one does no harm.
  const int height = std::min(a.height, b.height);
  const Rect left{0, 0, a.width, height};
  const Rect right = left.moved(a.width, 0);
  io::Image pair(2 * a.width, height);
  copyPixels(image, {a.x, a.bottom() - height, a.width, height}, pair, 0, 0);
  const io::Image other = cropped(image, {b.x, b.bottom() - height, b.width, height});
  const auto differenceFrom = [&](const io::Image& picture) {
    copyPixels(resized(picture, a.width, height), left, pair, right.x, 0);
    return differenceBetween(pair, left, right);
  };
  const double turned = differenceFrom(mirrored(other));
  const double unturned = differenceFrom(other);
  // A climber's two halves mirror each other too, but have a frame that faces neither way.
  return turned < 0.15 && unturned > std::max(0.12, 2 * turned);
}

/// Whether the last `half` of a run's cells mirror the first, in either order.
bool halvesMirror(const io::Image& image, const SheetCut& cut, Span run, int half) {
  bool inOrder = true;
  bool reversed = true;
  for (int at = 0; at < half && (inOrder || reversed); ++at) {
    const Cell& cell = cut.cells[run.first + at];
    inOrder = inOrder && faceEachWay(image, cell, cut.cells[run.end - half + at]);
    reversed = reversed && faceEachWay(image, cell, cut.cells[run.end - 1 - at]);
  }
  return inOrder || reversed;
}

/// Whether a run shows the very move of the run before it, facing the other way.
bool mirrorsTheRunBefore(const io::Image& image, const SheetCut& cut, int index) {
  const Span before = cut.runAt(index - 1);
  const Span run = cut.runAt(index);
  const int length = run.end - run.first;
  return length == before.end - before.first && length >= fewestFrames &&
         halvesMirror(image, cut, {before.first, run.end}, length);
}

/// Whether every second cell of a run mirrors the one before it.
bool isPairsOfPoses(const io::Image& image, const SheetCut& cut, Span run) {
  for (int at = run.first; at < run.end; at += 2) {
    if (at + 1 == run.end || !faceEachWay(image, cut.cells[at], cut.cells[at + 1])) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<CellPlace> splitsBetweenFacings(const io::Image& image, const SheetCut& cut) {
  std::vector<CellPlace> splits;
  std::vector<CellPlace> poses;
  bool hasBothFacings = false;
  for (int index = 0; index < std::ssize(cut.starts); ++index) {
    const Span run = cut.runAt(index);
    const int half = (run.end - run.first) / 2;
    if (half >= fewestFrames && halvesMirror(image, cut, run, half)) {
      hasBothFacings = true;
      // A frame between the halves faces the front.
      for (int start = run.first + half; start <= run.end - half; ++start) {
        splits.push_back(cut.cells[start].place);
      }
    } else if (isPairsOfPoses(image, cut, run)) {
      for (int start = run.first + 1; start < run.end; ++start) {
        poses.push_back(cut.cells[start].place);
      }
    } else if (!hasBothFacings && index > 0) {
      hasBothFacings = mirrorsTheRunBefore(image, cut, index);
    }
  }
  // On any other sheet, such a pair may be the two steps of a walk that is seen from the front.
  if (hasBothFacings) {
    splits.insert(splits.end(), poses.begin(), poses.end());
  }
  return splits;
}

}  // namespace rexbox::sprite
