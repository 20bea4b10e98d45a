#pragma once

#include <optional>
#include <vector>

#include "base/geometry/rect.hpp"
#include "base/io/image.hpp"

// Finding where the frames of an image begin and end, along one axis at a time.
namespace rexbox::sprite {

inline constexpr int minCellSize = 8;

/// Equal cells along one axis. Art that was resized has a pitch that is no whole number.
struct Ruling {
  double start = 0;
  double pitch = 1;

  int edge(int cell) const { return static_cast<int>(roundHalfUp(start + (cell * pitch))); }
  /// How many cells have at least a third of themselves before `length`.
  int countWithin(int length) const;
  bool operator==(const Ruling&) const = default;
};

/// A ruling, and how well an image bears it out.
struct RulingFit {
  Ruling ruling;
  /// The art that its edges cut, as a share of a usual cut through a figure.
  double cut = 0;
  /// How alike neighbouring cells are, from 0 to 1.
  double likeness = 0;
  double score = 0;
};

/// From `first` up to, but not including, `end`.
struct Span {
  int first = 0;
  int end = 0;
};

/// The opaque pixels of part of an image, as they lie along one axis.
class Profile {
 public:
  enum class Axis : std::uint8_t { Across, Down };

  Profile(const io::Image& image, const Rect& area, Axis axis);

  /// The finest ruling at which the art repeats. Nothing if it is all one cell.
  std::optional<RulingFit> bestRuling() const;
  /// Whether a pitch that is known from elsewhere suits this art at least as well as `own`.
  bool bearsOut(double pitch, const std::optional<RulingFit>& own) const;
  /// The ruling of a pitch that is known from elsewhere, if the art repeats at it however much the
  /// edges cut.
  std::optional<RulingFit> fitIfRepeats(double pitch) const;
  /// Whether each figure takes two of a ruling's cells, as one does that swings a sword into the
  /// second.
  bool takesCellsInPairs(const Ruling& ruling) const;
  /// The stretches of art between empty lanes. A small one joins its nearest large neighbour.
  std::vector<Span> figures() const;

 private:
  struct Sample {
    int along = 0;
    int line = 0;
    io::Color color;
  };

  int length() const { return static_cast<int>(ink_.size()); }
  io::Color pixelAt(int along, int line) const;
  double cutBy(const Ruling& ruling) const;
  /// `exactly` counts only pixels of the very same colour.
  double likenessAt(double shift, bool exactly = false) const;
  /// The share of the cells, between the first and the last with art, that have next to none.
  double blankShare(const Ruling& ruling) const;
  RulingFit fitOf(const Ruling& ruling) const;
  std::vector<RulingFit> evenFits() const;
  std::vector<RulingFit> fitsWithMargins(const std::vector<RulingFit>& even) const;

  const io::Image& image_;
  Rect area_;
  Axis axis_;
  /// For each position: its opaque pixels, and those of them that continue from the one before.
  std::vector<int> ink_;
  std::vector<int> joined_;
  /// For each line along the axis, the position of its last opaque pixel.
  std::vector<int> lastInk_;
  std::vector<Sample> samples_;
  double usualCut_ = 1;
};

}  // namespace rexbox::sprite
