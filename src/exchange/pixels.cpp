#include "exchange/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "exchange/cut.hpp"

namespace rexbox::exchange {

void copyPixels(const io::Image& from, const sim::Rect& area, io::Image& to, int x, int y) {
  const int dx = x - area.x;
  const int dy = y - area.y;
  const sim::Rect part =
      sim::intersection(sim::intersection(area, wholeOf(from)), wholeOf(to).moved(-dx, -dy));
  for (int row = part.y; row < part.bottom(); ++row) {
    std::copy_n(&from.at(part.x, row), part.width, &to.at(part.x + dx, row + dy));
  }
}

io::Image cropped(const io::Image& image, const sim::Rect& area) {
  io::Image result(area.width, area.height);
  copyPixels(image, area, result, 0, 0);
  return result;
}

io::Image turnedAnticlockwise(const io::Image& image) {
  io::Image result(image.height, image.width);
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) {
      result.at(x, y) = image.at(image.width - 1 - y, x);
    }
  }
  return result;
}

io::Image resized(const io::Image& image, int width, int height) {
  io::Image result(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      result.at(x, y) = image.at(((2 * x) + 1) * image.width / (2 * width),
                                 ((2 * y) + 1) * image.height / (2 * height));
    }
  }
  return result;
}

SourceFrame frameOf(io::Image image) {
  const sim::Rect whole = wholeOf(image);
  return {std::make_shared<const io::Image>(std::move(image)), whole};
}

sim::Rect placeOf(const SourceFrame& frame) {
  return {frame.offsetX, frame.offsetY, frame.rect.width, frame.rect.height};
}

void moveFrame(SourceFrame& frame, int dx, int dy) {
  frame.offsetX += dx;
  frame.offsetY += dy;
  for (SourceBox& box : frame.boxes) {
    box.x += dx;
    box.y += dy;
  }
}

sim::Rect visibleBounds(const Candidate& candidate) {
  sim::Rect all;
  for (const SourceFrame& frame : candidate.frames) {
    all = sim::bounds(all, visibleBounds(*frame.image, frame.rect)
                               .moved(frame.offsetX - frame.rect.x, frame.offsetY - frame.rect.y));
  }
  return all;
}

io::Failure checkImageSize(std::int64_t width, std::int64_t height) {
  if (width > io::maxImageSide || height > io::maxImageSide ||
      static_cast<std::uintmax_t>(width * height) * sizeof(io::Color) > io::maxImageBytes) {
    return io::Error{
        fmt::format("it needs an image of {} x {} pixels, and the limits are {} a side and {} MB. "
                    "Use fewer or smaller frames",
                    width, height, io::maxImageSide, io::maxImageBytes >> 20U)};
  }
  return std::nullopt;
}

io::Result<PackedFrames> packFrames(const std::vector<SourceFrame>& frames) {
  constexpr std::int64_t tidyWidth = 2048;
  std::int64_t area = 0;
  for (const SourceFrame& frame : frames) {
    area += frame.rect.area();
  }
  const std::int64_t rowWidth = area > tidyWidth * tidyWidth ? io::maxImageSide : tidyWidth;

  PackedFrames packed;
  std::map<std::tuple<const io::Image*, int, int, int, int>, sim::Rect> places;
  sim::Rect all;
  sim::Rect last;
  for (const SourceFrame& frame : frames) {
    const sim::Rect& from = frame.rect;
    sim::Rect& place = places[{frame.image.get(), from.x, from.y, from.width, from.height}];
    if (place.empty()) {
      const bool fits = last.right() + from.width <= rowWidth;
      place = {fits ? last.right() : 0, fits ? last.y : all.height, from.width, from.height};
      last = place;
      all = sim::bounds(all, place);
    }
    if (io::Failure tooLarge = checkImageSize(all.width, all.height)) {
      return *tooLarge;
    }
    packed.rects.push_back(place);
  }
  packed.image = io::Image(all.width, all.height);
  for (const auto& [key, place] : places) {
    const auto& [image, x, y, width, height] = key;
    copyPixels(*image, {x, y, width, height}, packed.image, place.x, place.y);
  }
  return packed;
}

}  // namespace rexbox::exchange
