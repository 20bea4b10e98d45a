// Which part of its canvas an animation takes into a pack, where padding would count as size.

#include <fmt/core.h>

#include <cmath>

#include "runner/exchange/plan.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::exchange {
namespace {

/// In field pixels.
constexpr double unnoticeablePadding = 3;

Rect canvasOf(const Candidate& art) {
  return {0, 0, art.canvasWidth, art.canvasHeight};
}

/// The canvas less each margin that would be noticed.
Rect withoutPadding(const Candidate& art) {
  Rect used = visibleBounds(art);
  for (const SourceFrame& frame : art.frames) {
    for (const SourceBox& box : frame.boxes) {
      used = enclosing(used, rectOf(box));
    }
  }
  used = intersection(used, canvasOf(art));
  if (used.empty()) {
    return canvasOf(art);
  }
  const auto margin = [&](int pixels) {
    return pixels / art.scale > unnoticeablePadding ? pixels : 0;
  };
  const int left = margin(used.x);
  const int top = margin(used.y);
  return {left, top, art.canvasWidth - left - margin(art.canvasWidth - used.right()),
          art.canvasHeight - top - margin(art.canvasHeight - used.bottom())};
}

struct EarlierFraming {
  Rect canvas;
  Rect window;
};

/// How the art that an entity has now was framed, if that is on record.
std::optional<EarlierFraming> framingOf(const pack::Pack& pack, EntityRef entity) {
  const Sprite& sprite = pack.findAnimation(entity)->sprite;
  const SourcedAnimation* record = recordOf(pack, sprite);
  if (record == nullptr) {
    return std::nullopt;
  }
  const Position corner = cornerOf(*record, sprite);
  const auto inImage = [&](int length) {
    return static_cast<int>(roundHalfUp(length * sprite.scale));
  };
  const Rect extent = extentOf(pack, entity);
  return EarlierFraming{{0, 0, record->canvasWidth, record->canvasHeight},
                        {-corner.x, -corner.y, inImage(extent.width), inImage(extent.height)}};
}

/// A small change of the art is no reason to change the size of what the designer has tuned.
Rect steadyWindow(const Candidate& art, const std::optional<EarlierFraming>& earlier) {
  const Rect window = withoutPadding(art);
  if (!earlier || earlier->canvas != canvasOf(art)) {
    return window;
  }
  const Rect& was = earlier->window;
  const int change =
      std::max({std::abs(window.x - was.x), std::abs(window.right() - was.right()),
                std::abs(window.y - was.y), std::abs(window.bottom() - was.bottom())});
  const bool holds = window != canvasOf(art) && change <= (unnoticeablePadding + 1) * art.scale;
  return holds && !intersection(was, canvasOf(art)).empty() ? intersection(was, canvasOf(art))
                                                            : window;
}

/// An obstacle's margins may be meant, so only a canvas that is mostly padding is cropped. One that
/// a pack has had whole stays whole.
Rect windowOfType(const pack::Pack& pack, const Candidate& art) {
  const int type = pack.findType(art.target.type);
  const Rect whole = canvasOf(art);
  if (!isBase(art.target)) {
    return whole;
  }
  if (type >= 0 && wasImported(pack.findAnimation({type})->sprite)) {
    const std::optional<EarlierFraming> earlier = framingOf(pack, {type});
    const bool wasCropped = earlier && (earlier->window.x != 0 || earlier->window.y != 0);
    return wasCropped ? steadyWindow(art, earlier) : whole;
  }
  const Rect window = withoutPadding(art);
  return 3 * window.area() < whole.area() ? window : whole;
}

/// A pose on the running pose's canvas keeps its place beside that.
Rect windowOfPose(const Candidate& art, const std::optional<EarlierFraming>& running) {
  const Rect own = withoutPadding(art);
  if (!running || running->canvas != canvasOf(art)) {
    return own;
  }
  Rect window = running->window;
  if (art.target.pose == sim::Pose::Ducking) {
    window.width = std::max(1, own.right() - window.x);
  }
  return window;
}

/// Gives each frame the window's rectangle, and whatever of its art lies outside that.
void padToWindow(Candidate& art) {
  const Rect window = *art.window;
  redrawFrames(art.frames, [&](SourceFrame frame) {
    const Rect visible = visibleBounds(frame);
    const Rect place = visible.empty() ? window : enclosing(window, visible);
    if (placeOf(frame).contains(place)) {
      frame.rect = place.moved(frame.rect.x - frame.offsetX, frame.rect.y - frame.offsetY);
    } else {
      io::Image padded(place.width, place.height);
      copyPixels(*frame.image, frame.rect, padded, frame.offsetX - place.x,
                 frame.offsetY - place.y);
      frame = frameOf(std::move(padded));
    }
    frame.offsetX = place.x;
    frame.offsetY = place.y;
    return frame;
  });
}

}  // namespace

io::Result<void> frameArt(const pack::Pack& pack, std::vector<Candidate>& plan) {
  const Target runs = Target::trex(sim::Pose::Running);
  std::optional<EarlierFraming> running = framingOf(pack, pack::trexIn(sim::Pose::Running));
  if (const auto fresh = std::ranges::find(plan, runs, &Candidate::target); fresh != plan.end()) {
    const bool isExact = fresh->isExport() || fresh->isReskin;
    running = {canvasOf(*fresh), isExact ? canvasOf(*fresh) : steadyWindow(*fresh, running)};
  }
  std::int64_t bytes = 0;
  for (Candidate& art : plan) {
    const bool isFramed = !art.isExport() && !art.isReskin && art.hasArt;
    art.window = canvasOf(art);
    if (isFramed && art.target.slot == Slot::Trex) {
      art.window = windowOfPose(art, running);
    } else if (isFramed && art.target.slot == Slot::Type) {
      art.window = windowOfType(pack, art);
    }
    bytes += 4 * enclosing(*art.window, visibleBounds(art)).area() * std::ssize(art.frames);
    if (bytes > static_cast<std::int64_t>(4 * io::maxImageBytes)) {
      return io::Error{
          fmt::format("with \"{}\" the frames come to more than {} MB. Use smaller art.", art.name,
                      4 * io::maxImageBytes >> 20U)};
    }
    if (isFramed && !art.isMarked) {
      padToWindow(art);
    }
  }
  return {};
}

void cropToWindow(Candidate& candidate) {
  const Rect window = std::exchange(candidate.window, std::nullopt).value_or(canvasOf(candidate));
  for (SourceFrame& frame : candidate.frames) {
    moveFrame(frame, -window.x, -window.y);
  }
  if (candidate.lift) {
    *candidate.lift += candidate.canvasHeight - window.bottom();
  }
  candidate.canvasWidth = window.width;
  candidate.canvasHeight = window.height;
}

}  // namespace rexbox::exchange
