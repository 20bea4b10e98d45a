#pragma once

#include <string>
#include <vector>

#include "base/io/image.hpp"

namespace rexbox::test {

/// Writes .aseprite files in RGBA, for the cases that no small fixture can show.
class AsepriteWriter {
 public:
  AsepriteWriter(int width, int height) : width_(width), height_(height) {}

  /// Layers and tags come before the first frame.
  void addLayer(const std::string& name, bool isVisible = true);
  void addTag(const std::string& name, int from, int to);
  void startFrame();
  /// On the last frame. `text` is its user data.
  void addCel(int layer, const io::Image& pixels, int x, int y, const std::string& text = {});

  std::string bytes() const;

 private:
  int width_;
  int height_;
  std::string layers_;
  std::vector<std::string> tags_;
  /// The chunks of each.
  std::vector<std::string> frames_;
};

}  // namespace rexbox::test
