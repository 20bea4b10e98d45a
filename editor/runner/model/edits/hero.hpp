#pragma once

#include <array>

#include "editor/runner/model/edits/art_import.hpp"

// Giving frames to the T-rex's poses.
namespace rexbox::editor {

/// Which of a sheet's frames go to which pose.
class Casting {
 public:
  /// Until it is given some, the running pose has all that no other pose has.
  std::vector<int> framesOf(sim::Pose pose, int count) const;
  void give(sim::Pose pose, std::vector<int> frames);
  /// Follows the removal of a frame from the sheet.
  void forget(int frame);
  bool operator==(const Casting&) const = default;

 private:
  std::array<std::vector<int>, sim::allPoses.size()> frames_;
};

/// Makes the cells that `reading` marks on an image the whole of the hero, stored as one image. A
/// pose without frames follows the running one. A failure changes nothing.
io::Result<void> importHero(Draft& draft, const io::Path& file, const sprite::ReadOptions& reading,
                            const Casting& casting);

/// Moves the selected frames of the pose on show to another, in place of its own, and fits its
/// boxes. Frames that are borrowed, or all that a pose has, are copied.
void giveFrames(Draft& draft, sim::Pose pose);

}  // namespace rexbox::editor
