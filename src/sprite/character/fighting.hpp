#pragma once

#include "sprite/character/character.hpp"

// What a fighting game's players ask of a character. docs/characters.md defines the figures.
namespace rexbox::sprite {

/// In frames of a game that runs at 60 a second.
struct FrameData {
  /// Where each of the animation's frames starts, and then where the last one ends.
  std::vector<int> starts;
  /// Up to and including the first active frame. 0 without hit boxes, as is the recovery.
  int startup = 0;
  /// The length of each active stretch, with those of the pauses between them.
  std::vector<int> active;
  int recovery = 0;

  int total() const { return starts.back(); }
};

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

/// How far ahead of the origin its hit boxes end. Nothing if it has none.
std::optional<int> reachOf(const Fighter& fighter);

/// A box of each fighter, by its position in their frame.
struct Meeting {
  int first = 0;
  int second = 0;

  bool operator==(const Meeting&) const = default;
};

/// A time during which neither changes frame.
struct Moment {
  /// In ms.
  double start = 0;
  int firstFrame = 0;
  int secondFrame = 0;
  /// Between their origins, once their push boxes have parted them.
  int distance = 0;
  /// Every overlap but those of two hurt boxes and those with a push box.
  std::vector<Meeting> meetings;
};

/// Plays the first's animation once against the second's. They face each other, and start together
/// at `distance`. The second gives way, and does not come back.
std::vector<Moment> spar(const Fighter& first, const Fighter& second, int distance);

/// The greatest distance from which a hit box of the first meets a hurt box of the second.
std::optional<int> rangeOf(const Fighter& first, const Fighter& second);

/// A box of the second fighter, from the origin of the first.
inline Rect opposite(const Rect& forward, int distance) {
  return {distance - forward.right(), forward.y, forward.width, forward.height};
}

}  // namespace rexbox::sprite
