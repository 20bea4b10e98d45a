#pragma once

#include <optional>

#include "base/tasks/progress.hpp"
#include "sprite/fit/figures.hpp"

// Chooses boxes for art. Every result is deterministic.
namespace rexbox::sprite {

inline constexpr double defaultForgiveness = 0.3;
/// The most boxes that one fit chooses.
inline constexpr int maxFitBoxes = 64;

/// At most `count` boxes, largest first; none for an empty mask. Forgiveness 0 maximises
/// intersection over union, and values up to 1 punish air more than missed art.
std::vector<Rect> fitBoxes(const Mask& art, int count, double forgiveness = defaultForgiveness);

enum class FitScope : std::uint8_t {
  /// The shared list, fitted to all frames at once. It replaces the frames' own boxes of the role.
  AllFrames,
  /// Each frame gets a list of its own.
  EachFrame,
  /// Only FitOptions::frame, which gets a list of its own unless it is the only frame.
  OneFrame,
  /// Each list that exists, fitted to the frames that use it. A frame whose own list lacks the role
  /// is left alone.
  AsListed,
};

struct FitOptions {
  /// The most boxes of the role in a list, locked ones included. 0 keeps the present number, or
  /// chooses one if there is none. A `stretch` type that comes in groups always has three.
  int boxes = 0;
  double forgiveness = defaultForgiveness;
  FitScope scope = FitScope::AllFrames;
  int frame = 0;
  /// The role to fit. Defaults to mainKind.
  std::optional<Kind> kind;
  /// Leaves out boxes that gain little, as happens anyway when `boxes` is 0.
  bool fewBoxes = false;
  tasks::Progress progress;
};

/// The entity's default role, unless it has boxes and none of that role: then the largest role.
Kind mainKind(const Model& model, EntityRef entity);

struct FitOutcome {
  /// Why nothing could be fitted, such as "it has no art". Empty on success.
  std::string skipped;
  bool changed = false;
  Kind kind = Kind::Hit;
  /// For the role's boxes, pooled over the frames that were fitted.
  FitFigures before;
  FitFigures after;
};

/// Replaces an entity's unlocked boxes of one role. A pose or group size that has art of its own
/// gets boxes of its own; one that has neither art nor boxes has its base fitted instead. A box
/// with a name or data is refitted in place or kept, even if that leaves more than
/// FitOptions::boxes.
FitOutcome fitEntity(Model& model, EntityRef entity, const FitOptions& options = {});

}  // namespace rexbox::sprite
