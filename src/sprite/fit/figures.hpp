#pragma once

#include <span>

#include "sprite/fit/mask.hpp"

// How well boxes match art. docs/fitting.md defines the figures.
namespace rexbox::sprite {

/// Areas in pixels. Overlapping boxes count once.
struct FitFigures {
  std::int64_t art = 0;
  std::int64_t boxes = 0;
  std::int64_t both = 0;

  /// The share of box area over transparent pixels; 0 without boxes.
  double air() const { return share(boxes - both, boxes); }
  /// The share of opaque pixels inside boxes; 0 without art.
  double cover() const { return share(both, art); }
  double iou() const { return share(both, art + boxes - both); }

  /// Pools the areas of several frames.
  FitFigures& operator+=(const FitFigures& other);
  bool operator==(const FitFigures&) const = default;

 private:
  static double share(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
  }
};

/// Takes microseconds, so keep the mask and call this on every frame of a drag.
FitFigures measureFit(const Mask& art, std::span<const Rect> boxes);

/// The boxes of these kinds that collide on a frame, spread over the group.
std::vector<Rect> rectsOf(const Model& model, EntityRef entity, int frame, Kinds kinds = anyKind);

/// `art` is 0 for an entity without art.
FitFigures measureFit(const Model& model, EntityRef entity, int frame, Kinds kinds = anyKind);

}  // namespace rexbox::sprite
