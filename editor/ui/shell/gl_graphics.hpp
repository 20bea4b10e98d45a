#pragma once

#include <map>

#include "editor/ui/widgets/graphics.hpp"
#include "platform/renderer.hpp"

namespace rexbox::editor {

/// Needs current OpenGL and Dear ImGui contexts for its whole life.
class GlGraphics : public Graphics {
 public:
  GlGraphics();
  ~GlGraphics() override;

  unsigned textureOf(const std::shared_ptr<const io::Image>& image) override;
  unsigned textureOf(const scene::Scene& scene) override;
  void fontsChanged() override;

  /// For a context that was lost, and is back without anything in it.
  void startAfresh();
  /// Only the frame that follows this call will be drawn, so the others skip their scenes.
  void beginDrawnFrame();
  void drawFrame(int width, int height);

 private:
  std::unique_ptr<platform::Renderer> renderer_ = std::make_unique<platform::Renderer>();
  std::map<std::weak_ptr<const io::Image>, unsigned, std::owner_less<>> textures_;
  bool drawing_ = false;
  /// Drawn so far in this frame.
  int scenes_ = 0;
};

}  // namespace rexbox::editor
