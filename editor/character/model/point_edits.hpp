#pragma once

#include "editor/character/model/character_draft.hpp"
#include "editor/core/tracks.hpp"

// The named points of the animation on show. An empty name stands for the origin.
namespace rexbox::editor {

/// Of those on any of its frames, in the order in which they first appear.
std::vector<std::string> pointNamesOf(const sprite::NamedAnimation& animation);
/// A track for each, which has a point's position in its frame's list where a box's would be.
std::vector<Track> pointTracksOf(const sprite::NamedAnimation& animation);
/// Nothing if the frame lacks it.
std::optional<sprite::Position> findPoint(const Draft& draft, const std::string& name, int frame);

/// Puts it on every frame, and returns its name: one that other animations use and this one lacks,
/// if there is one.
std::string addPoint(Draft& draft, sprite::Position at);
/// On the selected frames, which gain it if need be.
void placePoint(Draft& draft, const std::string& name, sprite::Position at);
/// On each frame of every animation that lacks it, where the frame on show has it.
void putPointEverywhere(Draft& draft, const std::string& name);
/// As `reshapeSpan` does for a box.
void reshapePointSpan(Draft& draft, const std::string& name, FrameSpan from, FrameSpan to);
/// On each selected frame that has it.
void movePoint(Draft& draft, const std::string& name, int dx, int dy);
/// From the selected frames, or from all.
void removeNamedPoint(Draft& draft, const std::string& name, bool everywhere);
/// Returns the name that it got, which no other point has.
std::string renamePoint(Draft& draft, const std::string& name, const std::string& wanted);
/// Between the ends of the selected frames, for the points that both have.
void fillPoints(Draft& draft);

/// The whole number that is `step` of `steps` along the way.
inline int partWay(int from, int to, int step, int steps) {
  return static_cast<int>(roundHalfUp(from + (static_cast<double>(to - from) * step / steps)));
}

}  // namespace rexbox::editor
