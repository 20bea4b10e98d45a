#pragma once

#include "editor/character/model/bout.hpp"
#include "editor/character/model/character_draft.hpp"

namespace rexbox::editor {

/// Who the animation on show is tried against, and what comes of it. None of it is saved.
class Sparring {
 public:
  struct Setup {
    /// Null for the character itself.
    std::shared_ptr<const sprite::Character> other;
    /// The opponent's animation.
    int animation = 0;
    /// Between the origins. Without one, they stand well within range.
    std::optional<int> distance;
    /// For art whose facing was guessed wrong.
    bool turned = false;
    bool otherTurned = false;

    bool operator==(const Setup&) const = default;
  };

  /// The document must have an animation.
  void update(const Document& document);

  sprite::Fighter first() const { return {&own_, animation_, facing_}; }
  sprite::Fighter second() const {
    return {used_.other ? used_.other.get() : &own_, used_.animation, otherFacing_};
  }
  int distance() const { return distance_; }
  std::optional<int> range() const { return range_; }
  /// The moment at that time or, without a time, the one that tells most about the frame.
  const Moment& momentFor(int frame, std::optional<double> milliseconds) const;

  Setup setup;

 private:
  sprite::Character own_;
  Setup used_;
  std::uint64_t revision_ = 0;
  int animation_ = 0;
  int facing_ = 1;
  int otherFacing_ = 1;
  int distance_ = 0;
  std::optional<int> range_;
  std::vector<Moment> moments_;
};

}  // namespace rexbox::editor
