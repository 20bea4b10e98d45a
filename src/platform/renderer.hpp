#pragma once

#include <memory>

#include "base/draw/quad.hpp"

namespace rexbox::platform {

/// Draws a scene in one call, from an atlas that it fills as frames first appear.
/// Needs a current context for its whole life.
class Renderer : io::NonCopyable {
 public:
  Renderer();
  ~Renderer();

  /// Into the bound framebuffer.
  void draw(const scene::Scene& scene);
  /// Into a texture of the scene's view size, valid until the next call with that number. Its first
  /// row is the bottom one, as usual in OpenGL.
  unsigned drawToTexture(const scene::Scene& scene, int number = 0);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rexbox::platform
