#include "sprite/fit/figures.hpp"

namespace rexbox::sprite {

FitFigures& FitFigures::operator+=(const FitFigures& other) {
  art += other.art;
  boxes += other.boxes;
  both += other.both;
  return *this;
}

FitFigures measureFit(const Mask& art, std::span<const Rect> boxes) {
  std::vector<Rect> sorted;
  std::vector<int> edges;
  for (const Rect& box : boxes) {
    if (!box.empty()) {
      sorted.push_back(box);
      edges.insert(edges.end(), {box.y, box.bottom()});
    }
  }
  std::ranges::sort(sorted, {}, &Rect::x);
  std::ranges::sort(edges);
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());

  FitFigures figures{.art = art.count()};
  // Between two neighbouring edges every box is either absent or spans the band.
  for (std::size_t band = 1; band < edges.size(); ++band) {
    int counted = sorted.front().x;
    for (const Rect& box : sorted) {
      const int left = std::max(counted, box.x);
      const Rect piece{left, edges[band - 1], box.right() - left, edges[band] - edges[band - 1]};
      if (!piece.empty() && overlapInY(box, piece)) {
        figures.boxes += piece.area();
        figures.both += art.countIn(piece);
        counted = box.right();
      }
    }
  }
  return figures;
}

std::vector<Rect> rectsOf(const Model& model, EntityRef entity, int frame, Kinds kinds) {
  std::vector<Rect> rects;
  for (const BoxDef& box : shownBoxes(model, entity, frame)) {
    if ((only(box.kind) & kinds) != 0) {
      rects.push_back(box.rect);
    }
  }
  return rects;
}

FitFigures measureFit(const Model& model, EntityRef entity, int frame, Kinds kinds) {
  return measureFit(maskOf(Silhouette(model, entity, frame)), rectsOf(model, entity, frame, kinds));
}

}  // namespace rexbox::sprite
