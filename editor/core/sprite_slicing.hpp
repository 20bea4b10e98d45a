#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/core/draft.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::editor {

/// An image on which the frames of one sprite are being marked.
struct SpriteSlicing {
  /// Its path in the model.
  std::string image;
  std::shared_ptr<const io::Image> pixels;
  /// The image's file, if it has yet to be imported.
  io::Path source;
  sprite::Sprite sprite;
  /// How to read `source`, except for the cells and the scale.
  sprite::ReadOptions reading;
  /// The name that `source` gives its art.
  std::string name;

  std::vector<Rect> cells() const;
  /// Marks these rectangles. Each keeps the boxes of the frame that had the same rectangle, or
  /// else the same position in the list.
  void setFrames(const std::vector<Rect>& rects);
  // addFrame and setFrame clip the rectangle to the image, and ignore it if nothing is left.
  void addFrame(const Rect& rect);
  void setFrame(int index, const Rect& rect);
};

/// The selected entity's own frames, on the image of the selected frame.
io::Result<SpriteSlicing> sliceArt(const Draft& draft);

/// The size in field pixels of an entity with these frames, at (0, 0).
Rect slicedSize(const SpriteSlicing& slicing);

/// Makes the frames the selected animation's art. If they are cut anew, `resize` gets their size.
void applySlicing(Draft& draft, const SpriteSlicing& slicing,
                  const std::function<void(const Rect&)>& resize);

}  // namespace rexbox::editor
