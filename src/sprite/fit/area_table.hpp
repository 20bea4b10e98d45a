#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry/boxes.hpp"

namespace rexbox::sprite {

/// A summed-area table: the total of any rectangle in four look-ups.
class AreaTable {
 public:
  /// `valueAt(x, y)` is asked for each position of the window.
  template <class ValueAt>
  void build(const Rect& window, ValueAt valueAt) {
    window_ = window;
    stride_ = static_cast<std::size_t>(window.width) + 1;
    sums_.resize(std::max(sums_.size(), stride_ * (window.height + 1)));
    std::fill_n(sums_.begin(), stride_, 0);
    for (int row = 0; row < window.height; ++row) {
      const std::int64_t* above = &sums_[row * stride_];
      std::int64_t* here = &sums_[(row + 1) * stride_];
      std::int64_t along = 0;
      here[0] = 0;
      for (int column = 0; column < window.width; ++column) {
        along += valueAt(window.x + column, window.y + row);
        here[column + 1] = above[column + 1] + along;
      }
    }
  }

  const Rect& window() const { return window_; }
  /// The rectangle must lie in the window.
  std::int64_t sum(const Rect& rect) const {
    return before(rect.right(), rect.bottom()) - before(rect.x, rect.bottom()) -
           before(rect.right(), rect.y) + before(rect.x, rect.y);
  }

  /// The best rectangle with the same rows as `rect`, or the same columns. Empty if none is
  /// positive.
  Rect bestAcross(const Rect& rect) const;
  Rect bestDown(const Rect& rect) const;
  /// Alternates bestAcross and bestDown until neither helps.
  Rect climb(Rect rect, bool acrossFirst) const;
  /// The best rectangle of all, in time cubic in the window's side.
  Rect best() const;

 private:
  std::int64_t before(int x, int y) const {
    return sums_[((y - window_.y) * stride_) + (x - window_.x)];
  }

  Rect window_;
  std::size_t stride_ = 0;
  std::vector<std::int64_t> sums_;
};

}  // namespace rexbox::sprite
