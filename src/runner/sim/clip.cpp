#include "runner/sim/clip.hpp"

#include <utility>

namespace rexbox::sim {

Shape::Shape(std::vector<Box> list, bool coversGroup)
    : boxes(std::move(list)), wholeGroup(coversGroup) {
  Rect hurt;
  for (const Box& box : boxes) {
    kinds |= only(box.kind);
    extent = enclosing(extent, box.rect);
    if (box.kind == Kind::Push) {
      solid = enclosing(solid, box.rect);
    } else if (box.kind == Kind::Hurt) {
      hurt = enclosing(hurt, box.rect);
    }
  }
  if (solid.empty()) {
    solid = hurt;
  }
}

void Timeline::addFrame(double milliseconds) {
  const auto ticks = std::max<std::int64_t>(1, roundHalfUp(milliseconds * ticksPerSecond / 1000));
  ends_.push_back((ends_.empty() ? 0 : ends_.back()) + static_cast<std::uint32_t>(ticks));
}

int Timeline::frameAt(std::uint32_t age) const {
  return static_cast<int>(std::upper_bound(ends_.begin(), ends_.end(), age % period()) -
                          ends_.begin());
}

std::uint32_t Timeline::startOf(int frame) const {
  return frame == 0 ? 0 : ends_[static_cast<std::size_t>(frame) - 1];
}

void Clip::addFrame(std::shared_ptr<const Shape> shape, double milliseconds) {
  if (!frames_.empty() && shape != frames_.front()) {
    const Shape& first = *frames_.front();
    varies_ = varies_ || shape->boxes != first.boxes || shape->wholeGroup != first.wholeGroup;
  }
  frames_.push_back(std::move(shape));
  timeline_.addFrame(milliseconds);
}

}  // namespace rexbox::sim
