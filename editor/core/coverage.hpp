#pragma once

#include "editor/core/draft.hpp"
#include "sprite/fit/figures.hpp"

namespace rexbox::editor {

/// How the selected frame's boxes lie on its art. It keeps the art's mask between updates.
class Coverage {
 public:
  void update(const Draft& draft);

  const sprite::FitFigures& figures() const { return figures_; }
  /// Box area over transparent pixels, as rectangles that do not overlap.
  std::vector<Rect> air() const;
  /// Opaque pixels outside every box.
  std::vector<Rect> uncovered() const;

 private:
  /// Everything that the mask depends on.
  struct ArtKey {
    std::shared_ptr<const io::Image> image;
    Rect source;
    Rect extent;
    double scale = 0;
    int copies = 0;
    bool operator==(const ArtKey&) const = default;
  };
  sprite::Mask boxedPixels() const;

  ArtKey key_;
  sprite::Mask art_;
  std::vector<Rect> boxes_;
  sprite::FitFigures figures_;
};

}  // namespace rexbox::editor
