#pragma once

#include <memory>
#include <string>
#include <vector>

#include "editor/model/draft.hpp"

namespace rexbox::editor {

/// An image on which the frames of one sprite are being marked.
struct Marking {
  /// Its path in the pack.
  std::string image;
  std::shared_ptr<const io::Image> pixels;
  /// The bytes of a PNG that has yet to be copied into the pack, and where they came from.
  std::string png;
  io::Path source;
  pack::Sprite sprite;

  /// Marks these rectangles. Each keeps the boxes of the frame that had the same rectangle, or
  /// else the same position in the list.
  void setFrames(const std::vector<sim::Rect>& rects);
  /// Both keep a frame within the image, and ignore one that lies wholly outside it.
  void addFrame(const sim::Rect& rect);
  void setFrame(int index, const sim::Rect& rect);
};

/// A PNG from disk, with the frames that it evidently holds and a scale that makes it jumpable.
io::Result<Marking> markFile(const pack::Pack& pack, const io::Path& file);
/// The selected entity's own frames, on the image of the selected one.
io::Result<Marking> markArt(const Draft& draft);

/// The size in field pixels of an entity with these frames, at (0, 0).
sim::Rect markedSize(const Marking& marking);

/// Makes the frames the selected entity's art, and sizes the entity to suit. Art that a type's
/// groups had goes if it would no longer match.
void applyMarking(Draft& draft, const Marking& marking);

}  // namespace rexbox::editor
