#pragma once

#include <cstdint>
#include <vector>

#include "base/io/image.hpp"
#include "sprite/model/entity.hpp"

namespace rexbox::sprite {

/// A set of pixels within a rectangle, one bit each.
class Mask {
 public:
  Mask() = default;
  /// Starts with no pixel set.
  explicit Mask(const Rect& extent);

  const Rect& extent() const { return extent_; }
  /// False outside the extent.
  bool at(int x, int y) const;
  /// Ignores whatever lies outside the extent.
  void fill(const Rect& rect);
  void erase(const Rect& rect);
  std::int64_t count() const { return countIn(extent_); }
  std::int64_t countIn(const Rect& rect) const;
  /// The bounds of the pixels that are set.
  Rect bounds() const;
  /// The set pixels as rectangles one pixel high, row by row.
  std::vector<Rect> runs() const;

  bool operator==(const Mask&) const = default;

 private:
  /// Calls `visit(index, bits)` for each word that the rectangle touches.
  template <class Visit>
  void forEachWord(const Rect& rect, Visit visit) const;

  Rect extent_;
  int wordsPerRow_ = 0;
  std::vector<std::uint64_t> words_;
};

/// The opaque pixels of part of an image, measured from that part's corner.
Mask maskOf(const io::Image& image, const Rect& part);
/// The opaque field pixels of an entity's art, measured from its corner. Empty if it has no art.
Mask maskOf(const Silhouette& silhouette);

}  // namespace rexbox::sprite
