#pragma once

#include "editor/character/panels/character_workbench.hpp"

// What the rows of Tracks share.
namespace rexbox::editor {

inline constexpr float trackTitleWidth = 150;
inline constexpr float trackHeight = 26;

/// The columns of Tracks, one for each frame and as wide as it lasts.
class TrackCells {
 public:
  /// They keep the scale that they had while an edge is being dragged.
  TrackCells(const CharacterWorkbench& bench, float left, float width);

  int count() const { return static_cast<int>(edges_.size()) - 1; }
  /// Where a frame's column starts. That of `count()` is the end of the last.
  float edge(int frame) const { return edges_[frame]; }
  float pixelsPerMillisecond() const { return scale_; }
  Bounds of(FrameSpan span, const Bounds& row) const {
    return {{edges_[span.first], row.min.y}, {edges_[span.last + 1], row.max.y}};
  }
  int underPointer() const;

 private:
  std::vector<float> edges_;
  float scale_ = 1;
};

/// Shades a row, its selected frames and the lines between its cells, and writes its title.
void drawTrackGround(const TrackCells& cells, const Bounds& row, FrameSpan selected,
                     const std::string& title, ImU32 color);

// track_head.cpp
/// The frames' numbers and durations, whose edges retime them.
void drawTrackHead(CharacterWorkbench& bench, const TrackCells& cells, float width);
/// The frames' events and data, once there are any.
void drawMarksRow(CharacterWorkbench& bench, const TrackCells& cells, float width);

}  // namespace rexbox::editor
