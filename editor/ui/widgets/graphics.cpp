#include "editor/ui/widgets/graphics.hpp"

#include "sprite/slicing/cut.hpp"

namespace rexbox::editor {

Rect Graphics::visiblePartOf(const std::shared_ptr<const io::Image>& image, const Rect& area) {
  constexpr std::size_t maxRemembered = 50'000;
  if (visibleParts_.size() > maxRemembered) {
    visibleParts_.clear();
  }
  VisiblePart& known = visibleParts_[{image.get(), area.x, area.y, area.width, area.height}];
  // Another image may have come to lie at the address of one that is gone.
  if (known.image.expired()) {
    known = {image, sprite::visibleBounds(*image, area)};
  }
  return known.bounds;
}

}  // namespace rexbox::editor
