#pragma once

#include "sprite/character/character.hpp"

// What a fighting game's players ask of a character. docs/characters.md defines the figures.
namespace rexbox::sprite {

/// All figures are in ticks of 1/60 s. Tick N, counted from 0, shows the frame at N * 1000 / 60 ms.
struct FrameData {
  /// Where each of the animation's frames starts, and then where the last one ends.
  std::vector<int> starts;
  /// Up to and including the first active tick. 0 without hit boxes, as is the recovery.
  int startup = 0;
  /// The length of each active stretch, with those of the pauses between them.
  std::vector<int> active;
  int recovery = 0;

  int total() const { return starts.back(); }
  /// False for a frame that begins and ends between two ticks.
  bool shows(int frame) const { return starts[frame] < starts[frame + 1]; }
};

/// The duration in ms of a frame that shows for exactly this many ticks. It is a hair short,
/// because a sum of durations that was rounded up would end on the tick after.
double durationOfTicks(double ticks);
inline double ticksIn(double milliseconds) {
  return milliseconds * 60 / 1000;
}

FrameData frameDataOf(const NamedAnimation& animation);
/// "3", or "3(5)2" for two hits with a pause between.
std::string activeText(const FrameData& data);
bool attacks(const Frame& frame);

/// 1 if it is drawn facing right and -1 if left, going by its hit boxes.
int facingOf(const Character& character);

struct Fighter {
  const Character* character = nullptr;
  int animation = 0;
  /// The way that it is drawn.
  int facing = 1;

  const NamedAnimation& doing() const { return *character->animations[animation]; }
  /// From its origin, with x growing the way that it faces.
  Rect forward(const Rect& rect) const;
};

/// How far ahead of the origin its hit boxes end. Nothing if no tick shows one.
std::optional<int> reachOf(const Fighter& fighter);

/// A box of the second fighter, from the origin of the first.
inline Rect opposite(const Rect& forward, int distance) {
  return {distance - forward.right(), forward.y, forward.width, forward.height};
}

}  // namespace rexbox::sprite
