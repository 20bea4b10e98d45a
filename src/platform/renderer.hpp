#pragma once

#include <map>

#include "base/draw/quad.hpp"
#include "platform/atlas.hpp"

namespace rexbox::platform {

/// Draws a scene in one call, from an atlas that it fills as frames first appear.
/// Needs a current context for its whole life.
class Renderer : io::NonCopyable {
 public:
  Renderer();
  ~Renderer();

  /// Draws into the bound framebuffer.
  void draw(const scene::Scene& scene);
  /// Draws into a texture of the scene's view size, valid until the next call with that number. Its
  /// first row is the bottom one, as usual in OpenGL.
  unsigned drawToTexture(const scene::Scene& scene, int number = 0);

 private:
  struct Target {
    unsigned texture = 0;
    std::pair<int, int> size;
  };
  Atlas atlas_;
  unsigned program_;
  unsigned vertexArray_ = 0;
  unsigned buffer_ = 0;
  unsigned framebuffer_ = 0;
  std::map<int, Target> targets_;
};

}  // namespace rexbox::platform
