#pragma once

#include "sprite/model/model.hpp"
#include "sprite/update/drawing.hpp"

// Whether some art is a version of other art, where no name or path says so.
namespace rexbox::sprite {

enum class Kinship : std::uint8_t {
  None,
  /// Its frames are slightly redrawn, or scaled or mirrored, and can be paired without a doubt.
  Redrawn,
  /// At least half of the frames of each have their outline in the other.
  SameOutlines,
  /// Both have the very same pictures.
  Identical
};

/// An animation, made ready for many comparisons.
struct ComparedArt {
  explicit ComparedArt(const SourceAnimation& art);
  ComparedArt(const Model& model, const SourcedAnimation& art);

  std::vector<SourceFrame> frames;
  io::ImageSize canvas;
  Drawings drawings;
};

/// Any kinship below `least` counts as none, which saves the search for it.
Kinship kinshipOf(const ComparedArt& old, const ComparedArt& fresh,
                  Kinship least = Kinship::Redrawn);

}  // namespace rexbox::sprite
