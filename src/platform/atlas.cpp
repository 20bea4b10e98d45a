#include "platform/atlas.hpp"

#include <algorithm>

#include "platform/gl.hpp"

namespace rexbox::platform {
namespace {

/// The one white texel that plain fills use.
constexpr Rect blankTexel{0, 0, 1, 1};

}  // namespace

Atlas::Atlas() {
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxSide_);
  maxSide_ = std::min(maxSide_, 8192);
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  reset();
}

Atlas::~Atlas() {
  glDeleteTextures(1, &texture_);
}

Atlas::Key Atlas::keyOf(const scene::Quad& quad) {
  return {quad.image.get(), quad.source.x, quad.source.y, quad.source.width, quad.source.height};
}

void Atlas::reset() {
  entries_.clear();
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side_, side_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &scene::white);
  shelfX_ = blankTexel.right();
  shelfY_ = 0;
  shelfHeight_ = blankTexel.bottom();
}

bool Atlas::add(const scene::Quad& quad) {
  const auto known = entries_.find(keyOf(quad));
  if (!quad.image || (known != entries_.end() && !known->second.image.expired())) {
    return true;
  }
  const Rect& source = quad.source;
  // Only large frames are thinned, so that text and small sprites stay whole.
  const int step = std::max(source.width, source.height) * 64 > side_ ? thinning_ : 1;
  const int width = (source.width + step - 1) / step;
  const int height = (source.height + step - 1) / step;
  if (shelfX_ + width > side_) {
    shelfY_ += shelfHeight_;
    shelfX_ = 0;
    shelfHeight_ = 0;
  }
  if (width > side_ || shelfY_ + height > side_) {
    return false;
  }
  io::Image pixels(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      pixels.at(x, y) = quad.image->at(source.x + (x * step), source.y + (y * step));
    }
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, shelfX_, shelfY_, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                  pixels.pixels.data());
  entries_[keyOf(quad)] = {quad.image, {shelfX_, shelfY_, width, height}};
  shelfX_ += width;
  shelfHeight_ = std::max(shelfHeight_, height);
  return true;
}

void Atlas::prepare(const scene::Scene& scene) {
  glBindTexture(GL_TEXTURE_2D, texture_);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  const auto addAll = [&] {
    return std::ranges::all_of(scene.quads, [&](const scene::Quad& quad) { return add(quad); });
  };
  // If the scene does not fit, first empty the atlas, then grow it, and last thin the art.
  for (int attempt = 0; !addAll() && thinning_ < io::maxImageSide; ++attempt) {
    if (attempt == 0) {
      thinning_ = 1;
    } else if (side_ < maxSide_) {
      side_ *= 2;
    } else {
      thinning_ *= 2;
    }
    reset();
  }
}

Rect Atlas::find(const scene::Quad& quad) const {
  const auto found = entries_.find(keyOf(quad));
  return found != entries_.end() ? found->second.place : blankTexel;
}

}  // namespace rexbox::platform
