#include "runner/exchange/tuning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "runner/pack/model/attack.hpp"
#include "runner/pack/model/fields.hpp"
#include "runner/pack/read/read.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/update/neighbours.hpp"

namespace rexbox::exchange {
namespace {

/// The lowest edge of its art, or else of its boxes. Padding below the art must not make it float.
int footOf(const pack::Pack& pack, int type) {
  const EntityRef entity = pack::groupOf(type);
  Rect art;
  Rect boxes;
  for (int frame = 0; frame < artOf(pack, entity).frameCount(); ++frame) {
    art = enclosing(art, sprite::maskOf(Silhouette(pack, entity, frame)).bounds());
    boxes = enclosing(boxes, pack::shapeOf(pack, entity, frame).extent);
  }
  const Rect body = art.empty() ? boxes : art;
  return body.empty() ? pack.type(type).height : body.bottom();
}

bool startsAfresh(const PriorState& prior, const ApplyOptions& options) {
  return !prior.existed || options.resetTuning;
}

/// A reskin's settings are only for a pack with nothing to inherit them from.
bool takesTuning(const PriorState& prior, const Candidate& candidate) {
  return !candidate.isReskin || prior.inheritedType == nullptr;
}

/// Without whatever the schema refuses.
sim::Path checkedPath(const json::Value& motion) {
  json::Diagnostics ignored;
  const auto document = json::parse(json::format(motion), {}, ignored);
  if (!document) {
    return {};
  }
  json::check(*document, pack::schemaOf(pack::Section::Motion), ignored);
  const sim::Path path = pack::readPath(document->root);
  return path.empty() ? sim::Path{} : path;
}

bool sameSize(const pack::Pack& a, const pack::Pack& b, EntityRef entity) {
  return extentOf(a, entity.base()) == extentOf(b, entity.base());
}

/// The parent's names, such as "head" and "trunk", mean nothing on other art.
void forgetInheritedNames(Animation& animation, const std::set<std::string>& inherited,
                          Kind fitted) {
  for (Boxes* boxes : boxListsOf(animation)) {
    for (BoxDef& box : *boxes) {
      if (!box.locked && box.kind == fitted && inherited.contains(box.name)) {
        box.name.clear();
      }
    }
  }
}

/// Frames that the art has added take the file's boxes, or their neighbours', if frames have any.
void takeCarried(pack::Pack& pack, EntityRef entity, const Candidate& candidate,
                 const Carried& carried, Imported& item) {
  Animation& animation = pack.editAnimation(entity);
  animation = carried.animation;
  if (carried.added.empty() || !hasFrameBoxes(animation)) {
    return;
  }
  if (candidate.hasBoxes) {
    for (const int index : carried.added) {
      animation.sprite.frames[index].boxes =
          boxesOf(candidate, carried.fresh[index], candidate.usualKind());
    }
  }
  takeTracksOfNeighbours(pack, entity, carried.added, !candidate.hasBoxes);
  item.notes.push_back(listOfFrames(carried.added) + ": new, with the " +
                       (candidate.hasBoxes ? "file's boxes" : "boxes of its neighbours"));
}

/// The role that a type's main boxes are to have: the one that was asked for, or the one it had.
Kind roleFor(const pack::Pack& before, EntityRef entity, const Candidate& candidate,
             const Imported& item) {
  if (!candidate.role.isGuess || item.created) {
    return candidate.role.kind;
  }
  const bool isRefitted = item.boxes == BoxOutcome::Fitted && !candidate.hasBoxes;
  const Kind had = mainKind(before, entity.base());
  return isRefitted && (had == Kind::Pickup || had == Kind::Push || had == Kind::Hole) ? had
                                                                                       : Kind::Hit;
}

/// A new pickup should be easy to take, and a new platform level, so each is one box.
void giveRole(pack::Pack& pack, EntityRef entity, Kind role, const Candidate& candidate,
              bool isNew) {
  const Kind old = mainKind(pack, entity);
  Animation& animation = pack.editAnimation(entity);
  if (isNew && !candidate.hasBoxes && role != Kind::Hit) {
    animation.boxes = boxAroundArt(candidate, role);
    std::ranges::for_each(animation.sprite.frames, [](Frame& frame) { frame.boxes.reset(); });
  }
  for (Boxes* boxes : boxListsOf(animation)) {
    for (BoxDef& box : *boxes) {
      if (box.kind == old) {
        box.kind = role;
      }
    }
  }
}

void warnOfRoles(EntityRef entity, std::optional<Kinds> kinds, Imported& item) {
  if (kinds && pack::isTrex(entity) && (*kinds & only(Kind::Hurt)) == 0) {
    item.notes.emplace_back(
        "no box has the role hurt, so nothing can harm the T-rex in this pose; name one \"hurt\"");
  } else if (!pack::isTrex(entity) && kinds == only(Kind::Hurt)) {
    item.notes.emplace_back(
        "its only role is hurt, so it cannot harm the T-rex; name a box \"hit\"");
  }
}

}  // namespace

void chooseBoxes(pack::Pack& pack, const pack::Pack& before, EntityRef entity,
                 const Candidate& candidate, const Carried* carried, const ApplyOptions& options,
                 Imported& item) {
  const PriorState prior(before, entity);
  const bool replace =
      options.boxes == BoxPolicy::Replace || (options.newHero && pack::isTrex(entity));
  const bool followedBase = wasImported(prior.old.sprite) && !prior.old.boxes &&
                            PriorState(before, entity.base()).ownsBoxes();
  const bool keep = !replace && (prior.ownsBoxes() || followedBase);
  const bool stockFits = candidate.isReskin && prior.existed && sameSize(before, pack, entity) &&
                         (!replace || PriorState(before, entity.base()).inherited.boxes);
  Animation& animation = pack.editAnimation(entity);
  animation.boxes.reset();
  bool needsFitting = options.boxes == BoxPolicy::Fit;
  if (keep || stockFits) {
    item.boxes = BoxOutcome::Kept;
    if (carried != nullptr) {
      takeCarried(pack, entity, candidate, *carried, item);
    } else {
      carryOver(replace ? prior.inherited : prior.old, animation, candidate,
                pack.infoOf(entity).defaultKind, item.notes);
      if (candidate.flipped && flipBoxesToMatch(pack, entity)) {
        item.notes.emplace_back("the boxes that it had were flipped too");
      }
    }
    if (candidate.hasBoxes && !needsFitting && !agreesWithFile(pack, entity, candidate)) {
      item.notes.push_back(fmt::format("the file's boxes differ from the pack's; {} takes them",
                                       options.howTo(ImportChoice::ReplaceBoxes)));
    }
    if (needsFitting && candidate.hasArt && carried == nullptr &&
        !(prior.existed && resembles(before, entity, candidate))) {
      forgetInheritedNames(pack.editAnimation(entity), pack.inheritedNamesOf(entity),
                           mainKind(pack, entity));
    }
  } else if (candidate.hasBoxes) {
    item.boxes = BoxOutcome::FromFile;
    warnOfRoles(entity, takeBoxes(pack, entity, candidate), item);
  } else if (entity == pack::trexIn(sim::Pose::Attacking)) {
    item.boxes = BoxOutcome::Fitted;
    needsFitting = false;
    pack::guessAttackBoxes(pack);
  } else {
    needsFitting = true;
    if (candidate.hasArt || entity == entity.base() || pack::poseOf(entity) == sim::Pose::Ducking) {
      animation.boxes.emplace();
    }
  }
  if (needsFitting && candidate.hasArt) {
    item.boxes = BoxOutcome::Fitted;
    fitToArt(pack, entity, candidate, options.maxBoxes, options.progress);
  }
  if (!pack::isTrex(entity)) {
    if (const Kind role = roleFor(before, entity, candidate, item);
        role != Kind::Hit || !candidate.role.isGuess) {
      giveRole(pack, entity, role, candidate, item.created);
    }
  }
}

void tuneType(pack::ObstacleDef& type, const PriorState& prior, const Candidate& candidate,
              const ApplyOptions& options) {
  const pack::ObstacleDef* parent = prior.inheritedType;
  const pack::ObstacleDef defaults = parent != nullptr ? *parent : pack::newType(type.name);
  const bool afresh = startsAfresh(prior, options);
  for (const auto& field : pack::fieldsOf<pack::ObstacleDef>()) {
    if (options.resetTuning && !field.get(defaults).isString()) {
      field.set(type, field.get(defaults));
    }
    const json::Value* given =
        field.isNumber() ? candidate.tuning["numbers"].find(field.key) : nullptr;
    const bool untouched = afresh || (parent != nullptr && field.get(type) == field.get(*parent));
    if (given != nullptr && untouched && takesTuning(prior, candidate)) {
      const pack::FieldInfo info = pack::fieldInfo(pack::Section::Obstacle, field.key);
      field.set(type, given->isNull() && std::isinf(info.fallback)
                          ? *given
                          : std::clamp(given->number(), info.minimum, info.maximum));
    }
  }
  if (options.resetTuning) {
    type.motion = defaults.motion;
    type.gives = defaults.gives;
  }
  if (afresh && candidate.tuning["gives"] == nameOf(sim::Gift::Life)) {
    type.gives = sim::Gift::Life;
  }
  if (const json::Array& gap = candidate.tuning["gap"].items(); afresh && gap.size() == 2) {
    const int low = std::clamp(gap[0].integer(), 0, maxCoordinate);
    type.gap = {low, std::clamp(gap[1].integer(), low, maxCoordinate)};
  }
  if (const json::Value* motion = candidate.tuning.find("motion");
      motion != nullptr && (afresh || (parent != nullptr && type.motion == parent->motion))) {
    type.motion = checkedPath(*motion);
  }
  // Stretching suits only the three boxes that it was chosen for.
  if (!candidate.isReskin && (!prior.ownsBoxes() || options.boxes == BoxPolicy::Replace)) {
    type.grouping = candidate.tuning["grouping"] == nameOf(sim::Grouping::Stretch)
                        ? sim::Grouping::Stretch
                        : sim::Grouping::Repeat;
  }
  // A reskin's groups have art of their own, and are about to get boxes for it.
  if (candidate.isReskin && options.boxes == BoxPolicy::Fit && !prior.ownsBoxes()) {
    type.grouping = sim::Grouping::Repeat;
  }
  // The pace of two wing beats is no pace for eight frames.
  if (!candidate.isReskin && !candidate.isExport() && parent != nullptr &&
      type.frameRate == parent->frameRate &&
      candidate.frames.size() != prior.inherited.sprite.frames.size()) {
    type.frameRate = pack::newType(type.name).frameRate;
  }
  const Rect size = extentOf(candidate);
  type.width = size.width;
  type.height = size.height;
  const auto frames = static_cast<double>(candidate.frames.size());
  if (!candidate.isExport()) {
    type.numFrames = frames <= pack::fieldInfo(pack::Section::Obstacle, "numFrames").maximum
                         ? static_cast<int>(frames)
                         : 1;
  }
}

void groundType(pack::Pack& pack, const pack::Pack& before, int type, const Candidate& candidate,
                int artMovedDown, const ApplyOptions& options, Imported& item) {
  const PriorState prior(before, pack::groupOf(type));
  // The art of a hole hangs from the ground.
  const bool hangs = candidate.role.kind == Kind::Hole;
  const int standing = sim::groundLine - (hangs ? 1 : footOf(pack, type));
  pack::ObstacleDef& now = pack.editType(type);
  const bool inherited = prior.inheritedType != nullptr && now.yPos == prior.inheritedType->yPos;
  if (!candidate.tuning["yPos"].items().empty() && (now.yPos.empty() || inherited) &&
      takesTuning(prior, candidate)) {
    now.yPos.clear();
    for (const json::Value& y : candidate.tuning["yPos"].items()) {
      now.yPos.push_back(std::clamp(y.integer(), -maxCoordinate, maxCoordinate));
    }
    return;
  }
  if (now.yPos.empty()) {
    const int lifted = candidate.lift
                           ? sim::groundLine - now.height -
                                 static_cast<int>(roundHalfUp(*candidate.lift / candidate.scale))
                           : standing;
    now.yPos = {std::clamp(lifted, std::min(-maxCoordinate, standing), standing)};
    if (lifted != standing) {
      item.notes.push_back(
          lifted < standing
              ? fmt::format("the tiles' offset lifts it {} px off the ground", standing - lifted)
              : "the tiles' offset would sink it, so it stands on the ground");
    }
    return;
  }
  const pack::ObstacleDef& was =
      options.resetTuning && inherited ? *prior.inheritedType : before.type(type);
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
    } else {
      y -= artMovedDown;
    }
  }
  if (now.yPos != heights) {
    item.notes.push_back(fmt::format("yPos went from {} to {}, to keep it in place",
                                     fmt::join(heights, ", "), fmt::join(now.yPos, ", ")));
  }
}

void tuneOuterBox(pack::Pack& pack, EntityRef entity, const Candidate& candidate,
                  const ApplyOptions& options, Imported& item) {
  sim::OuterBox& outerBox =
      pack::isTrex(entity) ? pack.trex.edit().outerBox : pack.editType(entity.id).outerBox;
  if (item.boxes == BoxOutcome::Kept && options.boxes == BoxPolicy::Replace) {
    // These are the parent's boxes again, so its outer box comes with them.
    outerBox = pack::isTrex(entity) ? pack.parent->trex->outerBox
                                    : PriorState(pack, entity).inheritedType->outerBox;
  } else if (item.boxes == BoxOutcome::FromFile && candidate.isExport()) {
    if (const json::Value& given = candidate.tuning["outerBox"]; !given.isNull()) {
      outerBox = given == nameOf(sim::OuterBox::Inset) ? sim::OuterBox::Inset : sim::OuterBox::Fit;
    }
  } else if (item.boxes != BoxOutcome::Kept && item.boxes != BoxOutcome::None &&
             outerBox != sim::OuterBox::Fit) {
    outerBox = sim::OuterBox::Fit;
    item.notes.emplace_back(
        "all of the new boxes count, even beyond the old outline (outerBox is now \"fit\")");
  }
}

}  // namespace rexbox::exchange
