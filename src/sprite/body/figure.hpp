#pragma once

#include <array>

#include "sprite/import/source_animation.hpp"

// Telling a character's body from what it swings and throws.
namespace rexbox::sprite {

/// A frame at a coarse scale, at which a body is a few dozen cells high.
class Sketch {
 public:
  enum class Mark : std::uint8_t { Blank, Effect, Body };

  /// Pixels to a cell.
  int step = 1;
  /// In cells, of which (0, 0) is at the canvas's corner.
  Rect extent;
  std::vector<Mark> marks;

  /// Blank outside the extent.
  Mark at(int x, int y) const;
  int countBody(const Rect& cells) const;
  /// The part of `within` from the first to the last column that is worth taking. A column pays for
  /// its place if the body fills this share of it.
  Rect densestColumns(const Rect& within, double share) const;
  Rect densestRows(const Rect& within, double share) const;
  Rect inPixels(const Rect& cells) const;
};

/// What a character looks like at rest, from which its body is known in any frame.
class Figure {
 public:
  /// `calm` is not empty. Its first frame is the pose that others are compared with.
  explicit Figure(const std::vector<SourceFrame>& calm);

  /// A colour that the calm frames lack, or have much less of, is an effect.
  Sketch sketchOf(const SourceFrame& frame) const;
  /// Whether nearly all of a frame is in colours that the calm frames have.
  bool hasColorsOf(const SourceFrame& frame) const;
  /// The solid part of the body, in cells, without thin limbs and weapons.
  Rect trunkIn(const Sketch& sketch) const;
  /// The trunk in pixels on the canvas. Empty for a blank frame.
  Rect trunkOf(const SourceFrame& frame) const;

  /// The lower edge of the body on the canvas, or 0 for a blank frame.
  int solesOf(const SourceFrame& frame) const;

  const SourceFrame& pose() const { return pose_; }
  /// Of the pose, in pixels.
  const Rect& trunk() const { return trunk_; }
  /// The lowest edge of the calm frames, under the middle of the trunk.
  Position feet() const { return feet_; }

 private:
  /// Three bits of each channel.
  using ColorCounts = std::array<int, 512>;

  /// For each cell of `extent`, the colour's place in `ColorCounts`, or -1.
  std::vector<int> colorsIn(const SourceFrame& frame, const Rect& extent) const;
  Rect cellsOf(const SourceFrame& frame) const;

  SourceFrame pose_;
  int step_ = 1;
  /// The most cells of each colour, and of all colours, that a calm frame has.
  ColorCounts mostOf_{};
  int area_ = 0;
  Rect trunk_;
  Position feet_;
};

/// Transparent outside the frame. The position is on the canvas.
io::Color pixelOn(const SourceFrame& frame, int x, int y);

}  // namespace rexbox::sprite
