#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "base/draw/quad.hpp"
#include "base/geometry/rect.hpp"

namespace rexbox::editor {

/// What the panels need from OpenGL. Everything else in them runs without a window.
class Graphics : io::NonCopyable {
 public:
  virtual ~Graphics() = default;

  virtual unsigned textureOf(const std::shared_ptr<const io::Image>& image) = 0;
  /// Valid for this frame. Its first row is the bottom one.
  virtual unsigned textureOf(const scene::Scene& scene) = 0;
  virtual void fontsChanged() = 0;

  /// The bounds of what is visible in part of an image. They are remembered, as textures are.
  Rect visiblePartOf(const std::shared_ptr<const io::Image>& image, const Rect& area);

 private:
  struct VisiblePart {
    std::weak_ptr<const io::Image> image;
    Rect bounds;
  };

  std::map<std::tuple<const io::Image*, int, int, int, int>, VisiblePart> visibleParts_;
};

}  // namespace rexbox::editor
