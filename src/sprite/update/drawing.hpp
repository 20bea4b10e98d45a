#pragma once

#include "sprite/import/art_match.hpp"

// Comparing the pictures of frames.
namespace rexbox::sprite {

/// The visible part of a frame. Its fingerprints do not depend on its place.
struct Drawing {
  explicit Drawing(const SourceFrame& frame);
  /// The drawing as it would be after a change to its canvas.
  Drawing changed(ArtChange change, int canvasWidth) const;

  /// Transparent outside the drawing. The position is on the canvas.
  io::Color at(int x, int y) const;
  /// The share of a rectangle on the canvas that the drawing fills.
  double coverOf(const Rect& rect) const;

  /// The frame's own image, of which `seen` is the visible part. Copies would double the memory.
  std::shared_ptr<const io::Image> image;
  Rect seen;
  Rect place;
  std::optional<double> duration;
  std::int64_t area = 0;
  std::uint64_t outline = 0;
  /// Tells which pixels share a colour, so a new palette does not change it.
  std::uint64_t pattern = 0;
  std::uint64_t colors = 0;
};

using Drawings = std::vector<Drawing>;
Drawings drawingsOf(const std::vector<SourceFrame>& frames);

/// How an old drawing, moved by `shift`, differs from a new one.
struct Overlay {
  Position shift;
  // Both are shares of the pixels that either drawing fills.
  double onlyOneFills = 0;
  double recolored = 0;

  double difference() const { return onlyOneFills + (recolored / 2); }
};

/// Compares drawings at no more than this many points along a side.
struct Comparer {
  int samples = 96;

  Overlay overlay(const Drawing& old, const Drawing& fresh, Position shift) const;
  /// The overlay at `expected`, unless another shift is clearly better.
  Overlay bestOverlay(const Drawing& old, const Drawing& fresh, Position expected) const;

  /// The evidence that a drawing is one of two others, from the pixels in which those two differ.
  struct Votes {
    double first = 0;
    double second = 0;

    /// From 0 to 1, and 0.5 without any evidence.
    double shareOfFirst() const { return (first + 0.5) / (first + second + 1); }
  };
  /// Each shift moves its drawing onto `subject`.
  Votes vote(const Drawing& subject, const Drawing& first, Position firstShift,
             const Drawing& second, Position secondShift) const;
};

/// A share of the votes from which a choice counts as clear.
inline constexpr double clearShare = 0.7;
/// Drawings whose outlines differ by more than this are not versions of each other.
inline constexpr double maxOutlineChange = 0.5;

/// Where a rectangle of the old canvas is after a change and a shift. A point has no size.
Rect movedWithArt(const Rect& rect, ArtChange change, int canvasWidth, Position shift);
SourceBox movedWithArt(SourceBox box, ArtChange change, int canvasWidth, Position shift);

}  // namespace rexbox::sprite
