#include "sprite/update/drawing.hpp"

#include <bit>
#include <cstdlib>
#include <unordered_map>

#include "base/tasks/checkpoint.hpp"
#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

/// One step of the hash FNV-1a, a whole number at a time.
void mixInto(std::uint64_t& hash, std::uint64_t value) {
  hash = std::rotl((hash ^ value) * 0x100000001B3ULL, 23);
}

/// 0 for the same pixel, 1 for another colour, and 2 if only one of them is filled.
int gapBetween(io::Color a, io::Color b) {
  constexpr int sameColorWithin = 40;
  if (a.a == 0 || b.a == 0) {
    return a.a == b.a ? 0 : 2;
  }
  const int distance = std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
  return distance > sameColorWithin ? 1 : 0;
}

int strideFor(const Rect& area, int samples) {
  return 1 + ((std::max({area.width, area.height, 1}) - 1) / samples);
}

/// Moves the overlay in ever smaller steps, for as long as that lessens the difference.
Overlay improved(const Comparer& comparer, const Drawing& old, const Drawing& fresh, Overlay best) {
  constexpr int maxMoves = 24;
  int step = std::max(1, std::max(fresh.place.width, fresh.place.height) / 24);
  for (int moves = 0; step > 0 && moves < maxMoves; ++moves) {
    const Position from = best.shift;
    for (const Position way : {Position{1, 0}, Position{-1, 0}, Position{0, 1}, Position{0, -1}}) {
      const Overlay tried =
          comparer.overlay(old, fresh, {from.x + (way.x * step), from.y + (way.y * step)});
      if (tried.difference() < best.difference()) {
        best = tried;
      }
    }
    if (best.shift == from) {
      step /= 2;
    }
  }
  return best;
}

}  // namespace

Drawing::Drawing(const SourceFrame& frame) : image(frame.image), duration(frame.duration) {
  tasks::checkpoint();
  seen = visibleBounds(*image, frame.rect);
  if (seen.empty()) {
    return;
  }
  place = seen.moved(frame.offsetX - frame.rect.x, frame.offsetY - frame.rect.y);
  outline = pattern = colors = 0xCBF29CE484222325ULL + seen.width;
  std::unordered_map<std::uint32_t, std::size_t> palette;
  const io::Image art = cropped(*image, seen);
  for (const io::Color pixel : art.pixels) {
    const bool filled = pixel.a > 0;
    const std::uint32_t color = filled ? std::bit_cast<std::uint32_t>(pixel) : 0;
    area += static_cast<int>(filled);
    mixInto(outline, filled ? 1 : 2);
    mixInto(pattern, filled ? palette.try_emplace(color, palette.size() + 1).first->second : 0);
    mixInto(colors, color);
  }
}

Drawing Drawing::changed(ArtChange change, int canvasWidth) const {
  if (change == ArtChange{} || place.empty()) {
    return *this;
  }
  const Rect to = movedWithArt(place, change, canvasWidth, {});
  const io::Image pixels = cropped(*image, seen);
  SourceFrame frame =
      frameOf(resized(change.mirrored ? mirrored(pixels) : pixels, to.width, to.height));
  frame.duration = duration;
  moveFrame(frame, to.x, to.y);
  return Drawing(frame);
}

io::Color Drawing::at(int x, int y) const {
  return place.contains({x, y, 1, 1}) ? image->at(x - place.x + seen.x, y - place.y + seen.y)
                                      : io::Color{};
}

double Drawing::coverOf(const Rect& rect) const {
  const Rect common = intersection(rect, place);
  double filled = 0;
  for (int y = common.y; y < common.bottom(); ++y) {
    for (int x = common.x; x < common.right(); ++x) {
      filled += static_cast<int>(at(x, y).a > 0);
    }
  }
  return common.empty() ? 0 : filled / static_cast<double>(rect.area());
}

Drawings drawingsOf(const std::vector<SourceFrame>& frames) {
  return {frames.begin(), frames.end()};
}

Overlay Comparer::overlay(const Drawing& old, const Drawing& fresh, Position shift) const {
  const Rect area = enclosing(old.place.moved(shift.x, shift.y), fresh.place);
  const int stride = strideFor(area, samples);
  std::array<double, 3> byGap{};
  for (int y = area.y; y < area.bottom(); y += stride) {
    for (int x = area.x; x < area.right(); x += stride) {
      const io::Color was = old.at(x - shift.x, y - shift.y);
      const io::Color now = fresh.at(x, y);
      if (was.a > 0 || now.a > 0) {
        ++byGap[gapBetween(was, now)];
      }
    }
  }
  const double filled = std::max(1.0, byGap[0] + byGap[1] + byGap[2]);
  return {shift, byGap[2] / filled, byGap[1] / filled};
}

Overlay Comparer::bestOverlay(const Drawing& old, const Drawing& fresh, Position expected) const {
  tasks::checkpoint();
  const Rect& was = old.place;
  const Rect& now = fresh.place;
  if (was.empty() || now.empty()) {
    return overlay(old, fresh, expected);
  }
  if (old.outline == fresh.outline) {
    return overlay(old, fresh, {now.x - was.x, now.y - was.y});
  }
  const Overlay unmoved = overlay(old, fresh, expected);
  Overlay best = unmoved;
  for (const int dx : {now.x - was.x, now.right() - was.right()}) {
    for (const int dy : {now.y - was.y, now.bottom() - was.bottom()}) {
      best = std::min(best, overlay(old, fresh, {dx, dy}), [](const Overlay& a, const Overlay& b) {
        return a.difference() < b.difference();
      });
    }
  }
  best = improved(*this, old, fresh, best);
  // A pose that leans a little fits best a little to one side, though the figure has not moved.
  const bool hasMoved = best.onlyOneFills < (0.6 * unmoved.onlyOneFills) - 0.01;
  return hasMoved ? best : unmoved;
}

Comparer::Votes Comparer::vote(const Drawing& subject, const Drawing& first, Position firstShift,
                               const Drawing& second, Position secondShift) const {
  const Rect area = enclosing(first.place.moved(firstShift.x, firstShift.y),
                              second.place.moved(secondShift.x, secondShift.y));
  const int stride = strideFor(area, samples);
  Votes votes;
  for (int y = area.y; y < area.bottom(); y += stride) {
    for (int x = area.x; x < area.right(); x += stride) {
      const io::Color seen = subject.at(x, y);
      const int lead = gapBetween(seen, second.at(x - secondShift.x, y - secondShift.y)) -
                       gapBetween(seen, first.at(x - firstShift.x, y - firstShift.y));
      votes.first += std::max(lead, 0);
      votes.second += std::max(-lead, 0);
    }
  }
  return votes;
}

SourceBox movedWithArt(SourceBox box, ArtChange change, int canvasWidth, Position shift) {
  if (change.mirrored) {
    box.x = canvasWidth - box.x - box.width;
  }
  box.x = (box.x * change.scale) + shift.x;
  box.y = (box.y * change.scale) + shift.y;
  box.width *= change.scale;
  box.height *= change.scale;
  return box;
}

Rect movedWithArt(const Rect& rect, ArtChange change, int canvasWidth, Position shift) {
  return rectOf(movedWithArt(sourceBoxOf(rect), change, canvasWidth, shift));
}

}  // namespace rexbox::sprite
