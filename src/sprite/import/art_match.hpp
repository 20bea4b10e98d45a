#pragma once

#include "sprite/import/source_animation.hpp"

// What a second import must find out: which new frame is which old one, and how it has moved.
namespace rexbox::sprite {

/// The old and the new art of one animation, each on its source's canvas and in image pixels.
struct ArtVersions {
  /// Its destination, as `--name` spells it.
  std::string name;
  /// The boxes of these frames are the designer's work.
  std::vector<SourceFrame> old;
  std::vector<SourceFrame> fresh;
  io::ImageSize oldCanvas;
  io::ImageSize newCanvas;
  /// For each old frame, a fingerprint of its work. Frames with the same work may be confused
  /// without harm.
  std::vector<std::uint64_t> work;
};

/// What the artist did to all frames alike. The canvas is mirrored first, and then scaled.
struct ArtChange {
  bool mirrored = false;
  double scale = 1;

  bool operator==(const ArtChange&) const = default;
};

/// What one new frame is.
struct FramePair {
  /// Its position among the old frames, or -1 if it is new.
  int old = -1;
  /// How far its picture has moved, after the change.
  Position shift;
  /// Whether its outline differs from the old frame's.
  bool redrawn = false;
  /// Whether another new frame is that old frame, and this one only repeats it.
  bool repeats = false;
};

struct ArtMatch {
  ArtChange change;
  /// How far most of this animation's frames have moved, and most of its whole sheet's.
  Position shift;
  Position sheetShift;
  /// One for each new frame.
  std::vector<FramePair> frames;
  /// False if the new art seems to be no version of the old. The frames are then paired in order.
  bool recognised = true;
  /// Why the user must confirm it, as a clause. Empty if it is sure.
  std::string doubt;
};

}  // namespace rexbox::sprite
