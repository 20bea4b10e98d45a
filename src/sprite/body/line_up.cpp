#include "sprite/body/line_up.hpp"

#include <algorithm>

#include "sprite/slicing/background.hpp"

namespace rexbox::sprite {

PoseMatcher::PoseMatcher(const SourceFrame& pose) : place_(visibleBounds(pose)) {
  constexpr int samplesAlong = 32;
  step_ = std::max(1, std::max(place_.width, place_.height) / samplesAlong);
  for (int y = place_.y; y < place_.bottom(); y += step_) {
    for (int x = place_.x; x < place_.right(); x += step_) {
      if (const io::Color color = pixelOn(pose, x, y); color.a >= 128) {
        samples_.push_back({{x, y}, color});
      }
    }
  }
}

double PoseMatcher::likenessOf(const SourceFrame& frame, Position shift) const {
  double alike = 0;
  for (const auto& [at, color] : samples_) {
    if (const io::Color other = pixelOn(frame, at.x - shift.x, at.y - shift.y); other.a >= 128) {
      alike += areAlike(color, other) ? 1 : 0.4;
    }
  }
  return alike / std::max(1.0, static_cast<double>(samples_.size()));
}

PoseMatcher::Match PoseMatcher::bestMatch(const SourceFrame& frame, int dy) const {
  const Rect art = visibleBounds(frame);
  const int centred = place_.x + (place_.width / 2) - art.x - (art.width / 2);
  Match best{centred, likenessOf(frame, {centred, dy})};
  const auto search = [&](int around, int reach, int stride) {
    for (int dx = around - reach; dx <= around + reach; dx += stride) {
      if (const double likeness = likenessOf(frame, {dx, dy}); likeness > best.likeness) {
        best = {dx, likeness};
      }
    }
  };
  search(centred, std::max(art.width, place_.width) / 2, step_);
  search(best.dx, step_ - 1, 1);
  return best;
}

void steadyBody(const std::vector<SourceFrame>& frames, std::vector<Rect>& places) {
  // Centring is what the artist expects, so another place must be clearly better.
  constexpr double clearGain = 0.1;
  if (std::ranges::count(places, places.front().width, &Rect::width) == std::ssize(places)) {
    return;
  }
  SourceFrame first = frames.front();
  moveFrame(first, places.front().x, places.front().y);
  const PoseMatcher matcher(first);
  for (std::size_t at = 1; at < frames.size(); ++at) {
    Rect& place = places[at];
    const PoseMatcher::Match best = matcher.bestMatch(frames[at], place.y);
    if (place.width != places.front().width && best.likeness > 0.45 &&
        best.likeness > matcher.likenessOf(frames[at], {place.x, place.y}) + clearGain) {
      place.x = best.dx;
    }
  }
}

}  // namespace rexbox::sprite
