#include "exchange/boxes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/fit.hpp"
#include "exchange/art.hpp"
#include "exchange/names.hpp"
#include "exchange/pixels.hpp"
#include "exchange/sheet.hpp"

namespace rexbox::exchange {
namespace {

bool hasFrameBoxes(const pack::Look& look) {
  return std::ranges::any_of(look.sprite.frames,
                             [](const pack::Frame& frame) { return frame.boxes.has_value(); });
}

/// Whether the boxes that collide now are the file's, on every frame.
bool agreesWithFile(const pack::Pack& pack, pack::EntityRef entity, const Candidate& candidate) {
  const int shown = pack::artOf(pack, entity).frameCount();
  for (int frame = 0; frame < std::ssize(candidate.frames); ++frame) {
    if (effectiveBoxes(pack, entity, frame % shown) != boxesOf(candidate, frame)) {
      return false;
    }
  }
  return true;
}

void carryOver(const pack::Look& from, pack::Look& to, const Candidate& candidate, Imported& item) {
  to.boxes = from.boxes;
  const std::vector<pack::Frame>& old = from.sprite.frames;
  std::vector<pack::Frame>& frames = to.sprite.frames;
  std::size_t lost = 0;
  for (std::size_t index = 0; index < old.size(); ++index) {
    if (index < frames.size()) {
      frames[index].boxes = old[index].boxes;
    } else if (old[index].boxes) {
      ++lost;
    }
  }
  if (lost > 0) {
    item.notes.push_back(fmt::format("the art lost {}, and the boxes there went too",
                                     counted(lost, "frame", "frames")));
  }
  if (frames.size() > old.size() && hasFrameBoxes(from)) {
    for (std::size_t index = old.size(); candidate.hasBoxes && index < frames.size(); ++index) {
      frames[index].boxes = boxesOf(candidate, static_cast<int>(index));
    }
    item.notes.push_back(
        fmt::format("added frames have the {} boxes", candidate.hasBoxes ? "file's" : "shared"));
  }
}

void takeFromFile(pack::Pack& pack, pack::EntityRef entity, const Candidate& candidate,
                  Imported& item) {
  // A pose or group whose boxes are its base's goes on following the base.
  const bool canFollow = entity != entity.base() && entity.pose != pack::Pose::Ducking;
  if (canFollow && agreesWithFile(pack, entity, candidate)) {
    return;
  }
  std::vector<pack::Boxes> lists;
  sim::Kinds kinds = 0;
  for (int frame = 0; frame < std::ssize(candidate.frames); ++frame) {
    lists.push_back(boxesOf(candidate, frame));
    for (const pack::BoxDef& box : lists.back()) {
      kinds |= sim::only(box.kind);
    }
  }
  pack::Look& look = pack::editLook(pack, entity);
  const auto firstFilled = std::ranges::find_if_not(lists, &pack::Boxes::empty);
  look.boxes = firstFilled == lists.end() ? pack::Boxes{} : *firstFilled;
  if (std::ranges::count(lists, *look.boxes) != std::ssize(lists)) {
    for (std::size_t index = 0; index < look.sprite.frames.size(); ++index) {
      look.sprite.frames[index].boxes = lists[index];
    }
  }
  if (entity.isTrex() && (kinds & sim::only(sim::Kind::Hurt)) == 0) {
    item.notes.emplace_back(
        "no box has the role hurt, so nothing can harm the T-rex in this pose; name one \"hurt\"");
  } else if (!entity.isTrex() && kinds == sim::only(sim::Kind::Hurt)) {
    item.notes.emplace_back(
        "its only role is hurt, so it cannot harm the T-rex; name a box \"hit\"");
  }
}

void fitToArt(pack::Pack& pack, pack::EntityRef entity, const Candidate& candidate, int count) {
  // Boxes that change with the frame are more to maintain, so they must earn their place.
  constexpr double worthwhileGain = 0.12;
  const pack::Look start = pack::editLook(pack, entity);
  const auto attempt = [&](analysis::FitScope scope) {
    pack::editLook(pack, entity) = start;
    return analysis::fitEntity(pack, entity, {.boxes = count, .scope = scope}).after.iou();
  };
  const bool perFrame = hasFrameBoxes(start);
  const double quality =
      attempt(perFrame ? analysis::FitScope::AsListed : analysis::FitScope::AllFrames);
  const pack::Look first = pack::editLook(pack, entity);
  if (!perFrame && start.sprite.frames.size() > 1 && quality < 1 - (2 * worthwhileGain)) {
    const bool better = attempt(analysis::FitScope::EachFrame) > quality + worthwhileGain;
    pack::Look& look = pack::editLook(pack, entity);
    look.boxes = first.boxes;
    look.sprite = better ? look.sprite : first.sprite;
  }
  pack::Look& look = pack::editLook(pack, entity);
  if (look.boxes && look.boxes->empty() && !hasFrameBoxes(look)) {
    // Art too faint or too thin to fit still needs something to hit.
    const sim::Rect art = visibleBounds(candidate);
    Candidate boxed = candidate;
    boxed.frames.front().boxes = {{1.0 * art.x, 1.0 * art.y, 1.0 * art.width, 1.0 * art.height}};
    look.boxes = boxesOf(boxed, 0);
  }
}

bool sameSize(const pack::Pack& a, const pack::Pack& b, pack::EntityRef entity) {
  return pack::extentOf(a, entity.base()) == pack::extentOf(b, entity.base());
}

}  // namespace

void settleBoxes(pack::Pack& pack, const pack::Pack& before, pack::EntityRef entity,
                 const Candidate& candidate, const ApplyOptions& options, Imported& item) {
  const History history(before, entity);
  const bool replace = options.boxes == BoxPolicy::Replace;
  const bool followedBase = wasImported(history.old.sprite) && !history.old.boxes &&
                            History(before, entity.base()).ownsBoxes();
  const bool keep = !replace && (history.ownsBoxes() || followedBase);
  const bool stockFits = candidate.isReskin && history.existed && sameSize(before, pack, entity) &&
                         (!replace || History(before, entity.base()).inherited.boxes);
  pack::Look& look = pack::editLook(pack, entity);
  look.boxes.reset();
  bool needsFitting = options.boxes == BoxPolicy::Fit;
  if (keep || stockFits) {
    item.boxes = BoxOutcome::Kept;
    carryOver(replace ? history.inherited : history.old, look, candidate, item);
    if (candidate.hasBoxes && !needsFitting && !agreesWithFile(pack, entity, candidate)) {
      item.notes.emplace_back(
          "the file's boxes differ from the pack's; --replace-boxes takes them");
    }
  } else if (candidate.hasBoxes) {
    item.boxes = BoxOutcome::FromFile;
    takeFromFile(pack, entity, candidate, item);
  } else {
    needsFitting = true;
    if (candidate.hasArt || entity == entity.base() || entity.pose == pack::Pose::Ducking) {
      look.boxes.emplace();
    }
  }
  if (needsFitting && candidate.hasArt) {
    item.boxes = BoxOutcome::Fitted;
    fitToArt(pack, entity, candidate, options.maxBoxes);
  }
}

std::optional<Match> matchOf(const pack::Pack& pack, pack::EntityRef entity) {
  // The original game's own boxes are generous to the player, and pass these limits.
  constexpr double leastCover = 0.4;
  constexpr double mostAir = 0.45;
  const pack::Art art = pack::artOf(pack, entity);
  if (art.sprite->empty() || art.owner != entity || !pack::collides(entity.pose)) {
    return std::nullopt;
  }
  analysis::FitFigures figures;
  for (int frame = 0; frame < art.frameCount(); ++frame) {
    figures += analysis::measureFit(pack, entity, frame);
  }
  return Match{figures.cover(), figures.air(),
               figures.cover() < leastCover || figures.air() > mostAir};
}

}  // namespace rexbox::exchange
