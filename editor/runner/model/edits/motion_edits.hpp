#pragma once

#include <array>

#include "runner/pack/model/pack.hpp"

// Edits of a type's path. They keep its points in order, and a closed loop closed.
namespace rexbox::editor {

enum class MotionPreset : std::uint8_t { Bob, Bounce, Swoop, Drop };
inline constexpr std::array<std::pair<const char*, const char*>, 4> motionPresets{
    {{"Bob", "Floats up and down."},
     {"Bounce", "Hops along."},
     {"Swoop", "Dives from above to its height, and climbs away."},
     {"Drop", "Falls to its height as the T-rex comes near."}}};

/// Each preset meets the T-rex at about the height that the type has without a path.
sim::Path presetPath(MotionPreset preset, const pack::Pack& pack, int type);

/// Moves a point as near to `wanted` as its neighbours and the limits allow. The first stays at 0.
void movePoint(sim::Path& path, int point, sim::PathPoint wanted);
/// Adds a point that keeps the path's shape. Returns its position, or -1 if there is no room.
int addPoint(sim::Path& path, int at);
/// Adds a point halfway to the next one, or beyond the last.
int addPointAfter(sim::Path& path, int point);
/// The first point cannot be removed.
void removePoint(sim::Path& path, int point);
/// Keeps the path's shape at this pace, in pixels a tick.
void setClock(sim::Path& path, sim::PathClock by, int pace);
/// A loop that is turned on is led back to its start.
void setLoop(sim::Path& path, bool loop);

}  // namespace rexbox::editor
