#include "runner/fairness/offsets.hpp"

#include "sprite/fit/mask.hpp"

namespace rexbox::analysis {
namespace {

// About a second of work.
constexpr std::int64_t maxComparisons = 200'000'000;
constexpr std::int64_t maxOffsets = 4'000'000;

/// The positions of `moving`'s origin at which it overlaps `still`.
Rect overlappingOffsets(const Rect& still, const Rect& moving) {
  return {still.x - moving.right() + 1, still.y - moving.bottom() + 1,
          still.width + moving.width - 1, still.height + moving.height - 1};
}

Rect reachOf(const sprite::Mask& art, const sim::Body& body) {
  Rect reach = art.bounds();
  for (int index = 0; index < body.count(); ++index) {
    reach = enclosing(reach, body[index].rect);
  }
  return reach;
}

}  // namespace

OffsetCounts& OffsetCounts::operator+=(const OffsetCounts& other) {
  falseHits += other.falseHits;
  missedHits += other.missedHits;
  trueHits += other.trueHits;
  return *this;
}

std::optional<OffsetCounts> countOffsets(const pack::Pack& pack, sprite::EntityRef obstacle,
                                         int frame, sim::Pose pose) {
  const auto trex = pack::trexIn(pose);
  const sprite::Mask trexArt = maskOf(sprite::Silhouette(pack, trex, 0));
  const sprite::Mask obstacleArt = maskOf(sprite::Silhouette(pack, obstacle, frame));
  const sim::Shape trexShape = shapeOf(pack, trex, 0);
  const sim::Shape obstacleShape = shapeOf(pack, obstacle, frame);
  const sim::Body trexBody = bodyOf(pack, trex, trexShape);
  const sim::Body obstacleBody = bodyOf(pack, obstacle, obstacleShape);
  // Moving the T-rex is the same as moving the obstacle, and its body is cheaper to place.
  const Rect offsets =
      overlappingOffsets(reachOf(obstacleArt, obstacleBody), reachOf(trexArt, trexBody));
  if (offsets.area() > maxOffsets ||
      offsets.area() * trexBody.count() * obstacleBody.count() > maxComparisons) {
    return std::nullopt;
  }
  const std::vector<Rect> trexRuns = trexArt.runs();
  const std::vector<Rect> obstacleRuns = obstacleArt.runs();
  const std::int64_t runPairs = std::int64_t{std::ssize(trexRuns)} * std::ssize(obstacleRuns);
  if (runPairs == 0 || runPairs > maxComparisons / 4) {
    return std::nullopt;
  }
  sprite::Mask pixelsMeet(offsets);
  for (const Rect& still : obstacleRuns) {
    for (const Rect& moving : trexRuns) {
      pixelsMeet.fill(overlappingOffsets(still, moving));
    }
  }
  OffsetCounts counts;
  for (int y = offsets.y; y < offsets.bottom(); ++y) {
    for (int x = offsets.x; x < offsets.right(); ++x) {
      const sim::Body moved(*pack.trex, sim::Pose::Running, trexShape, x, y);
      if (!firstOverlap(moved, Kind::Hurt, obstacleBody, Kind::Hit)) {
        continue;
      }
      if (pixelsMeet.at(x, y)) {
        ++counts.trueHits;
      } else {
        ++counts.falseHits;
      }
    }
  }
  counts.missedHits = pixelsMeet.count() - counts.trueHits;
  return counts;
}

}  // namespace rexbox::analysis
