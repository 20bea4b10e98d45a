#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "io/image.hpp"
#include "pack/entity.hpp"

namespace rexbox::analysis {

/// A set of pixels within a rectangle, one bit each.
class Mask {
 public:
  Mask() = default;
  /// With no pixel set.
  explicit Mask(const sim::Rect& extent);

  const sim::Rect& extent() const { return extent_; }
  /// False outside the extent.
  bool at(int x, int y) const;
  /// Ignores whatever lies outside the extent.
  void fill(const sim::Rect& rect);
  void erase(const sim::Rect& rect);
  std::int64_t count() const { return countIn(extent_); }
  std::int64_t countIn(const sim::Rect& rect) const;
  /// Around the pixels that are set.
  sim::Rect bounds() const;
  /// The set pixels as rectangles one pixel high, row by row.
  std::vector<sim::Rect> runs() const;

 private:
  /// Calls `visit(index, bits)` for each word that the rectangle touches.
  template <class Visit>
  void forEachWord(const sim::Rect& rect, Visit visit) const;

  sim::Rect extent_;
  int wordsPerRow_ = 0;
  std::vector<std::uint64_t> words_;
};

/// The opaque pixels of part of an image, measured from that part's corner.
Mask maskOf(const io::Image& image, const sim::Rect& part);
/// The opaque field pixels of an entity's art, measured from its corner. Empty if it has no art.
Mask maskOf(const pack::Silhouette& silhouette);

}  // namespace rexbox::analysis
