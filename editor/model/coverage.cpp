#include "editor/model/coverage.hpp"

#include <numeric>

namespace rexbox::editor {
namespace {

/// The pixels of `pixels` that `excluded` does not have.
std::vector<sim::Rect> runsOutside(const analysis::Mask& pixels, const analysis::Mask& excluded) {
  analysis::Mask rest(pixels.extent());
  for (const sim::Rect& run : pixels.runs()) {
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
  const pack::Art art = pack::artOf(draft.pack, selection.entity);
  const pack::Silhouette silhouette(draft.pack, selection.entity, selection.frame);
  ArtKey key;
  if (!art.sprite->empty()) {
    const pack::Frame& frame = art.sprite->frames[selection.frame];
    key = {draft.pack.image(frame.image), frame.rect, silhouette.extent(), art.sprite->scale,
           art.copies};
  }
  if (key != key_) {
    key_ = std::move(key);
    art_ = analysis::maskOf(silhouette);
  }
  boxes_.clear();
  if (draft.collides()) {
    boxes_ = analysis::rectsOf(draft.pack, selection.entity, selection.frame);
  }
  figures_ = analysis::measureFit(art_, boxes_);
}

std::vector<sim::Rect> Coverage::air() const {
  return runsOutside(boxedPixels(), art_);
}

std::vector<sim::Rect> Coverage::uncovered() const {
  return runsOutside(art_, boxedPixels());
}

analysis::Mask Coverage::boxedPixels() const {
  // Boxes can be vast, and far from the art it is plain that they are air.
  constexpr int margin = 128;
  const sim::Rect& art = art_.extent();
  const sim::Rect near{art.x - margin, art.y - margin, art.width + (2 * margin),
                       art.height + (2 * margin)};
  analysis::Mask boxed(
      sim::intersection(near, std::accumulate(boxes_.begin(), boxes_.end(), art, sim::bounds)));
  for (const sim::Rect& box : boxes_) {
    boxed.fill(box);
  }
  return boxed;
}

}  // namespace rexbox::editor
