#include "exchange/tuning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "analysis/figures.hpp"
#include "pack/fields.hpp"

namespace rexbox::exchange {
namespace {

/// The lowest edge of its art, or else of its boxes. Padding below the art must not make it float.
int footOf(const pack::Pack& pack, int type) {
  const pack::EntityRef entity = pack::EntityRef::obstacle(type);
  sim::Rect art;
  sim::Rect boxes;
  for (int frame = 0; frame < pack::artOf(pack, entity).frameCount(); ++frame) {
    art = sim::bounds(art, analysis::maskOf(pack::Silhouette(pack, entity, frame)).bounds());
    boxes = sim::bounds(boxes, pack::shapeOf(pack, entity, frame).extent);
  }
  return !art.empty() ? art.bottom() : !boxes.empty() ? boxes.bottom() : pack.type(type).height;
}

bool startsAfresh(const History& history, const ApplyOptions& options) {
  return !history.existed || options.resetTuning;
}

/// A reskin's settings are only for a pack with nothing to inherit them from.
bool takesTuning(const History& history, const Candidate& candidate) {
  return !candidate.isReskin || history.inheritedType == nullptr;
}

}  // namespace

void tuneType(pack::ObstacleDef& type, const History& history, const Candidate& candidate,
              const ApplyOptions& options) {
  const pack::ObstacleDef* parent = history.inheritedType;
  const pack::ObstacleDef defaults = parent != nullptr ? *parent : pack::newType(type.name);
  const bool afresh = startsAfresh(history, options);
  for (const auto& field : pack::obstacleFields()) {
    if (options.resetTuning) {
      field.set(type, field.get(defaults));
    }
    const auto given = candidate.tuning.numbers.find(field.key);
    const bool untouched = afresh || (parent != nullptr && field.get(type) == field.get(*parent));
    if (given != candidate.tuning.numbers.end() && untouched && takesTuning(history, candidate)) {
      const pack::FieldInfo info = pack::fieldInfo(pack::Section::Obstacle, field.key);
      const bool never = std::isinf(given->second) && std::isinf(info.fallback);
      field.set(type,
                never ? given->second : std::clamp(given->second, info.minimum, info.maximum));
    }
  }
  if (options.resetTuning) {
    type.yPos = defaults.yPos;
  }
  // Stretching suits only the three boxes that it was chosen for.
  if (!candidate.isReskin && (!history.ownsBoxes() || options.boxes == BoxPolicy::Replace)) {
    type.grouping = candidate.tuning.grouping.value_or(sim::Grouping::Repeat);
  }
  const sim::Rect size = extentOf(candidate);
  type.width = size.width;
  type.height = size.height;
  const auto frames = static_cast<double>(candidate.frames.size());
  if (!candidate.isExport) {
    type.numFrames = frames <= pack::fieldInfo(pack::Section::Obstacle, "numFrames").maximum
                         ? static_cast<int>(frames)
                         : 1;
  }
}

void groundType(pack::Pack& pack, const pack::Pack& before, int type, const Candidate& candidate,
                const ApplyOptions& options, Imported& item) {
  const History history(before, pack::EntityRef::obstacle(type));
  const int standing = sim::groundLine - footOf(pack, type);
  pack::ObstacleDef& now = pack.editType(type);
  const bool inherited =
      history.inheritedType != nullptr && now.yPos == history.inheritedType->yPos;
  if (!candidate.tuning.yPos.empty() && (now.yPos.empty() || inherited) &&
      takesTuning(history, candidate)) {
    now.yPos = candidate.tuning.yPos;
    return;
  }
  if (now.yPos.empty()) {
    now.yPos = {standing};
    return;
  }
  const pack::ObstacleDef& was =
      options.resetTuning && inherited ? *history.inheritedType : before.type(type);
  if (was.height == now.height && (candidate.isReskin || !inherited)) {
    return;
  }
  const std::vector<int> heights = now.yPos;
  const int stood = sim::groundLine - footOf(before, type);
  for (int& y : now.yPos) {
    if (y == stood || y + was.height == sim::groundLine) {
      y = standing;
    } else if (inherited) {
      // The room to duck under it stays the same.
      y += was.height - now.height;
    }
  }
  if (now.yPos != heights) {
    item.notes.push_back(fmt::format("yPos went from {} to {}, to keep its bottom in place",
                                     fmt::join(heights, ", "), fmt::join(now.yPos, ", ")));
  }
}

void tuneOuterBox(pack::Pack& pack, pack::EntityRef entity, const Candidate& candidate,
                  const ApplyOptions& options, Imported& item) {
  sim::OuterBox& outerBox =
      entity.isTrex() ? pack.trex.edit().outerBox : pack.editType(entity.type).outerBox;
  if (item.boxes == BoxOutcome::Kept && options.boxes == BoxPolicy::Replace) {
    // These are the parent's boxes again, so its outer box comes with them.
    outerBox = entity.isTrex() ? pack.parent->trex->outerBox
                               : History(pack, entity).inheritedType->outerBox;
  } else if (item.boxes == BoxOutcome::FromFile && candidate.isExport) {
    outerBox = candidate.tuning.outerBox.value_or(outerBox);
  } else if (item.boxes != BoxOutcome::Kept && item.boxes != BoxOutcome::None &&
             outerBox != sim::OuterBox::Fit) {
    outerBox = sim::OuterBox::Fit;
    item.notes.emplace_back("outerBox became \"fit\", so that all of the new boxes count");
  }
}

}  // namespace rexbox::exchange
