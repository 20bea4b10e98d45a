#include "sprite/fit/mask.hpp"

#include <bit>

namespace rexbox::sprite {
namespace {

constexpr int wordBits = 64;

/// Visits the set pixels as rectangles one pixel high, row by row.
template <class IsSet, class Visit>
void forEachRun(const Rect& extent, IsSet isSet, Visit visit) {
  for (int y = extent.y; y < extent.bottom(); ++y) {
    for (int x = extent.x; x < extent.right(); ++x) {
      const int start = x;
      while (x < extent.right() && isSet(x, y)) {
        ++x;
      }
      if (x > start) {
        visit(Rect{start, y, x - start, 1});
      }
    }
  }
}

template <class IsOpaque>
Mask sampled(const Rect& extent, IsOpaque isOpaque) {
  Mask mask(extent);
  forEachRun(extent, isOpaque, [&](const Rect& run) { mask.fill(run); });
  return mask;
}

}  // namespace

Mask::Mask(const Rect& extent)
    : extent_(extent.empty() ? Rect{} : extent),
      wordsPerRow_((extent_.width + wordBits - 1) / wordBits),
      words_(static_cast<std::size_t>(wordsPerRow_) * static_cast<std::size_t>(extent_.height)) {}

template <class Visit>
void Mask::forEachWord(const Rect& rect, Visit visit) const {
  const Rect part = intersection(rect, extent_).moved(-extent_.x, -extent_.y);
  if (part.empty()) {
    return;
  }
  const int first = part.x / wordBits;
  const int last = (part.right() - 1) / wordBits;
  const std::uint64_t head = ~0ULL << (part.x % wordBits);
  const std::uint64_t tail = ~0ULL >> (wordBits - 1 - ((part.right() - 1) % wordBits));
  for (int row = part.y; row < part.bottom(); ++row) {
    for (int word = first; word <= last; ++word) {
      visit((static_cast<std::size_t>(row) * wordsPerRow_) + word,
            (word == first ? head : ~0ULL) & (word == last ? tail : ~0ULL));
    }
  }
}

bool Mask::at(int x, int y) const {
  if (!extent_.contains({x, y, 1, 1})) {
    return false;
  }
  const int column = x - extent_.x;
  const auto row = static_cast<std::size_t>(y - extent_.y);
  return ((words_[(row * wordsPerRow_) + (column / wordBits)] >> (column % wordBits)) & 1U) != 0;
}

void Mask::fill(const Rect& rect) {
  forEachWord(rect, [this](std::size_t index, std::uint64_t bits) { words_[index] |= bits; });
}

void Mask::erase(const Rect& rect) {
  forEachWord(rect, [this](std::size_t index, std::uint64_t bits) { words_[index] &= ~bits; });
}

std::int64_t Mask::countIn(const Rect& rect) const {
  std::int64_t total = 0;
  forEachWord(rect, [&](std::size_t index, std::uint64_t bits) {
    total += std::popcount(words_[index] & bits);
  });
  return total;
}

Rect Mask::bounds() const {
  Rect all;
  for (std::size_t index = 0; index < words_.size(); ++index) {
    if (const std::uint64_t word = words_[index]; word != 0) {
      const int low = std::countr_zero(word);
      all = enclosing(all, {extent_.x + (static_cast<int>(index % wordsPerRow_) * wordBits) + low,
                            extent_.y + static_cast<int>(index / wordsPerRow_),
                            wordBits - std::countl_zero(word) - low, 1});
    }
  }
  return all;
}

std::vector<Rect> Mask::runs() const {
  std::vector<Rect> found;
  const auto isSet = [this](int x, int y) { return at(x, y); };
  forEachRun(extent_, isSet, [&](const Rect& run) { found.push_back(run); });
  return found;
}

Mask maskOf(const io::Image& image, const Rect& part) {
  return sampled(intersection(part, {0, 0, image.width, image.height}).moved(-part.x, -part.y),
                 [&](int x, int y) { return image.opaqueAt(part.x + x, part.y + y); });
}

Mask maskOf(const Silhouette& silhouette) {
  // Only art magnified or repeated far beyond the field is larger than an image can be.
  Rect extent = silhouette.extent();
  extent.width = std::min(extent.width, io::maxImageSide);
  extent.height = std::min(extent.height, io::maxImageSide);
  return sampled(extent, [&](int x, int y) { return silhouette.opaqueAt(x, y); });
}

}  // namespace rexbox::sprite
