#include "sprite/fit/fit.hpp"

#include <functional>
#include <numeric>

#include "base/tasks/worker.hpp"
#include "sprite/fit/labelled_boxes.hpp"
#include "sprite/fit/stretch_fit.hpp"

namespace rexbox::sprite {
namespace {

constexpr int usualBoxCount = 4;
// Groups larger than this differ only in the length of their middle.
constexpr int maxStretchedSizes = 4;
constexpr std::int64_t maxStretchedPixels = 4'000'000;

/// Where boxes have no data, no game reads their names, so a call for fewer boxes than there are
/// names is obeyed.
FitRole roleToFit(const Model& model, EntityRef entity, Kind kind, const FitOptions& options) {
  FitRole role{kind, model.inheritedNamesOf(entity)};
  if (options.boxes == 0 || model.infoOf(entity).boxesHaveData) {
    return role;
  }
  std::set<std::string> names;
  for (const BoxDef& box : shownBoxes(model, entity, 0)) {
    if (!box.data.members().empty()) {
      return role;
    }
    if (box.kind == kind && role.hasOwnLabel(box)) {
      names.insert(box.name);
    }
  }
  if (std::ssize(names) > options.boxes) {
    role.inheritedNames.merge(names);
  }
  return role;
}

/// Fits the lists of one entity.
class EntityFitter {
 public:
  EntityFitter(const Model& model, EntityRef entity, Kind kind, const FitOptions& options)
      : model_(model),
        entity_(entity),
        info_(model.infoOf(entity)),
        kind_(kind),
        role_(roleToFit(model, entity, kind, options)),
        options_(options),
        score_(options.forgiveness) {}

  /// The art that the role should cover on a frame. What is safe to stand on or stomp stays safe.
  Mask artFor(EntityRef entity, int frame) const {
    Mask art = maskOf(Silhouette(model_, entity, frame));
    if (info_.defaultKind != Kind::Hit || kind_ != Kind::Hit) {
      return art;
    }
    Mask safe(art.extent());
    for (const Rect& box : rectsOf(model_, entity, frame, anyKind ^ only(kind_))) {
      safe.fill(box);
    }
    for (const Rect& box : rectsOf(model_, entity, frame, only(kind_))) {
      safe.erase(box);
    }
    Mask deadly = art;
    for (const Rect& run : safe.runs()) {
      deadly.erase(run);
    }
    return deadly.count() > 0 ? deadly : art;
  }

  /// The boxes that collide on a frame now, as a list that this entity could own.
  Boxes presentBoxes(int frame) const {
    Boxes boxes = shownBoxes(model_, entity_, frame);
    boxes.resize(std::min(boxes.size(), maxBoxes));
    return boxes;
  }

  /// `old` with the role fitted to these frames. Unchanged if they show nothing.
  Boxes fitted(const Boxes& old, const std::vector<int>& frames, double effort = 1) const {
    FitTarget target;
    for (const BoxDef& box : old) {
      if (box.kind == kind_ && box.locked) {
        target.fixed.push_back(box.rect);
      }
    }
    for (const int frame : frames) {
      target.frames.push_back(artFor(entity_, frame));
    }
    if (measureFit(target, {}).art == 0) {
      return old;
    }
    if (stretches()) {
      return stretched(old, frames, std::move(target.frames));
    }
    Boxes boxes = improved(old, target, effort);
    // A labelled box's part of the art depends on its neighbours, so they take rounds to settle.
    while (boxes != old &&
           std::ranges::any_of(boxes, std::bind_front(&FitRole::hasOwnLabel, &role_))) {
      Boxes next = improved(boxes, target, effort);
      if (next == boxes || !labelsOverlap(old, next, role_)) {
        break;
      }
      boxes = std::move(next);
    }
    return boxes;
  }

  /// Gives each of these frames a list of its own. Frames that are alike are fitted once.
  void fitEach(const std::vector<int>& frames, std::vector<Frame>& own) const {
    // Beyond this many, the frames share the effort.
    constexpr double fullEffortFrames = 128;
    std::vector<std::pair<Mask, Boxes>> distinct;
    std::vector<std::vector<int>> users;
    for (const int frame : frames) {
      std::pair problem{artFor(entity_, frame), presentBoxes(frame)};
      // A stretched list also depends on the groups' art at that frame.
      const auto same = stretches() ? distinct.end() : std::ranges::find(distinct, problem);
      if (same == distinct.end()) {
        distinct.push_back(std::move(problem));
        users.push_back({frame});
      } else {
        users[same - distinct.begin()].push_back(frame);
      }
    }
    const double effort =
        fullEffortFrames / std::max(fullEffortFrames, static_cast<double>(distinct.size()));
    std::atomic<std::size_t> done = 0;
    tasks::forEachIndex(distinct.size(), [&](std::size_t at) {
      options_.progress("Fitting " + labelOf(model_, entity_), done++, distinct.size());
      const Boxes boxes = fitted(distinct[at].second, {users[at].front()}, effort);
      for (const int frame : users[at]) {
        own[frame].boxes = boxes;
      }
    });
  }

  /// A frame's own list once the role's boxes are those of the shared one.
  Boxes sharing(const Boxes& own, const Boxes& shared) const {
    Boxes boxes = withRectsOf(own, role_, shared);
    const auto stays = [&](const BoxDef& box) {
      return !role_.mayReplace(box) && std::ranges::count(shared, box) == 0;
    };
    if (boxes.size() == shared.size() && std::ranges::none_of(boxes, stays)) {
      return shared;
    }
    return stretches() || boxes.size() > maxBoxes ? own : boxes;
  }

 private:
  bool stretches() const { return info_.stretches && info_.copies == 1 && info_.maxCopies > 1; }

  /// One round of fitting. It gives `old` back unless that has too many boxes or a lower score.
  Boxes improved(const Boxes& old, FitTarget target, double effort) const {
    const std::vector<Rect> present = rectsOfRole(old, kind_);
    const auto had = static_cast<int>(present.size());
    const int defaultCount = had > 0 ? had : usualBoxCount;
    const int wanted = options_.boxes > 0 ? options_.boxes : defaultCount;
    const bool fewBoxes = options_.fewBoxes || options_.boxes == 0;
    const int room = static_cast<int>(maxBoxes - old.size()) + had;
    const double scoreBefore = score_(measureFit(target, present));

    const Boxes refitted = withLabelledRefitted(old, role_, target.frames, score_, effort);
    for (const BoxDef& box : refitted) {
      if (box.kind == kind_ && !box.locked && role_.hasOwnLabel(box)) {
        target.fixed.push_back(box.rect);
      }
    }
    const auto staying = static_cast<int>(target.fixed.size());
    const int free = std::max(0, std::min(wanted, room) - staying);
    std::vector<Rect> rects =
        searchBoxes(target, std::min(free, maxFitBoxes), score_, fewBoxes, effort);
    if (had <= std::max(wanted, staying) && scoreBefore >= score_(measureFit(target, rects))) {
      return old;
    }
    return withRects(refitted, role_, std::move(rects));
  }

  Boxes stretched(const Boxes& old, const std::vector<int>& frames,
                  std::vector<Mask> singleArt) const {
    Boxes boxes = old;
    for (auto index = std::ssize(boxes) - 1; index >= 0 && boxes.size() > 3; --index) {
      if (role_.mayReplace(boxes[index])) {
        boxes.erase(boxes.begin() + index);
      }
    }
    if (boxes.size() > 3 || singleArt.front().extent().area() > maxStretchedPixels) {
      return old;
    }
    boxes.resize(3, {.kind = kind_});

    std::vector<StretchedArt> sizes{{1, std::move(singleArt)}};
    for (int size = 2; size <= std::min(info_.maxCopies, maxStretchedSizes); ++size) {
      const EntityRef group{entity_.id, size - 1};
      StretchedArt art{size, {}};
      for (int frame = 0; frame < artOf(model_, group).frameCount(); ++frame) {
        const bool inStep =
            artOf(model_, group).owner == group || std::ranges::count(frames, frame) > 0;
        if (inStep && boxSource(model_, group, frame).entity == entity_) {
          art.frames.push_back(artFor(group, frame));
        }
      }
      // A size with boxes of its own has no frames here, but must still stretch validly.
      sizes.push_back(std::move(art));
    }
    return fitStretched(info_, sizes, role_, score_, boxes);
  }

  const Model& model_;
  EntityRef entity_;
  AnimationInfo info_;
  Kind kind_;
  FitRole role_;
  const FitOptions& options_;
  FitScore score_;
};

/// Fits the shared list to `frames`, starting from what the first of them that shares it shows.
void fitShared(const EntityFitter& fitter, const std::vector<int>& frames, Animation& animation) {
  const auto shares = [&](int frame) { return !animation.sprite.frames[frame].boxes; };
  const auto sharer = std::ranges::find_if(frames, shares);
  const int shown = sharer == frames.end() ? 0 : *sharer;
  const Boxes old = animation.boxes ? *animation.boxes : fitter.presentBoxes(shown);
  animation.boxes = fitter.fitted(old, frames);
}

/// For an animation without a shared list, where a box keeps its own name and data on each frame.
void fitFrames(const EntityFitter& fitter, FitScope scope, Kind kind, std::vector<int> frames,
               std::vector<Frame>& own) {
  if (scope == FitScope::AllFrames) {
    const Boxes fitted = fitter.fitted(*own.front().boxes, frames);
    for (Frame& frame : own) {
      Boxes boxes = withRectsOf(*frame.boxes, {kind}, fitted);
      if (boxes.size() <= maxBoxes) {
        frame.boxes = std::move(boxes);
      }
    }
    return;
  }
  const auto lacksRole = [&](int frame) { return rectsOfRole(*own[frame].boxes, kind).empty(); };
  // Hurt boxes that no frame has were never drawn, as opposed to left out.
  if (scope == FitScope::AsListed &&
      !(kind == Kind::Hurt && std::ranges::all_of(frames, lacksRole))) {
    std::erase_if(frames, lacksRole);
  }
  fitter.fitEach(frames, own);
}

void fitAnimation(const EntityFitter& fitter, FitScope scope, Kind kind,
                  const std::vector<int>& frames, Animation& animation) {
  std::vector<Frame>& own = animation.sprite.frames;
  if (scope == FitScope::AllFrames || (own.size() == 1 && scope != FitScope::AsListed)) {
    fitShared(fitter, frames, animation);
    for (Frame& frame : own) {
      if (frame.boxes) {
        frame.boxes = fitter.sharing(*frame.boxes, *animation.boxes);
      }
      if (frame.boxes == animation.boxes) {
        frame.boxes.reset();
      }
    }
    return;
  }
  std::vector<int> sharers;
  std::vector<int> withOwnList;
  for (const int frame : frames) {
    if (scope == FitScope::AsListed && !own[frame].boxes) {
      sharers.push_back(frame);
    } else if (scope != FitScope::AsListed || !rectsOfRole(*own[frame].boxes, kind).empty()) {
      withOwnList.push_back(frame);
    }
  }
  fitter.fitEach(withOwnList, own);
  const bool roleIsOnlyOnOwnLists = sharers.size() < frames.size() && animation.boxes &&
                                    rectsOfRole(*animation.boxes, kind).empty();
  if (!sharers.empty() && !roleIsOnlyOnOwnLists) {
    fitShared(fitter, sharers, animation);
  }
}

}  // namespace

std::vector<Rect> fitBoxes(const Mask& art, int count, double forgiveness) {
  return searchBoxes({.frames = {art}}, std::min(count, maxFitBoxes), FitScore(forgiveness));
}

Kind mainKind(const Model& model, EntityRef entity) {
  std::vector<std::int64_t> areas(model.roleCount());
  const Kind usual = model.infoOf(entity).defaultKind;
  if (const std::optional<Kind> body = model.infoOf(entity).bodyKind) {
    return *body;
  }
  for (int frame = 0; frame < artOf(model, entity).frameCount(); ++frame) {
    for (const BoxDef& box : boxesAt(model, boxSource(model, entity, frame))) {
      areas[static_cast<std::size_t>(box.kind)] += box.rect.area();
    }
  }
  const auto largest = std::max_element(areas.begin(), areas.end());
  return *largest == 0 || areas[static_cast<std::size_t>(usual)] > 0
             ? usual
             : static_cast<Kind>(largest - areas.begin());
}

FitOutcome fitEntity(Model& model, EntityRef entity, const FitOptions& options) {
  const std::unique_ptr<const Model> unchanged = model.clone();
  const Model& original = *unchanged;
  const Art art = artOf(original, entity);
  if (boxSource(original, entity, 0).entity != entity) {
    entity = art.owner;
  }
  FitOutcome outcome{.kind = options.kind.value_or(mainKind(original, entity))};
  if (art.sprite->empty() || !original.infoOf(entity).collides) {
    outcome.skipped = art.sprite->empty() ? "it has no art" : "the pose never collides";
    return outcome;
  }
  std::vector<int> frames(art.frameCount());
  std::iota(frames.begin(), frames.end(), 0);
  const bool ownArt = art.owner == entity;
  if (ownArt && options.scope == FitScope::OneFrame) {
    frames = {std::clamp(options.frame, 0, art.frameCount() - 1)};
  }
  const EntityFitter fitter(original, entity, outcome.kind, options);
  const auto measure = [&](const Model& version) {
    FitFigures pooled;
    for (const int frame : frames) {
      pooled += measureFit(fitter.artFor(entity, frame),
                           rectsOf(version, entity, frame, only(outcome.kind)));
    }
    return pooled;
  };
  outcome.before = measure(original);
  outcome.after = outcome.before;
  if (outcome.before.art == 0) {
    outcome.skipped = "its art has no opaque pixels";
    return outcome;
  }
  Animation animation = *original.findAnimation(entity);
  if (original.infoOf(entity).framesOwnBoxes) {
    fitFrames(fitter, options.scope, outcome.kind, frames, animation.sprite.frames);
  } else if (ownArt) {
    fitAnimation(fitter, options.scope, outcome.kind, frames, animation);
  } else {
    animation.boxes = fitter.fitted(*animation.boxes, frames);
  }
  outcome.changed = animation != *original.findAnimation(entity);
  if (outcome.changed) {
    model.editAnimation(entity) = std::move(animation);
    outcome.after = measure(model);
  }
  return outcome;
}

}  // namespace rexbox::sprite
