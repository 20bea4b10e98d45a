#include "editor/core/coverage.hpp"

#include <numeric>

namespace rexbox::editor {
namespace {

/// The pixels of `pixels` that `excluded` does not have.
std::vector<Rect> runsOutside(const sprite::Mask& pixels, const sprite::Mask& excluded) {
  sprite::Mask rest(pixels.extent());
  for (const Rect& run : pixels.runs()) {
    for (int x = run.x; x < run.right(); ++x) {
      if (!excluded.at(x, run.y)) {
        rest.fill({x, run.y, 1, 1});
      }
    }
  }
  return rest.runs();
}

}  // namespace

void Coverage::update(const Draft& draft) {
  const Selection& selection = draft.selection;
  const sprite::Art art = draft.art();
  const sprite::Silhouette silhouette(draft.model(), selection.entity, selection.frame);
  ArtKey key;
  if (!art.sprite->empty()) {
    const sprite::Frame& frame = art.sprite->frames[selection.frame];
    key = {draft.model().image(frame.image), frame.rect, silhouette.extent(), art.sprite->scale,
           art.copies};
  }
  if (key != key_) {
    key_ = std::move(key);
    art_ = sprite::maskOf(silhouette);
  }
  boxes_.clear();
  if (draft.collides()) {
    const std::optional<Kind> body = draft.info().bodyKind;
    boxes_ = sprite::rectsOf(draft.model(), selection.entity, selection.frame,
                             body ? only(*body) : anyKind);
  }
  figures_ = sprite::measureFit(art_, boxes_);
}

std::vector<Rect> Coverage::air() const {
  return runsOutside(boxedPixels(), art_);
}

std::vector<Rect> Coverage::uncovered() const {
  return runsOutside(art_, boxedPixels());
}

sprite::Mask Coverage::boxedPixels() const {
  // Boxes can be huge, so the mask covers only the area near the art.
  constexpr int margin = 128;
  const Rect& art = art_.extent();
  const Rect near{art.x - margin, art.y - margin, art.width + (2 * margin),
                  art.height + (2 * margin)};
  sprite::Mask boxed(
      intersection(near, std::accumulate(boxes_.begin(), boxes_.end(), art, enclosing)));
  for (const Rect& box : boxes_) {
    boxed.fill(box);
  }
  return boxed;
}

}  // namespace rexbox::editor
