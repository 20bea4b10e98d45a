#pragma once

#include "base/tasks/progress.hpp"
#include "sprite/import/source_animation.hpp"

namespace rexbox::sprite {

// Boxes for an animation whose imported art is in place.

enum class BoxPolicy : std::uint8_t {
  /// Boxes that the model itself defines stay. Otherwise the file's are taken, or new ones fitted.
  Keep,
  /// The file's boxes, or fitted ones if it has none, replace the model's.
  Replace,
  /// Fitted boxes replace both the model's and the file's. Locked boxes stay.
  Fit
};

/// Whether the boxes that collide now are the file's, on every frame.
bool agreesWithFile(const Model& model, EntityRef entity, const SourceAnimation& candidate);
/// Keeps the boxes that went with the earlier art.
void carryOver(const Animation& from, Animation& to, const SourceAnimation& candidate, Kind usual,
               std::vector<std::string>& notes);
/// Returns the roles of the file's boxes, or nothing if it has those already by borrowing.
std::optional<Kinds> takeBoxes(Model& model, EntityRef entity, const SourceAnimation& candidate);
/// One box around the art of all frames.
Boxes boxAroundArt(const SourceAnimation& candidate, Kind kind);
void fitToArt(Model& model, EntityRef entity, const SourceAnimation& candidate, int count,
              const tasks::Progress& progress);

/// Whether the candidate has much the same outline as the entity's art, and so is a new version of
/// it.
bool resembles(const Model& model, EntityRef entity, const SourceAnimation& candidate);

/// Mirrors the boxes if that makes them match the art better. Returns whether it did.
bool flipBoxesToMatch(Model& model, EntityRef entity);

/// How well boxes match art, over all frames. Both are shares from 0 to 1.
struct Match {
  /// Of the art, inside a box.
  double covered = 0;
  /// Of the boxes' area, over no art.
  double air = 0;
  /// Poor enough that fitting should be offered.
  bool poor = false;
};

/// Absent if the entity has no art of its own, or does not collide.
std::optional<Match> matchOf(const Model& model, EntityRef entity);

}  // namespace rexbox::sprite
