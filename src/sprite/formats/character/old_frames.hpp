#pragma once

#include "sprite/character/character.hpp"
#include "sprite/formats/character/frame_matching.hpp"

// What a designer has made of an animation's frames, which must outlast new art.
namespace rexbox::sprite {

/// A frame whose art is missing is blank.
std::vector<SourceFrame> picturesOf(const Character& character, const std::vector<Frame>& frames);

/// "frame 2" or "frames 2, 5"
std::string listOfFrames(std::vector<int> frames);

inline bool showsSameCut(const Frame& a, const Frame& b) {
  return a.image == b.image && a.rect == b.rect;
}

/// The frames that an animation's art once gave, paired with those of the new art.
class OldFrames {
 public:
  /// `parts` are other animations that may have been split off or copied from this one.
  OldFrames(const Character& character, const NamedAnimation& animation,
            const std::vector<const NamedAnimation*>& parts, const std::vector<SourceFrame>& fresh);

  /// The old frame that a new one is, or null.
  const Frame* frameFor(int fresh) const;
  bool isRedrawn(int fresh) const { return matches_[fresh].redrawn; }
  /// Whether that frame has left for one of the parts.
  bool hasLeft(int fresh) const {
    return frameFor(fresh) != nullptr && positions_[matches_[fresh].old] < 0;
  }
  /// Duplicates of it that the art lacks, and that have been worked on.
  const std::vector<Frame>& copiesFor(int fresh) const { return copies_[fresh]; }
  /// The positions in the animation of the frames that the new art has no place for.
  const std::vector<int>& lost() const { return lost_; }
  bool reordered() const;
  /// Why old boxes will not suit the new art, such as "mirrored". Empty if there is no such sign.
  const std::string& transformation() const { return transformation_; }

 private:
  std::vector<Frame> frames_;
  /// Of each in the animation, or -1.
  std::vector<int> positions_;
  std::vector<FrameMatch> matches_;
  std::vector<std::vector<Frame>> copies_;
  std::vector<int> lost_;
  std::string transformation_;
};

/// The named boxes and points that the frames either side of this one have, and that it lacks.
std::vector<std::string> gapsAt(const NamedAnimation& animation, int frame);

}  // namespace rexbox::sprite
