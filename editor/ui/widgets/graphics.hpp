#pragma once

#include <memory>

#include "base/draw/quad.hpp"

namespace rexbox::editor {

/// What the panels need from OpenGL. Everything else in them runs without a window.
class Graphics : io::NonCopyable {
 public:
  virtual ~Graphics() = default;

  virtual unsigned textureOf(const std::shared_ptr<const io::Image>& image) = 0;
  /// Valid for this frame. Its first row is the bottom one.
  virtual unsigned textureOf(const scene::Scene& scene) = 0;
  virtual void fontsChanged() = 0;
};

}  // namespace rexbox::editor
