#include "analysis/fit.hpp"

#include <numeric>

#include "analysis/box_search.hpp"
#include "analysis/stretch_fit.hpp"

namespace rexbox::analysis {
namespace {

constexpr int usualBoxCount = 4;
// Larger groups differ from these only in the length of their middle.
constexpr int mostStretchedSizes = 4;
constexpr std::int64_t largestStretchedArt = 4'000'000;

std::vector<sim::Rect> rectsWhere(const pack::Boxes& boxes, sim::Kind kind, bool onlyLocked) {
  std::vector<sim::Rect> rects;
  for (const pack::BoxDef& box : boxes) {
    if (box.kind == kind && (box.locked || !onlyLocked)) {
      rects.push_back(box.rect);
    }
  }
  return rects;
}

/// Gives each new rectangle to the old box most like it, so that names and order survive.
pack::Boxes withRects(const pack::Boxes& old, sim::Kind kind, std::vector<sim::Rect> rects) {
  pack::Boxes boxes = old;
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < old.size(); ++index) {
    if (old[index].kind == kind && !old[index].locked) {
      open.push_back(index);
    }
  }
  while (true) {
    double most = 0;
    std::pair match{open.end(), rects.end()};
    for (auto slot = open.begin(); slot != open.end(); ++slot) {
      for (auto rect = rects.begin(); rect != rects.end(); ++rect) {
        const sim::Rect& was = old[*slot].rect;
        const double alike =
            FitFigures{was.area(), rect->area(), intersection(was, *rect).area()}.iou();
        if (alike > most) {
          most = alike;
          match = {slot, rect};
        }
      }
    }
    if (most == 0) {
      break;
    }
    boxes[*match.first].rect = *match.second;
    open.erase(match.first);
    rects.erase(match.second);
  }
  for (auto slot = open.rbegin(); slot != open.rend(); ++slot) {
    boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(*slot));
  }
  for (const sim::Rect& rect : rects) {
    boxes.push_back({.rect = rect, .kind = kind});
  }
  return boxes;
}

/// Fits the lists of one entity.
class EntityFitter {
 public:
  EntityFitter(const pack::Pack& pack, pack::EntityRef entity, sim::Kind kind,
               const FitOptions& options)
      : pack_(pack),
        entity_(entity),
        kind_(kind),
        count_(options.boxes),
        score_(std::clamp(options.forgiveness, 0.0, 1.0)) {}

  /// The art that the role should cover on a frame. What is safe to stand on or stomp stays safe.
  Mask artFor(pack::EntityRef entity, int frame) const {
    Mask art = maskOf(pack::Silhouette(pack_, entity, frame));
    if (entity.isTrex() || kind_ != sim::Kind::Hit) {
      return art;
    }
    Mask safe(art.extent());
    for (const sim::Rect& box : rectsOf(pack_, entity, frame, sim::anyKind ^ only(kind_))) {
      safe.fill(box);
    }
    for (const sim::Rect& box : rectsOf(pack_, entity, frame, only(kind_))) {
      safe.erase(box);
    }
    Mask deadly = art;
    for (const sim::Rect& run : safe.runs()) {
      deadly.erase(run);
    }
    return deadly.count() > 0 ? deadly : art;
  }

  /// The boxes that collide on a frame now, as a list that this entity could own.
  pack::Boxes presentBoxes(int frame) const {
    const pack::BoxListRef source = boxSource(pack_, entity_, frame);
    const pack::Boxes& listed = boxesAt(pack_, source);
    if (entity_.size == 1 || source.entity == entity_) {
      return listed;
    }
    const sim::Shape shape = shapeOf(pack_, entity_, frame);
    const sim::Body body = bodyOf(pack_, entity_, shape);
    pack::Boxes spread;
    for (int index = 0; index < body.count() && spread.size() < pack::maxBoxes; ++index) {
      spread.push_back(listed[body.sourceOf(index)]);
      spread.back().rect = body[index].rect;
    }
    return spread;
  }

  /// `old` with the role fitted to these frames. Unchanged if they show nothing.
  pack::Boxes fitted(const pack::Boxes& old, const std::vector<int>& frames) const {
    FitTarget target{.fixed = rectsWhere(old, kind_, true)};
    for (const int frame : frames) {
      target.frames.push_back(artFor(entity_, frame));
    }
    if (measureFit(target, {}).art == 0) {
      return old;
    }
    if (stretches()) {
      return stretched(old, frames, std::move(target.frames));
    }
    const std::vector<sim::Rect> present = rectsWhere(old, kind_, false);
    const auto had = static_cast<int>(present.size());
    const int wanted = count_ > 0 ? count_ : (had > 0 ? had : usualBoxCount);
    const int room = static_cast<int>(pack::maxBoxes - old.size()) + had;
    const int free = std::min(wanted, room) - static_cast<int>(target.fixed.size());
    std::vector<sim::Rect> rects = searchBoxes(target, std::min(free, maxFitBoxes), score_);
    if (had <= wanted && score_(measureFit(target, present)) >= score_(measureFit(target, rects))) {
      return old;
    }
    return withRects(old, kind_, std::move(rects));
  }

  /// A frame's own list once the role's boxes are those of the shared one.
  pack::Boxes sharing(const pack::Boxes& own, const pack::Boxes& shared) const {
    std::vector<sim::Rect> rects = rectsWhere(shared, kind_, false);
    for (const sim::Rect& locked : rectsWhere(own, kind_, true)) {
      std::erase(rects, locked);
    }
    pack::Boxes boxes = withRects(own, kind_, std::move(rects));
    const auto stays = [&](const pack::BoxDef& box) {
      return (box.locked || box.kind != kind_) &&
             std::find(shared.begin(), shared.end(), box) == shared.end();
    };
    if (boxes.size() == shared.size() && std::none_of(own.begin(), own.end(), stays)) {
      return shared;
    }
    return stretches() || boxes.size() > pack::maxBoxes ? own : boxes;
  }

 private:
  bool stretches() const {
    if (entity_.isTrex() || entity_.size > 1) {
      return false;
    }
    const pack::ObstacleDef& type = pack_.type(entity_.type);
    return type.grouping == sim::Grouping::Stretch && type.largestGroup(pack_.rules) > 1;
  }

  pack::Boxes stretched(const pack::Boxes& old, const std::vector<int>& frames,
                        std::vector<Mask> singleArt) const {
    pack::Boxes boxes = old;
    for (auto index = std::ssize(boxes) - 1; index >= 0 && boxes.size() > 3; --index) {
      if (boxes[index].kind == kind_ && !boxes[index].locked) {
        boxes.erase(boxes.begin() + index);
      }
    }
    if (boxes.size() > 3 || singleArt.front().extent().area() > largestStretchedArt) {
      return old;
    }
    boxes.resize(3, {.kind = kind_});
    const pack::ObstacleDef& type = pack_.type(entity_.type);
    std::vector<StretchedArt> sizes{{1, std::move(singleArt)}};
    for (int size = 2; size <= std::min(type.largestGroup(pack_.rules), mostStretchedSizes);
         ++size) {
      const auto group = pack::EntityRef::obstacle(entity_.type, size);
      StretchedArt art{size, {}};
      for (int frame = 0; frame < artOf(pack_, group).frameCount(); ++frame) {
        const bool inStep = artOf(pack_, group).owner == group ||
                            std::find(frames.begin(), frames.end(), frame) != frames.end();
        if (inStep && boxSource(pack_, group, frame).entity == entity_) {
          art.frames.push_back(artFor(group, frame));
        }
      }
      // A size with boxes of its own has no frames here, but must still stretch validly.
      sizes.push_back(std::move(art));
    }
    fitStretched(type, sizes, kind_, score_, boxes);
    return boxes;
  }

  const pack::Pack& pack_;
  pack::EntityRef entity_;
  sim::Kind kind_;
  int count_;
  FitScore score_;
};

/// Fits the shared list to `frames`, starting from what the first of them that shares it shows.
void fitShared(const EntityFitter& fitter, const std::vector<int>& frames, pack::Look& look) {
  const auto shares = [&](int frame) { return !look.sprite.frames[frame].boxes; };
  const auto sharer = std::find_if(frames.begin(), frames.end(), shares);
  look.boxes = fitter.fitted(
      look.boxes ? *look.boxes : fitter.presentBoxes(sharer == frames.end() ? 0 : *sharer), frames);
}

void fitLook(const EntityFitter& fitter, FitScope scope, sim::Kind kind,
             const std::vector<int>& frames, pack::Look& look) {
  std::vector<pack::Frame>& own = look.sprite.frames;
  if (scope == FitScope::AllFrames || (own.size() == 1 && scope != FitScope::AsListed)) {
    fitShared(fitter, frames, look);
    for (pack::Frame& frame : own) {
      if (frame.boxes) {
        frame.boxes = fitter.sharing(*frame.boxes, *look.boxes);
      }
      if (frame.boxes == look.boxes) {
        frame.boxes.reset();
      }
    }
    return;
  }
  std::vector<int> sharers;
  for (const int frame : frames) {
    if (scope == FitScope::AsListed && !own[frame].boxes) {
      sharers.push_back(frame);
    } else if (scope != FitScope::AsListed || !rectsWhere(*own[frame].boxes, kind, false).empty()) {
      own[frame].boxes = fitter.fitted(fitter.presentBoxes(frame), {frame});
    }
  }
  const bool othersBite =
      sharers.size() < frames.size() && look.boxes && rectsWhere(*look.boxes, kind, false).empty();
  if (!sharers.empty() && !othersBite) {
    fitShared(fitter, sharers, look);
  }
}

}  // namespace

std::vector<sim::Rect> fitBoxes(const Mask& art, int count, double forgiveness) {
  return searchBoxes({.frames = {art}}, std::min(count, maxFitBoxes),
                     FitScore(std::clamp(forgiveness, 0.0, 1.0)));
}

sim::Kind mainKind(const pack::Pack& pack, pack::EntityRef entity) {
  std::array<std::int64_t, pack::allKinds.size()> areas{};
  for (int frame = 0; frame < artOf(pack, entity).frameCount(); ++frame) {
    for (const pack::BoxDef& box : boxesAt(pack, boxSource(pack, entity, frame))) {
      areas[static_cast<std::size_t>(box.kind)] += box.rect.area();
    }
  }
  const auto* const largest = std::max_element(areas.begin(), areas.end());
  return *largest == 0 || areas[static_cast<std::size_t>(entity.defaultKind())] > 0
             ? entity.defaultKind()
             : static_cast<sim::Kind>(largest - areas.begin());
}

FitOutcome fitEntity(pack::Pack& pack, pack::EntityRef entity, const FitOptions& options) {
  const pack::Pack original = pack;
  const pack::Art art = artOf(original, entity);
  entity = boxSource(original, entity, 0).entity == entity ? entity : art.owner;
  FitOutcome outcome{.kind = options.kind.value_or(mainKind(original, entity))};
  if (art.sprite->empty() || (entity.isTrex() && !collides(entity.pose))) {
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
  const auto measure = [&](const pack::Pack& version) {
    FitFigures pooled;
    for (const int frame : frames) {
      pooled += measureFit(fitter.artFor(entity, frame),
                           rectsOf(version, entity, frame, only(outcome.kind)));
    }
    return pooled;
  };
  outcome.after = outcome.before = measure(original);
  if (outcome.before.art == 0) {
    outcome.skipped = "its art has no opaque pixels";
    return outcome;
  }
  pack::Look look = *findLook(original, entity);
  if (ownArt) {
    fitLook(fitter, options.scope, outcome.kind, frames, look);
  } else {
    look.boxes = fitter.fitted(*look.boxes, frames);
  }
  outcome.changed = look != *findLook(original, entity);
  if (outcome.changed) {
    editLook(pack, entity) = std::move(look);
    outcome.after = measure(pack);
  }
  return outcome;
}

}  // namespace rexbox::analysis
