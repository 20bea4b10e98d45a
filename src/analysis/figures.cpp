#include "analysis/figures.hpp"

namespace rexbox::analysis {
namespace {

// About a second of work.
constexpr std::int64_t mostComparisons = 200'000'000;
constexpr std::int64_t mostOffsets = 4'000'000;

/// The positions of `moving`'s origin at which it overlaps `still`.
sim::Rect overlappingOffsets(const sim::Rect& still, const sim::Rect& moving) {
  return {still.x - moving.right() + 1, still.y - moving.bottom() + 1,
          still.width + moving.width - 1, still.height + moving.height - 1};
}

sim::Rect reachOf(const Mask& art, const sim::Body& body) {
  sim::Rect reach = art.bounds();
  for (int index = 0; index < body.count(); ++index) {
    reach = bounds(reach, body[index].rect);
  }
  return reach;
}

}  // namespace

FitFigures& FitFigures::operator+=(const FitFigures& other) {
  art += other.art;
  boxes += other.boxes;
  both += other.both;
  return *this;
}

OffsetCounts& OffsetCounts::operator+=(const OffsetCounts& other) {
  falseHits += other.falseHits;
  missedHits += other.missedHits;
  trueHits += other.trueHits;
  return *this;
}

FitFigures measureFit(const Mask& art, std::span<const sim::Rect> boxes) {
  std::vector<sim::Rect> sorted;
  std::vector<int> edges;
  for (const sim::Rect& box : boxes) {
    if (!box.empty()) {
      sorted.push_back(box);
      edges.insert(edges.end(), {box.y, box.bottom()});
    }
  }
  std::sort(sorted.begin(), sorted.end(), [](const auto& a, const auto& b) { return a.x < b.x; });
  std::sort(edges.begin(), edges.end());
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());

  FitFigures figures{.art = art.count()};
  // Between two neighbouring edges every box is either absent or spans the band.
  for (std::size_t band = 1; band < edges.size(); ++band) {
    int counted = sorted.front().x;
    for (const sim::Rect& box : sorted) {
      const int left = std::max(counted, box.x);
      const sim::Rect piece{left, edges[band - 1], box.right() - left,
                            edges[band] - edges[band - 1]};
      if (!piece.empty() && overlapInY(box, piece)) {
        figures.boxes += piece.area();
        figures.both += art.countIn(piece);
        counted = box.right();
      }
    }
  }
  return figures;
}

std::vector<sim::Rect> rectsOf(const pack::Pack& pack, pack::EntityRef entity, int frame,
                               sim::Kinds kinds) {
  const sim::Shape shape = shapeOf(pack, entity, frame);
  const sim::Body body = bodyOf(pack, entity, shape);
  std::vector<sim::Rect> rects;
  for (int index = 0; index < body.count(); ++index) {
    if (const sim::Box box = body[index]; (only(box.kind) & kinds) != 0) {
      rects.push_back(box.rect);
    }
  }
  return rects;
}

FitFigures measureFit(const pack::Pack& pack, pack::EntityRef entity, int frame, sim::Kinds kinds) {
  return measureFit(maskOf(pack::Silhouette(pack, entity, frame)),
                    rectsOf(pack, entity, frame, kinds));
}

std::optional<OffsetCounts> countOffsets(const pack::Pack& pack, pack::EntityRef obstacle,
                                         int frame, pack::Pose pose, int trexFrame) {
  const auto trex = pack::EntityRef::trex(pose);
  const Mask trexArt = maskOf(pack::Silhouette(pack, trex, trexFrame));
  const Mask obstacleArt = maskOf(pack::Silhouette(pack, obstacle, frame));
  const sim::Shape trexShape = shapeOf(pack, trex, trexFrame);
  const sim::Shape obstacleShape = shapeOf(pack, obstacle, frame);
  const sim::Body trexBody = bodyOf(pack, trex, trexShape);
  const sim::Body obstacleBody = bodyOf(pack, obstacle, obstacleShape);
  // Moving the T-rex is the same as moving the obstacle, and its body is cheaper to place.
  const sim::Rect offsets =
      overlappingOffsets(reachOf(obstacleArt, obstacleBody), reachOf(trexArt, trexBody));
  if (offsets.area() > mostOffsets ||
      offsets.area() * trexBody.count() * obstacleBody.count() > mostComparisons) {
    return std::nullopt;
  }
  const std::vector<sim::Rect> trexRuns = trexArt.runs();
  const std::vector<sim::Rect> obstacleRuns = obstacleArt.runs();
  const std::int64_t runPairs = std::ssize(trexRuns) * std::ssize(obstacleRuns);
  if (runPairs == 0 || runPairs > mostComparisons / 4) {
    return std::nullopt;
  }
  Mask pixelsMeet(offsets);
  for (const sim::Rect& still : obstacleRuns) {
    for (const sim::Rect& moving : trexRuns) {
      pixelsMeet.fill(overlappingOffsets(still, moving));
    }
  }
  OffsetCounts counts;
  for (int y = offsets.y; y < offsets.bottom(); ++y) {
    for (int x = offsets.x; x < offsets.right(); ++x) {
      if (firstOverlap(sim::Body(*pack.trex, trexShape, x, y), sim::Kind::Hurt, obstacleBody,
                       sim::Kind::Hit)) {
        ++(pixelsMeet.at(x, y) ? counts.trueHits : counts.falseHits);
      }
    }
  }
  counts.missedHits = pixelsMeet.count() - counts.trueHits;
  return counts;
}

}  // namespace rexbox::analysis
