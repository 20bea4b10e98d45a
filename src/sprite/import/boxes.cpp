#include "sprite/import/boxes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/import/flip.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {

bool agreesWithFile(const Model& model, EntityRef entity, const SourceAnimation& candidate) {
  const int shown = artOf(model, entity).frameCount();
  for (int frame = 0; frame < std::ssize(candidate.frames); ++frame) {
    Boxes boxes = shownBoxes(model, entity, frame % shown);
    std::erase_if(boxes, [](const BoxDef& box) { return box.rect.empty(); });
    if (boxes != boxesOf(candidate, frame, model.infoOf(entity).defaultKind)) {
      return false;
    }
  }
  return true;
}

void carryOver(const Animation& from, Animation& to, const SourceAnimation& candidate, Kind usual,
               std::vector<std::string>& notes) {
  to.boxes = from.boxes;
  const std::vector<Frame>& old = from.sprite.frames;
  std::vector<Frame>& frames = to.sprite.frames;
  std::size_t lost = 0;
  for (std::size_t index = 0; index < old.size(); ++index) {
    if (index < frames.size()) {
      frames[index].boxes = old[index].boxes;
    } else if (old[index].boxes) {
      ++lost;
    }
  }
  if (lost > 0) {
    notes.push_back(
        fmt::format("the art lost {}, and the boxes there went too", io::counted(lost, "frame")));
  }
  if (frames.size() > old.size() && hasFrameBoxes(from)) {
    for (std::size_t index = old.size(); candidate.hasBoxes && index < frames.size(); ++index) {
      frames[index].boxes = boxesOf(candidate, static_cast<int>(index), usual);
    }
    notes.push_back(
        fmt::format("added frames have the {} boxes", candidate.hasBoxes ? "file's" : "shared"));
  }
}

std::optional<Kinds> takeBoxes(Model& model, EntityRef entity, const SourceAnimation& candidate) {
  // An animation whose boxes are its base's goes on following the base.
  const AnimationInfo info = model.infoOf(entity);
  if (info.borrowsBoxes && agreesWithFile(model, entity, candidate)) {
    return std::nullopt;
  }
  std::vector<Boxes> lists;
  Kinds kinds = 0;
  for (int frame = 0; frame < std::ssize(candidate.frames); ++frame) {
    lists.push_back(boxesOf(candidate, frame, info.defaultKind));
    for (const BoxDef& box : lists.back()) {
      kinds |= only(box.kind);
    }
  }
  Animation& animation = model.editAnimation(entity);
  const auto firstFilled = std::ranges::find_if_not(lists, &Boxes::empty);
  animation.boxes = firstFilled == lists.end() ? Boxes{} : *firstFilled;
  if (std::ranges::count(lists, *animation.boxes) != std::ssize(lists)) {
    for (std::size_t index = 0; index < animation.sprite.frames.size(); ++index) {
      animation.sprite.frames[index].boxes = lists[index];
    }
  }
  return kinds;
}

Boxes boxAroundArt(const SourceAnimation& candidate, Kind kind) {
  SourceAnimation boxed = candidate;
  boxed.frames.front().boxes = {sourceBoxOf(visibleBounds(candidate))};
  return boxesOf(boxed, 0, kind);
}

void fitToArt(Model& model, EntityRef entity, const SourceAnimation& candidate, int count,
              const tasks::Progress& progress) {
  // Boxes that change with the frame are more to maintain, so they must earn their place.
  constexpr double worthwhileGain = 0.12;
  const Animation start = model.editAnimation(entity);
  const auto attempt = [&](FitScope scope) {
    model.editAnimation(entity) = start;
    return fitEntity(model, entity,
                     {.boxes = count, .scope = scope, .fewBoxes = true, .progress = progress})
        .after.iou();
  };
  const bool perFrame = hasFrameBoxes(start);
  const double quality = attempt(perFrame ? FitScope::AsListed : FitScope::AllFrames);
  const Animation first = model.editAnimation(entity);
  if (!perFrame && start.sprite.frames.size() > 1 && quality < 1 - (2 * worthwhileGain)) {
    const bool better = attempt(FitScope::EachFrame) > quality + worthwhileGain;
    Animation& animation = model.editAnimation(entity);
    animation.boxes = first.boxes;
    if (!better) {
      animation.sprite = first.sprite;
    }
  }
  Animation& animation = model.editAnimation(entity);
  if (animation.boxes && animation.boxes->empty() && !hasFrameBoxes(animation)) {
    // Art too faint or too thin to fit still needs something to hit.
    animation.boxes = boxAroundArt(candidate, model.infoOf(entity).defaultKind);
  }
}

bool resembles(const Model& model, EntityRef entity, const SourceAnimation& candidate) {
  constexpr double alike = 0.75;
  const Mask old = maskOf(Silhouette(model, entity, 0));
  const io::Image art = pixelsOf(candidate, 0);
  const Rect extent = extentOf(candidate);
  // Art far larger than the field is no version of anything.
  if (extent.area() > (1 << 22)) {
    return false;
  }
  const io::Image sized = resized(art, extent.width, extent.height);
  const Mask now = maskOf(sized, extent);
  FitFigures figures{old.count(), now.count()};
  for (const Rect& run : now.runs()) {
    figures.both += old.countIn(run);
  }
  return figures.iou() >= alike;
}

bool flipBoxesToMatch(Model& model, EntityRef entity) {
  const auto quality = [&] {
    const std::optional<Match> match = matchOf(model, entity);
    return match ? match->covered - match->air : 0;
  };
  const double before = quality();
  flipBoxes(model, entity);
  if (quality() > before) {
    return true;
  }
  flipBoxes(model, entity);
  return false;
}

std::optional<Match> matchOf(const Model& model, EntityRef entity) {
  // The original game's own boxes are generous to the player, and pass these limits.
  constexpr double minCover = 0.4;
  constexpr double maxAirShare = 0.45;
  const Art art = artOf(model, entity);
  if (art.sprite->empty() || art.owner != entity || !model.infoOf(entity).collides) {
    return std::nullopt;
  }
  FitFigures figures;
  for (int frame = 0; frame < art.frameCount(); ++frame) {
    figures += measureFit(model, entity, frame);
  }
  return Match{figures.cover(), figures.air(),
               figures.cover() < minCover || figures.air() > maxAirShare};
}

}  // namespace rexbox::sprite
